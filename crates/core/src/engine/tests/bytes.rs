//! The engines whose cells take a byte each, against the reference engine.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use super::*;

fn check_bytes(rule: &Rule, cells: Cells, jumps: &[u32], fuel: i64) -> Result<(), TestCaseError> {
    check_engine(rule, cells, jumps, fuel, |pattern, is_odd, set| {
        let pool = ThreadPool::eager(1 + fuel as usize % 3);
        let bytes = Bytes::new(pattern, rule, is_odd, usize::MAX, pool);
        bytes.unwrap().with_instructions(set)
    })
}

fn few_jumps() -> impl Strategy<Value = Vec<u32>> {
    prop::collection::vec(0..4u32, 1..4)
}

fn plane_or(grids: impl Strategy<Value = Grid>) -> impl Strategy<Value = Grid> {
    prop_oneof![1 => Just(Grid::UNBOUNDED), 2 => grids]
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn larger_than_life_matches_the_reference(
        rule in testing::larger_rules(4), grid in plane_or(testing::grids(0..90)),
        cells in testing::soups(36), jumps in few_jumps(), fuel in 1..200i64,
    ) {
        check_bytes(&rule.with_grid(grid), cells, &jumps, fuel)?;
    }

    #[test]
    fn tables_super_and_investigator_match_the_reference(
        rule in testing::byte_rules(), grid in plane_or(testing::grids(0..90)),
        cells in testing::soups(45), jumps in jumps(), fuel in 1..200i64,
    ) {
        check_bytes(&rule.with_grid(grid), cells, &jumps, fuel)?;
    }
}

proptest! {
    #![proptest_config(seeded(32))]

    #[test]
    fn hashlife_with_byte_leaves_matches_the_reference(
        rule in testing::byte_rules(), cells in testing::soups(30),
        jumps in prop::collection::vec(0..20u32, 1..4), fuel in 1..200i64,
    ) {
        check_engine(&rule, cells, &jumps, fuel, |pattern, is_odd, _| {
            HashLife::new(pattern, LeafRule::new(&rule, is_odd), 1 << 30, ThreadPool::eager(1)).unwrap()
        })?;
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    /// Their counts need wider lanes, and their windows are several lines wide.
    #[test]
    fn large_ranges_match_the_reference(
        rule in testing::larger_rules(12), side in 20..60u32, wraps: bool, seed: u64,
    ) {
        let grid = if wraps { Grid::torus(2 * side, side) } else { Grid::walled(2 * side, side) };
        let rule = rule.with_grid(grid);
        check_bytes(&rule, soup_filling(rule.grid(), seed), &[1, 1], 50)?;
    }
}

#[test]
fn tiles_that_have_settled_wake_when_something_reaches_them() {
    let soup = |grid| soup_filling(grid, 7);
    let life = "R1,C0,M0,S2..3,B3..3,NM";
    for rule in [life, &format!("{life}:T150,70"), "LifeSuper:K130*,70"] {
        let rule: Rule = rule.parse().unwrap();
        check_bytes(&rule, soup(Grid::walled(70, 30)), &[150, 151], 1000).unwrap();
    }
}

/// Nearly every block of such a soup is new, so the cache of blocks is soon left out.
#[test]
fn chaos_under_a_rule_file_matches_the_reference() {
    for (ring, neighbours) in [
        ("oneDimensional", 2),
        ("vonNeumann", 4),
        ("hexagonal", 6),
        ("Moore", 8),
    ] {
        // Every cell takes the state of its last neighbour.
        let mut text =
            format!("@RULE Drift\n@TABLE\nn_states:8\nneighborhood:{ring}\nsymmetries:none\n");
        let names = Vec::from_iter((0..=neighbours).map(|place| format!("v{place}")));
        for name in &names {
            text += &format!("var {name}={{0,1,2,3,4,5,6,7}}\n");
        }
        text += &format!("{},v{neighbours}\n", names.join(","));
        let rule = testing::rule_from_text(&text).with_grid(Grid::torus(131, 129));
        let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
        let places = (-64..65).flat_map(|y| (-65..66).map(move |x| (x, y)));
        let cells = places.map(|place| (place, random.next_u64() as u8 % 8));
        check_bytes(
            &rule,
            cells.filter(|cell| cell.1 != 0).collect(),
            &[4],
            3000,
        )
        .unwrap();
    }
}

#[test]
fn two_gliders_far_apart_fly_on_in_the_memory_of_a_few_tiles() {
    let rule: Rule = "R1,C0,M0,S2..3,B3..3,NM".parse().unwrap();
    let glider = cells_of(&testing::draw(".O\n..O\nOOO"));
    let pair = |by: i64| {
        let cells = |far: i64| (glider.keys()).map(move |(x, y)| ((x + by + far, y + by - far), 1));
        pattern_of(&cells(0).chain(cells(1 << 28)).collect())
    };
    let mut bytes = Bytes::new(&pair(0), &rule, false, 1 << 18, ThreadPool::eager(1)).unwrap();
    advance_in_slices(&mut bytes, 20_000, i64::MAX);
    assert_eq!(bytes.snapshot(), pair(5000));
}

#[test]
fn byte_tiles_that_run_out_of_memory_keep_the_last_generation() {
    let rule: Rule = "R1,C0,S,B2".parse().unwrap();
    let seeds = testing::draw("OO\n.O\nO");
    let mut bytes = Bytes::new(&seeds, &rule, false, 1 << 16, ThreadPool::eager(1)).unwrap();
    let mut remaining = BigUint::from(1000u32);
    let outcome = bytes.advance(&mut remaining, &mut Fuel(i64::MAX));
    assert_eq!(outcome, Err(Halt::OutOfMemory));
    let reached = 1000 - u32::try_from(remaining).unwrap();
    assert!(reached > 20);
    let expected = reference::advance(cells_of(&seeds), &rule, 0..reached);
    assert_eq!(cells_of(&bytes.snapshot()), expected);
}
