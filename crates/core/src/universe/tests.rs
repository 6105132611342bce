//! Universes, tested against the reference engine and published figures.

use num_bigint::BigInt;
use proptest::prelude::*;

use super::*;
use crate::engine::reference;
use crate::pattern::{Point, Soup};
use crate::testing::{self, cells_of, draw, pattern_of, seeded};
use crate::{format, parse_generations};

const ENGINES: [Option<EngineKind>; 3] =
    [None, Some(EngineKind::Tiles), Some(EngineKind::HashLife)];
const GLIDER: &str = ".O\n..O\nOOO";

fn gosper_gun() -> Pattern {
    let rle = "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!";
    format::read(rle.as_bytes()).unwrap().document.pattern
}

fn universe(pattern: &Pattern, rule: &str, engine: Option<EngineKind>) -> Universe {
    let mut universe = Universe::new(pattern.clone(), rule.parse().unwrap());
    universe.set_engine(engine).unwrap();
    universe
}

fn after(pattern: &Pattern, rule: &str, engine: Option<EngineKind>, generations: &str) -> Universe {
    let mut universe = universe(pattern, rule, engine);
    universe
        .advance(parse_generations(generations).unwrap())
        .unwrap();
    universe
}

/// Copies of an object, far apart and on no lattice.
fn scattered(object: &str, count: i64) -> Pattern {
    let place = |index: i64| Point::new(index * 7919 % 100_003, index * index * 104_729 % 100_019);
    let copies = (0..count).map(|index| draw(object).translated(&place(index)).unwrap());
    copies.fold(Pattern::default(), |all, copy| all.union(&copy))
}

/// The engines that hold the cells on the way to `target`, in turn.
fn engines_used(universe: &mut Universe, target: u64) -> Vec<EngineKind> {
    let mut engines = vec![universe.engine()];
    while universe.advance_to(&target.into(), 500).unwrap() == Progress::OutOfFuel {
        engines.push(universe.engine());
        engines.dedup();
    }
    engines
}

#[derive(Clone, Debug)]
enum Action {
    Advance {
        generations: u32,
        fuel: u64,
    },
    /// Starts a long advance and abandons it.
    Cancel {
        fuel: u64,
    },
    Flip(i64, i64),
    Switch(usize),
    ChangeRule(Rule),
}

fn actions() -> impl Strategy<Value = Vec<Action>> {
    let action = prop_oneof![
        4 => (0..20u32, 1..300u64).prop_map(|(generations, fuel)| Action::Advance { generations, fuel }),
        1 => (1..300u64).prop_map(|fuel| Action::Cancel { fuel }),
        2 => (-20..20i64, -20..20i64).prop_map(|(x, y)| Action::Flip(x, y)),
        3 => (0..3usize).prop_map(Action::Switch),
        1 => testing::any_rules().prop_map(Action::ChangeRule),
    ];
    prop::collection::vec(action, 1..12)
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn no_edit_switch_or_interruption_changes_the_cells(
        mut rule in prop_oneof![4 => testing::any_rules(), 1 => testing::file_rules()],
        mut cells in testing::soups(25), actions in actions(),
    ) {
        let mut universe = Universe::new(pattern_of(&cells), rule.clone());
        for action in actions {
            let before = u32::try_from(universe.generation()).unwrap();
            match action {
                Action::Advance { generations, fuel } => {
                    let target = BigUint::from(before + generations);
                    while universe.advance_to(&target, fuel).unwrap() == Progress::OutOfFuel {}
                    prop_assert_eq!(universe.generation(), &target);
                }
                Action::Cancel { fuel } => drop(universe.advance_to(&(before + 32).into(), fuel).unwrap()),
                Action::Flip(x, y) => {
                    let state = u8::from(cells.remove(&(x, y)).is_none());
                    cells.extend((state == 1).then_some(((x, y), 1)));
                    let edited = universe.pattern().with_cells([(Point::new(x, y), state)]).unwrap();
                    universe.set_pattern(edited);
                }
                Action::Switch(engine) => universe.set_engine(ENGINES[engine]).unwrap(),
                Action::ChangeRule(new) => {
                    if new.family() != rule.family() {
                        cells.retain(|_, state| rule.is_live(std::mem::replace(state, 1)));
                    }
                    cells.retain(|_, state| u16::from(*state) < new.states());
                    rule = new;
                    universe.set_rule(rule.clone());
                }
            }
            cells = reference::advance(cells, &rule, before..u32::try_from(universe.generation()).unwrap());
            prop_assert_eq!(&cells_of(&universe.pattern()), &cells);
            prop_assert_eq!(universe.population(), cells.len().into());
        }
    }

    #[test]
    fn a_tiny_grid_at_any_generation_is_where_its_cycle_puts_it(
        rule in testing::any_rules(), grid in testing::grids(1..3), mut cells in testing::soups(4), generations: u128,
    ) {
        let rule = rule.with_grid(grid);
        cells.retain(|&(x, y), _| grid.holds(x, y));
        let mut universe = Universe::new(pattern_of(&cells), rule.clone());
        universe.advance(generations).unwrap();

        // Two generations at a time, since a rule may strobe.
        let mut history = Vec::new();
        while !history.contains(&cells) {
            let next = reference::advance(cells.clone(), &rule, 0..2);
            history.push(std::mem::replace(&mut cells, next));
        }
        let start = history.iter().position(|earlier| *earlier == cells).unwrap();
        let phase = (generations / 2 - start as u128) % (history.len() - start) as u128;
        let expected = reference::advance(history.swap_remove(start + phase as usize), &rule, 0..generations as u32 % 2);
        prop_assert_eq!(cells_of(&universe.pattern()), expected);
    }
}

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn long_runs_agree_on_every_engine_and_in_little_memory(seed: u64, generations in 3000..30_000u32) {
        let soup = Soup::new(120, 120).seed(seed).generate().unwrap();
        let expected = after(&soup, "B3/S23", Some(EngineKind::Tiles), &generations.to_string()).pattern();
        for (engine, limit_bytes) in [(None, 1 << 30), (ENGINES[2], 1 << 30), (ENGINES[2], 200_000), (None, 200_000)] {
            let mut universe = universe(&soup, "B3/S23", engine);
            universe.set_memory_limit(limit_bytes);
            universe.advance(generations).unwrap();
            prop_assert_eq!(&universe.pattern(), &expected);
        }
    }
}

