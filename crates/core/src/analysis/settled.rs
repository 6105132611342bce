//! The proof that a pattern has settled: it is periodic parts that will never meet.
//!
//! The [clusters](super::clusters) of some window of generations must all be periodic, and have not
//! met within it. Beyond it, each part stays inside a box that glides at the part's velocity.
//!
//! - Two parts of different velocities must have boxes that are never again within two cells.
//! - Two parts of one velocity must have boxes that far apart, or a common period that fits in the
//!   window, which has then shown every way in which they can stand to each other.

use std::ops::RangeInclusive;

use super::cell_list::{Cell, Offset, min_max, offset_between};
use super::clusters::{Clusters, Part};
use super::context::Context;
use super::periods::{lcm, prime_factors};

/// Cells further apart than this are never in sight of one position.
const REACH: i128 = 2;

/// The parts that a pattern consists of from some age on, for ever.
pub(super) struct Ash {
    pub age: u64,
    pub parts: Vec<Part>,
    tracks: Vec<Track>,
}

impl Ash {
    /// Proves that `cells`, alone on the plane at `age`, have settled into parts whose periods are at
    /// most `max_window`.
    pub async fn prove(
        cells: &[Cell],
        age: u64,
        max_window: usize,
        context: &Context<'_>,
    ) -> Option<Self> {
        let mut clusters = Clusters::new(cells, age, context);
        let mut window = 1;
        loop {
            window = max_window.min(4 * window);
            let groups = clusters.after(window).await?;
            if let Some(ash) = Self::of_groups(&groups, &mut clusters, age, window, context).await
                && ash.stays_apart(window as i64, context).await
            {
                return Some(ash);
            }
            if window == max_window {
                return None;
            }
        }
    }

    async fn of_groups(
        groups: &[Vec<Cell>],
        clusters: &mut Clusters<'_>,
        age: u64,
        window: usize,
        context: &Context<'_>,
    ) -> Option<Self> {
        let (mut parts, mut tracks) = (Vec::new(), Vec::new());
        for group in groups {
            parts.push(clusters.part(group, window).await?);
        }
        for part in &parts {
            tracks.push(Track::of(part)?);
            context
                .meter
                .burn(part.cycle.period() * part.cycle.phases[0].len() / 4)
                .await;
        }
        Some(Self { age, parts, tracks })
    }

    async fn stays_apart(&self, window: i64, context: &Context<'_>) -> bool {
        // Two parts that stay in place, with periods that divide the window, have been seen in full.
        let needs_check = |track: &&Track| track.is_moving() || window % track.period != 0;
        for a in self.tracks.iter().filter(needs_check) {
            let may_meet = |b: &Track| {
                let is_seen = || {
                    lcm(a.period as u64, b.period as u64).is_some_and(|both| both <= window as u64)
                };
                a.times_near(b, window..=i64::MAX).is_some() && !(a.keeps_pace_with(b) && is_seen())
            };
            if self.tracks.iter().any(may_meet) {
                return false;
            }
            context.meter.burn(self.tracks.len() / 4).await;
        }
        true
    }

    /// The parts at another `age`, earlier or later, each run as if it were alone.
    pub fn cells_at(&self, age: u64) -> Vec<Cell> {
        let generations = age as i64 - self.age as i64;
        let parts = self.parts.iter();
        let mut cells = Vec::from_iter(parts.flat_map(|part| part.cells_after(generations)));
        cells.sort_unstable();
        cells
    }

    /// The stretches of ages since `first` in which the parts of [`Self::cells_at`] may be close
    /// enough to affect each other, ordered by their starts.
    pub async fn close_passes(&self, first: u64, context: &Context<'_>) -> Vec<(u64, u64)> {
        let (now, mut passes) = (self.age as i64, Vec::new());
        for a in self.tracks.iter().filter(|track| track.is_moving()) {
            let others = self.tracks.iter().filter(|b| !a.keeps_pace_with(b));
            let times = others.filter_map(|b| a.times_near(b, first as i64 - now..=-1));
            passes.extend(times.map(|(from, to)| ((now + from) as u64, (now + to) as u64)));
            context.meter.burn(self.tracks.len() / 4).await;
        }
        passes.sort_unstable();
        passes
    }

