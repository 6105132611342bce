//! Every engine, on every instruction set that this processor has, against the reference engine.

mod bytes;

use proptest::prelude::*;

use super::kernel::InstructionSet;
use super::reference::{self, Cells};
use super::*;
use crate::pattern::{Point, Viewport};
use crate::rule::{Grid, Rule};
use crate::testing::{self, cells_of, pattern_of, seeded};

/// [`check_engine`] for an engine that runs a kernel.
fn check<E: Engine>(
    rule: &Rule,
    cells: Cells,
    jumps: &[u32],
    fuel: i64,
    load: impl Fn(&Pattern, Stepper) -> E,
) -> Result<(), TestCaseError> {
    check_engine(rule, cells, jumps, fuel, |pattern, is_odd, set| {
        let mut stepper = Stepper::new(rule, is_odd);
        stepper.instructions = set;
        load(pattern, stepper)
    })
}

/// Runs `cells` through `jumps` on one engine for each instruction set, with `fuel` at a time, and
/// compares everything that an engine can be asked. The fuel is also the first generation, and
/// `load` is told whether that is odd.
fn check_engine<E: Engine>(
    rule: &Rule,
    mut cells: Cells,
    jumps: &[u32],
    fuel: i64,
    load: impl Fn(&Pattern, bool, InstructionSet) -> E,
) -> Result<(), TestCaseError> {
    cells = testing::fitted(cells, rule);
    let mut generation = fuel as u32;
    let start = pattern_of(&cells);
    let load = |set| load(&start, generation % 2 == 1, set);
    let mut engines: Vec<E> = InstructionSet::available().into_iter().map(load).collect();
    for &jump in jumps {
        cells = reference::advance(cells, rule, generation..generation + jump);
        generation += jump;
        let view = Viewport::new(Point::new(-37, -29), 50, 40, jump % 4);
        let raster = pattern_of(&cells).raster(&view);
        for (engine, set) in engines.iter_mut().zip(InstructionSet::available()) {
            advance_in_slices(engine, jump, fuel);
            prop_assert_eq!(&cells_of(&engine.snapshot()), &cells, "{:?}", set);
            prop_assert_eq!(engine.population(), cells.len().into());
            prop_assert_eq!(engine.bounds(), pattern_of(&cells).bounds());
            let mut canvas = Canvas::new(&view);
            engine.paint(&mut canvas);
            prop_assert_eq!(&canvas.finish(), &raster);
        }
    }
    Ok(())
}

fn tiles(grid: Grid, threads: usize) -> impl Fn(&Pattern, Stepper) -> Tiles {
    move |pattern, stepper| {
        Tiles::new(
            pattern,
            stepper,
            grid,
            usize::MAX,
            ThreadPool::eager(threads),
        )
        .unwrap()
    }
}

fn advance_in_slices(engine: &mut dyn Engine, generations: u32, fuel: i64) {
    let mut remaining = BigUint::from(generations);
    while remaining != BigUint::ZERO {
        engine.advance(&mut remaining, &mut Fuel(fuel)).unwrap();
    }
}

fn soup_filling(grid: Grid, seed: u64) -> Cells {
    let soup = crate::Soup::new(grid.width(), grid.height()).density(0.3);
    let soup = soup.seed(seed).generate().unwrap();
    cells_of(&soup.translated(&grid.bounds().unwrap().corner()).unwrap())
}

fn jumps() -> impl Strategy<Value = Vec<u32>> {
    prop::collection::vec(0..14u32, 1..5)
}

