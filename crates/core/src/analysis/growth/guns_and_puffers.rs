//! Tells a gun or a puffer from other growth, and finds its least period and its output.
//!
//! A pattern that [stretches](super::stretching) is the same at both ends of a period, except that
//! its streams are longer. So the difference between two surveys is what was added. If that is all
//! free objects, each stream has one end that moves with them, and the other end is its source.

use std::collections::BTreeMap;

use super::OnePeriod;
use super::matching::mark_counterparts;
use super::stretching::{Piece, Stretching};
use crate::analysis::cell_list::{Cell, Offset};
use crate::analysis::context::Context;
use crate::analysis::objects::Object;
use crate::analysis::periods::prime_factors;
use crate::analysis::survey::survey;
use crate::analysis::verdict::{Analysis, Kind, Tally};
use crate::pattern::{Point, Rect};
use crate::sort;

/// The longest periods of emitted objects that are tried in turn, while they can be afforded.
const WINDOWS: [usize; 5] = [4, 16, 64, 256, 1024];
/// The limit on the population times the window of a survey.
const MAX_CELL_GENERATIONS: usize = 1 << 23;

/// The gun or the puffer, if everything that is added is free objects from sources of one velocity.
pub(super) async fn describe(
    stretching: &Stretching,
    step: &OnePeriod,
    context: &Context<'_>,
) -> Option<Analysis> {
    if stretching.pieces.iter().any(Piece::is_two_dimensional) {
        return None;
    }
    let emitted = emitted(step, context).await?;
    let moves_with_emitted = |end: &Piece| {
        (emitted.iter()).any(|(object, _)| end.shifts == [object.displacement_in(step.period)])
    };
    let ends = stretching
        .ends
        .iter()
        .map(|&index| &stretching.pieces[index]);
    let [source] = Vec::from_iter(ends.filter(|end| !moves_with_emitted(end)))[..] else {
        return None;
    };
    let shift = source.shifts[0];

    let mut cycles = 1;
    for factor in prime_factors(step.period) {
        let more = cycles * factor;
        let divides_emitted = emitted.iter().all(|(_, count)| count.is_multiple_of(more));
        if divides_emitted && repeats_within(source, more, step, context).await? {
            cycles = more;
        }
    }
    let kind = if shift == (0, 0) {
        Kind::Gun
    } else {
        Kind::Puffer
    };
    let motion = (
        step.period / cycles,
        (shift.0 / cycles as i64, shift.1 / cycles as i64),
    );
    Some(Analysis {
        emits: Tally::of(
            emitted
                .iter()
                .map(|(object, count)| (object, count / cycles)),
        ),
        gun_bounds: (bounds(source).filter(|_| kind == Kind::Gun))
            .map(|bounds| bounds.translated(&context.origin).into()),
        ..Analysis::of(kind, Some(motion))
    })
}

fn bounds(piece: &Piece) -> Option<Rect> {
    let side = piece.side.unsigned_abs();
    let squares = (piece.corners.iter()).map(|&(x, y)| Rect::new(Point::new(x, y), side, side));
    squares.reduce(|all, square| all.covering(&square))
}

/// The objects that `step` adds, with how many of each, if it adds nothing else.
async fn emitted(step: &OnePeriod, context: &Context<'_>) -> Option<Vec<(Object, u64)>> {
    for window in WINDOWS {
        if window * step.after.len() > MAX_CELL_GENERATIONS {
            break;
        }
        let (mut gains, mut other_cells) = (BTreeMap::new(), 0);
        for (cells, sign) in [(&step.before, -1), (&step.after, 1)] {
            other_cells += sign * cells.len() as i64;
            for object in survey(cells, step.age, window, context).await {
                other_cells -= sign * object.list.len() as i64;
                let kind = (object.apgcode().to_owned(), object.displacement());
                gains.entry(kind).or_insert((object, 0)).1 += sign;
                context.meter.burn(4u8).await;
            }
        }
        let changes = gains.into_values().filter(|&(_, gain)| gain != 0);
        let gains = changes.map(|(object, gain)| Some((object, u64::try_from(gain).ok()?)));
        if let Some(emitted) = gains.collect::<Option<_>>().filter(|_| other_cells == 0) {
            return Some(emitted);
        }
    }
    None
}

/// Whether the source goes through `cycles` equal periods within `step`. It does if every cell that
/// can reach it within `step` is back after the first of them.
async fn repeats_within(
    source: &Piece,
    cycles: u64,
    step: &OnePeriod,
    context: &Context<'_>,
) -> Option<bool> {
    let (period, (dx, dy), parts) = (step.period / cycles, source.shifts[0], cycles as i64);
    if dx % parts != 0
        || dy % parts != 0
        || !period.is_multiple_of(context.list_rule.period_unit() as u64)
    {
        return Some(false);
    }
    let later = context
        .advanced(&step.pattern, step.age, step.age + period)
        .await?;
    let lists = [&step.before[..], &context.list(&later).await?];
    let mut marks = lists.map(|cells| vec![0; cells.len()]);
    mark_counterparts(lists, (dx / parts, dy / parts), 1, &mut marks);

    // Cut the plane into squares as wide as light travels in `step`. Whatever can reach the source
    // is then in a square next to one of its own.
    let side = step.period as i64 + source.side;
    let square = |(x, y): Offset| (x.div_euclid(side), y.div_euclid(side));
    let around = |(x, y): Offset| (0..9).map(move |i| (x + i % 3 - 1, y + i / 3 - 1));
    let near = sort::set_of(source.corners.iter().map(|&at| square(at)).flat_map(around));
    let is_in_reach = |cell: &Cell| {
        let is_close = |at: &Offset| (cell.x - at.0).abs().max((cell.y - at.1).abs()) <= side;
        near.contains(&square(cell.position())) && source.corners.iter().any(is_close)
    };
    let mut cells = lists
        .iter()
        .zip(&marks)
        .flat_map(|(cells, marks)| cells.iter().zip(marks));
    let has_mismatch = cells.any(|(cell, &mark)| mark == 0 && is_in_reach(cell));
    context.meter.burn(step.before.len()).await;
    Some(!has_mismatch)
}
