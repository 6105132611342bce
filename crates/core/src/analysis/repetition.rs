//! Runs a pattern one generation at a time, to see whether it or its population repeats.
//!
//! That the whole pattern repeats is a proof, because the cells are compared. A period in the
//! population is only a hint, which tells the other proofs what period to try.

use num_traits::ToPrimitive;

use super::cell_list::{MAX_POPULATION, Offset};
use super::context::{Context, copy_fuel};
use crate::EngineKind;
use crate::pattern::{Pattern, Point, Rect};

/// The longest period that is looked for in a population that grows quadratically.
const MAX_QUADRATIC_PERIOD: usize = 256;
/// A period in the population must have lasted this much longer than the least that could show it.
const EXTRA_GENERATIONS: usize = 16;

/// What was seen to repeat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Repetition {
    /// The whole pattern is back after this least period, moved by the offset.
    Pattern(u64, Offset),
    /// The population seems to repeat with this period.
    Population(u64),
    /// The population seems to gain the same, or steadily more, in each such period.
    Growth(u64),
    None,
}

/// Runs `pattern`, the cells at `age`, for `generations` or until `fuel` is burnt.
pub(super) async fn detect(
    pattern: &Pattern,
    age: u64,
    generations: u64,
    fuel: u64,
    context: &Context<'_>,
) -> Option<Repetition> {
    let (population, bounds) = (pattern.population(), pattern.bounds()?);
    let (meter, count_fuel) = (context.meter, copy_fuel(pattern) / 16);
    let (mut run, deadline) = (context.run_from(pattern, age), meter.burnt() + fuel);
    if pattern.is_near() && pattern.leaves() as usize <= MAX_POPULATION / 4 {
        // The tile engine is the fastest at single generations.
        run.universe.set_engine(Some(EngineKind::Tiles)).ok()?;
    }
    let mut counts = Vec::new();
    for period in 1..=generations {
        run.advance_to(age + period).await?;
        let count = run.universe.population();
        counts.extend(count.to_u32().map(i64::from));
        meter.burn(count_fuel).await;
        if count == population && period.is_multiple_of(context.list_rule.period_unit() as u64) {
            meter.burn(count_fuel).await;
            if let Some(offset) = offset_between_boxes(&bounds, &run.universe.bounds()?, context) {
                let later = run.pattern_at(age + period).await?;
                if later == pattern.translated(&Point::new(offset.0, offset.1)).ok()? {
                    return Some(Repetition::Pattern(period, offset));
                }
            }
        }
        if meter.burnt() > deadline {
            break;
        }
    }
    Some(population_trend(&counts))
}

/// The offset from one box to another of the same size. `None` if it is along a bounded side of the
/// grid or turns triangular cells over, because then a moved pattern has another future.
fn offset_between_boxes(from: &Rect, to: &Rect, context: &Context<'_>) -> Option<Offset> {
    let (grid, by) = (context.rule.grid(), to.corner().offset_from(&from.corner()));
    let (dx, dy) = (by.x.to_i64()?, by.y.to_i64()?);
    let is_along_endless_sides = (dx == 0 || grid.width() == 0) && (dy == 0 || grid.height() == 0);
    let turns_cells = context.rule.is_triangular() && (dx ^ dy) & 1 == 1;
    (is_along_endless_sides && !turns_cells && from.width == to.width && from.height == to.height)
        .then_some((dx, dy))
}

/// What the populations of successive generations suggest.
fn population_trend(counts: &[i64]) -> Repetition {
    let changes = Vec::from_iter(counts.windows(2).map(|pair| pair[1] - pair[0]));
    let period = least_period(&changes);
    if changes.len() >= 2 * period + EXTRA_GENERATIONS {
        return match counts[period] - counts[0] {
            0 => Repetition::Population(period as u64),
            1.. => Repetition::Growth(period as u64),
            _ => Repetition::None,
        };
    }
    let recent = &counts[counts.len().saturating_sub(4 * MAX_QUADRATIC_PERIOD)..];
    let accelerates = |&lag: &usize| {
        let second_difference =
            |at: usize| recent[at + 2 * lag] - 2 * recent[at + lag] + recent[at];
        second_difference(0) > 0
            && (1..recent.len() - 2 * lag).all(|at| second_difference(at) == second_difference(0))
    };
    let mut lags = 1..=recent.len().saturating_sub(EXTRA_GENERATIONS) / 4;
    (lags.find(accelerates)).map_or(Repetition::None, |lag| Repetition::Growth(lag as u64))
}

/// The least period of `values`, from the failure function of Knuth, Morris and Pratt.
fn least_period(values: &[i64]) -> usize {
    // For each prefix, the length of the longest shorter one that it ends with.
    let mut borders = vec![0; values.len()];
    for end in 1..values.len() {
        let mut length = borders[end - 1];
        while length > 0 && values[end] != values[length] {
            length = borders[length - 1];
        }
        borders[end] = length + usize::from(values[end] == values[length]);
    }
    values.len() - borders.last().unwrap_or(&0)
}
