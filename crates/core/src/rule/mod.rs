//! Rules: what a cell becomes, given its neighbourhood, and the grid that the cells live on.

mod birth_survival;
mod error;
mod grid;
mod grid_suffix;
mod hensel;
mod hexagonal;
mod map;
mod names;
mod notation;
mod table;
#[cfg(test)]
mod tests;
mod transition;

use std::fmt;
use std::hash::{Hash, Hasher};

pub use error::RuleError;
pub use grid::Grid;
pub(crate) use grid::{Area, Shape};
pub use table::Neighbourhood;
pub(crate) use table::{Counts, Table};

/// What a rule's states mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Family {
    /// 0 is dead and 1 is live.
    TwoState,
    /// 1 is live. A cell that does not survive goes through each higher state, and then to 0.
    Generations,
    /// Odd states are live. 2 was once live, 3 and 4 are marked, 5 is a starting cell, 6 a wall.
    History,
}

/// A cellular automaton's rule, with the grid that it runs on.
///
/// Every spelling of a rule parses to an equal value, which prints in canonical form. A hexagonal
/// rule that can be written both with letters and as a `MAP` keeps the form that it came in, because
/// Golly reads only the second.
///
/// ```
/// use lifeloom_core::Rule;
///
/// let highlife: Rule = "23/36".parse()?;
/// assert_eq!(highlife.to_string(), "B36/S23");
/// assert_eq!("HighLife".parse(), Ok(highlife));
/// # Ok::<(), lifeloom_core::RuleError>(())
/// ```
#[derive(Clone)]
pub struct Rule {
    /// Whether a cell will be live, from which cells around it are.
    table: Table,
    neighbourhood: Neighbourhood,
    family: Family,
    states: u16,
    grid: Grid,
    /// Whether it was written as birth and survival lists. Only printing depends on this.
    was_lists: bool,
}

impl Rule {
    fn two_state(table: Table, neighbourhood: Neighbourhood) -> Self {
        Self {
            table,
            neighbourhood,
            family: Family::TwoState,
            states: 2,
            grid: Grid::UNBOUNDED,
            was_lists: false,
        }
    }

    /// All that decides what the cells do.
    fn behaviour(&self) -> (&Table, Neighbourhood, Family, u16, Grid) {
        (
            &self.table,
            self.neighbourhood,
            self.family,
            self.states,
            self.grid,
        )
    }

    /// The best-known rules, with their usual names. More names than these can be parsed.
    pub fn named() -> impl Iterator<Item = (&'static str, Self)> {
        let rules = names::NAMES.iter();
        let names = rules.map(|(names, _)| names[0]).chain(["LifeHistory"]);
        names.filter_map(|name| Some((name, name.parse().ok()?)))
    }

    /// How many states a cell can have, the dead state 0 included.
    pub fn states(&self) -> u16 {
        self.states
    }

    /// What the states mean.
    pub fn family(&self) -> Family {
        self.family
    }

    /// Which of the eight cells around a cell count as its neighbours.
    pub fn neighbourhood(&self) -> Neighbourhood {
        self.neighbourhood
    }

    /// The grid that the rule's suffix names.
    pub fn grid(&self) -> Grid {
        self.grid
    }

    /// The same rule on another grid.
    #[must_use]
    pub fn with_grid(&self, grid: Grid) -> Self {
        Self { grid, ..*self }
    }

    /// The two-state rule that the live cells of a History rule follow, away from its walls. Any
    /// other rule is returned as it is.
    pub(crate) fn without_history(&self) -> Self {
        match self.family {
            Family::History => Self::two_state(self.table, self.neighbourhood).with_grid(self.grid),
            _ => self.clone(),
        }
    }

    pub(crate) fn table(&self) -> &Table {
        &self.table
    }

    /// The bits that a state takes.
    pub(crate) fn planes(&self) -> usize {
        (self.states - 1).ilog2() as usize + 1
    }

    /// Whether empty space is live in every second generation. Like Golly, Lifeloom then holds the
    /// odd generations inverted, so what happens next depends on the generation's parity.
    pub fn strobes(&self) -> bool {
        self.table.lives(0) && !self.table.lives(Table::FULL)
    }

    /// Whether a cell in `state` counts as a neighbour.
    pub fn is_live(&self, state: u8) -> bool {
        state == 1 || self.family == Family::History && state % 2 == 1
    }
}

/// Conway's Life, B3/S23, on the unbounded plane.
impl Default for Rule {
    fn default() -> Self {
        let moore = Neighbourhood::Moore;
        Self::two_state(Table::totalistic(Counts::CONWAY, moore), moore)
    }
}

impl PartialEq for Rule {
    fn eq(&self, other: &Self) -> bool {
        self.behaviour() == other.behaviour()
    }
}

impl Eq for Rule {}

impl Hash for Rule {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.behaviour().hash(state);
    }
}

impl fmt::Debug for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Rule({self})")
    }
}
