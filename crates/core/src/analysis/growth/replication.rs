//! Replicators: patterns that become two copies of themselves, again and again.
//!
//! Put copies of the pattern at any of the points of a line, as far apart as its first two
//! offspring. Suppose that one period later each has become its two offspring, and that two
//! offspring at one point have cancelled. The copies then follow Pascal's triangle modulo 2, whose
//! rows have no bound on their number of ones. A cell's state after one period depends on a few
//! neighbouring points only, so running every choice of copies at that many points proves it.

use crate::analysis::cell_list::{self, Cell, Offset, min_max};
use crate::analysis::context::Context;

const MAX_POPULATION: usize = 128;
const MAX_PERIOD: u64 = 64;
/// The most points of the line that a cell may depend on. Every choice of copies at them is run.
const MAX_POINTS: i64 = 12;

/// Whether the analysed pattern, as it starts, is proved to be a replicator.
pub(super) async fn replicates(limit: u64, context: &Context<'_>) -> bool {
    if context.start.population() > MAX_POPULATION.into() {
        return false;
    }
    let parent = context.list(&context.start).await.unwrap_or_default();
    let mut cells = parent.clone();
    for period in 1..=limit.min(MAX_PERIOD) {
        cells = context.list_rule.step(&cells, context.is_odd(period - 1));
        context.meter.burn(cells.len()).await;
        if period.is_multiple_of(context.list_rule.period_unit() as u64)
            && let Some(offspring) = two_copies(&parent, &cells)
        {
            return follows_pascal(&parent, period, offspring, context).await == Some(true);
        }
    }
    false
}

/// Where the two copies of `parent` lie, if `cells` are just those.
fn two_copies(parent: &[Cell], cells: &[Cell]) -> Option<[Offset; 2]> {
    let between = |from: &Cell, to: &Cell| (to.x - from.x, to.y - from.y);
    let offsets = [
        between(parent.first()?, cells.first()?),
        between(parent.last()?, cells.last()?),
    ];
    (cells.len() == 2 * parent.len() && copies(parent, offsets) == cells).then_some(offsets)
}

fn copies(parent: &[Cell], offsets: impl IntoIterator<Item = Offset>) -> Vec<Cell> {
    let mut cells = Vec::from_iter(
        offsets
            .into_iter()
            .flat_map(|at| cell_list::moved(parent, at)),
    );
    cells.sort_unstable();
    cells
}

/// Whether every row of copies of `parent` becomes the next row of Pascal's triangle modulo 2 in
/// one `period`. `None` if that cannot be checked.
async fn follows_pascal(
    parent: &[Cell],
    period: u64,
    [first, second]: [Offset; 2],
    context: &Context<'_>,
) -> Option<bool> {
    let spacing = (second.0 - first.0, second.1 - first.1);
    let along = |cell: &Cell| {
        if spacing.0.abs() > spacing.1.abs() {
            cell.x
        } else {
            cell.y
        }
    };
    let (least, most) = min_max(parent.iter().map(along))?;
    let points = (2 * period as i64 + most - least) / spacing.0.abs().max(spacing.1.abs()) + 1;
    if points > MAX_POINTS {
        return None;
    }
    let row = |chosen: u32, (x, y): Offset| {
        let places = (0..=points).filter(|place| chosen >> place & 1 == 1);
        copies(
            parent,
            places.map(|place| (x + place * spacing.0, y + place * spacing.1)),
        )
    };
    // Copies that overlap cannot be run as a list.
    let full = row(u32::MAX, (0, 0));
    if full
        .windows(2)
        .any(|pair| pair[0].position() == pair[1].position())
    {
        return None;
    }
    for chosen in (1..1 << points).step_by(2) {
        let mut cells = row(chosen, (0, 0));
        for age in 0..period {
            cells = context.list_rule.step(&cells, context.is_odd(age));
            context.meter.burn(cells.len()).await;
        }
        if cells != row(chosen ^ chosen << 1, first) {
            return Some(false);
        }
    }
    Some(true)
}
