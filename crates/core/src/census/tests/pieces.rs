//! The two ways to find a soup's pieces.

use proptest::prelude::*;

use crate::Rule;
use crate::census::pieces::pieces;
use crate::census::shape_cache::ShapeCache;
use crate::census::small_pieces::{Pieces, SmallPieces};
use crate::engine::{Fuel, SoupEngine};
use crate::testing::seeded;

type Piece = Vec<(i64, i64)>;

/// The pieces that each way finds, the fast one first, under a rule in which nothing changes.
fn both_ways(cells: &[(i64, i64)]) -> [Option<Vec<Piece>>; 2] {
    let rule: Rule = "B/S012345678".parse().unwrap();
    let mut engine = SoupEngine::new(&rule, 4096, 1);
    for &(x, y) in cells {
        engine.add_cell(x, y, 1).unwrap();
    }
    engine.count();
    let shapes = &mut ShapeCache::new(&rule);
    let fast = match SmallPieces::new().of(&engine, shapes, &mut Fuel(i64::MAX)) {
        Pieces::Periodic(all) => Some(all.iter().map(|it| it.cells_after(0).collect()).collect()),
        Pieces::NotPeriodic => panic!("every piece is a still life"),
        Pieces::Unsuitable => None,
    };
    [fast, Some(pieces(&engine, [].into_iter()))].map(|pieces| {
        let mut pieces: Vec<Vec<_>> = pieces?;
        pieces.sort();
        let positions = pieces
            .iter()
            .map(|it| it.iter().map(|cell| cell.position()).collect());
        Some(positions.collect())
    })
}

#[test]
fn a_piece_that_is_larger_than_a_window_is_left_to_the_general_way() {
    for (dx, dy) in [(2, 0), (0, 2), (-2, 2), (2, 1)] {
        let line = Vec::from_iter((0..9).map(|step| (step * dx, step * dy)));
        let [fast, general] = both_ways(&line);
        assert_eq!((fast, general.unwrap().len()), (None, 1));
    }
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn small_pieces_are_the_same_wherever_they_lie_on_the_tiles(
        squares in prop::collection::vec(prop::collection::vec((0..9i64, 0..9i64), 0..20), 16),
        (left, top) in (-48..24i64, -48..24i64),
    ) {
        // The squares are three cells apart, which just keeps their pieces separate.
        let cells = (0..).zip(&squares).flat_map(|(index, cells)| {
            cells.iter().map(move |(x, y)| (left + index % 4 * 11 + x, top + index / 4 * 11 + y))
        });
        let [fast, general] = both_ways(&Vec::from_iter(cells));
        prop_assert_eq!(fast, general);
    }
}
