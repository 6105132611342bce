//! Patches: the 32×32 bitmaps in which the engines export their cells.

use super::{Point, Rect};
use crate::rule::Area;

/// One bit of state for 32×32 cells: a row per word, the westmost cell in the lowest bit.
pub(crate) type Rows = [u32; 32];

/// 32×32 cells at any position, as bit planes. Patches may overlap where all but one are dead.
#[derive(Clone, Copy)]
pub(crate) struct Patch<'a> {
    pub x: i64,
    pub y: i64,
    pub planes: &'a [Rows],
}

impl Patch<'_> {
    /// The cells whose state is not 0.
    pub fn occupied(&self) -> Rows {
        let either = |sum: Rows, plane: &Rows| std::array::from_fn(|y| sum[y] | plane[y]);
        self.planes.iter().fold([0; 32], either)
    }
}

/// The bounding box of some patches, as its first and its last cell.
#[derive(Default)]
pub(crate) struct BoundingBox(Option<[(i64, i64); 2]>);

impl BoundingBox {
    pub fn include(&mut self, patch: Patch<'_>) {
        let (x, y) = (patch.x, patch.y);
        if self.encloses(&(x..x + 32, y..y + 32)) {
            return;
        }
        let rows = patch.occupied();
        let has_cells = |row: &u32| *row != 0;
        let (Some(top), Some(bottom)) = (
            rows.iter().position(has_cells),
            rows.iter().rposition(has_cells),
        ) else {
            return;
        };
        let columns = rows.iter().fold(0, |all, row| all | row);
        let first = (x + i64::from(columns.trailing_zeros()), y + top as i64);
        let last = (x + i64::from(columns.ilog2()), y + bottom as i64);
        self.include_area(&(first.0..last.0 + 1, first.1..last.1 + 1));
    }

    /// Widens the box to hold an area that is not empty.
    pub fn include_area(&mut self, (columns, rows): &Area) {
        let (first, last) = ((columns.start, rows.start), (columns.end - 1, rows.end - 1));
        let [least, most] = self.0.get_or_insert([first, last]);
        *least = (least.0.min(first.0), least.1.min(first.1));
        *most = (most.0.max(last.0), most.1.max(last.1));
    }

    /// Whether no cell in `area` could widen the box.
    pub fn encloses(&self, (columns, rows): &Area) -> bool {
        self.0.is_some_and(|[least, most]| {
            least.0 <= columns.start
                && least.1 <= rows.start
                && columns.end - 1 <= most.0
                && rows.end - 1 <= most.1
        })
    }

    pub fn finish(self) -> Option<Rect> {
        let [(left, top), (right, bottom)] = self.0?;
        let (width, height) = (right.abs_diff(left) + 1, bottom.abs_diff(top) + 1);
        Some(Rect::new(Point::new(left, top), width, height))
    }
}
