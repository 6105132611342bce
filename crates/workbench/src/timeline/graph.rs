//! The population over time: a few samples for each keyframe, and the graph drawn through them.

use lifeloom_core::BigUint;
use num_traits::{FromPrimitive, ToPrimitive};
use serde::{Deserialize, Serialize};

use super::{Cause, Keyframe, Timeline};
use crate::protocol;

/// A keyframe with twice this many samples is thinned to this many.
const KEPT_SAMPLES: usize = 256;
/// The graph is this many straight lines.
const GRAPH_STEPS: u32 = 128;

/// Generations since the keyframe began, rising from 0, each with its population.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Samples(Vec<(f64, f64)>);

/// The number as a float, limited so that sums stay finite.
pub(super) fn approximate(number: &BigUint) -> f64 {
    number.to_f64().map_or(1e300, |number| number.min(1e300))
}

impl Samples {
    pub(super) fn starting_with(population: &BigUint) -> Self {
        Self(vec![(0.0, approximate(population))])
    }

    /// Cuts the time into equal buckets, and keeps both ends and each bucket's highest sample, so
    /// that no peak is lost.
    fn thin(&mut self) {
        let [first, between @ .., last] = &self.0[..] else {
            return;
        };
        let bucket = |sample: &(f64, f64)| (sample.0 / last.0 * KEPT_SAMPLES as f64) as usize;
        let highest = (between.chunk_by(|a, b| bucket(a) == bucket(b)))
            .filter_map(|chunk| chunk.iter().max_by(|a, b| a.1.total_cmp(&b.1)));
        self.0 = [first]
            .into_iter()
            .chain(highest)
            .chain([last])
            .copied()
            .collect();
    }

    fn up_to(&self, age: f64) -> &[(f64, f64)] {
        &self.0[..self.0.partition_point(|sample| sample.0 <= age)]
    }

    fn population_at(&self, age: f64) -> f64 {
        let passed = self.up_to(age);
        match (passed.last(), self.0.get(passed.len())) {
            (Some(a), Some(b)) => a.1 + (b.1 - a.1) * ((age - a.0) / (b.0 - a.0)),
            (only, _) => only.map_or(0.0, |sample| sample.1),
        }
    }
}

impl Keyframe {
    /// Notes the population at `generation`, which is only counted if that is new.
    pub fn sample(&self, generation: &BigUint, population: impl FnOnce() -> BigUint) {
        let age = approximate(&(generation - &self.generation));
        let mut samples = self.samples.borrow_mut();
        if samples.0.last().is_none_or(|last| last.0 < age) {
            samples.0.push((age, approximate(&population())));
        }
        if samples.0.len() >= 2 * KEPT_SAMPLES {
            samples.thin();
        }
    }
}

impl Timeline {
    /// The timeline as the page draws it.
    pub fn summary(&self) -> protocol::Timeline {
        let since_start = |generation: &BigUint| approximate(&(generation - self.start()));
        let length = since_start(&self.end);
        let starts = Vec::from_iter((self.keyframes.iter()).map(|it| since_start(&it.generation)));
        let ends = starts[1..].iter().chain([&length]);

        let steps = (length as u32).min(GRAPH_STEPS);
        let population = |step: u32| {
            let time = length * f64::from(step) / f64::from(steps.max(1));
            let index = starts.partition_point(|&start| start <= time) - 1;
            (self.keyframes[index].samples.borrow()).population_at(time - starts[index])
        };
        let populations = Vec::from_iter((0..=steps).map(population));
        let mut peak = populations.iter().copied().fold(0.0, f64::max);
        for ((keyframe, start), end) in self.keyframes.iter().zip(&starts).zip(ends) {
            let samples = keyframe.samples.borrow();
            let seen = samples.up_to(end - start).iter();
            peak = seen.fold(peak, |peak, sample| peak.max(sample.1));
        }

        let height = |population: &f64| (population / peak.max(1.0) * 255.0).round() as u8;
        let later = self.keyframes.iter().zip(&starts).skip(1);
        let edits = later.filter(|(keyframe, _)| keyframe.cause != Cause::Growth);
        let mut edits = Vec::from_iter(edits.map(|(_, start)| (start / length * 1000.0) as u32));
        edits.dedup();
        protocol::Timeline {
            start: self.start().clone().into(),
            end: self.end.clone().into(),
            graph: populations.iter().map(height).collect(),
            peak: BigUint::from_f64(peak).unwrap_or_default().into(),
            edits,
        }
    }
}
