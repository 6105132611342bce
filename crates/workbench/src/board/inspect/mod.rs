//! Why a cell will be born, survive or die.

mod larger_than_life;
mod range_one;

use std::array;

use lifeloom_core::{Point, Viewport};

use super::Board;
use crate::protocol::{Cell, Inspection};

/// The cell's own place in a 3×3 square.
const MIDDLE: usize = 4;

impl Board {
    /// Nothing for a cell outside the grid.
    pub(super) fn inspect(&mut self, cell: &Cell) -> Option<Inspection> {
        let (middle, rule) = (cell.to_point(&self.origin()), self.rule().clone());
        if !rule.grid().contains(&middle) || self.limits.check_point(&middle).is_err() {
            return None;
        }
        let is_odd = self.generation().bit(0);
        if let Some(inspection) = larger_than_life::explain(cell, &middle, &mut self.universe) {
            return Some(inspection);
        }
        let corner = middle.offset_from(&Point::new(1, 1));
        let near = self
            .universe
            .raster(&Viewport::new(corner.clone(), 3, 3, 0));
        let square: [u8; 9] = array::from_fn(|i| {
            let place = Point::new(&corner.x + i % 3, &corner.y + i / 3);
            match rule.grid().cell_seen_at(&place) {
                Some(far) if far != place => self.universe.raster(&Viewport::new(far, 1, 1, 0))[0],
                _ => near[i],
            }
        });
        Some(range_one::explain(cell, square, &rule, is_odd))
    }
}
