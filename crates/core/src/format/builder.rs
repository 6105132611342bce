//! The pattern builder that the readers fill. It fails if the cells are scattered over more squares
//! than the limit.

use super::limits::MAX_SQUARES;
use super::{Problem, ReadError};
use crate::pattern::{Builder, Pattern};

#[derive(Default)]
pub(super) struct LimitedBuilder(Builder);

impl LimitedBuilder {
    #[inline]
    pub fn add_run(&mut self, x: i64, y: i64, length: u64, state: u8) -> Result<(), Problem> {
        self.0.add_run(x, y, length, state);
        self.check()
    }

    /// Adds 32 cells in a row, the westmost in the lowest bit.
    #[inline]
    pub fn add_word(&mut self, x: i64, y: i64, cells: u32) -> Result<(), Problem> {
        self.0.add_word(x, y, cells);
        self.check()
    }

    /// See [`Builder::skip_to_row`].
    #[inline]
    pub fn skip_to_row(&mut self, y: i64) -> Result<(), Problem> {
        self.0.skip_to_row(y, MAX_SQUARES);
        self.check()
    }

    #[inline]
    fn check(&self) -> Result<(), Problem> {
        match self.0.pieces() <= MAX_SQUARES {
            true => Ok(()),
            false => Err(Problem::TooScattered),
        }
    }

    pub fn is_blank(&self) -> bool {
        self.0.pieces() == 0
    }

    pub fn finish(self) -> Result<Pattern, ReadError> {
        Ok(self
            .0
            .finish_within(MAX_SQUARES)
            .ok_or(Problem::TooScattered)?)
    }
}
