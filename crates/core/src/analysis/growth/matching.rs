//! Finds the shifts by which the cells of a growing pattern come back after a period.
//!
//! A cell *follows* a shift if it has a counterpart that far away at the other end of the period.
//! The shifts of free objects are known. That of a puffer is found by taking some cells that follow
//! none so far, and looking for where they all reappear.

use std::collections::BTreeSet;

use super::OnePeriod;
use crate::analysis::cell_list::{Cell, Offset};
use crate::meter::Meter;
use crate::sort;

/// A set of shifts, as bits that number them.
pub(super) type ShiftSet = u32;

const MAX_SHIFTS: usize = 24;
/// A shift is a candidate only if a sample of cells all reappear under it: at most this many,
/// within this distance of the first.
const SAMPLE_CELLS: usize = 48;
const SAMPLE_RADIUS: i64 = 24;
/// The candidates are ranked by how many reappear of about this many cells.
const RANKING_CELLS: usize = 256;

pub(super) struct Matching {
    pub shifts: Vec<Offset>,
    /// The shifts that each cell follows, of those before the period and of those after it.
    pub followed: [Vec<ShiftSet>; 2],
}

impl Matching {
    /// Shifts, starting with the `known` ones, such that each cell follows one.
    pub async fn find(step: &OnePeriod, known: &BTreeSet<Offset>, meter: &Meter) -> Option<Self> {
        let mut matching = Self {
            shifts: Vec::new(),
            followed: [vec![0; step.before.len()], vec![0; step.after.len()]],
        };
        let mut known = known.iter().copied();
        loop {
            let shift = if let Some(shift) = known.next() {
                shift
            } else if let Some(unmatched) = unmatched(&step.before, &matching.followed[0]) {
                likeliest_shift(&unmatched, &step.after, step.period, meter).await?
            } else if let Some(unmatched) = unmatched(&step.after, &matching.followed[1]) {
                let (dx, dy) =
                    likeliest_shift(&unmatched, &step.before, step.period, meter).await?;
                (-dx, -dy)
            } else {
                return Some(matching);
            };
            if matching.shifts.len() == MAX_SHIFTS {
                return None;
            }
            let bit = 1 << matching.shifts.len();
            mark_counterparts(
                [&step.before, &step.after],
                shift,
                bit,
                &mut matching.followed,
            );
            matching.shifts.push(shift);
            meter.burn(step.after.len() / 4).await;
        }
    }
}

/// Sets `bit` in the marks of each cell that has a counterpart `shift` away in the other list.
pub(super) fn mark_counterparts(
    [before, after]: [&[Cell]; 2],
    shift: Offset,
    bit: ShiftSet,
    marks: &mut [Vec<ShiftSet>; 2],
) {
    let mut later = 0;
    for (earlier, cell) in before.iter().enumerate() {
        let target = cell.moved(shift);
        later += after[later..]
            .iter()
            .take_while(|&&cell| cell < target)
            .count();
        if after.get(later) == Some(&target) {
            marks[0][earlier] |= bit;
            marks[1][later] |= bit;
        }
    }
}

/// The cells that follow no shift, if there are any.
fn unmatched(cells: &[Cell], followed: &[ShiftSet]) -> Option<Vec<Cell>> {
    let unmatched = cells.iter().zip(followed).filter(|(_, set)| **set == 0);
    Some(Vec::from_iter(unmatched.map(|(cell, _)| *cell))).filter(|unmatched| !unmatched.is_empty())
}

/// Of the shifts that take the first few `unmatched` cells into `others`, the one that takes most
/// of them all there, and of those the shortest. No shift is longer than `period`.
async fn likeliest_shift(
    unmatched: &[Cell],
    others: &[Cell],
    period: u64,
    meter: &Meter,
) -> Option<Offset> {
    let anchor = unmatched[0];
    let distance = |cell: &Cell| (cell.x - anchor.x).abs().max((cell.y - anchor.y).abs());
    let mut sample = Vec::from_iter(
        unmatched
            .iter()
            .filter(|cell| distance(cell) <= SAMPLE_RADIUS),
    );
    sort::by_key(&mut sample, |cell| distance(cell));
    sample.truncate(SAMPLE_CELLS);
    let mut best = None;
    for targets in others.chunks(RANKING_CELLS) {
        let mut lookups = 0;
        for target in targets
            .iter()
            .filter(|cell| distance(cell) <= period as i64)
        {
            let shift = (target.x - anchor.x, target.y - anchor.y);
            let mut is_back = |cell: &Cell| {
                lookups += 1;
                others.binary_search(&cell.moved(shift)).is_ok()
            };
            if sample.iter().all(|cell| is_back(cell)) {
                let ranked = unmatched
                    .iter()
                    .step_by(unmatched.len().div_ceil(RANKING_CELLS));
                let score = ranked.filter(|cell| is_back(cell)).count();
                best = best.max(Some((score, -distance(target), shift)));
            }
        }
        meter.burn(2 * lookups + 8).await;
    }
    best.map(|(.., shift)| shift)
}
