//! Matching the rows of a table 64 at a time, for a table whose tree would be too large.
//!
//! Each row is first *expanded*: written out for every value of its bound variables and every
//! order of its neighbours. For each cell of the neighbourhood and each state, a mask then has a bit
//! for each expanded row that takes this state there. The rows that match are the bits that all the
//! cells' masks have.

use super::fault::MAX_EXPANDED_ROWS;
use super::row::{Choice, Symmetry};
use super::table::RuleTable;

pub(crate) struct Masks {
    states: usize,
    /// The cell and its neighbours, as places in a 3×3 square in reading order.
    cells: Vec<usize>,
    /// For each 64 expanded rows, each cell and each state, in that order.
    masks: Vec<u64>,
    /// The new state of each expanded row.
    outputs: Vec<u8>,
}

impl Masks {
    /// `None` if the table expands to too many rows.
    pub(super) fn new(table: &RuleTable) -> Option<Self> {
        let mut masks = Self {
            states: table.states.into(),
            cells: [&[4], table.neighbours].concat(),
            masks: Vec::new(),
            outputs: Vec::new(),
        };
        for row in &table.rows {
            for number in 0..row.choices(&table.variables) {
                let choice = row.choice(number, &table.variables);
                match &table.symmetry {
                    Symmetry::AnyOrder => masks.add_in_any_order(&choice, &mut Vec::new())?,
                    Symmetry::Orders(orders) => {
                        (orders.iter()).try_for_each(|order| masks.add(&choice, order))?;
                    }
                }
            }
        }
        Some(masks)
    }

    /// Adds each order that starts with `order`, without those that only swap equal entries.
    fn add_in_any_order(&mut self, choice: &Choice, order: &mut Vec<usize>) -> Option<()> {
        let sets = &choice.inputs[1..self.cells.len()];
        if order.len() == sets.len() {
            return self.add(choice, order);
        }
        for next in 0..sets.len() {
            let is_unused_like_next = |at: &usize| sets[*at] == sets[next] && !order.contains(at);
            if (0..sets.len()).find(is_unused_like_next) == Some(next) {
                order.push(next);
                self.add_in_any_order(choice, order)?;
                order.pop();
            }
        }
        Some(())
    }

    /// Adds one expanded row. `order` gives the row's neighbour for each of the cell's.
    fn add(&mut self, choice: &Choice, order: &[usize]) -> Option<()> {
        let (number, group_length) = (self.outputs.len(), self.cells.len() * self.states);
        if number == MAX_EXPANDED_ROWS {
            return None;
        }
        self.masks.resize((number / 64 + 1) * group_length, 0);
        let group = self.masks[number / 64 * group_length..].chunks_mut(self.states);
        let inputs = [0].into_iter().chain(order.iter().map(|at| 1 + at));
        for (masks, input) in group.zip(inputs) {
            (choice.inputs[input].states()).for_each(|state| masks[state] |= 1 << (number % 64));
        }
        self.outputs.push(choice.output);
        Some(())
    }

    /// The most masks that one cell's next state takes.
    pub fn cost(&self) -> usize {
        self.masks.len() / self.states
    }

    /// The next state of the middle of a square, whose states the rule must have.
    pub fn next_state(&self, square: [u8; 9]) -> u8 {
        let groups = self.masks.chunks_exact(self.cells.len() * self.states);
        for (group, outputs) in groups.zip(self.outputs.chunks(64)) {
            let mask =
                |(at, &cell): (usize, &usize)| group[at * self.states + usize::from(square[cell])];
            let masks = self.cells.iter().enumerate().map(mask);
            let matching = masks.fold(u64::MAX, |all, mask| all & mask);
            if matching != 0 {
                return outputs[matching.trailing_zeros() as usize];
            }
        }
        square[4]
    }
}
