//! The rules as they are defined, one cell at a time. Every other engine is tested against this one.

use std::collections::BTreeMap;

use hashbrown::{HashMap, HashSet};

use crate::rule::Rule;

/// The states of the cells that are not dead, by (x, y).
pub(crate) type Cells = BTreeMap<(i64, i64), u8>;

/// The cells at the end of a range of generations, from those at its start.
pub(crate) fn advance(cells: Cells, rule: &Rule, generations: std::ops::Range<u32>) -> Cells {
    generations.fold(cells, |cells, generation| {
        next_generation(&cells, rule, generation)
    })
}

fn next_generation(cells: &Cells, rule: &Rule, generation: u32) -> Cells {
    // The engines' tests spend most of their time on these lookups, which hashing makes faster.
    let cells: HashMap<_, _> = cells.clone().into_iter().collect();
    let (grid, range) = (rule.grid(), i64::from(rule.range()));
    let within_range = |&(x, y): &(i64, i64)| {
        let row = move |dy| (-range..=range).map(move |dx| grid.seen_at(x + dx, y + dy));
        (-range..=range).flat_map(row).flatten()
    };
    let next = |(x, y)| {
        let state_at = |dx, dy| {
            let cell = grid.seen_at(x + dx, y + dy);
            *cell.and_then(|cell| cells.get(&cell)).unwrap_or(&0)
        };
        let state = rule.next_state_among(&state_at, grid.is_odd_cell(x, y), generation % 2 == 1);
        ((x, y), state)
    };
    let candidates: HashSet<_> = cells.keys().flat_map(within_range).collect();
    candidates
        .into_iter()
        .map(next)
        .filter(|&(_, state)| state != 0)
        .collect()
}
