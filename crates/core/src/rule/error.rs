//! What can be wrong with a rule's text.

use super::RuleFault;
use super::grid::MAX_SIDE;

/// Why text is not a rule.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RuleError {
    /// The text is in no notation that Lifeloom reads.
    #[error("expected birth and survival counts, such as B3/S23, or a name, such as HighLife")]
    Unknown,
    /// The text is a name, but no built-in rule's.
    #[error("no built-in rule has this name, and no rule file was given for it")]
    RuleTable,
    /// The text is a name, but no built-in rule's, and no folder has a file for it.
    #[error("no built-in rule has this name, and {file} is not in {}", folders.join(", or "))]
    #[non_exhaustive]
    NoSuchFile {
        /// The file that was looked for, such as `Codd.rule`.
        file: String,
        /// Where it was looked for.
        folders: Vec<String>,
    },
    /// The rule's file is faulty.
    #[error("{file}{}: {fault}", line.map_or(String::new(), |line| format!(", line {line}")))]
    #[non_exhaustive]
    BadFile {
        /// The file.
        file: String,
        /// The number of the faulty line, from 1, unless the fault is the whole file's.
        line: Option<usize>,
        /// The cause.
        fault: Box<RuleFault>,
    },
    /// The text starts like a Larger than Life rule, but is in none of its notations.
    #[error("expected Larger than Life such as R5,C0,M1,S34..58,B34..45,NM or R2,C2,S6-9,B7-8")]
    LargerThanLife,
    /// The range of a Larger than Life rule is 0, or too large for its neighbourhood.
    #[error("the range must be from 1 to {most}")]
    #[non_exhaustive]
    RangeTooLarge {
        /// The largest range of that neighbourhood.
        most: u32,
    },
    /// A range of counts ends below its start.
    #[error("the counts from {first} to {last} run backwards")]
    #[non_exhaustive]
    BackwardRange {
        /// Its start.
        first: i64,
        /// Its end.
        last: i64,
    },
    /// A count of a Larger than Life rule is more than its neighbourhood can add up to.
    #[error("a cell cannot have a count of {count}: the most is {most}")]
    #[non_exhaustive]
    SumTooHigh {
        /// The count that was written.
        count: i64,
        /// The greatest that can occur.
        most: i64,
    },
    /// The text after the `N` of a Larger than Life rule is no neighbourhood.
    #[error("expected one of M N C 2 + X * # B D H A 3 L G after N, or @ or W with hex digits")]
    NoSuchShape,
    /// A custom neighbourhood, or a list of weights, has too few digits or too many.
    #[error("expected {expected} hex digits, but found {found}")]
    #[non_exhaustive]
    DigitCount {
        /// How many there must be.
        expected: usize,
        /// How many there are.
        found: usize,
    },
    /// Empty space comes alive under a rule whose weights do not let it be shown inverted.
    #[error("empty space cannot come alive if a weight is negative, or if state 0 has one")]
    WeightedBirthFromNothing,
    /// A Larger than Life rule has a grid with a twist or a shift.
    #[error("Larger than Life runs only on :P and :T grids, without a shift")]
    TwistedGrid,
    /// The text is longer than any rule.
    #[error("a rule must have fewer than 2,000 characters")]
    TooLong,
    /// A neighbour count is larger than the neighbourhood.
    #[error("a cell cannot have {count} neighbours: the most is {most}")]
    #[non_exhaustive]
    CountTooHigh {
        /// The count that was written.
        count: u8,
        /// The size of the neighbourhood.
        most: u8,
    },
    /// A count is followed by a letter that names no arrangement of so many neighbours.
    #[error("{count}{letter} names no arrangement of {count} neighbours")]
    #[non_exhaustive]
    NoSuchLetter {
        /// The count.
        count: u8,
        /// The letter after it.
        letter: char,
    },
    /// A count with letters is written more than once.
    #[error("the count {count} has letters, so it must be written only once")]
    #[non_exhaustive]
    RepeatedCount {
        /// The count.
        count: u8,
    },
    /// A von Neumann rule has letters.
    #[error("letters after a count need six or eight neighbours, so they cannot go with V")]
    LettersNeedMoore,
    /// A rule with more than two states has B0.
    #[error("B0, where empty space comes alive, needs a rule with two states")]
    BirthFromNothing,
    /// The number of states of a Generations rule is out of range.
    #[error("the number of states must be from 2 to 256")]
    StateCount,
    /// The text after `MAP` is not a table.
    #[error("expected 86, 22 or 6 base64 characters after MAP")]
    MalformedMap,
    /// The number of a Wolfram rule is out of range.
    #[error("the number after W must be even, and from 0 to 254")]
    WolframNumber,
    /// The text after the colon is not a grid.
    #[error("expected a grid after the colon, such as :T100,80 (torus) or :P100,80 (walls)")]
    MalformedGrid,
    /// A side of the grid is too long.
    #[error("a side of the grid cannot be longer than {MAX_SIDE} cells")]
    GridTooLarge,
    /// A side is 0 in a grid that must be finite.
    #[error("only :P and :T grids without a shift can have an endless side (0)")]
    EndlessGrid,
    /// A grid has a shift or a twist that its shape cannot have.
    #[error(
        "only one side of a :T grid can have a shift, and one side of a :K grid a * and a shift"
    )]
    MisplacedShift,
    /// A sphere is not square.
    #[error("a sphere has one size, such as :S100")]
    UnequalSphere,
}

impl RuleError {
    pub(super) fn check_digits(found: usize, expected: usize) -> Result<(), Self> {
        match found == expected {
            true => Ok(()),
            false => Err(Self::DigitCount { expected, found }),
        }
    }
}