proptest! {
    #![proptest_config(seeded(160))]

    #[test]
    fn tiles_match_the_reference_on_the_plane(
        rule in testing::any_rules(), cells in testing::soups(40), jumps in jumps(), fuel in 1..200i64,
    ) {
        check(&rule, cells, &jumps, fuel, tiles(Grid::UNBOUNDED, 1))?;
    }

    #[test]
    fn tiles_match_the_reference_on_bounded_grids(
        rule in testing::any_rules(), grid in testing::grids(0..90), cells in testing::soups(45),
        jumps in jumps(), fuel in 1..200i64,
    ) {
        check(&rule.with_grid(grid), cells, &jumps, fuel, tiles(grid, 1))?;
    }

    #[test]
    fn dense_grids_of_any_size_match_the_reference(
        rule in testing::any_rules(), grid in testing::grids(1..90), cells in testing::soups(45),
        jumps in jumps(), fuel in 1..20i64,
    ) {
        let load = |pattern: &Pattern, stepper| Dense::new(pattern, stepper, grid, ThreadPool::eager(1)).unwrap();
        check(&rule.with_grid(grid), cells, &jumps, fuel, load)?;
    }
}

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    fn sleeping_ash_wakes_when_something_reaches_it(
        cells in testing::soups(30), grid in testing::grids(150..260),
        jumps in prop::collection::vec(100..300u32, 3),
    ) {
        for grid in [Grid::UNBOUNDED, grid] {
            check(&Rule::default().with_grid(grid), cells.clone(), &jumps, 1000, tiles(grid, 3))?;
        }
    }

    #[test]
    fn dense_grids_wider_than_one_transposed_square_match_the_reference(
        width in 1025..2200u32, height in 1..40u32, seed: u64,
    ) {
        let grid = Grid::torus(width, height);
        let load = |pattern: &Pattern, stepper| Dense::new(pattern, stepper, grid, ThreadPool::eager(1)).unwrap();
        check(&Rule::default().with_grid(grid), soup_filling(grid, seed), &[1, 2], 100, load)?;
    }
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn hashlife_matches_the_reference(
        rule in testing::any_rules(), cells in testing::soups(40),
        jumps in prop::collection::vec(0..40u32, 1..4), fuel in 1..200i64, threads in 1..4usize,
    ) {
        let load = |pattern: &Pattern, stepper| HashLife::new(pattern, LeafRule::Bits(stepper), 1 << 30, ThreadPool::eager(threads)).unwrap();
        check(&rule, cells, &jumps, fuel, load)?;
    }

    /// These are too large for the reference engine. One chunk on one thread is tested against it.
    #[test]
    fn chunks_and_threads_change_no_cell(
        rule in testing::any_rules(), width in 1..500u32, height in 1..500u32, wraps: bool, seed: u64,
        jumps in prop::collection::vec(0..70u32, 1..4), fuel in 1..200i64, threads in 1..5usize,
    ) {
        let grid = if wraps { Grid::torus(width, height) } else { Grid::walled(width, height) };
        let rule = rule.with_grid(grid);
        let soup = pattern_of(&testing::fitted(soup_filling(grid, seed), &rule));
        let mut stepper = Stepper::new(&rule, false);
        let mut whole = Dense::new(&soup, stepper.clone(), grid, ThreadPool::eager(1)).unwrap();
        stepper.instructions = InstructionSet::available()[seed as usize % InstructionSet::available().len()];
        let mut chunked = Dense::with_chunk_side(160, &soup, stepper.clone(), grid, ThreadPool::eager(threads)).unwrap();
        let mut tiles = tiles(grid, threads)(&soup, stepper);
        for jump in jumps {
            whole.advance(&mut jump.into(), &mut Fuel(i64::MAX)).unwrap();
            let expected = whole.snapshot();
            for engine in [&mut chunked as &mut dyn Engine, &mut tiles] {
                advance_in_slices(engine, jump, fuel);
                prop_assert_eq!(&engine.snapshot(), &expected);
                prop_assert_eq!(engine.population(), expected.population());
                prop_assert_eq!(engine.bounds(), expected.bounds());
            }
        }
    }

    /// Tiles are tested against the reference engine. These soups are wide enough to fill batches.
    #[test]
    fn hashlife_on_several_threads_matches_tiles(
        rule in testing::any_rules(), seed: u64, generations in 1..130u32, fuel in 2000..200_000i64,
        threads in 2..9usize, budget_bytes in 1_000_000..20_000_000usize,
    ) {
        let soup = pattern_of(&testing::fitted(soup_filling(Grid::torus(300, 200), seed), &rule));
        let mut tiles = tiles(Grid::UNBOUNDED, 1)(&soup, Stepper::new(&rule, false));
        advance_in_slices(&mut tiles, generations, i64::MAX);
        let pool = ThreadPool::eager(threads);
        let mut hashlife = HashLife::new(&soup, LeafRule::new(&rule, false), budget_bytes, pool).unwrap();
        advance_in_slices(&mut hashlife, generations, fuel);
        prop_assert_eq!(hashlife.snapshot(), tiles.snapshot());
    }

    #[test]
    fn hashlife_takes_other_cells_and_generations_in_the_middle_of_a_jump(
        rule in prop_oneof![3 => testing::any_rules(), 1 => testing::byte_rules()],
        cells in testing::soups(30), start in 0..6u32, jump in 1..70u32, fuel in 1..2000i64,
    ) {
        let cells = testing::fitted(cells, &rule);
        let mut hashlife = HashLife::new(&pattern_of(&cells), LeafRule::new(&rule, false), 1 << 30, ThreadPool::eager(1)).unwrap();
        hashlife.advance(&mut 128u32.into(), &mut Fuel(fuel)).unwrap();
        let later = reference::advance(cells, &rule, 0..start);
        hashlife.reload(&pattern_of(&later), LeafRule::new(&rule, start % 2 == 1)).unwrap();
        advance_in_slices(&mut hashlife, jump, fuel);
        let expected = reference::advance(later, &rule, start..start + jump);
        prop_assert_eq!(cells_of(&hashlife.snapshot()), expected);
    }

    #[test]
    fn hashlife_resumes_after_a_collection_at_any_moment(
        rule in prop_oneof![3 => testing::any_rules(), 1 => testing::byte_rules()],
        cells in testing::soups(30), jump in 1..70u32, fuel in 1..400i64, threads in 1..4usize,
    ) {
        let cells = testing::fitted(cells, &rule);
        let mut hashlife = HashLife::new(&pattern_of(&cells), LeafRule::new(&rule, false), 1 << 30, ThreadPool::eager(threads)).unwrap();
        let mut remaining = BigUint::from(jump);
        while remaining != BigUint::ZERO {
            hashlife.advance(&mut remaining, &mut Fuel(fuel)).unwrap();
            hashlife.collect().unwrap();
        }
        let expected = reference::advance(cells, &rule, 0..jump);
        prop_assert_eq!(cells_of(&hashlife.snapshot()), expected);
    }
}