    /// Whether all parts have one velocity, so that the whole is periodic.
    pub fn moves_as_one(&self) -> bool {
        (self.tracks.windows(2)).all(|pair| pair[0].keeps_pace_with(&pair[1]))
    }

    /// The least period of the whole and how far it moves in one, if it [moves as
    /// one](Self::moves_as_one) and the period is not astronomical.
    pub async fn motion(&self, context: &Context<'_>) -> Option<(u64, Offset)> {
        let first = self.tracks.first().filter(|_| self.moves_as_one())?;
        let common =
            (self.tracks.iter()).try_fold(1, |all, track| lcm(all, track.period as u64))?;
        let periods = common as i64 / first.period;
        let mut motion = (common, (periods * first.steps[0], periods * first.steps[1]));
        // Parts that circle on one path can take each other's places before each is back in its own.
        let cells = self.cells_at(self.age);
        for factor in prime_factors(common) {
            let shorter = motion.0 / factor;
            if shorter.is_multiple_of(context.list_rule.period_unit() as u64)
                && let Some(offset) = offset_between(&cells, &self.cells_at(self.age + shorter))
            {
                motion = (shorter, offset);
            }
            context.meter.burn(cells.len()).await;
        }
        Some(motion)
    }

    /// The width and the height of a gliding box that holds every part, if they move as one.
    pub fn size(&self) -> Option<[i64; 2]> {
        let side = |axis: usize| {
            let ends = self.tracks.iter().flat_map(|track| track.sides[axis]);
            min_max(ends).map(|(least, most)| most - least + 1)
        };
        Some([side(0)?, side(1)?])
    }
}

/// A box that holds a part at every time t if it is moved by t × `steps` / `period`.
struct Track {
    /// The first and the last column, and the first and the last row.
    sides: [[i64; 2]; 2],
    steps: [i64; 2],
    period: i64,
}

impl Track {
    fn of(part: &Part) -> Option<Self> {
        let (period, (dx, dy)) = (part.cycle.period() as i64, part.cycle.displacement);
        let side = |origin: i64, step: i64, coordinate: fn(&Cell) -> i64| {
            let ends = (0..).zip(&part.cycle.phases).flat_map(|(time, cells)| {
                let (least, most) = min_max(cells.iter().map(coordinate)).unwrap_or_default();
                let glided = step * time;
                [
                    least + (-glided).div_euclid(period),
                    most - glided.div_euclid(period),
                ]
            });
            min_max(ends).map(|(least, most)| [origin + least, origin + most])
        };
        Some(Self {
            sides: [
                side(part.at.0, dx, |cell| cell.x)?,
                side(part.at.1, dy, |cell| cell.y)?,
            ],
            steps: [dx, dy],
            period,
        })
    }

    fn is_moving(&self) -> bool {
        self.steps != [0, 0]
    }

    fn keeps_pace_with(&self, other: &Self) -> bool {
        self.steps.map(|step| step * other.period) == other.steps.map(|step| step * self.period)
    }

    /// The first and the last of `times` at which the two boxes are within reach of each other.
    fn times_near(&self, other: &Self, times: RangeInclusive<i64>) -> Option<(i64, i64)> {
        let (mut first, mut last) = (i128::from(*times.start()), i128::from(*times.end()));
        let scale = i128::from(self.period * other.period);
        for (a, b) in [(self, other), (other, self)] {
            for axis in 0..2 {
                // Near means that `a` starts at most REACH after `b` ends: speed × t ≤ slack.
                let speed = i128::from(a.steps[axis] * b.period - b.steps[axis] * a.period);
                let slack = (i128::from(b.sides[axis][1] - a.sides[axis][0]) + REACH) * scale;
                match (speed * first <= slack, speed * last <= slack) {
                    (false, false) => return None,
                    (true, false) => last = slack.div_euclid(speed),
                    (false, true) => first = -slack.div_euclid(-speed),
                    (true, true) => {}
                }
            }
        }
        Some((first as i64, last as i64))
    }
}
