//! Splitting text into numbered lines, parsing parts of a line, and errors that have a line and a
//! column.
//!
//! The text is UTF-8, but cells and settings are ASCII, so readers work on its bytes.

use std::ops::Range;
use std::str::FromStr;

use super::limits::{MAX_DIGITS, MAX_RULE_BYTES};
use super::{Problem, ReadError, RuleLibrary};
use crate::rule::Rule;

/// A decimal number of a bounded length.
pub(super) fn integer<T: FromStr>(digits: &[u8]) -> Option<T> {
    let digits = str::from_utf8(digits).ok()?;
    (digits.len() <= MAX_DIGITS).then(|| digits.parse().ok())?
}

/// The text after `prefix`, in either letter case.
pub(super) fn after<'a>(text: &'a [u8], prefix: &str) -> Option<&'a [u8]> {
    let (start, rest) = text.split_at_checked(prefix.len())?;
    start
        .eq_ignore_ascii_case(prefix.as_bytes())
        .then_some(rest)
}

/// The value in a line such as `#R 23/3`, if its first word is `tag`, in either letter case.
pub(super) fn setting<'a>(text: &'a [u8], tag: &str) -> Option<&'a [u8]> {
    let value = after(text, tag)?;
    (value.first().is_none_or(u8::is_ascii_whitespace)).then_some(value.trim_ascii())
}

/// A line without its line end.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub number: usize,
    pub bytes: &'a [u8],
    /// How many characters of the line lie before `bytes`.
    skipped: usize,
}

impl<'a> Line<'a> {
    pub fn trimmed(&self) -> &'a [u8] {
        self.bytes.trim_ascii()
    }

    /// How many bytes of white space the line starts with.
    pub fn indent(&self) -> usize {
        self.bytes.len() - self.bytes.trim_ascii_start().len()
    }

    /// The built-in rule that `text`, a part of this line, spells.
    pub fn rule(&self, text: &[u8]) -> Result<Rule, ReadError> {
        self.rule_among(text, &RuleLibrary::default())
    }

    /// The same, or the one of `rules` that it names.
    pub fn rule_among(&self, text: &[u8], rules: &RuleLibrary) -> Result<Rule, ReadError> {
        if text.len() > MAX_RULE_BYTES {
            return Err(self.error_at(text, Problem::Malformed("a rule, such as B3/S23")));
        }
        let spelling = String::from_utf8_lossy(text);
        (rules.parse(&spelling))
            .map_err(|error| self.error_at(text, Problem::of_rule(&spelling, error)))
    }

    /// An error at the start of `rest`, which is a part of this line. If `rest` is `&[]`, the
    /// error is at the line's end.
    #[cold]
    pub fn error_at(&self, rest: &[u8], problem: Problem) -> ReadError {
        let offset = rest
            .as_ptr()
            .addr()
            .wrapping_sub(self.bytes.as_ptr().addr());
        let before = self.bytes.get(..offset).unwrap_or(self.bytes);
        let column = self.skipped + characters(before) + 1;
        let position = Some((self.number, column));
        ReadError { problem, position }
    }

    /// An error about this line as a whole.
    pub fn error(&self, problem: Problem) -> ReadError {
        self.error_at(self.trimmed(), problem)
    }

    /// An error about the first character of `rest`.
    #[cold]
    pub fn unexpected(&self, rest: &[u8], expected: &'static str) -> ReadError {
        let start = String::from_utf8_lossy(&rest[..rest.len().min(4)]);
        let problem = match start.chars().next() {
            Some(found) => Problem::Unexpected { found, expected },
            None => Problem::Malformed(expected),
        };
        self.error_at(rest, problem)
    }
}

/// The lines of a text, which end in LF, CRLF or a lone CR.
#[derive(Clone)]
pub(super) struct Lines<'a> {
    rest: &'a [u8],
    number: usize,
    /// How many characters of the next line lie before `rest`.
    skipped: usize,
    /// How many `>` marks of a quotation are taken off each line.
    quote_marks: usize,
    /// The same for the next line, whose marks may lie before `rest`.
    next_quote_marks: usize,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a [u8]) -> Self {
        // DOS editors end a file with Ctrl-Z, and old transfers pad it.
        let is_padding = |byte: &&u8| matches!(byte, 0 | 0x1a);
        let padding = text.iter().rev().take_while(is_padding).count();
        Self {
            rest: &text[..text.len() - padding],
            number: 0,
            skipped: 0,
            quote_marks: 0,
            next_quote_marks: 0,
        }
    }

    pub fn peek(&self) -> Option<Line<'a>> {
        self.clone().next()
    }

    /// All that has not been read yet.
    pub fn rest(&self) -> &'a [u8] {
        self.rest
    }

    /// Where `part`, which is a part of [`Self::rest`], starts in it.
    pub fn offset_of(&self, part: &[u8]) -> usize {
        (part.as_ptr().addr()).wrapping_sub(self.rest.as_ptr().addr())
    }

    /// The lines of `rest()[range]`, which starts in the next line, with their places kept.
    pub fn part(&self, range: Range<usize>) -> Self {
        Self {
            skipped: self.skipped + characters(&self.rest[..range.start]),
            rest: &self.rest[range],
            next_quote_marks: 0,
            ..*self
        }
    }

    /// These lines without so many bytes at their end.
    pub fn without_last(&self, bytes: usize) -> Self {
        let rest = &self.rest[..self.rest.len() - bytes];
        Self { rest, ..*self }
    }

    /// Skips the lines that start before `later`, which is the end of the text.
    pub fn skip_until(&mut self, later: &[u8]) {
        while self.rest.len() > later.len() {
            self.next();
        }
    }

    /// If the next line starts with `>`: the lines of that quotation without this mark, and the
    /// lines after it.
    pub fn split_quotation(&self) -> Option<(Self, Self)> {
        self.peek()?.trimmed().strip_prefix(b">")?;
        let mut later = self.clone();
        while let Some([] | [b'>', ..]) = later.peek().map(|line| line.trimmed()) {
            later.next();
        }
        let quotation = Self {
            rest: &self.rest[..self.rest.len() - later.rest.len()],
            quote_marks: self.quote_marks + 1,
            next_quote_marks: self.next_quote_marks + 1,
            ..*self
        };
        Some((quotation, later))
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        self.rest.first()?;
        let length = memchr::memchr2(b'\n', b'\r', self.rest).unwrap_or(self.rest.len());
        let (mut bytes, end) = self.rest.split_at(length);
        self.rest = match end {
            // CR CR LF is what CRLF becomes when it is converted for Windows a second time.
            [b'\r', b'\r', b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..] => rest,
            [_, rest @ ..] | rest @ [] => rest,
        };
        self.number += 1;
        for _ in 0..std::mem::replace(&mut self.next_quote_marks, self.quote_marks) {
            if let [b'>', b' ', quoted @ ..] | [b'>', quoted @ ..] = bytes.trim_ascii_start() {
                bytes = quoted;
            }
        }
        Some(Line {
            number: self.number,
            bytes,
            skipped: std::mem::take(&mut self.skipped) + length - bytes.len(),
        })
    }
}

fn characters(text: &[u8]) -> usize {
    str::from_utf8(text).map_or(text.len(), |text| text.chars().count())
}
