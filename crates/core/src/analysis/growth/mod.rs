//! Proofs that a pattern grows for ever.
//!
//! | Proof | Covers |
//! |---|---|
//! | [`stretching`] | [guns and puffers](guns_and_puffers), rakes, wickstretchers and spacefillers |
//! | [`light_speed`] | every pattern of a rule such as B1, in which none can stay small |
//! | [`replication`] | replicators that double along a line |

mod guns_and_puffers;
mod light_speed;
mod matching;
mod replication;
mod stretching;

use super::cell_list::Cell;
use super::context::Context;
use super::periods::lcm;
use super::survey;
use super::verdict::{Analysis, Kind};
use crate::pattern::Pattern;
use crate::sort;
use stretching::{Failure, Stretching};

/// A population can repeat several times within the true period, so these multiples are tried.
const MULTIPLES: [u64; 8] = [1, 2, 3, 4, 5, 6, 8, 12];
/// How many periods the pattern is run before each attempt at a proof, for its parts to draw apart.
const WAITS: [u64; 7] = [8, 16, 32, 64, 128, 256, 512];
/// In those waits, a shorter period counts as this long.
const MIN_WAIT_PERIOD: u64 = 32;
/// Objects of up to this period are looked for first, as their periods may not show in the population.
const SURVEY_WINDOW: usize = 16;
const MAX_PERIOD: u64 = 1 << 20;

/// One period of a growing pattern: its cells at `age`, as a pattern and as the list `before`, and
/// the list `after` of `period` generations later.
struct OnePeriod {
    age: u64,
    period: u64,
    pattern: Pattern,
    before: Vec<Cell>,
    after: Vec<Cell>,
}

/// Whether growth follows from the rule and the first cells, which are on the open plane.
pub(super) async fn is_certain_from_the_start(limit: u64, context: &Context<'_>) -> bool {
    light_speed::spreads(context) || replication::replicates(limit, context).await
}

/// Proves that `pattern`, the cells at `age` on the open plane, grows for ever, with a period that
/// is a multiple of `hint`.
pub(super) async fn prove(
    pattern: &Pattern,
    age: u64,
    hint: u64,
    context: &Context<'_>,
) -> Option<Analysis> {
    let cells = context.list(pattern).await?;
    let objects = survey::survey(&cells, age, SURVEY_WINDOW, context).await;
    let motions = objects
        .iter()
        .map(|object| (u64::from(object.period()), object.displacement()));
    let motions = sort::set_of(motions.chain([(context.list_rule.period_unit() as u64, (0, 0))]));
    let common = motions
        .iter()
        .try_fold(hint, |all, motion| lcm(all, motion.0))?;

    for period in MULTIPLES.map(|multiple| multiple * common) {
        if period > MAX_PERIOD {
            break;
        }
        let known = sort::set_of(motions.iter().map(|&(own, (dx, dy))| {
            let periods = (period / own) as i64;
            (periods * dx, periods * dy)
        }));
        let mut run = context.run_from(pattern, age);
        for periods in WAITS {
            let age = age + periods * period.max(MIN_WAIT_PERIOD);
            let pattern = run.pattern_at(age).await?;
            let step = OnePeriod {
                before: context.list(&pattern).await?,
                after: context.list(&run.pattern_at(age + period).await?).await?,
                age,
                period,
                pattern,
            };
            match Stretching::prove(&step, &known, context.meter).await {
                Ok(stretching) => {
                    drop(run);
                    let source = guns_and_puffers::describe(&stretching, &step, context).await;
                    return Some(source.unwrap_or(Analysis::of(Kind::Grows, None)));
                }
                Err(Failure::TooSoon) => {}
                Err(Failure::WrongPeriod) => break,
            }
        }
    }
    None
}
