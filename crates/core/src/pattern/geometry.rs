//! Points and rectangles of any size.

use std::ops::Range;

use num_bigint::{BigInt, BigUint};

use super::{LATTICE_Y, LEAF_LEVEL, MAX_LEVEL, TooLarge};
use crate::rule::Grid;

/// The position of a cell, or the offset between two. y grows downwards.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Point {
    /// The column.
    pub x: BigInt,
    /// The row.
    pub y: BigInt,
}

impl Point {
    /// The point (x, y).
    pub fn new(x: impl Into<BigInt>, y: impl Into<BigInt>) -> Self {
        let (x, y) = (x.into(), y.into());
        Self { x, y }
    }

    /// The offset that leads from `start` to this point.
    #[must_use]
    pub fn offset_from(&self, start: &Self) -> Self {
        Self::new(&self.x - &start.x, &self.y - &start.y)
    }

    pub(super) fn on_lattice(&self) -> Self {
        Self::new(self.x.clone(), &self.y - LATTICE_Y)
    }

    /// The level of a root that holds this lattice point.
    pub(super) fn level(&self) -> Result<u32, TooLarge> {
        let bits = |at: &BigInt| at.max(&!at).bits();
        let level = u32::try_from(bits(&self.x).max(bits(&self.y)) + 1).map_err(|_| TooLarge)?;
        (level <= MAX_LEVEL)
            .then_some(level.max(LEAF_LEVEL + 1))
            .ok_or(TooLarge)
    }

    /// Which quarter of a node of `level` holds this lattice point. The root is centred on the
    /// origin, so there the sign bits count the other way round.
    pub(super) fn quarter(&self, level: u32, is_root: bool) -> usize {
        let bit = |at: &BigInt| usize::from(at.bit(u64::from(level - 1)) != is_root);
        2 * bit(&self.y) + bit(&self.x)
    }
}

/// A rectangle of cells.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rect {
    /// The leftmost column.
    pub x: BigInt,
    /// The top row.
    pub y: BigInt,
    /// The number of columns.
    pub width: BigUint,
    /// The number of rows.
    pub height: BigUint,
}

impl Rect {
    /// The rectangle whose top-left cell is `corner`.
    pub fn new(corner: Point, width: impl Into<BigUint>, height: impl Into<BigUint>) -> Self {
        Self {
            x: corner.x,
            y: corner.y,
            width: width.into(),
            height: height.into(),
        }
    }

    /// The top-left cell.
    pub fn corner(&self) -> Point {
        Point::new(self.x.clone(), self.y.clone())
    }

    /// The cell just past the bottom-right one, diagonally.
    pub(crate) fn end(&self) -> Point {
        Point::new(
            &self.x + BigInt::from(self.width.clone()),
            &self.y + BigInt::from(self.height.clone()),
        )
    }

    /// The rectangle moved right by `offset.x` and down by `offset.y`.
    #[must_use]
    pub fn translated(&self, offset: &Point) -> Self {
        let corner = Point::new(&self.x + &offset.x, &self.y + &offset.y);
        Self::new(corner, self.width.clone(), self.height.clone())
    }

    /// Whether the cell at `point` is in the rectangle.
    pub fn contains(&self, point: &Point) -> bool {
        let end = self.end();
        self.x <= point.x && point.x < end.x && self.y <= point.y && point.y < end.y
    }

    /// The smallest rectangle that holds both.
    pub fn covering(&self, other: &Self) -> Self {
        let corner = Point::new(
            (&self.x).min(&other.x).clone(),
            (&self.y).min(&other.y).clone(),
        );
        let (ours, theirs) = (self.end(), other.end());
        let size = Point::new(ours.x.max(theirs.x), ours.y.max(theirs.y)).offset_from(&corner);
        Self::new(corner, size.x.into_parts().1, size.y.into_parts().1)
    }
}

impl Grid {
    /// The grid's cells, or `None` if it is endless in some direction.
    pub fn bounds(&self) -> Option<Rect> {
        self.is_finite().then(|| self.clipped_bounds(LEAF_LEVEL))
    }

    /// Whether the cell at `point` is in the grid.
    pub fn contains(&self, point: &Point) -> bool {
        self.clipped_bounds(MAX_LEVEL).contains(point)
    }

    /// The cell that is seen at `point`, which is in the grid or touches it: across an edge that is
    /// joined to another, a cell on the far side. `None` is a wall, or a point further out.
    #[doc(hidden)]
    pub fn cell_seen_at(&self, point: &Point) -> Option<Point> {
        if self.contains(point) {
            return Some(point.clone());
        }
        // Only a tube has cells too far out for a machine integer, and it is the same all along.
        let split = |at: &BigInt, side: u32, extent: Range<i64>| match side {
            0 => Some((at.clone(), 0)),
            _ => (i64::try_from(at).ok())
                .filter(|at| (extent.start - 1..=extent.end).contains(at))
                .map(|at| (BigInt::ZERO, at)),
        };
        let (far_x, x) = split(&point.x, self.width(), self.columns())?;
        let (far_y, y) = split(&point.y, self.height(), self.rows())?;
        let (x, y) = self.seen_at(x, y)?;
        Some(Point::new(far_x + x, far_y + y))
    }

    /// The grid's cells, with an endless side cut off beyond a root of `level`.
    pub(super) fn clipped_bounds(&self, level: u32) -> Rect {
        let side = |cells| match cells {
            0 => BigUint::from(2u8) << level,
            _ => BigUint::from(cells),
        };
        let (width, height) = (side(self.width()), side(self.height()));
        let corner = Point::new(-BigInt::from(&width >> 1), -BigInt::from(&height >> 1));
        Rect::new(corner, width, height)
    }
}
