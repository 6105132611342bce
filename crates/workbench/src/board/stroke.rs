//! Turns the places that a pointer visits into the cells that it changes.

use std::collections::HashSet;

use lifeloom_core::{Family, Neighbourhood, Pattern, Point, Rule};

/// No screen is this many cells across, so no gesture makes a longer line.
const MAX_LINE_CELLS: u64 = 1 << 14;

/// What a stroke does to the cells that it crosses.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum StrokeMode {
    /// Each cell is flipped, once.
    Flip,
    /// The first cell decides whether all are drawn or erased.
    FollowFirst,
    /// Every cell is drawn.
    Draw,
    /// Every cell is erased.
    Erase,
}

/// Cells are kept as offsets from the first, so only `start` is a big number.
#[derive(Clone)]
pub(crate) struct Stroke {
    mode: StrokeMode,
    /// The state that the user chose to draw with.
    chosen_state: Option<u8>,
    rule: Rule,
    before: Pattern,
    start: Point,
    last: (i64, i64),
    crossed: HashSet<(i64, i64)>,
}

impl Stroke {
    /// A stroke that has not yet changed a cell: drag it to `start` to make its first.
    pub fn new(
        mode: StrokeMode,
        chosen_state: Option<u8>,
        rule: Rule,
        before: Pattern,
        start: Point,
    ) -> Self {
        Self {
            mode,
            chosen_state,
            rule,
            before,
            start,
            last: (0, 0),
            crossed: HashSet::new(),
        }
    }

    /// The new states of the cells first crossed on the way to `end`; nothing if that is too far.
    pub fn drag(&mut self, end: &Point) -> Option<Vec<(Point, u8)>> {
        let x = i64::try_from(&end.x - &self.start.x).ok()?;
        let y = i64::try_from(&end.y - &self.start.y).ok()?;
        if x.abs_diff(self.last.0).max(y.abs_diff(self.last.1)) > MAX_LINE_CELLS {
            return None;
        }
        let from = std::mem::replace(&mut self.last, (x, y));
        let family = self.rule.family();
        let first_state = self.before.get(&self.start);
        let changes = line(from, (x, y), self.rule.neighbourhood())
            .filter(|&cell| self.crossed.insert(cell))
            .map(|(x, y)| {
                let point = Point::new(&self.start.x + x, &self.start.y + y);
                let state = self.before.get(&point);
                let is_drawn = |state| match self.chosen_state {
                    Some(chosen) => state == chosen,
                    None => starts_erasing(family, state),
                };
                let erases = match self.mode {
                    StrokeMode::Flip => is_drawn(state),
                    StrokeMode::FollowFirst => is_drawn(first_state),
                    StrokeMode::Draw => false,
                    StrokeMode::Erase => true,
                };
                let drawn = self.chosen_state.unwrap_or(drawn_over(family, state));
                (point, if erases { 0 } else { drawn })
            });
        Some(changes.collect())
    }
}

/// Live cells and walls are erased. Dying and once-live cells count as empty.
fn starts_erasing(family: Family, state: u8) -> bool {
    match family {
        Family::History | Family::Super => state % 2 == 1 || state == 6,
        _ => state == 1,
    }
}

/// Drawing brings a cell to life, and spares the marks and walls of History and Super.
fn drawn_over(family: Family, state: u8) -> u8 {
    match (family, state) {
        (Family::History | Family::Super, 3 | 4) => 3,
        (Family::History | Family::Super, 5 | 6) => state,
        (Family::Super, 7 | 8) => 7,
        _ => 1,
    }
}

/// The cells nearest to a straight line, ends included, each touching the last.
fn line(
    from: (i64, i64),
    to: (i64, i64),
    neighbourhood: Neighbourhood,
) -> impl Iterator<Item = (i64, i64)> {
    let (dx, dy) = (to.0 - from.0, to.1 - from.1);
    // Hexagons do not touch to the north-east or the south-west, so a line that way is a staircase.
    let stairs = neighbourhood == Neighbourhood::Hexagonal && dx * dy < 0;
    let steps = if stairs {
        dx.abs() + dy.abs()
    } else {
        dx.abs().max(dy.abs())
    };
    let rounded = move |distance: i64| (2 * distance + steps).div_euclid(2 * steps.max(1));
    (0..=steps).map(move |step| {
        let x = rounded(dx * step);
        let y = if stairs {
            dy.signum() * (step - x.abs())
        } else {
            rounded(dy * step)
        };
        (from.0 + x, from.1 + y)
    })
}
