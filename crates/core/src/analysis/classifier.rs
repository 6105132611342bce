//! The order in which the proofs are tried.
//!
//! The pattern is run to the ages 0, 64, 128, 256, … and last to the limit. At each it is
//! [watched](super::repetition) for a while, and what that shows picks the proof: that it
//! [is ash](super::settled), or that it [grows](super::growth). The effort that a stop may take rises
//! with its age, so simple patterns are answered at once and long periods are reached in the end.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::cell_list::cell::{Cell, MAX_POPULATION, Offset};
use super::cell_list::cycle::Cycle;
use super::clusters;
use super::context::Subject;
use super::growth;
use super::objects::apgcode;
use super::objects::names;
use super::objects::object::{self as objects, Object};
use super::repetition::{Rhythm, watch};
use super::settled::Ash;
use super::settling_time::{End, onset};
use super::survey;
use super::verdict::{Analysis, Kind, Tally};
use crate::pattern::Pattern;
use crate::rule::Shape;

const FIRST_STOP: u64 = 64;
/// The fuel for watching at a stop, and again for looking for ash: so much for each generation of
/// its age, within these bounds.
const FUEL_PER_AGE: u64 = 512;
const STOP_FUEL: [u64; 2] = [1 << 20, 1 << 25];
/// The fuel that it takes to follow one cell's cluster for a generation.
const CLUSTER_FUEL: u64 = 3;
/// The most cells, over all its phases, of a pattern of several objects that is given one apgcode.
const MAX_CODED_CELLS: u64 = 1 << 18;

pub(super) struct Inquiry<'a> {
    subject: &'a Subject<'a>,
    limit: u64,
    /// A period of growth that could not be proved, and the age up to which it was tried.
    tried: (u64, u64),
}

impl<'a> Inquiry<'a> {
    pub fn new(subject: &'a Subject<'a>, limit: u64) -> Self {
        let tried = (0, 0);
        Self {
            subject,
            limit,
            tried,
        }
    }

    /// The analysis, with an age in `settles_at`, or `None` if nothing could be proved.
    pub async fn pursue(mut self, progress: &AtomicU64) -> Option<Analysis> {
        let subject = self.subject;
        if subject.is_on_open_plane() && growth::is_plain_from_the_start(self.limit, subject).await
        {
            return Some(Analysis::of(Kind::Grows, None));
        }
        let (mut run, mut age) = (subject.run_from(&subject.start, 0), 0);
        let mut earlier_population = subject.start.population();
        let (pattern, finding) = loop {
            let pattern = run.pattern_at(age).await?;
            progress.store(age, Relaxed);
            let population = pattern.population();
            // Past the length of a list, only a return of the whole could still be proved.
            let is_exploding =
                population > MAX_POPULATION.into() && population > earlier_population * 3u8 / 2u8;
            if is_exploding && !subject.rule.grid().is_finite() {
                return None;
            }
            if let Some(finding) = self.examine(&pattern, age).await {
                break (pattern, finding);
            }
            if age == self.limit {
                return None;
            }
            (age, earlier_population) = (FIRST_STOP.max(2 * age).min(self.limit), population);
        };
        drop(run);
        self.conclude(finding, &pattern, age).await
    }

    async fn examine(&mut self, pattern: &Pattern, age: u64) -> Option<Finding> {
        let subject = self.subject;
        if pattern.is_empty() {
            return Some(Finding::Empty);
        }
        let is_last = age == self.limit;
        let effort = if is_last { age.max(1 << 14) } else { age };
        let fuel = (effort * FUEL_PER_AGE).clamp(STOP_FUEL[0], STOP_FUEL[1]);
        let span = if is_last {
            age
        } else {
            FIRST_STOP.max(age / 2).min(self.limit)
        };
        let rhythm = watch(pattern, age, span, fuel, subject).await?;

        let population = u64::try_from(pattern.population()).unwrap_or(u64::MAX);
        let affordable = |fuel| fuel / CLUSTER_FUEL / population;
        let window = match rhythm {
            Rhythm::Rising(period) => return self.prove_growth(pattern, age, period).await,
            Rhythm::Repeats(period, _) => (4 * period).min(affordable(STOP_FUEL[1])),
            // The population of an object can repeat several times within its period.
            Rhythm::Steady(period) => (8 * period).max(age / 32).max(64).min(affordable(fuel)),
            Rhythm::None => (age / 32).max(64).min(affordable(fuel)),
        };
        match (
            self.prove_ash(pattern, age, window.min(self.limit)).await,
            rhythm,
        ) {
            (Some(ash), _) => Some(Finding::Ash(ash)),
            (None, Rhythm::Repeats(period, offset)) => Some(Finding::Repeats(period, offset)),
            (None, _) => None,
        }
    }

    async fn prove_growth(&mut self, pattern: &Pattern, age: u64, period: u64) -> Option<Finding> {
        if !self.subject.is_on_open_plane() || self.tried.0 == period && age < self.tried.1 {
            return None;
        }
        self.tried = (period, 4 * age);
        let analysis = growth::prove(pattern, age, period, self.subject).await;
        analysis.map(Finding::Growth)
    }

