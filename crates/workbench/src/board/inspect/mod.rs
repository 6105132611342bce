//! Why a cell will be born, survive or die.

use std::array;

use lifeloom_core::{Family, Point, Rule, Viewport};

use super::Board;
use crate::protocol::{Cell, Fate, Inspection};

const MIDDLE: usize = 4;
/// A history rule's wall.
const WALL: u8 = 6;

impl Board {
    /// Nothing for a cell outside the grid.
    pub(super) fn inspect(&mut self, cell: &Cell) -> Option<Inspection> {
        let (middle, rule) = (cell.to_point(&self.origin()), self.rule().clone());
        if !rule.grid().contains(&middle) || self.limits.check_point(&middle).is_err() {
            return None;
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
        Some(explain(cell, square, &rule, self.generation().bit(0)))
    }
}

fn explain(cell: &Cell, square: [u8; 9], rule: &Rule, is_odd: bool) -> Inspection {
    let counted = rule.neighbourhood().cells();
    let neighbours = || (0..9).filter(|&i| counted[i]);
    let live_neighbours = neighbours().filter(|&i| rule.is_live(square[i])).count() as u32;
    let (state, next) = (square[MIDDLE], rule.next_state(square, is_odd));
    let lives = rule.is_live(next);

    // For each arrangement of neighbours around this cell: their number, and whether it would live.
    let outcomes = Vec::from_iter((0..1u32 << neighbours().count()).map(|arrangement| {
        let mut square = [0; 9];
        square[MIDDLE] = state;
        for (bit, i) in neighbours().enumerate() {
            square[i] = (arrangement >> bit & 1) as u8;
        }
        let lives = rule.is_live(rule.next_state(square, is_odd));
        (arrangement.count_ones(), lives)
    }));
    let enough = || outcomes.iter().filter(|it| it.1).map(|it| it.0);

    let is_history = rule.family() == Family::History;
    let fate = match (rule.is_live(state), lives) {
        _ if is_history && state == WALL => Fate::Wall,
        _ if rule.family() == Family::Generations && state > 1 => Fate::Fades,
        (false, true) => Fate::Born,
        (false, false) => Fate::StaysEmpty,
        (true, true) => Fate::Survives,
        _ if is_history && neighbours().any(|i| square[i] == WALL) => Fate::TouchesWall,
        _ if enough().min().is_some_and(|least| live_neighbours < least) => Fate::Lonely,
        _ if enough().max().is_some_and(|most| live_neighbours > most) => Fate::Crowded,
        _ => Fate::Dies,
    };
    Inspection {
        cell: cell.clone(),
        around: array::from_fn(|i| (counted[i] || i == MIDDLE).then_some(square[i])),
        live_neighbours,
        next,
        fate,
        by_arrangement: fate != Fate::TouchesWall && outcomes.contains(&(live_neighbours, !lives)),
    }
}
