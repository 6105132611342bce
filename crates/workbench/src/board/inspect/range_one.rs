//! A cell's fate under the rules that look only at the cells that touch it.

use std::array;

use lifeloom_core::{Family, Rule};

use super::MIDDLE;
use crate::protocol::{Cell, Fate, Inspection, Reason};

/// The wall of History and Super.
const WALL: u8 = 6;
/// The label of Super that lasts for one generation.
const BRIEF_LABEL: u8 = 14;
/// The state of Investigator that counts as a live neighbour, and does nothing else.
const FIXED_LIVE: u8 = 4;
/// The page is sent this much of a table's row.
const MAX_ROW_CHARS: usize = 200;

/// A cell among its neighbours, in an odd or an even generation.
struct Square<'a> {
    states: [u8; 9],
    rule: &'a Rule,
    is_odd: bool,
    /// The places of the cells that the rule counts as neighbours.
    neighbours: Vec<usize>,
}

pub(super) fn explain(cell: &Cell, states: [u8; 9], rule: &Rule, is_odd: bool) -> Inspection {
    let counted = rule.neighbourhood().cells();
    let neighbours = (0..9).filter(|&at| counted[at]).collect();
    let square = Square {
        states,
        rule,
        is_odd,
        neighbours,
    };
    let (state, next) = (states[MIDDLE], square.next(states));
    let live_neighbours = square.around().filter(|&it| square.counts(it)).count() as u32;
    let reason = match rule.family() {
        Family::Super => square.super_reason(next),
        Family::Investigator => square.investigator_reason(next),
        Family::File => Some(square.file_reason(next)),
        _ => None,
    };
    let outcomes = if reason.is_none() {
        square.outcomes()
    } else {
        Vec::new()
    };
    let enough = || outcomes.iter().filter(|it| it.1).map(|it| it.0);

    let has_walls = matches!(rule.family(), Family::History | Family::Super);
    let lives = rule.is_live(next);
    let fate = match (rule.is_live(state), lives) {
        _ if has_walls && state == WALL => Fate::Wall,
        _ if rule.family() == Family::Generations && state > 1 => Fate::Fades,
        (false, true) => Fate::Born,
        (false, false) => Fate::StaysEmpty,
        (true, true) => Fate::Survives,
        _ if has_walls && square.touches(WALL) => Fate::TouchesWall,
        _ if enough().min().is_some_and(|least| live_neighbours < least) => Fate::Lonely,
        _ if enough().max().is_some_and(|most| live_neighbours > most) => Fate::Crowded,
        _ => Fate::Dies,
    };
    Inspection {
        cell: cell.clone(),
        around: array::from_fn(|at| (counted[at] || at == MIDDLE).then_some(states[at])),
        live_neighbours,
        next,
        fate,
        by_arrangement: fate != Fate::TouchesWall && outcomes.contains(&(live_neighbours, !lives)),
        reason,
    }
}

impl Square<'_> {
    fn next(&self, states: [u8; 9]) -> u8 {
        self.rule.next_state(states, self.is_odd)
    }

    /// The cell's next state if each neighbour were in the state that `change` gives for its own.
    fn next_if(&self, change: impl Fn(u8) -> u8) -> u8 {
        let mut states = self.states.map(change);
        states[MIDDLE] = self.states[MIDDLE];
        self.next(states)
    }

    fn around(&self) -> impl Iterator<Item = u8> {
        self.neighbours.iter().map(|&at| self.states[at])
    }

    fn touches(&self, state: u8) -> bool {
        self.around().any(|it| it == state)
    }

    /// Whether the cell counts a neighbour in this state as live.
    fn counts(&self, state: u8) -> bool {
        self.rule.counts_as_live(state, self.states[MIDDLE])
    }

    /// For each arrangement of live neighbours: their number, and whether the cell would live.
    fn outcomes(&self) -> Vec<(u32, bool)> {
        let outcome = |arrangement: u32| {
            let mut states = [0; 9];
            states[MIDDLE] = self.states[MIDDLE];
            for (bit, &at) in self.neighbours.iter().enumerate() {
                states[at] = (arrangement >> bit & 1) as u8;
            }
            (
                arrangement.count_ones(),
                self.rule.is_live(self.next(states)),
            )
        };
        (0..1 << self.neighbours.len()).map(outcome).collect()
    }

    /// Why a mark or a label changes without a birth. Births and deaths are as under History.
    fn super_reason(&self, next: u8) -> Option<Reason> {
        let state = self.states[MIDDLE];
        if self.rule.is_live(state) || self.rule.is_live(next) || next == state {
            return None;
        }
        if state == BRIEF_LABEL {
            return Some(Reason::OwnState);
        }
        let is_enough = |&cause: &u8| self.next_if(|it| if it == cause { it } else { 0 }) == next;
        // A live neighbour by itself may bring a birth instead.
        let cause = (self.around().find(is_enough)).or(self.around().find(|&it| self.counts(it)));
        cause.map(|state| Reason::NextTo { state })
    }

    /// What decides in place of the base rule, if anything does.
    fn investigator_reason(&self, next: u8) -> Option<Reason> {
        if self.states[MIDDLE] > 1 {
            return Some(Reason::OwnState);
        }
        let harmless = |state| match state {
            0 | 1 => state,
            _ if self.counts(state) => FIXED_LIVE,
            _ => 0,
        };
        let is_enough =
            |&cause: &u8| self.next_if(|it| if it == cause { it } else { harmless(it) }) == next;
        let is_overruled = self.next_if(harmless) != next;
        let cause = self.around().filter(|_| is_overruled).find(is_enough);
        cause.map(|state| Reason::NextTo { state })
    }

    fn file_reason(&self, next: u8) -> Reason {
        let decides = |&at: &usize| {
            (0..self.rule.states()).any(|state| {
                let mut states = self.states;
                states[at] = state as u8;
                self.next(states) != next
            })
        };
        match self.rule.matching_row(self.states) {
            Some(Some((line, text))) => Reason::Row {
                line: line as u32,
                text: text.trim().chars().take(MAX_ROW_CHARS).collect(),
            },
            Some(None) => Reason::NoRow,
            None => {
                let deciding = self.neighbours.iter().copied().filter(decides);
                let deciding = deciding.map(|at| at as u8).collect();
                Reason::Tree { deciding }
            }
        }
    }
}
