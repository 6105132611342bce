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
    // The 3×3 square around a cell, in reading order.
    let around = |(x, y)| (0..9).map(move |i| rule.grid().seen_at(x + i % 3 - 1, y + i / 3 - 1));
    let state = |cell: Option<(i64, i64)>| {
        cell.and_then(|cell| cells.get(&cell))
            .map_or(0, |&state| state)
    };
    let next = |cell| {
        let square = Vec::from_iter(around(cell).map(state)).try_into().unwrap();
        (cell, rule.next_state(square, generation % 2 == 1))
    };
    let candidates: HashSet<_> = cells
        .keys()
        .flat_map(|&cell| around(cell))
        .flatten()
        .collect();
    candidates
        .into_iter()
        .map(next)
        .filter(|&(_, state)| state != 0)
        .collect()
}
