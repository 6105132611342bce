//! Bounded grids: their size, and how their edges are joined.

use std::ops::Range;

pub(super) const MAX_SIDE: u32 = 2_000_000_000;

/// A range of columns and a range of rows.
pub(crate) type Area = (Range<i64>, Range<i64>);

/// What lies beyond a grid's edges.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Shape {
    /// Dead cells.
    Walled,
    /// The opposite edge.
    Torus,
    /// The opposite edge, with one pair of edges slid along each other by a shift that is not 0.
    ShiftedTorus(Edges, i64),
    /// The opposite edge, with one pair of edges reversed, and shifted by 0 or 1.
    Klein(Edges, i64),
    /// The opposite edge, reversed.
    Cross,
    /// The top is joined to the left, and the bottom to the right.
    Sphere,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Edges {
    TopAndBottom,
    LeftAndRight,
}

/// The space that cells live in: the unbounded plane, or a rectangle with walls or joined edges.
/// Shifted tori, Klein bottles, cross-surfaces and spheres are made by parsing a rule.
///
/// The top-left cell of a grid of w by h cells is (−⌊w/2⌋, −⌊h/2⌋). A side of 0 is endless.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    shape: Shape,
    width: u32,
    height: u32,
}

impl Grid {
    /// The endless plane.
    pub const UNBOUNDED: Self = Self {
        shape: Shape::Walled,
        width: 0,
        height: 0,
    };

    /// A grid whose outside is always dead (`:P`). Sides are capped at 2,000,000,000.
    pub fn walled(width: u32, height: u32) -> Self {
        Self::new(Shape::Walled, width, height)
    }

    /// A grid whose opposite edges are joined (`:T`). Sides are capped at 2,000,000,000.
    pub fn torus(width: u32, height: u32) -> Self {
        Self::new(Shape::Torus, width, height)
    }

    pub(super) fn new(shape: Shape, width: u32, height: u32) -> Self {
        if (width, height) == (0, 0) {
            return Self::UNBOUNDED;
        }
        Self {
            shape,
            width: width.min(MAX_SIDE),
            height: height.min(MAX_SIDE),
        }
    }

    /// The number of columns, or 0 if there is no end to them.
    pub fn width(&self) -> u32 {
        self.width
    }

    /// The number of rows, or 0 if there is no end to them.
    pub fn height(&self) -> u32 {
        self.height
    }

    pub(crate) fn shape(&self) -> Shape {
        self.shape
    }

    /// Whether both sides have an end.
    pub(crate) fn is_finite(&self) -> bool {
        self.width != 0 && self.height != 0
    }

    /// The columns of the grid. An endless side reaches past every coordinate that an engine uses.
    pub(crate) fn columns(&self) -> Range<i64> {
        extent(self.width)
    }

    pub(crate) fn rows(&self) -> Range<i64> {
        extent(self.height)
    }

    pub(crate) fn area(&self) -> Area {
        (self.columns(), self.rows())
    }

    pub(crate) fn holds(&self, x: i64, y: i64) -> bool {
        self.columns().contains(&x) && self.rows().contains(&y)
    }

    /// Whether a cell's column and row have an odd sum, counted from the grid's top-left cell.
    /// Under a triangular rule, such a cell is upside down.
    #[doc(hidden)]
    pub fn is_odd_cell(&self, x: i64, y: i64) -> bool {
        (x ^ y ^ self.columns().start ^ self.rows().start) & 1 == 1
    }

    /// The cell that is seen at (x, y). `None` is a wall. Unless the grid is walled or a plain
    /// torus, the place must be in the grid or touch it.
    #[doc(hidden)]
    pub fn seen_at(&self, x: i64, y: i64) -> Option<(i64, i64)> {
        if self.holds(x, y) {
            return Some((x, y));
        }
        let (columns, rows) = self.area();
        let (u, v) = (x - columns.start, y - rows.start);
        let (w, h) = (columns.end - columns.start, rows.end - rows.start);
        // Which edges have been crossed: −1 for the top or the left, 1 for the bottom or the right.
        let (across, down) = (u.div_euclid(w), v.div_euclid(h));
        let (u, v) = match self.shape {
            Shape::Walled => return None,
            Shape::ShiftedTorus(Edges::TopAndBottom, shift) => (u + down * shift, v),
            Shape::ShiftedTorus(Edges::LeftAndRight, shift) => (u, v + across * shift),
            Shape::Klein(Edges::TopAndBottom, shift) if down != 0 => (w - 1 - u - shift, v),
            Shape::Klein(Edges::LeftAndRight, shift) if across != 0 => (u, h - 1 - v - shift),
            Shape::Torus | Shape::Klein(..) => (u, v),
            Shape::Cross | Shape::Sphere if across != 0 && down != 0 => (u - across, v - down),
            Shape::Cross if down != 0 => (w - 1 - u, v),
            Shape::Cross => (u, h - 1 - v),
            Shape::Sphere => (v - down, u - across),
        };
        Some((
            columns.start + u.rem_euclid(w),
            rows.start + v.rem_euclid(h),
        ))
    }
}

fn extent(side: u32) -> Range<i64> {
    match i64::from(side) {
        0 => -(7 << 59)..7 << 59,
        side => -(side / 2)..side - side / 2,
    }
}
