//! Finds the exact age at which a pattern reached the final state that was proved at a later one.
//!
//! A binary search keeps the latest cells that are known to be too early, and so runs through each
//! generation about once.

use super::cell_list::Offset;
use super::context::Context;
use super::settled::Settled;
use crate::pattern::{Pattern, Point};

/// How a pattern ends.
pub(super) enum FinalState {
    Empty,
    /// The whole comes back after a period, moved by an offset.
    Repeating(u64, Offset),
    Settled(Settled),
}

/// The first age from which the pattern stays in `final_state`. It is known to be in it at the age
/// `proved`.
pub(super) async fn settling_time(
    final_state: &FinalState,
    proved: u64,
    context: &Context<'_>,
) -> Option<u64> {
    let mut from = (0, context.start.clone());
    loop {
        let (age, pattern) = bisect(final_state, from, proved, context).await?;
        let FinalState::Settled(settled) = final_state else {
            return Some(age);
        };
        // Ash can be disturbed by a passing ship and recover, which the binary search may step
        // over. That can only begin just after two clusters were close, so those ages are checked.
        let (mut run, mut checked, mut disturbance) = (context.run_from(&pattern, age), age, None);
        for (first, last) in settled.close_passes(age, context.meter).await {
            while disturbance.is_none() && checked <= last {
                checked = checked.max(first) + 1;
                let pattern = run.pattern_at(checked).await?;
                if !final_state.holds(&pattern, checked, context).await? {
                    disturbance = Some((checked, pattern));
                }
            }
        }
        match disturbance {
            Some(disturbance) => from = disturbance,
            None => return Some(age),
        }
    }
}

/// The age `early` if `final_state` holds there, or else a later one at which it begins to hold.
/// The cells at that age come with it.
async fn bisect(
    final_state: &FinalState,
    mut early: (u64, Pattern),
    mut late: u64,
    context: &Context<'_>,
) -> Option<(u64, Pattern)> {
    if early.0 == late || final_state.holds(&early.1, early.0, context).await? {
        return Some(early);
    }
    while early.0 + 1 < late {
        let middle = early.0.midpoint(late);
        let pattern = context.advanced(&early.1, early.0, middle).await?;
        match final_state.holds(&pattern, middle, context).await? {
            true => late = middle,
            false => early = (middle, pattern),
        }
    }
    Some((late, context.advanced(&early.1, early.0, late).await?))
}

impl FinalState {
    /// Whether `pattern`, the cells at `age`, is in this state. `None` if that cannot be found out.
    async fn holds(&self, pattern: &Pattern, age: u64, context: &Context<'_>) -> Option<bool> {
        Some(match self {
            Self::Empty => pattern.is_empty(),
            &Self::Repeating(period, (dx, dy)) => {
                let later = context.advanced(pattern, age, age + period).await?;
                later == pattern.translated(&Point::new(dx, dy)).ok()?
            }
            Self::Settled(settled) => {
                let expected = settled.cells_at(age);
                context.meter.burn(expected.len()).await;
                pattern.population() == expected.len().into()
                    && context.list(pattern).await? == expected
            }
        })
    }
}
