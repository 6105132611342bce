//! What each board holds at first, and the patterns that its buttons add.

use lifeloom_core::{Document, Grid, Pattern, Point, Rule, library};

use crate::board::SoupOptions;
use crate::protocol::{Preset, Stamp, Symmetry};

const STONES_SIDE: u32 = 32;
/// A link's table board may be as large as an 8K screen's. The page would stall on a much larger one.
const LINKED_TABLE_SIDES: (u32, u32) = (512, 288);

impl Preset {
    pub(crate) fn document(self, seed: u64) -> Document {
        let walled = |side| Rule::default().with_grid(Grid::walled(side, side));
        match self {
            Self::Plane => Document::new(placed("gosper-glider-gun", -18, -4), Rule::default()),
            Self::Table => Document::new(Pattern::default(), walled(1)),
            Self::Stones => {
                let rule = walled(STONES_SIDE);
                let options = SoupOptions {
                    percent: self.soup_percent(),
                    symmetry: Symmetry::None,
                    seed,
                };
                let soup = (rule.grid().bounds()).and_then(|grid| options.soup(&grid).ok());
                Document::new(soup.expect("the grid is small"), rule)
            }
        }
    }

    /// This kind of board if it can have that grid, and otherwise the plane, which can have any.
    pub(crate) fn or_plane(self, grid: Grid) -> Self {
        let (width, height) = (grid.width(), grid.height());
        let (short, long) = (width.min(height), width.max(height));
        let fits = match self {
            Self::Plane => true,
            Self::Table => {
                short > 0 && long <= LINKED_TABLE_SIDES.0 && short <= LINKED_TABLE_SIDES.1
            }
            Self::Stones => (width, height) == (STONES_SIDE, STONES_SIDE),
        };
        match fits && grid == Grid::walled(width, height) {
            true => self,
            false => Self::Plane,
        }
    }

    pub(crate) fn starts_running(self) -> bool {
        self != Self::Table
    }

    pub(crate) fn interval_ms(self) -> u32 {
        if self == Self::Stones { 120 } else { 100 }
    }

    pub(crate) fn soup_percent(self) -> u32 {
        if self == Self::Stones { 20 } else { 30 }
    }
}

impl Stamp {
    /// The cells, counted from the grid's top left. The glider starts where it misses the gun.
    pub(crate) fn cells(self) -> Pattern {
        match self {
            Self::Glider => placed("glider", 1, 5),
            Self::GosperGliderGun => placed("gosper-glider-gun", 7, 1),
        }
    }

    /// The columns and rows in which it can be seen to work.
    pub(crate) fn grid_size(self) -> (u32, u32) {
        match self {
            Self::Glider => (10, 14),
            Self::GosperGliderGun => (50, 28),
        }
    }
}

/// A pattern of the library, with the corner of its bounding box at (`left`, `top`).
fn placed(id: &str, left: i32, top: i32) -> Pattern {
    let cells = library::find(id).map(|entry| entry.document().pattern);
    let placed = cells.and_then(|cells| {
        let offset = Point::new(left, top).offset_from(&cells.bounds()?.corner());
        cells.translated(&offset).ok()
    });
    placed.expect("the library has it")
}
