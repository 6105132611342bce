//! What can be wrong with a rule's text.

use super::grid::MAX_SIDE;

/// Why text is not a rule.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RuleError {
    /// The text is in no notation that Lifeloom reads.
    #[error("expected birth and survival counts, such as B3/S23, or a name, such as HighLife")]
    Unknown,
    /// The text is a name, but no built-in rule's.
    #[error("no built-in rule has this name, and rule tables (.rule files) are not supported")]
    RuleTable,
    /// The text is a Larger than Life rule.
    #[error("Larger than Life rules are not supported")]
    LargerThanLife,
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
