//! One cell's next state, as the rules define it. The engines' kernels are tested against this.

use super::{Family, Rule, Table};

impl Rule {
    /// The next state of the cell in the middle of a 3×3 square of states, given in reading order.
    ///
    /// The parity of the present generation matters only to a rule that [strobes](Self::strobes).
    pub fn next_state(&self, square: [u8; 9], generation_is_odd: bool) -> u8 {
        let mask = |test: &dyn Fn(u8) -> bool| {
            (square.iter()).fold(0, |mask, &state| mask << 1 | u16::from(test(state)))
        };
        let lives = self.lives_as_stored(mask(&|state| self.is_live(state)), generation_is_odd);
        let beside_wall = mask(&|state| state == 6) & self.neighbourhood.mask() != 0;
        match (self.family, square[4]) {
            (Family::TwoState, _) | (Family::Generations, 0) => lives.into(),
            (Family::Generations, 1) if lives => 1,
            (Family::Generations, state) => ((u16::from(state) + 1) % self.states) as u8,
            (Family::History, 0 | 2) if lives => 1,
            (Family::History, 4) if lives => 3,
            (Family::History, 1) if !lives || beside_wall => 2,
            (Family::History, 3 | 5) if !lives || beside_wall => 4,
            (Family::History, state) => state,
        }
    }

    /// Whether the centre of `mask` is live in the next generation, as the engines hold it: under
    /// B0, cells are inverted in the generations in which empty space is live.
    pub(crate) fn lives_as_stored(&self, mask: u16, is_odd: bool) -> bool {
        let table = &self.table;
        let is_inverted = |is_odd: bool| table.lives(0) && (table.lives(Table::FULL) || is_odd);
        let real_mask = if is_inverted(is_odd) {
            mask ^ Table::FULL
        } else {
            mask
        };
        table.lives(real_mask) != is_inverted(!is_odd)
    }
}
