//! Detecting that the cells have returned to an earlier state, so that whole periods can be
//! skipped.
//!
//! Looking at the cells costs as much as hundreds of generations, so they are only sampled, at
//! irregular times. Two samples fall on the same point of a cycle of length p after about √p of
//! them, by the birthday paradox. Equal hashes only suggest a period: it is proved by running it
//! once more and comparing the cells.

use hashbrown::HashMap;

use crate::pattern::Pattern;

/// With this many samples, they are forgotten and taken half as often.
const MAX_SAMPLES: usize = 1 << 15;

#[derive(Default)]
pub(super) struct CycleFinder {
    /// The generations that have been computed. Skipped periods do not count.
    elapsed: u64,
    /// When each hash was last seen.
    seen: HashMap<u64, u64>,
    spacing_log2: u32,
    state: State,
}

#[derive(Default)]
enum State {
    #[default]
    Searching,
    Proving {
        cells: Pattern,
        period: u64,
        due: u64,
    },
    Proved {
        period: u64,
    },
}

impl CycleFinder {
    /// A number of generations after which the cells are certain to be the same again.
    pub fn period(&self) -> Option<u64> {
        match self.state {
            State::Proved { period } => Some(period),
            _ => None,
        }
    }

    /// The generations until a sample that must be taken exactly then.
    pub fn due_in(&self) -> Option<u64> {
        match self.state {
            State::Proving { due, .. } => Some(due - self.elapsed),
            _ => None,
        }
    }

    pub fn add_generations(&mut self, generations: u64) {
        self.elapsed += generations;
    }

    /// Stretches the `usual` work between samples, by a factor that is different every time.
    pub fn next_interval(&self, usual: f64) -> f64 {
        let jitter = self.elapsed.wrapping_mul(0x9e37_79b9_7f4a_7c15) as f64 / u64::MAX as f64;
        usual * (1.0 + jitter) * 2f64.powi(self.spacing_log2 as i32)
    }

    pub fn sample(&mut self, now: &Pattern) {
        match &self.state {
            State::Searching => self.search(now),
            State::Proving { cells, period, due } if *due == self.elapsed => {
                let period = *period;
                self.state = if cells == now {
                    State::Proved { period }
                } else {
                    State::Searching
                };
            }
            _ => {}
        }
    }

    fn search(&mut self, now: &Pattern) {
        if self.seen.len() == MAX_SAMPLES {
            self.seen.clear();
            self.spacing_log2 += 1;
        }
        let earlier = self.seen.insert(now.fingerprint().0, self.elapsed);
        if let Some(period @ 1..) = earlier.map(|earlier| self.elapsed - earlier) {
            // Under a strobing rule, equal cells have equal futures only at generations of one parity.
            let period = period << (period % 2);
            let (cells, due) = (now.clone(), self.elapsed + period);
            self.state = State::Proving { cells, period, due };
        }
    }
}