/// The gun adds a glider of five cells every 30 generations.
#[test]
fn the_gosper_gun_can_be_counted_at_any_generation() {
    let gun = gosper_gun();
    assert_eq!(
        after(&gun, "B3/S23", None, "10^12").population(),
        166_666_666_713u64.into()
    );
    for generations in ["10^12+7", "2^200", "10^30"] {
        let far = parse_generations(generations).unwrap();
        let near = u32::try_from(&far % 30u32).unwrap() + 300;
        let early = reference::advance(cells_of(&gun), &Rule::default(), 0..near);
        let expected = (far - near) / 30u32 * 5u32 + early.len();
        assert_eq!(
            after(&gun, "B3/S23", None, generations).population(),
            expected
        );
    }
}

#[test]
fn a_glider_is_in_the_right_place_after_2_to_the_1999_generations() {
    let distance: BigInt = BigInt::from(1) << 1997;
    let expected = draw(GLIDER)
        .translated(&Point::new(distance.clone(), distance))
        .unwrap();
    let mut universe = after(&draw(GLIDER), "B3/S23", None, "2^1999");
    assert_eq!(universe.bounds(), expected.bounds());
    assert_eq!(universe.pattern(), expected);
}

#[test]
fn a_glider_that_reaches_the_end_of_the_plane_stops_with_an_error() {
    let edge: BigInt = (BigInt::from(1) << 2047) - 100;
    let glider = draw(GLIDER).translated(&Point::new(edge, 0)).unwrap();
    let mut universe = universe(&glider, "B3/S23", None);
    assert_eq!(universe.advance(1000u32), Err(EngineError::TooFar));
    assert_eq!(universe.population(), 5u8.into());
}

#[test]
fn a_glider_laps_a_torus_a_huge_number_of_times() {
    for (rule, side) in [("B3/S23:T40,40", 40), ("B3/S23:T1000,1000", 1000)] {
        let generations = format!("{side}e30+40");
        let expected = draw(GLIDER).translated(&Point::new(10, 10)).unwrap();
        assert_eq!(
            after(&draw(GLIDER), rule, None, &generations).pattern(),
            expected
        );
    }
}

#[test]
fn a_hot_soup_starts_on_tiles_and_ends_in_hashlife() {
    let soup = Soup::new(256, 256).generate().unwrap();
    let mut universe = universe(&soup, "B3/S23", None);
    assert_eq!(engines_used(&mut universe, 200), [EngineKind::Tiles]);
    assert_eq!(
        engines_used(&mut universe, 1 << 30).last(),
        Some(&EngineKind::HashLife)
    );
}

