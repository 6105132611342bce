//! Patterns that are built to look settled before they are, or to look unsettled for ever.

use proptest::prelude::*;

use super::slow_path::{self, Counts, counts};
use crate::census::soup_runner::{Outcome, SoupRunner};
use crate::engine::Fuel;
use crate::engine::reference::Cells;
use crate::testing::{cells_of, draw, pattern_of, seeded};
use crate::{Pattern, Point, Rule, library};

const BLOCK: &str = "OO\nOO";
const BLINKER: &str = "OOO";
const R_PENTOMINO: &str = ".OO\nOO.\n.O.";
const GLIDER_SOUTH_EAST: &str = ".O.\n..O\nOOO";
const GLIDER_NORTH_WEST: &str = "OOO\nO..\n.O.";
const LWSS_EAST: &str = "O..O.\n....O\nO...O\n.OOOO";

fn placed(parts: &[(&str, i64, i64)]) -> Pattern {
    parts
        .iter()
        .fold(Pattern::default(), |all, &(picture, x, y)| {
            all.union(&draw(picture).translated(&Point::new(x, y)).unwrap())
        })
}

fn from_library(id: &str) -> Pattern {
    library::find(id).unwrap().document().pattern
}

/// `None` if the pattern is given up.
fn objects(pattern: &Pattern) -> Option<Counts> {
    objects_in(&mut SoupRunner::new(&Rule::default()), pattern)
}

fn objects_in(runner: &mut SoupRunner, pattern: &Pattern) -> Option<Counts> {
    let engine = runner.restart();
    for (x, y) in cells_of(pattern).into_keys() {
        engine.add_cell(x, y, 1).unwrap();
    }
    let outcome = runner.run(&mut Fuel(i64::MAX));
    (outcome == Some(Outcome::Settled)).then(|| counts(runner.apgcodes()))
}

fn by_the_slow_path(pattern: &Pattern) -> Option<Counts> {
    Some(slow_path::objects(pattern, &Rule::default(), 120))
}

/// The cache gives one phase the name of another, and a constellation the names of its parts.
#[test]
fn a_long_period_has_its_published_name_in_every_phase_alone_and_beside_a_block() {
    let mut runner = SoupRunner::new(&Rule::default());
    let alone = draw("..O....O..\nOO.OOOO.OO\n..O....O..");
    let block = draw("OO\nOO").translated(&Point::new(4, 8)).unwrap();
    for (pattern, published) in [
        (alone.union(&block), &["xp15_4r4z4r4", "xs4_33"][..]),
        (alone, &["xp15_4r4z4r4"]),
    ] {
        let mut universe = crate::Universe::new(pattern, Rule::default());
        for _ in 0..15 {
            let found = objects_in(&mut runner, &universe.pattern());
            assert_eq!(found, Some(counts(published.iter().copied())));
            universe.advance(1u32).unwrap();
        }
    }
}

#[test]
fn the_r_pentomino_leaves_its_published_ash() {
    let published = [
        ("xs4_33", 8),
        ("xq4_153", 6),
        ("xs6_696", 4),
        ("xp2_7", 4),
        ("xs5_253", 1),
        ("xs7_2596", 1),
        ("xs6_356", 1),
    ];
    let published = published.map(|(apgcode, count)| (apgcode.to_owned(), count));
    assert_eq!(objects(&draw(R_PENTOMINO)), Some(published.into()));
}

#[test]
fn diehard_leaves_nothing() {
    assert_eq!(objects(&from_library("diehard")), Some(Counts::new()));
}

#[test]
fn a_bi_block_is_two_blocks() {
    let found = objects(&draw("OO.OO\nOO.OO"));
    assert_eq!(found, Some(counts(["xs4_33", "xs4_33"])));
}

#[test]
fn oscillators_and_ships_with_gaps_or_long_periods_are_one_object() {
    for (id, prefix) in [
        ("pulsar", "xp3_"),
        ("octagon-2", "xp5_"),
        ("tumbler", "xp14_"),
        ("pentadecathlon", "xp15_"),
        ("queen-bee-shuttle", "xp30_"),
        ("twin-bees-shuttle", "xp46_"),
        ("gabriels-p138", "xp138_"),
        ("hwss", "xq4_"),
        ("loafer", "xq7_"),
        ("copperhead", "xq10_"),
        ("schick-engine", "xq12_"),
    ] {
        let found = Vec::from_iter(objects(&from_library(id)).expect(id));
        assert!(
            matches!(&found[..], [(apgcode, 1)] if apgcode.starts_with(prefix)),
            "{id}: {found:?}"
        );
    }
}

#[test]
fn what_grows_for_ever_is_given_up() {
    for id in [
        "gosper-glider-gun",
        "block-laying-switch-engine",
        "spacefiller",
    ] {
        assert_eq!(objects(&from_library(id)), None, "{id}");
    }
}

#[test]
fn a_glider_is_counted_only_if_it_misses_a_distant_block() {
    let mut misses = 0;
    for lane in -9..=9 {
        let pattern = placed(&[(GLIDER_SOUTH_EAST, 0, 0), (BLOCK, 2000 + lane, 2000)]);
        let found = objects(&pattern);
        assert_eq!(found, by_the_slow_path(&pattern), "lane {lane}");
        misses += u32::from(found == Some(counts(["xq4_153", "xs4_33"])));
    }
    // A glider meets a block on twelve lanes.
    assert_eq!(misses, 19 - 12);
}

#[test]
fn ships_that_meet_far_from_home_are_waited_for() {
    for shift in -8..=8 {
        for other in [
            (GLIDER_NORTH_WEST, 3000 + shift, 3000),
            (LWSS_EAST, -1000, 1000 + shift),
        ] {
            let pattern = placed(&[(GLIDER_SOUTH_EAST, 0, 0), other]);
            assert_eq!(objects(&pattern), by_the_slow_path(&pattern), "{other:?}");
        }
    }
}

#[test]
fn gliders_that_fly_side_by_side_are_two_gliders() {
    for gap in [6, 7, 8, 30] {
        let pattern = placed(&[(GLIDER_SOUTH_EAST, 0, 0), (GLIDER_SOUTH_EAST, gap, 0)]);
        assert_eq!(objects(&pattern), Some(counts(["xq4_153", "xq4_153"])));
    }
}

fn scattered_objects() -> impl Strategy<Value = Cells> {
    let glider = GLIDER_SOUTH_EAST;
    let pictures = vec![
        glider,
        glider,
        glider,
        LWSS_EAST,
        BLOCK,
        BLINKER,
        R_PENTOMINO,
    ];
    let part = (
        prop::sample::select(pictures),
        any::<[bool; 3]>(),
        -90i64..90,
        -90i64..90,
    );
    prop::collection::vec(part, 2..14).prop_map(|parts| {
        let cells = parts
            .into_iter()
            .flat_map(|(picture, [swap, flip_x, flip_y], left, top)| {
                cells_of(&draw(picture)).into_keys().map(move |(x, y)| {
                    let (x, y) = (if flip_x { -x } else { x }, if flip_y { -y } else { y });
                    let (x, y) = if swap { (y, x) } else { (x, y) };
                    ((left + x, top + y), 1)
                })
            });
        cells.collect()
    })
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn ships_in_cross_traffic_end_as_on_the_slow_path(cells in scattered_objects()) {
        let pattern = pattern_of(&cells);
        prop_assert_eq!(objects(&pattern), by_the_slow_path(&pattern));
    }
}
