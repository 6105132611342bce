//! The exact age at which a pattern reached the end that it was later proved to have.
//!
//! It is found by bisection, which keeps the latest cells that are known to be too early, and so
//! runs through each generation about once.

use super::cell_list::cell::Offset;
use super::context::Subject;
use super::settled::Ash;
use crate::pattern::{Pattern, Point};

/// How a pattern ends.
#[derive(Clone, Copy)]
pub(super) enum End<'a> {
    Empty,
    /// The whole comes back after a period, moved by an offset.
    Repeating(u64, Offset),
    Ash(&'a Ash),
}

/// The first age from which the subject is at `end` for good. It is there at the age `proved`.
pub(super) async fn onset(end: End<'_>, proved: u64, subject: &Subject<'_>) -> Option<u64> {
    let mut from = (0, subject.start.clone());
    loop {
        let (age, pattern) = bisect(end, from, proved, subject).await?;
        let End::Ash(ash) = end else {
            return Some(age);
        };
        // Ash can be disturbed by a passing ship and recover, which bisection may step over. It can
        // only begin to differ from its parts just after two of them were close.
        let (mut run, mut checked, mut lapse) = (subject.run_from(&pattern, age), age, None);
        for (first, last) in ash.close_passes(age, subject).await {
            while lapse.is_none() && checked <= last {
                checked = checked.max(first) + 1;
                let pattern = run.pattern_at(checked).await?;
                if !end.holds(&pattern, checked, subject).await? {
                    lapse = Some((checked, pattern));
                }
            }
        }
        match lapse {
            Some(lapse) => from = lapse,
            None => return Some(age),
        }
    }
}

/// The age `early` if `end` holds there, or else a later one at which it begins to; with its cells.
async fn bisect(
    end: End<'_>,
    mut early: (u64, Pattern),
    mut late: u64,
    subject: &Subject<'_>,
) -> Option<(u64, Pattern)> {
    if early.0 == late || end.holds(&early.1, early.0, subject).await? {
        return Some(early);
    }
    while early.0 + 1 < late {
        let middle = early.0.midpoint(late);
        let pattern = subject.advanced(&early.1, early.0, middle).await?;
        match end.holds(&pattern, middle, subject).await? {
            true => late = middle,
            false => early = (middle, pattern),
        }
    }
    Some((late, subject.advanced(&early.1, early.0, late).await?))
}

impl End<'_> {
    async fn holds(self, pattern: &Pattern, age: u64, subject: &Subject<'_>) -> Option<bool> {
        Some(match self {
            Self::Empty => pattern.is_empty(),
            Self::Repeating(period, (dx, dy)) => {
                let later = subject.advanced(pattern, age, age + period).await?;
                later == pattern.translated(&Point::new(dx, dy)).ok()?
            }
            Self::Ash(ash) => {
                let expected = ash.cells_at(age);
                subject.meter.burn(expected.len()).await;
                pattern.population() == expected.len().into()
                    && subject.list(pattern).await? == expected
            }
        })
    }
}
