//! The geometry of ash: cells packed into one integer, and boxes around them.

use std::ops::{Add, Sub};

use crate::engine::SoupEngine;

/// Live cells that are further apart than this, in x or in y, have no neighbour in common. Two
/// sets of cells that always stay so far apart each do what they would do alone.
pub(super) const INFLUENCE: i32 = 2;

/// A place or an offset, as y × 2^32 + x. So cells sort into reading order, and move by addition.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Cell(i64);

impl Cell {
    pub const ORIGIN: Self = Self(0);

    pub const fn new(x: i32, y: i32) -> Self {
        Self(((y as i64) << 32) + x as i64)
    }

    pub fn x(self) -> i32 {
        self.0 as i32
    }

    pub fn y(self) -> i32 {
        ((self.0 - i64::from(self.x())) >> 32) as i32
    }

    pub fn is_within(self, distance: i32, other: Self) -> bool {
        let offset = self - other;
        offset.x().abs().max(offset.y().abs()) <= distance
    }

    /// Adds the cells of `engine` to `cells`, and puts them all in reading order.
    pub fn add_all(engine: &SoupEngine, cells: &mut Vec<Self>) {
        engine.for_each_cell(|x, y| cells.push(Self::new(x as i32, y as i32)));
        cells.sort_unstable();
    }
}

impl Add for Cell {
    type Output = Self;

    fn add(self, offset: Self) -> Self {
        Self(self.0 + offset.0)
    }
}

impl Sub for Cell {
    type Output = Self;

    fn sub(self, offset: Self) -> Self {
        Self(self.0 - offset.0)
    }
}

/// A bounding box, as the least and the greatest [x, y] in it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Bounds {
    pub least: [i32; 2],
    pub most: [i32; 2],
}

impl Bounds {
    /// There must be at least one cell.
    pub fn around(cells: impl IntoIterator<Item = Cell>) -> Self {
        let (mut least, mut most) = ([i32::MAX; 2], [i32::MIN; 2]);
        for cell in cells {
            least = [least[0].min(cell.x()), least[1].min(cell.y())];
            most = [most[0].max(cell.x()), most[1].max(cell.y())];
        }
        Self { least, most }
    }

    pub fn moved(self, offset: Cell) -> Self {
        let moved = |[x, y]: [i32; 2]| [x + offset.x(), y + offset.y()];
        Self {
            least: moved(self.least),
            most: moved(self.most),
        }
    }

    pub fn is_within(&self, distance: i32, other: &Self) -> bool {
        let gap = |axis: usize| {
            (self.least[axis] - other.most[axis]).max(other.least[axis] - self.most[axis])
        };
        gap(0).max(gap(1)) <= distance
    }

    /// Whether this box, gliding along `velocity` from now on, comes within influence of another.
    pub fn ever_meets(&self, velocity: [i32; 2], fixed: &Self) -> bool {
        let (mut from, mut until) = (0.0, f64::INFINITY);
        // Cells lie at whole distances, so the extra half leaves room for any rounding.
        let margin = f64::from(INFLUENCE) + 0.5;
        for (axis, speed) in velocity.into_iter().enumerate() {
            // The two are close on this axis while the box has moved between these distances.
            let near = f64::from(fixed.least[axis] - self.most[axis]) - margin;
            let far = f64::from(fixed.most[axis] - self.least[axis]) + margin;
            if (far < 0.0) & (speed >= 0) | (near > 0.0) & (speed <= 0) {
                return false;
            }
            if speed != 0 {
                let (a, b) = (near / f64::from(speed), far / f64::from(speed));
                (from, until) = (a.min(b).max(from), a.max(b).min(until));
            }
        }
        from < until
    }
}
