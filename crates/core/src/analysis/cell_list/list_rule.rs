//! Advances a list of cells on the plane by one generation.

use std::sync::{LazyLock, OnceLock};

use super::cell::Cell;
use super::sites::{Site, for_each_site};
use super::symmetry::{self, Orientation};
use crate::rule::{Grid, Rule, Table};

static LIFE: LazyLock<ListRule> = LazyLock::new(|| ListRule::new(&Rule::default()));

/// A two-state or Generations rule, prepared for lists of cells. It has no bounded grid, and
/// History, Super and Investigator are reduced to the rule of their live cells. Under Larger than
/// Life or a rule file, no list is ever made: every cell of one would die.
pub(crate) struct ListRule {
    rule: Rule,
    /// The tables for even and for odd generations. Under B0 they act on the cells as they are
    /// shown, so that empty space stays empty.
    tables: [Table; 2],
    orientations: OnceLock<Vec<Orientation>>,
}

impl ListRule {
    pub fn new(rule: &Rule) -> Self {
        let rule = rule.base().with_grid(Grid::UNBOUNDED);
        let table_for = |is_odd| match rule.table() {
            Some(table) if !table.lives(0) => *table,
            Some(table) => Table::from_fn(|mask| table.lives_as_stored(mask, is_odd)),
            None => Table::from_fn(|_| false),
        };
        Self {
            tables: [false, true].map(table_for),
            rule,
            orientations: OnceLock::new(),
        }
    }

    /// Conway's Life.
    pub fn life() -> &'static Self {
        &LIFE
    }

    pub fn is_life(&self) -> bool {
        self.rule == LIFE.rule
    }

    pub fn rule(&self) -> &Rule {
        &self.rule
    }

    pub fn table(&self, is_odd: bool) -> &Table {
        &self.tables[usize::from(is_odd)]
    }

    /// What every period is a multiple of: 2 under a rule with B0 but not S8, whose odd generations
    /// are shown inverted, and otherwise 1.
    pub fn period_unit(&self) -> usize {
        1 + usize::from(self.rule.strobes())
    }

    /// The cells of a 3×3 square on which the middle one's next state can depend.
    pub fn input_mask(&self) -> u16 {
        self.rule.neighbourhood().mask() | Table::CENTRE
    }

    /// The turns and flips that leave the rule as it is.
    pub fn orientations(&self) -> &[Orientation] {
        let owner = if self.is_life() { Self::life() } else { self };
        (owner.orientations).get_or_init(|| symmetry::orientations(&self.rule))
    }

    /// The next state at a site of `cells`.
    #[inline]
    pub fn next_state(&self, site: &Site, cells: &[Cell], is_odd: bool) -> u8 {
        let lives = self.table(is_odd).lives(site.live);
        if self.rule.states() == 2 {
            return lives.into();
        }
        match site.centre().map_or(0, |index| cells[index].state) {
            0 | 1 if lives => 1,
            0 => 0,
            state => ((u16::from(state) + 1) % self.rule.states()) as u8,
        }
    }

    /// The generation after `cells`.
    pub fn step(&self, cells: &[Cell], is_odd: bool) -> Vec<Cell> {
        self.step_and_visit(cells, is_odd, |_, _| {})
    }

    /// The generation after `cells`. Each site is visited on the way, with whether it adds a cell.
    #[inline]
    pub fn step_and_visit(
        &self,
        cells: &[Cell],
        is_odd: bool,
        mut visit: impl FnMut(&Site, bool),
    ) -> Vec<Cell> {
        let mut next = Vec::with_capacity(cells.len() + cells.len() / 4);
        for_each_site(cells, |site| {
            let (x, y, state) = (site.x, site.y, self.next_state(site, cells, is_odd));
            if state != 0 {
                next.push(Cell { x, y, state });
            }
            visit(site, state != 0);
        });
        next
    }
}
