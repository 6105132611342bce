//! One cell's next state, as the rules define it. The engines' kernels are tested against this.

use std::array;
use std::ops::RangeInclusive;

use super::super_states::{self, StateSet};
use super::{Family, LargerThanLife, Rule, Table, Transition};

impl Rule {
    /// The next state of the cell in the middle of a 3×3 square of states, given in reading order.
    /// If the rule's [range](Self::range) is more than 1, the cells beyond the square are dead.
    ///
    /// The parity of the present generation matters only to a rule that [strobes](Self::strobes).
    pub fn next_state(&self, square: [u8; 9], generation_is_odd: bool) -> u8 {
        match &self.transition {
            Transition::Table { table, .. } => self.next_by_table(table, square, generation_is_odd),
            Transition::File(file, _) => {
                let known = |state: u8| state * u8::from(u16::from(state) < self.states);
                file.lookup.next_state(square.map(known))
            }
            Transition::Counts(counts) => {
                let state_at = |dx: i64, dy: i64| match dx.abs().max(dy.abs()) {
                    0 | 1 => square[(4 + 3 * dy + dx) as usize],
                    _ => 0,
                };
                let count = counts.count(state_at, false);
                self.next_by_count(counts, square[4], count, generation_is_odd)
            }
        }
    }

    /// The next state of a cell under a rule of any range, from the state at each offset from it.
    /// `is_odd_cell` is what [`Grid::is_odd_cell`](super::Grid::is_odd_cell) says of it.
    #[doc(hidden)]
    pub fn next_state_among(
        &self,
        state_at: &dyn Fn(i64, i64) -> u8,
        is_odd_cell: bool,
        generation_is_odd: bool,
    ) -> u8 {
        if let Some(counts) = self.larger_than_life() {
            let count = counts.count(state_at, is_odd_cell);
            return self.next_by_count(counts, state_at(0, 0), count, generation_is_odd);
        }
        let square = array::from_fn(|at| state_at(at as i64 % 3 - 1, at as i64 / 3 - 1));
        self.next_state(square, generation_is_odd)
    }

    /// The count of a cell under Larger than Life, with the arguments of [`Self::next_state_among`].
    #[doc(hidden)]
    pub fn count_among(&self, state_at: &dyn Fn(i64, i64) -> u8, is_odd_cell: bool) -> Option<i64> {
        Some(self.larger_than_life()?.count(state_at, is_odd_cell))
    }

    /// Under Larger than Life, the counts that leave a cell live in the next generation, in rising
    /// order. They are the rule's own lists, unless it has B0 and so is held inverted.
    #[doc(hidden)]
    pub fn living_counts(&self, is_live: bool, is_odd: bool) -> Option<Vec<RangeInclusive<i64>>> {
        let counts = self.larger_than_life()?;
        let (full, is_inverted) = (counts.uniform_count(1), self.is_inverted(is_odd));
        let mut list =
            [&counts.birth, &counts.survival][usize::from(is_live != is_inverted)].clone();
        if is_inverted {
            list = Vec::from_iter(
                list.iter()
                    .rev()
                    .map(|it| full - it.end()..=full - it.start()),
            );
        }
        if self.is_inverted(!is_odd) {
            let starts = [0].into_iter().chain(list.iter().map(|it| it.end() + 1));
            let ends = list.iter().map(|it| it.start() - 1).chain([full]);
            let gaps = starts.zip(ends).map(|(start, end)| start..=end);
            list = gaps.filter(|gap| !gap.is_empty()).collect();
        }
        Some(list)
    }

    fn next_by_table(&self, table: &Table, square: [u8; 9], is_odd: bool) -> u8 {
        let (state, neighbours) = (square[4], self.neighbourhood.cells());
        let (mut live, mut around): (u16, StateSet) = (0, 0);
        for (other, is_neighbour) in square.into_iter().zip(neighbours) {
            live = live << 1 | u16::from(self.counts_as_live(other, state));
            around |= StateSet::from(is_neighbour).unbounded_shl(other.into());
        }
        let lives = table.lives_as_stored(live, is_odd);
        match self.family {
            Family::Investigator => super_states::next_investigator(state, around, lives),
            // History is Super with only its first seven states.
            Family::History | Family::Super => super_states::next_super(state, around, lives),
            _ => self.aged(state, lives),
        }
    }

    fn next_by_count(&self, counts: &LargerThanLife, state: u8, count: i64, is_odd: bool) -> u8 {
        let lives = match self.is_inverted(is_odd) {
            true => counts.lives(state != 1, counts.uniform_count(1) - count),
            false => counts.lives(state == 1, count),
        };
        self.aged(state, lives != self.is_inverted(!is_odd))
    }

    /// The next state under a two-state or Generations rule.
    fn aged(&self, state: u8, lives: bool) -> u8 {
        match state {
            _ if self.states == 2 => lives.into(),
            0 | 1 if lives => 1,
            0 => 0,
            _ => ((u16::from(state) + 1) % self.states) as u8,
        }
    }

    /// Whether a cell in `state` counts as a neighbour. Under a rule file, every state but 0 does.
    pub fn is_live(&self, state: u8) -> bool {
        match self.family {
            Family::TwoState | Family::Generations => state == 1,
            Family::History | Family::Super => state % 2 == 1,
            Family::Investigator => has(super_states::INVESTIGATOR_LIVE, state),
            Family::File => state != 0,
        }
    }

    /// Whether a cell in `state` counts a neighbour in the state `other`. This differs from
    /// [`Self::is_live`] only for the last four states of Investigator.
    #[doc(hidden)]
    pub fn counts_as_live(&self, other: u8, state: u8) -> bool {
        match self.family {
            Family::Investigator => has(super_states::investigator_live(state), other),
            _ => self.is_live(other),
        }
    }

    /// Whether empty space is live in every second generation. Like Golly, Lifeloom then holds the
    /// odd generations inverted, so what happens next depends on the generation's parity.
    pub fn strobes(&self) -> bool {
        self.is_inverted(true) != self.is_inverted(false)
    }

    /// Whether empty space is live in the odd or the even generations, so that their cells are held
    /// with live and dead swapped.
    pub(crate) fn is_inverted(&self, is_odd: bool) -> bool {
        match &self.transition {
            Transition::Table { table, .. } => table.is_inverted(is_odd),
            Transition::Counts(counts) => {
                counts.lives(false, 0) && (is_odd || counts.lives(true, counts.uniform_count(1)))
            }
            Transition::File(..) => false,
        }
    }
}

fn has(states: StateSet, state: u8) -> bool {
    states.unbounded_shr(state.into()) & 1 == 1
}
