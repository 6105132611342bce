//! Copies of the cells, taken on the way, that keep every replay short.
//!
//! They are spaced by the engine's work and not by generations, so they suit a soup and a jump of
//! 10^30 alike. When they pass their memory budget some are dropped, most of them far from the
//! present generation.

use std::rc::{Rc, Weak};

use lifeloom_core::{BigUint, Pattern};

use super::Keyframe;
use super::graph::approximate;

/// The least work between two checkpoints: some 20 ms.
const MIN_SPACING_FUEL: u64 = 400_000;
/// With this much work for each byte of a checkpoint, taking them costs a run about 3%.
const FUEL_PER_BYTE: u64 = 2;
const MAX_COUNT: usize = 256;

struct Checkpoint {
    keyframe: Weak<Keyframe>,
    generation: BigUint,
    cells: Pattern,
    bytes: usize,
}

pub(crate) struct Checkpoints {
    /// In rising order of generation. Those of undone keyframes lie among the others.
    all: Vec<Checkpoint>,
    budget_bytes: usize,
    spacing_fuel: u64,
    fuel_since_last: u64,
}

impl Checkpoints {
    pub fn new(budget_bytes: usize) -> Self {
        Self {
            all: Vec::new(),
            budget_bytes,
            spacing_fuel: MIN_SPACING_FUEL,
            fuel_since_last: 0,
        }
    }

    /// Counts the engine's work, and says whether it is time for a checkpoint.
    pub fn is_due_after(&mut self, fuel: u64) -> bool {
        self.fuel_since_last += fuel;
        self.fuel_since_last >= self.spacing_fuel
    }

    /// Resets the spacing, because the board holds other cells, whose size is not known yet.
    pub fn restart(&mut self) {
        (self.spacing_fuel, self.fuel_since_last) = (MIN_SPACING_FUEL, 0);
    }

    /// The last generation up to `generation` whose cells need no replay, with those cells.
    pub fn latest(&self, keyframe: &Rc<Keyframe>, generation: &BigUint) -> (BigUint, Pattern) {
        let is_usable = |checkpoint: &&Checkpoint| {
            checkpoint.keyframe.as_ptr() == Rc::as_ptr(keyframe)
                && checkpoint.generation <= *generation
        };
        match self.all.iter().rfind(is_usable) {
            Some(found) => (found.generation.clone(), found.cells.clone()),
            None => (keyframe.generation.clone(), keyframe.cells.clone()),
        }
    }

    pub fn add(&mut self, keyframe: &Rc<Keyframe>, generation: &BigUint, cells: Pattern) {
        self.fuel_since_last = 0;
        if self.latest(keyframe, generation).0 == *generation {
            return;
        }
        let bytes = cells.bytes_apart_from(&Pattern::default());
        if bytes > self.budget_bytes {
            self.spacing_fuel = u64::MAX;
            return;
        }
        self.spacing_fuel = MIN_SPACING_FUEL.max(bytes as u64 * FUEL_PER_BYTE);
        (self.all).retain(|checkpoint| checkpoint.keyframe.strong_count() > 0);
        while self.all.len() >= MAX_COUNT || self.bytes() + bytes > self.budget_bytes {
            self.all.remove(self.least_useful(generation));
        }
        let place = (self.all).partition_point(|checkpoint| checkpoint.generation < *generation);
        let checkpoint = Checkpoint {
            keyframe: Rc::downgrade(keyframe),
            generation: generation.clone(),
            cells,
            bytes,
        };
        self.all.insert(place, checkpoint);
    }

    pub fn clear(&mut self) {
        self.all.clear();
    }

    fn bytes(&self) -> usize {
        self.all.iter().map(|checkpoint| checkpoint.bytes).sum()
    }

    /// The checkpoint whose loss leaves the smallest gap, for its distance from the present.
    fn least_useful(&self, present: &BigUint) -> usize {
        let at = |index: usize| self.all.get(index).map(|found| &found.generation);
        let apart = |a: &BigUint, b: &BigUint| approximate(&(a.max(b) - a.min(b)));
        let usefulness = |index: usize| {
            let before = index.checked_sub(1).and_then(at).unwrap_or(&BigUint::ZERO);
            let own = &self.all[index].generation;
            let after = at(index + 1).unwrap_or(own.max(present));
            apart(before, after) / (1.0 + apart(own, present)).sqrt()
        };
        let scores = (0..self.all.len()).map(|index| (usefulness(index), index));
        scores
            .min_by(|a, b| a.0.total_cmp(&b.0))
            .map_or(0, |least| least.1)
    }
}

#[cfg(test)]
mod tests {
    use lifeloom_core::{Rule, Soup};

    use super::*;
    use crate::timeline::{Cause, Timeline};

    #[test]
    fn checkpoints_keep_to_their_budget_and_cover_the_whole_run() {
        let soup = Soup::new(256, 256).generate().unwrap();
        let timeline = Timeline::new(BigUint::ZERO, soup.clone(), Rule::default(), Cause::Edit);
        let keyframe = &timeline.keyframes()[0];
        let budget_bytes = 20 * soup.bytes_apart_from(&Pattern::default());
        let mut checkpoints = Checkpoints::new(budget_bytes);
        for generation in 1..=1000u32 {
            checkpoints.add(keyframe, &generation.into(), soup.clone());
            assert!(checkpoints.bytes() <= budget_bytes);
        }
        let replay =
            |to: u32| to - u32::try_from(checkpoints.latest(keyframe, &to.into()).0).unwrap();
        assert!((0..=1000).all(|generation| replay(generation) < 200));
        assert!((990..=1000).all(|generation| replay(generation) < 20));
    }
}
