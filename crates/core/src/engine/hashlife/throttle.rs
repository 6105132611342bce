//! Using fewer threads for a while, after they have mostly repeated each other's work.
//!
//! A lone ant or signal leaves one node to compute at a time. More threads then only take each other's
//! cache lines away, which can make a jump twice as slow.

/// Threads gain while the fuel that they repeat is less than this fraction of what they burn.
const HARMLESS: f64 = 0.18;
/// A thread that has nothing else to do repeats about this fraction of one thread's fuel.
const REPEATED_BY_IDLE: f64 = 0.35;
/// The fuel that fewer threads get for each unit that was repeated beyond the harmless fraction.
const PENALTY: f64 = 64.0;

#[derive(Default)]
pub(super) struct Throttle {
    /// The threads that had work of their own in the latest attempt without a limit.
    useful_threads: usize,
    /// The fuel until the limit is lifted.
    fuel_left: f64,
}

impl Throttle {
    /// The most threads for the next attempt.
    pub fn limit(&self) -> usize {
        match self.fuel_left > 0.0 {
            true => self.useful_threads.max(1),
            false => usize::MAX,
        }
    }

    /// Notes the fuel that an attempt on so many threads has burnt, and what they did twice.
    pub fn record(&mut self, threads: usize, burnt: f64, repeated: f64) {
        if self.fuel_left > 0.0 {
            self.fuel_left -= burnt;
        } else if threads > 1 {
            self.fuel_left = PENALTY * (repeated - HARMLESS * burnt);
            let idle_for_each_useful = repeated / burnt / REPEATED_BY_IDLE;
            self.useful_threads = (threads as f64 / (1.0 + idle_for_each_useful)) as usize;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn threads_that_repeat_each_other_are_limited_for_a_while() {
        let mut throttle = Throttle::default();
        throttle.record(2, 1000.0, 50.0);
        assert_eq!(throttle.limit(), usize::MAX);
        throttle.record(2, 1000.0, 350.0);
        throttle.record(1, 5000.0, 0.0);
        assert_eq!(throttle.limit(), 1);
        throttle.record(1, 10_000.0, 0.0);
        assert_eq!(throttle.limit(), usize::MAX);
        // Three threads were idle for each that was not.
        throttle.record(64, 1000.0, 1049.0);
        assert_eq!(throttle.limit(), 16);
    }
}