#[test]
fn a_soup_that_never_calms_down_stays_on_tiles() {
    let soup = Soup::new(512, 512).generate().unwrap();
    let mut universe = universe(&soup, "B34/S34", None);
    assert_eq!(engines_used(&mut universe, 512), [EngineKind::Tiles]);
}

#[test]
fn gliders_far_apart_go_to_hashlife_and_stay_there() {
    let fleet = scattered(GLIDER, 200);
    let mut universe = universe(&fleet, "B3/S23", None);
    assert_eq!(
        engines_used(&mut universe, 1 << 14),
        [EngineKind::Tiles, EngineKind::HashLife]
    );
    assert_eq!(
        universe.pattern(),
        fleet.translated(&Point::new(1 << 12, 1 << 12)).unwrap()
    );
}

#[test]
fn blinkers_far_apart_fall_asleep_on_tiles() {
    let field = scattered("OOO", 2000);
    let mut universe = after(&field, "B3/S23", None, "2^20");
    assert_eq!(universe.engine(), EngineKind::Tiles);
    assert_eq!(universe.pattern(), field);
}

/// Each ship's period and movement are found with the reference engine.
#[test]
fn a_spaceship_reaches_any_generation_without_hashlife() {
    let range_four_bug = ".OOOO\nO....O\nO....OO\nOO..OOO\nOOOOOOO\n.OOOO\n.OOOO\n.OOOO";
    for (ship, rule, period) in [
        (GLIDER, "B3/S23", 4),
        (GLIDER, "R1,C0,M0,S2..3,B3..3,NM", 4),
        (range_four_bug, "R4,C0,M1,S24..38,B22..31,NM", 40),
    ] {
        let at = |generation| {
            pattern_of(&reference::advance(
                cells_of(&draw(ship)),
                &rule.parse().unwrap(),
                0..generation,
            ))
        };
        let (first, next) = (at(0).bounds().unwrap(), at(period).bounds().unwrap());
        let periods = BigInt::from(10).pow(30);
        let offset = Point::new((next.x - first.x) * &periods, (next.y - first.y) * &periods);
        assert_ne!(offset, Point::default());
        let mut universe = after(&draw(ship), rule, ENGINES[1], &format!("{period}e30+3"));
        assert_eq!(
            universe.pattern(),
            at(3).translated(&offset).unwrap(),
            "{rule}"
        );
    }
}

#[test]
fn a_huge_regular_pattern_never_touches_tiles() {
    let doubled = |pattern: Pattern, step: u32| {
        let wider = pattern.union(&pattern.translated(&Point::new(16 << step, 0)).unwrap());
        wider.union(&wider.translated(&Point::new(0, 16 << step)).unwrap())
    };
    let blinkers = (0..9).fold(draw("OOO"), doubled);
    let mut universe = universe(&blinkers, "B3/S23", None);
    assert_eq!(
        engines_used(&mut universe, 1_000_000),
        [EngineKind::HashLife]
    );
    assert_eq!(universe.pattern(), blinkers);
}

#[test]
fn an_explosion_stops_at_the_memory_limit_with_its_last_generation_intact() {
    let (seed, rule) = (draw("OO\n.O\nO"), "B2/S");
    for engine in ENGINES {
        let mut universe = universe(&seed, rule, engine);
        universe.set_memory_limit(1 << 20);
        let error = universe.advance(100_000u32).unwrap_err();
        assert_eq!(
            error,
            EngineError::OutOfMemory {
                limit_bytes: 1 << 20
            }
        );
        let reached = universe.generation().to_string();
        assert!(
            *universe.generation() > 200u32.into(),
            "{engine:?} stopped at {reached}"
        );
        assert_eq!(
            universe.pattern(),
            after(&seed, rule, ENGINES[1], &reached).pattern()
        );

        universe.set_memory_limit(1 << 30);
        assert_eq!(universe.advance(10u32), Ok(()));
    }
}

#[test]
fn hashlife_is_refused_for_a_bounded_grid() {
    let mut universe = universe(&draw(GLIDER), "B3/S23", Some(EngineKind::HashLife));
    universe.set_rule("B3/S23:T9,9".parse().unwrap());
    assert_eq!(universe.advance(1u32), Err(EngineError::BoundedGrid));
    assert_eq!(
        universe.set_engine(Some(EngineKind::HashLife)),
        Err(EngineError::BoundedGrid)
    );
}
