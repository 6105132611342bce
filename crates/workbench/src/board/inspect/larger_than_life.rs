//! A cell's count under Larger than Life, and the counts that would leave it live.

use lifeloom_core::{BigInt, Grid, Point, Universe, Viewport};

use super::MIDDLE;
use crate::protocol::{Cell, Fate, Inspection, Reason};

/// `cell` is the page's name for the point `middle`. Nothing under any other rule.
pub(super) fn explain(cell: &Cell, middle: &Point, universe: &mut Universe) -> Option<Inspection> {
    let (rule, is_odd) = (universe.rule().clone(), universe.generation().bit(0));
    let state = universe.raster(&Viewport::new(middle.clone(), 1, 1, 0))[0];
    let living = rule.living_counts(state == 1, is_odd)?;

    let range = i64::from(rule.range());
    let square = square_around(middle, rule.range(), universe);
    let state_at = |dx, dy| square[((dy + range) * (2 * range + 1) + dx + range) as usize];
    let parity = |at: &BigInt| at.bit(0).into();
    let is_odd_cell = rule
        .grid()
        .is_odd_cell(parity(&middle.x), parity(&middle.y));
    let count = rule.count_among(&state_at, is_odd_cell)? as i32;
    let next = rule.next_state_among(&state_at, is_odd_cell, is_odd);

    let living = (living.iter()).map(|counts| (*counts.start() as i32, *counts.end() as i32));
    let living = living.collect();
    let mut around = [None; 9];
    around[MIDDLE] = Some(state);
    Some(Inspection {
        cell: cell.clone(),
        around,
        live_neighbours: 0,
        next,
        fate: match (state, next) {
            (0, 1) => Fate::Born,
            (0, _) => Fate::StaysEmpty,
            (1, 1) => Fate::Survives,
            (1, _) => Fate::Dies,
            _ => Fate::Fades,
        },
        by_arrangement: false,
        reason: (state <= 1).then_some(Reason::Count { count, living }),
    })
}

/// The states within `range` of `middle`, row by row and across joined edges.
fn square_around(middle: &Point, range: u32, universe: &mut Universe) -> Vec<u8> {
    let (grid, side) = (universe.rule().grid(), 2 * range + 1);
    let is_torus = grid != Grid::UNBOUNDED && grid != Grid::walled(grid.width(), grid.height());
    // A side of a torus is at least twice the range, so the square reaches round it only once.
    let turns: &[i64] = if is_torus { &[-1, 0, 1] } else { &[0] };
    let start =
        |at: &BigInt, turn: i64, length: u32| at + (turn * i64::from(length) - i64::from(range));
    let mut square = vec![0; (side * side) as usize];
    for &down in turns {
        for &across in turns {
            let corner = Point::new(
                start(&middle.x, across, grid.width()),
                start(&middle.y, down, grid.height()),
            );
            let copy = universe.raster(&Viewport::new(corner, side, side, 0));
            square
                .iter_mut()
                .zip(copy)
                .for_each(|(state, seen)| *state |= seen);
        }
    }
    square
}
