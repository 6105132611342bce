//! Detecting that the cells have returned to an earlier state, in the same place or on the endless
//! plane anywhere, so that whole periods can be skipped.
//!
//! Looking at the cells costs as much as hundreds of generations, so they are only sampled, at
//! irregular times. Two samples fall on the same point of a cycle of length p after about √p of
//! them, by the birthday paradox. Equal hashes only suggest a period: it is proved by running it
//! once more and comparing the cells.

use hashbrown::HashMap;

use crate::pattern::{Pattern, Point};
use crate::rule::{Grid, Rule};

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
        corner: Point,
        period: u64,
        due: u64,
    },
    Proved(Cycle),
}

/// After `period` generations the cells are certain to be the same again, moved by `movement`.
pub(super) struct Cycle {
    pub period: u64,
    pub movement: Point,
}

impl CycleFinder {
    pub fn proved(&self) -> Option<&Cycle> {
        match &self.state {
            State::Proved(cycle) => Some(cycle),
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

    pub fn sample(&mut self, now: &Pattern, rule: &Rule) {
        match &self.state {
            State::Searching => self.search(at_origin(now, rule)),
            State::Proving {
                cells,
                corner,
                period,
                due,
            } if *due == self.elapsed => {
                let (now, end) = at_origin(now, rule);
                let movement = Point::new(end.x - &corner.x, end.y - &corner.y);
                self.state = match *cells == now {
                    true => State::Proved(Cycle {
                        period: *period,
                        movement,
                    }),
                    false => State::Searching,
                };
            }
            _ => {}
        }
    }

    fn search(&mut self, (cells, corner): (Pattern, Point)) {
        if self.seen.len() == MAX_SAMPLES {
            self.seen.clear();
            self.spacing_log2 += 1;
        }
        let earlier = self.seen.insert(cells.fingerprint(), self.elapsed);
        if let Some(period @ 1..) = earlier.map(|earlier| self.elapsed - earlier) {
            // Under a strobing rule, equal cells have equal futures only at generations of one parity.
            let period = period << (period % 2);
            let due = self.elapsed + period;
            self.state = State::Proving {
                cells,
                corner,
                period,
                due,
            };
        }
    }
}

/// The cells moved to the origin if their future does not depend on where they are, and the place
/// that they were moved from.
fn at_origin(pattern: &Pattern, rule: &Rule) -> (Pattern, Point) {
    let moved = || {
        let bounds = pattern
            .bounds()
            .filter(|_| rule.grid() == Grid::UNBOUNDED)?;
        // On a triangular lattice, a move by an odd distance would turn the cells upside down.
        let corner = Point::new(
            &bounds.x - u8::from(bounds.x.bit(0) != bounds.y.bit(0)),
            bounds.y,
        );
        let cells = pattern
            .translated(&Point::new(-&corner.x, -&corner.y))
            .ok()?;
        Some((cells, corner))
    };
    moved().unwrap_or_else(|| (pattern.clone(), Point::default()))
}
