//! The runs of an RLE body, read one line at a time.

use num_traits::ToPrimitive;

use super::{lone_cells, short_runs};
use crate::format::builder::LimitedBuilder;
use crate::format::limits::MAX_EXTENT;
use crate::format::lines::Line;
use crate::format::{Problem, ReadError};
use crate::pattern::{Pattern, Point};

/// What the lower-case letters mean. Both dialects have `.` and `A` to `X`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::format) enum Letters {
    /// `b` is dead, `o` is live, and `p` to `y` raise the state of a capital.
    Rle,
    /// `a` to `j` raise the state of a capital.
    MCell,
    /// The same, and a state that the rule lacks is state 1. MCell saves these patterns with the
    /// colours that it gave to live cells.
    MCellLargerThanLife,
}

pub(in crate::format) struct Body<'a> {
    builder: LimitedBuilder,
    /// The body's top-left cell. If it is too far out for the builder's `i64`, it is in
    /// `far_corner`, and the finished pattern is moved there. The other of the two is the origin.
    near_corner: (i64, i64),
    far_corner: Point,
    states: u16,
    letters: Letters,
    column: u64,
    row: u64,
    /// The length of the longest finished row, with its dead cells.
    width: u64,
    /// A count that is still waiting for its letter, and the line on which it was last seen.
    pending: Option<(u64, Line<'a>)>,
}

impl<'a> Body<'a> {
    pub fn new(corner: Point, states: u16, letters: Letters) -> Self {
        let near = |at: Option<i64>| at.filter(|at| at.unsigned_abs() <= MAX_EXTENT);
        let (near_corner, far_corner) = match near(corner.x.to_i64()).zip(near(corner.y.to_i64())) {
            Some(near_corner) => (near_corner, Point::default()),
            None => ((0, 0), corner),
        };
        Self {
            builder: LimitedBuilder::default(),
            near_corner,
            far_corner,
            states,
            letters,
            column: 0,
            row: 0,
            width: 0,
            pending: None,
        }
    }

    /// The width and the height of all that has been read, dead cells included.
    pub fn size(&self) -> (u64, u64) {
        let rows = self.row + u64::from(self.column > 0);
        (self.width.max(self.column), rows)
    }

    /// Whether a body of this size has no room for more cells.
    pub fn fills(&self, (width, height): (u64, u64)) -> bool {
        self.row >= height || self.row + 1 == height && self.column >= width.max(1)
    }

