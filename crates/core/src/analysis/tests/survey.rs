//! The objects of a board at one generation.

use super::{arranged, cells};
use crate::analysis::{Object, Survey};
use crate::{BigInt, Document, Pattern, Point, Rect, Rule, Universe};

fn objects(document: &Document) -> Vec<Object> {
    let mut survey = Survey::new(document);
    std::iter::repeat_with(|| survey.advance(500))
        .flatten()
        .next()
        .unwrap()
}

fn codes(document: &Document) -> Vec<String> {
    let objects = objects(document);
    objects
        .iter()
        .map(|object| object.apgcode().to_owned())
        .collect()
}

#[test]
fn quiet_objects_are_found_beside_chaos_and_before_a_collision() {
    let parts = [
        ("glider", 0, 0),
        ("block", 8, 9),
        ("r-pentomino", 40, 20),
        ("toad", 0, 30),
    ];
    let document = arranged("Life", &parts);
    assert_eq!(codes(&document), ["xq4_153", "xs4_33", "xp2_7e"]);
    assert_eq!(
        *objects(&document)[1].cells(),
        arranged("Life", &parts[1..2]).pattern
    );
}

#[test]
fn an_object_is_whole_in_every_phase_with_its_most_distant_sparks() {
    for id in [
        "beacon",
        "pulsar",
        "pentadecathlon",
        "queen-bee-shuttle",
        "hwss",
        "schick-engine",
        "twin-bees-shuttle",
        "gabriels-p138",
    ] {
        let mut universe = Universe::new(cells(id), Rule::default());
        for _ in 0..46 {
            let pattern = universe.pattern();
            let found = objects(&Document::new(pattern.clone(), Rule::default()));
            assert_eq!(
                Vec::from_iter(found.iter().map(Object::cells)),
                [&pattern],
                "{id}"
            );
            universe.advance(1u32).unwrap();
        }
    }
}

#[test]
fn a_block_across_the_corners_of_a_torus_is_one_block() {
    let document = arranged("Life:T10,10", &[("o8bo9$o8bo!", -5, -5)]);
    assert_eq!(codes(&document), ["xs4_33"]);
    assert_eq!(*objects(&document)[0].cells(), document.pattern);
}

#[test]
fn a_blinker_that_a_wall_cuts_off_is_no_object() {
    let document = arranged("Life:P20,20", &[("blinker", 0, -10), ("block", -10, 8)]);
    assert_eq!(codes(&document), ["xs4_33"]);
}

#[test]
fn the_marks_of_a_history_rule_are_not_part_of_an_object() {
    let document = crate::format::read(b"x = 4, y = 2, rule = LifeHistory\nBCAD$BEAB!");
    assert_eq!(codes(&document.unwrap().document), ["xs4_33"]);
}

#[test]
fn objects_far_from_the_origin_are_found_where_they_are() {
    let far = Point::new(BigInt::from(1) << 100, -7);
    let boat = cells("boat").translated(&far).unwrap();
    let found = objects(&Document::new(boat.clone(), Rule::default()));
    assert_eq!(*found[0].cells(), boat);
}

#[test]
fn a_huge_board_gives_no_objects() {
    let square = Rect::new(Point::default(), 1_000_000u32, 1_000_000u32);
    let document = Document::new(Pattern::rectangle(&square, 1).unwrap(), Rule::default());
    assert!(objects(&document).is_empty());
}
