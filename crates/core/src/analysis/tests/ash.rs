//! The proof that clusters never meet, against running them.

use proptest::prelude::*;

use super::cells;
use crate::analysis::ash::{Ash, MovingBox, PeriodicCluster, PeriodicShape};
use crate::analysis::cell_list::{self, Bounds, Cell, Cycle, ListRule, Offset};
use crate::meter;
use crate::testing::seeded;

const IDS: [&str; 9] = [
    "block",
    "blinker",
    "pulsar",
    "pentadecathlon",
    "glider",
    "lwss",
    "loafer",
    "weekender",
    "copperhead",
];

/// A library entry, flipped and transposed as the bits of `orientation` say, with its first cell
/// at `origin`.
fn cluster(id: &str, orientation: i64, origin: Offset) -> PeriodicCluster {
    meter::finish(async |meter| {
        let mut list = cell_list::from_pattern(&cells(id), meter).await.unwrap();
        for cell in &mut list {
            let (x, y) = (
                cell.x * (1 - (orientation & 2)),
                cell.y * (1 - 2 * (orientation & 1)),
            );
            (cell.x, cell.y) = if orientation & 4 == 0 { (x, y) } else { (y, x) };
        }
        list.sort();
        let shape = cell_list::shape_of(&list).collect();
        let cycle = Cycle::find(shape, false, 15, ListRule::life(), meter).await;
        PeriodicCluster::new(&PeriodicShape::new(cycle.unwrap()), origin)
    })
}

fn are_proved_apart(a: PeriodicCluster, b: PeriodicCluster, window: u64) -> bool {
    let mut ash = Ash::new(window);
    ash.add(a).is_ok() && ash.add(b).is_ok()
}

/// The box at `time`, as its least and greatest [x, y] multiplied by `scale`, a multiple of its period.
fn scaled_at(moving: &MovingBox, time: i64, scale: i64) -> Bounds {
    let ((dx, dy), steps) = (moving.displacement, time * scale / moving.period);
    let corners = moving.bounds.corners().map(|(x, y)| (x * scale, y * scale));
    Bounds::around(corners).moved((dx * steps, dy * steps))
}

#[test]
fn a_moving_box_holds_its_cluster_in_the_past_and_the_future() {
    for (id, orientation) in IDS.into_iter().flat_map(|id| (0..8).map(move |n| (id, n))) {
        let cluster = cluster(id, orientation, (5, -7));
        let scale = cluster.moving_box.period;
        for time in -30..30 {
            let bounds = scaled_at(&cluster.moving_box, time, scale);
            let holds = |cell: Cell| {
                bounds.is_within(0, &Bounds::around([(cell.x * scale, cell.y * scale)]))
            };
            assert!(
                cluster.cells_after(time).all(holds),
                "{id} {orientation} {time}"
            );
        }
    }
}

#[test]
fn oscillators_with_close_boxes_are_apart_if_the_window_has_shown_their_common_period() {
    let is_proved = |window| {
        // The blinker lies at a corner of the pulsar's box, which the pulsar never comes near.
        are_proved_apart(
            cluster("pulsar", 0, (0, 0)),
            cluster("blinker", 0, (-6, -3)),
            window,
        )
    };
    assert_eq!([4, 5, 6, 7].map(is_proved), [false, false, true, true]);
    assert!(is_proved(0), "with no window, their envelopes are compared");
}

fn placements() -> impl Strategy<Value = (&'static str, i64, Offset)> {
    (
        prop::sample::select(&IDS[..]),
        0..8i64,
        (-14..14i64, -14..14i64),
    )
}

fn moving_boxes() -> impl Strategy<Value = MovingBox> {
    let corners = prop::array::uniform2((-12..12i64, -12..12i64));
    (corners, (-2..=2i64, -2..=2i64), 1..8i64).prop_map(|(corners, displacement, period)| {
        MovingBox {
            bounds: Bounds::around(corners),
            displacement,
            period,
        }
    })
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn two_boxes_are_near_at_exactly_the_times_given(
        a in moving_boxes(),
        b in moving_boxes(),
        from in -30..30i64,
    ) {
        let scale = a.period * b.period;
        let is_near = |&time: &i64| {
            scaled_at(&a, time, scale).is_within(2 * scale, &scaled_at(&b, time, scale))
        };
        let times = a.times_near(&b, from..=60).into_iter().flat_map(|(first, last)| first..=last);
        prop_assert_eq!(Vec::from_iter(times), Vec::from_iter((from..=60).filter(is_near)));
    }

    #[test]
    fn clusters_that_are_proved_apart_never_share_a_neighbour(a in placements(), b in placements()) {
        let pair = || [a, b].map(|(id, orientation, origin)| cluster(id, orientation, origin));
        let ([a, b], [first, second]) = (pair(), pair());
        if are_proved_apart(first, second, 0) {
            for time in 0..400 {
                let is_near_b = |cell: Cell| {
                    b.cells_after(time).any(|it| (it.x - cell.x).abs().max((it.y - cell.y).abs()) <= 2)
                };
                prop_assert!(!a.cells_after(time).any(is_near_b), "generation {}", time);
            }
        }
    }
}