    async fn prove_ash(&self, pattern: &Pattern, age: u64, window: u64) -> Option<Ash> {
        let (subject, grid) = (self.subject, self.subject.rule.grid());
        let is_new_torus = age == 0 && grid.shape() == Shape::Torus;
        if window == 0 || !subject.is_on_open_plane() && !is_new_torus {
            return None;
        }
        let cells = subject.list(pattern).await?;
        let ash = Ash::prove(&cells, age, window as usize, subject).await?;
        // A torus is like the plane to cells that keep together, and out of sight of their own back.
        let [width, height] = ash.size()?;
        let fits = |cells: i64, side: u32| side == 0 || cells + 2 <= side.into();
        let is_compact =
            ash.moves_as_one() && fits(width, grid.width()) && fits(height, grid.height());
        (is_compact || !is_new_torus).then_some(ash)
    }

    async fn conclude(&self, finding: Finding, pattern: &Pattern, age: u64) -> Option<Analysis> {
        let subject = self.subject;
        let cells = subject.list(pattern).await.unwrap_or_default();
        let (end, motion, objects) = match &finding {
            Finding::Growth(analysis) => return Some(analysis.clone()),
            Finding::Empty => (End::Empty, None, Vec::new()),
            Finding::Ash(ash) => (
                End::Ash(ash),
                ash.motion(subject).await,
                clusters::objects_of(&ash.parts, subject).await,
            ),
            &Finding::Repeats(period, offset) => {
                let objects = self.lasting_objects(&cells, age, period, offset).await;
                (
                    End::Repeating(period, offset),
                    Some((period, offset)),
                    objects,
                )
            }
        };
        let onset = onset(end, age, subject).await?;
        let is_moving = objects.iter().any(|object| object.displacement() != (0, 0));
        let kind = match (end, motion) {
            (End::Empty, _) if onset == 0 => Kind::Empty,
            (End::Empty, _) => Kind::Dies,
            (End::Ash(ash), _) if !ash.moves_as_one() => Kind::Settles,
            _ if onset > 0 => Kind::Settles,
            (_, Some((1, (0, 0)))) => Kind::StillLife,
            (_, Some((_, (0, 0)))) => Kind::Oscillator,
            (_, None) if !is_moving => Kind::Oscillator,
            _ => Kind::Spaceship,
        };
        let apgcode = match motion.filter(|_| kind != Kind::Settles) {
            Some(motion) => self.apgcode(&cells, age, motion, &objects).await,
            None => None,
        };
        let listed: usize = objects.iter().map(|object| object.list.len()).sum();
        Some(Analysis {
            settles_at: Some(onset.into()),
            has_name: (apgcode.as_ref())
                .is_some_and(|code| names::applies(code, &subject.dynamics)),
            apgcode,
            objects: Tally::of(objects.iter().map(|object| (object, 1))),
            other_cells: pattern.population() - listed,
            ..Analysis::of(kind, motion)
        })
    }

    /// The objects of a pattern that repeats as a whole. If it cannot be separated as one cycle, they
    /// are those of a survey that can share its motion: not the gliders within a loop, but those that
    /// come back across a grid's edges.
    async fn lasting_objects(
        &self,
        cells: &[Cell],
        age: u64,
        period: u64,
        offset: Offset,
    ) -> Vec<Object> {
        let Subject {
            dynamics, meter, ..
        } = self.subject;
        let (is_open, is_odd) = (self.subject.is_on_open_plane(), self.subject.is_odd(age));
        if is_open
            && let Some(cycle) =
                Cycle::find(cells.to_vec(), is_odd, period as usize, dynamics, meter).await
        {
            return objects::of_cycle(&cycle, dynamics, meter).await;
        }
        let window = survey::usual_window(cells);
        let mut objects = survey::survey(cells, age, window, self.subject).await;
        objects.retain(|object| {
            let (laps, (dx, dy)) = (
                period as i64 / i64::from(object.period()),
                object.displacement(),
            );
            period.is_multiple_of(object.period().into())
                && (!is_open || (laps * dx, laps * dy) == offset)
        });
        objects
    }

    /// The code of a whole periodic pattern, if it has the same `motion` on the plane.
    async fn apgcode(
        &self,
        cells: &[Cell],
        age: u64,
        motion: (u64, Offset),
        objects: &[Object],
    ) -> Option<String> {
        let Subject {
            dynamics, meter, ..
        } = self.subject;
        let code = match objects {
            [only]
                if only.list.len() == cells.len()
                    && (only.period().into(), only.displacement()) == motion =>
            {
                only.apgcode().to_owned()
            }
            _ if motion.0.saturating_mul(cells.len() as u64) > MAX_CODED_CELLS => return None,
            _ => {
                let is_odd = self.subject.is_odd(age);
                let cycle =
                    Cycle::find(cells.to_vec(), is_odd, motion.0 as usize, dynamics, meter).await;
                let cycle =
                    cycle.filter(|cycle| (cycle.period() as u64, cycle.displacement) == motion)?;
                apgcode::canonical(&cycle, dynamics, meter).await
            }
        };
        code.starts_with('x').then_some(code)
    }
}

/// What was proved at a stop.
enum Finding {
    Empty,
    Ash(Ash),
    /// The whole pattern comes back after a period, moved by an offset.
    Repeats(u64, Offset),
    Growth(Analysis),
}