    /// Reads `text`, a part of `line`. If the body ends there, returns what follows the `!`.
    pub fn read(
        &mut self,
        line: Line<'a>,
        mut text: &'a [u8],
    ) -> Result<Option<&'a [u8]>, ReadError> {
        let mut count = self.pending.take().map(|(count, _)| count);
        let is_rle = self.letters == Letters::Rle;
        let prefixed =
            |tens: u8, letter: u8| 24 * u16::from(tens + 1) + u16::from(letter - b'A') + 1;
        // Where cells are far apart, every second run is long, and packing them would only fail.
        let mut were_long = [false; 2];
        loop {
            if count.is_none() && is_rle && self.states == 2 {
                let rest = match were_long {
                    [false, false] => self.take_short_runs(text),
                    _ => self.take_lone_cells(text),
                };
                text = rest.map_err(|problem| line.error_at(text, problem))?;
            }
            let [byte, after @ ..] = text else { break };
            let here = std::mem::replace(&mut text, after);
            let state = match (byte, after) {
                (b'0'..=b'9', _) => {
                    let longer = count.unwrap_or(0) * 10 + u64::from(byte - b'0');
                    count = Some(longer.min(MAX_EXTENT + 1));
                    continue;
                }
                (b'.', _) => Some(0),
                (b'$', _) => None,
                (b'B' | b'O', _)
                    if is_rle && self.states == 2 && is_in_capitals(line.trimmed()) =>
                {
                    return Err(line.error_at(here, Problem::Capitals));
                }
                (b'A'..=b'X', _) => Some(u16::from(byte - b'A') + 1),
                (b'b', _) if is_rle => Some(0),
                (b'p'..=b'y', [letter @ b'A'..=b'X', rest @ ..]) if is_rle => {
                    text = rest;
                    Some(prefixed(byte - b'p', *letter))
                }
                (b'a'..=b'j', [letter @ b'A'..=b'X', rest @ ..]) if !is_rle => {
                    text = rest;
                    Some(prefixed(byte - b'a', *letter))
                }
                (b'o'..=b'z', _) if is_rle => Some(1),
                (b'!', _) if is_rle => return Ok(Some(after)),
                (b' ' | b'\t', _) if count.is_none() => continue,
                _ => return Err(line.unexpected(here, self.expected(count.is_some()))),
            };
            let length = count.take().unwrap_or(1);
            were_long = [were_long[1], length > short_runs::MAX_RUN];
            self.take(length, state)
                .map_err(|problem| line.error_at(here, problem))?;
        }
        self.pending = count.map(|count| (count, line));
        Ok(None)
    }

    fn expected(&self, is_after_count: bool) -> &'static str {
        match (
            self.letters == Letters::Rle && self.states == 2,
            is_after_count,
        ) {
            (true, true) => "b, o or $ after a count",
            (true, false) => "a count, b, o, $ or !",
            (false, true) => "a dot, a capital letter or $ after a count",
            (false, false) => "a count, a dot, a capital letter or $",
        }
    }

    /// Takes the short runs at the start of `text`, and returns the rest of it.
    #[inline]
    fn take_short_runs(&mut self, text: &'a [u8]) -> Result<&'a [u8], Problem> {
        let (x, y) = self.cursor();
        let emit = |offset, cells| self.builder.add_word(x + offset as i64, y, cells);
        let (bytes, cells) = short_runs::pack(text, emit)?;
        self.column += cells;
        match self.column <= MAX_EXTENT {
            true => Ok(&text[bytes..]),
            false => Err(Problem::TooWide),
        }
    }

    /// Takes the runs such as `123bo` at the start of `text`, and returns the rest of it.
    #[inline]
    fn take_lone_cells(&mut self, mut text: &'a [u8]) -> Result<&'a [u8], Problem> {
        while let Some((gap, rest)) = lone_cells::next(text)
            && self.column + gap < MAX_EXTENT
        {
            self.column += gap;
            let (x, y) = self.cursor();
            self.builder.add_run(x, y, 1, 1)?;
            (self.column, text) = (self.column + 1, rest);
        }
        Ok(text)
    }

    /// Takes `count` cells of a state, or `count` row ends.
    #[inline]
    fn take(&mut self, count: u64, state: Option<u16>) -> Result<(), Problem> {
        let (x, y) = self.cursor();
        match state {
            Some(_) => self.column += count,
            None => {
                self.width = self.width.max(self.column);
                (self.column, self.row) = (0, self.row + count);
            }
        }
        match state {
            _ if count == 0 => Err(Problem::ZeroCount),
            _ if self.column.max(self.row) > MAX_EXTENT => Err(Problem::TooWide),
            None => self.builder.skip_to_row(self.cursor().1),
            Some(0) => Ok(()),
            Some(state) if state >= self.states && self.letters == Letters::MCellLargerThanLife => {
                self.builder.add_run(x, y, count, 1)
            }
            Some(state) if state >= self.states => {
                let states = self.states;
                Err(Problem::NoSuchState { state, states })
            }
            Some(state) => self.builder.add_run(x, y, count, state as u8),
        }
    }

    fn cursor(&self) -> (i64, i64) {
        let (x, y) = self.near_corner;
        (x + self.column as i64, y + self.row as i64)
    }

    pub fn finish(self) -> Result<Pattern, ReadError> {
        if let Some((_, line)) = self.pending {
            return Err(line.error_at(&[], Problem::CutOff));
        }
        let placed = self.builder.finish()?.translated(&self.far_corner);
        Ok(placed.map_err(Problem::from)?)
    }
}

/// Whether a line looks like `BO$2BO$3O!`, which is more likely a change of case than state 15.
fn is_in_capitals(text: &[u8]) -> bool {
    text.contains(&b'O')
        && text
            .iter()
            .all(|byte| byte.is_ascii_digit() || b"BObo$! ".contains(byte))
}
