//! Boxes that move at a constant velocity, and the generations at which two of them are close.
//!
//! A spaceship moves in jerks, but stays inside a box that moves smoothly, by a fraction of a cell
//! in each generation. Whether two such boxes ever come close is four linear inequalities in the
//! time, which are solved exactly, in integers.

use std::ops::RangeInclusive;

use crate::analysis::cell_list::{Bounds, Cycle, Offset};

/// Cells that are further apart than this, in x or in y, are never both in one 3×3 square. So two
/// sets of cells that always stay further apart each do what they would do alone.
pub(crate) const INTERACTION_DISTANCE: i64 = 2;

/// A box that at generation t is `bounds` moved by t × `displacement` / `period`, without rounding.
#[derive(Clone, Copy, Debug)]
pub(crate) struct MovingBox {
    pub bounds: Bounds,
    pub displacement: Offset,
    pub period: i64,
}

impl MovingBox {
    /// The smallest box that holds the cells of `cycle` at every generation, past and future.
    pub fn around(cycle: &Cycle) -> Self {
        let (period, (dx, dy)) = (cycle.period() as i64, cycle.displacement);
        let corners = (0..).zip(&cycle.phases).flat_map(|(time, cells)| {
            // Take each phase's box back to generation 0, rounding outwards.
            let Bounds { min, max } = Bounds::around(cells.iter().map(|cell| cell.position()));
            let floor = |step: i64| (step * time).div_euclid(period);
            [
                (min[0] + floor(-dx), min[1] + floor(-dy)),
                (max[0] - floor(dx), max[1] - floor(dy)),
            ]
        });
        Self {
            bounds: Bounds::around(corners),
            displacement: cycle.displacement,
            period,
        }
    }

    pub fn moved(&self, by: Offset) -> Self {
        let bounds = self.bounds.moved(by);
        Self { bounds, ..*self }
    }

    pub fn is_moving(&self) -> bool {
        self.displacement != (0, 0)
    }

    pub fn has_velocity_of(&self, other: &Self) -> bool {
        self.velocity_relative_to(other) == [0, 0]
    }

    /// The first and the last of `times` at which the boxes are within [`INTERACTION_DISTANCE`] of
    /// each other. `None` if they are further apart at all of them.
    #[inline]
    pub fn times_near(&self, other: &Self, times: RangeInclusive<i64>) -> Option<(i64, i64)> {
        let (ours, theirs) = (&self.bounds, &other.bounds);
        let [vx, vy] = self.velocity_relative_to(other);
        // Neither box may start too far past the other's end, in x or in y. Each condition is that a
        // gap, which widens at some speed, is small enough.
        let gaps = [
            (ours.min[0] - theirs.max[0], vx),
            (ours.min[1] - theirs.max[1], vy),
            (theirs.min[0] - ours.max[0], -vx),
            (theirs.min[1] - ours.max[1], -vy),
        ];
        // Most ships are flying away from most of the ash, which takes no division to see.
        let stays_open = |&(gap, speed): &(i64, i64)| (gap > INTERACTION_DISTANCE) & (speed >= 0);
        if *times.start() >= 0 && gaps.iter().any(stays_open) {
            return None;
        }
        let (mut first, mut last) = (i128::from(*times.start()), i128::from(*times.end()));
        let scale = i128::from(self.period * other.period);
        for (gap, speed) in gaps {
            // The condition is speed × t ≤ slack.
            let (speed, slack) = (
                i128::from(speed),
                i128::from(INTERACTION_DISTANCE - gap) * scale,
            );
            match (speed * first <= slack, speed * last <= slack) {
                (false, false) => return None,
                (true, false) => last = slack.div_euclid(speed),
                (false, true) => first = -slack.div_euclid(-speed),
                (true, true) => {}
            }
        }
        Some((first as i64, last as i64))
    }

    /// How far this box moves as seen from `other`, in the product of their periods.
    #[inline]
    fn velocity_relative_to(&self, other: &Self) -> [i64; 2] {
        let (ours, theirs) = (self.displacement, other.displacement);
        [
            ours.0 * other.period - theirs.0 * self.period,
            ours.1 * other.period - theirs.1 * self.period,
        ]
    }
}
