//! Generators and conversions for the unit tests.

mod rules;

use std::ops::Range;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::engine::reference::Cells;
use crate::{Grid, Pattern, Point, Rule, Soup};
pub use rules::{any_rules, byte_rules, file_rules, larger_rules, rule_from_text, rules};

/// The same cases on every run. `PROPTEST_RNG_SEED` and `PROPTEST_CASES` ask for others.
pub fn seeded(cases: u32) -> ProptestConfig {
    let mut config = ProptestConfig::default();
    if config.rng_seed == RngSeed::Random {
        (config.rng_seed, config.cases) = (RngSeed::Fixed(1970), cases);
    }
    config.failure_persistence = None;
    config.max_shrink_iters = 200;
    config
}

/// A pattern from rows of `.` and `O`, with its corner at the origin.
pub fn draw(picture: &str) -> Pattern {
    let rows = (0..).zip(picture.lines());
    let cells = rows.flat_map(|(y, row)| (0..).zip(row.bytes()).map(move |(x, cell)| (x, y, cell)));
    pattern_of(
        &cells
            .filter(|cell| cell.2 == b'O')
            .map(|(x, y, _)| ((x, y), 1))
            .collect(),
    )
}

pub fn pattern_of(cells: &Cells) -> Pattern {
    let cells = cells
        .iter()
        .map(|(&(x, y), &state)| (Point::new(x, y), state));
    Pattern::default().with_cells(cells).unwrap()
}

pub fn cells_of(pattern: &Pattern) -> Cells {
    let mut cells = Cells::new();
    pattern.for_each_leaf(|left, top, leaf| {
        for (x, y) in (0..256)
            .map(|i| (i % 16, i / 16))
            .filter(|&(x, y)| leaf.state(x, y) != 0)
        {
            cells.insert((left + x as i64, top + y as i64), leaf.state(x, y));
        }
    });
    cells
}

/// Grids of every shape, often tiny or with sides that fill their words exactly.
pub fn grids(sides: Range<u32>) -> impl Strategy<Value = Grid> {
    let (least, most) = (sides.start, sides.end);
    let round = sides
        .clone()
        .prop_map(move |side| side.next_multiple_of(16).min(most));
    let side = prop_oneof![3 => sides, 1 => least..least + 4, 1 => round];
    let shape =
        "Pw,h|Pw,h|Tw,h|Tw,h|Tw[+-][1-9],h|Tw,h[+-][1-9]|Kw\\*(\\+1)?,h|Kw,h\\*(\\+1)?|Cw,h|Sw";
    (side.clone(), side, shape).prop_filter_map("no such grid", |(width, height, shape)| {
        let suffix = shape
            .replace('w', &width.to_string())
            .replace('h', &height.to_string());
        format!("Life:{suffix}")
            .parse()
            .ok()
            .map(|rule: Rule| rule.grid())
    })
}

/// The cells that are in the rule's grid, a third of them moved to its other states.
pub fn fitted(mut cells: Cells, rule: &Rule) -> Cells {
    cells.retain(|&(x, y), _| rule.grid().holds(x, y));
    for (&(x, y), state) in &mut cells {
        let hash = ((x * 1009 + y) as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32;
        if hash.is_multiple_of(3) {
            *state = 1 + (hash / 3 % u64::from(rule.states() - 1)) as u8;
        }
    }
    cells
}

/// A few patches of soup, within `reach` of the origin.
pub fn soups(reach: i64) -> impl Strategy<Value = Cells> {
    let side = 1..reach as u32;
    let patch = (
        -reach..reach / 2,
        -reach..reach / 2,
        side.clone(),
        side,
        0.1..0.9,
        any::<u64>(),
    );
    prop::collection::vec(patch, 0..4).prop_map(|patches| {
        let cells = patches
            .into_iter()
            .flat_map(|(x, y, width, height, density, seed)| {
                let soup = Soup::new(width, height)
                    .density(density)
                    .seed(seed)
                    .generate()
                    .unwrap();
                cells_of(&soup)
                    .into_keys()
                    .map(move |(dx, dy)| ((x + dx, y + dy), 1))
            });
        cells.collect()
    })
}