/// Tiles are woken in one way up to about 4,000 of them, and in another from there on.
#[test]
fn tiles_that_grow_to_many_thousands_match_the_reference() {
    let (rule, glider) = (Rule::default(), cells_of(&testing::draw(".O\n..O\nOOO")));
    let copy =
        |at: i64| (glider.keys()).map(move |(x, y)| ((x + at % 50 * 97, y + at / 50 * 101), 1));
    let fleet = (0..1500).flat_map(copy).collect();
    check(&rule, fleet, &[8, 56], 1000, tiles(Grid::UNBOUNDED, 2)).unwrap();
}

#[test]
fn a_glider_flies_on_in_the_memory_of_a_few_tiles() {
    let glider = testing::draw(".O\n..O\nOOO");
    let stepper = Stepper::new(&Rule::default(), false);
    let mut tiles = Tiles::new(
        &glider,
        stepper,
        Grid::UNBOUNDED,
        30 * Tiles::tile_bytes(1),
        ThreadPool::eager(1),
    )
    .unwrap();
    tiles
        .advance(&mut 40_000u32.into(), &mut Fuel(i64::MAX))
        .unwrap();
    assert_eq!(
        tiles.snapshot(),
        glider.translated(&Point::new(10_000, 10_000)).unwrap()
    );
}

#[test]
fn tiles_that_run_out_of_memory_keep_the_last_generation() {
    let rule: Rule = "B2/S".parse().unwrap();
    let seeds = testing::draw("OO\n.O\nO");
    let budget = 40 * Tiles::tile_bytes(1);
    let mut tiles = Tiles::new(
        &seeds,
        Stepper::new(&rule, false),
        Grid::UNBOUNDED,
        budget,
        ThreadPool::eager(1),
    )
    .unwrap();
    let mut remaining = BigUint::from(1000u32);
    assert_eq!(
        tiles.advance(&mut remaining, &mut Fuel(i64::MAX)),
        Err(Halt::OutOfMemory)
    );
    let reached = 1000 - u32::try_from(remaining).unwrap();
    let expected = reference::advance(cells_of(&seeds), &rule, 0..reached);
    assert!(reached > 20);
    assert_eq!(cells_of(&tiles.snapshot()), expected);
}

/// Kok's galaxy has period 8, the longest that can sleep.
#[test]
fn tiles_that_are_all_asleep_reach_any_generation_at_once() {
    let galaxy = testing::draw(
        "OOOOOO.OO\nOOOOOO.OO\n.......OO\nOO.....OO\nOO.....OO\nOO.....OO\nOO\nOO.OOOOOO\nOO.OOOOOO",
    );
    for rest in 0..8 {
        let mut tiles = tiles(Grid::UNBOUNDED, 1)(&galaxy, Stepper::new(&Rule::default(), false));
        let mut remaining = (BigUint::from(1u8) << 100) + rest;
        tiles.advance(&mut remaining, &mut Fuel(1000)).unwrap();
        assert_eq!(remaining, BigUint::ZERO);
        let expected = reference::advance(cells_of(&galaxy), &Rule::default(), 0..rest);
        assert_eq!(cells_of(&tiles.snapshot()), expected);
    }
}
