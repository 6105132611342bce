//! The mistakes in a rule's text or in its file, as data that the page can translate.

use lifeloom_core::format::RuleLibrary;
use lifeloom_core::{RuleError, RuleFault};
use serde::Serialize;

use super::Decimal;

/// What the library of rules calls the rule files that a tab has met. It is not a host's folder.
pub(crate) const THIS_TAB: &str = "this tab";

/// Why a text is not a rule for this board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum RuleMistake {
    /// It is in no known notation.
    UnknownNotation,
    /// It is a name that no built-in rule has, where no rule file can be used.
    UnknownName,
    /// It is a name that no built-in rule has, and its file was not found.
    NoSuchFile {
        /// Such as `Codd.rule`.
        file: String,
        /// The host's folders that were searched. The static site has none.
        folders: Vec<String>,
    },
    /// The rule's file is faulty.
    FaultyFile {
        /// Its name or its path. It is `@RULE` for one that follows a pattern's cells.
        file: String,
        /// The faulty line's number, from 1, unless the fault is the whole file's.
        line: Option<u32>,
        fault: RuleFileFault,
    },
    TooLong,
    /// It starts like Larger than Life, but is in none of its notations.
    LargerThanLife,
    /// The range is 0, or too large for its neighbourhood.
    RangeTooLarge {
        most: u32,
    },
    /// A range of counts ends below its start.
    BackwardRange {
        first: Decimal,
        last: Decimal,
    },
    /// A count is more than the neighbourhood can add up to.
    SumTooHigh {
        count: Decimal,
        most: Decimal,
    },
    /// The text after `N` is no neighbourhood.
    NoSuchShape,
    /// A custom neighbourhood, or a list of weights, has too few hex digits or too many.
    DigitCount {
        expected: u32,
        found: u32,
    },
    /// It has B0, and weights that do not let it be shown inverted.
    WeightedBirthFromNothing,
    /// It is Larger than Life, on a grid with a twist or a shift.
    TwistedGrid,
    /// A count is larger than the neighbourhood.
    CountTooHigh {
        count: u32,
        /// The size of the neighbourhood.
        most: u32,
    },
    /// A letter names no arrangement of so many neighbours.
    NoSuchLetter {
        count: u32,
        letter: char,
    },
    /// A count with letters is written more than once.
    RepeatedCount {
        count: u32,
    },
    /// A von Neumann rule has letters.
    LettersNeedMoore,
    /// A rule with more than two states has B0.
    BirthFromNothing,
    /// The number of states is out of range.
    StateCount,
    /// The text after `MAP` is not a table.
    MalformedMap,
    /// The number of a Wolfram rule is odd or too large.
    WolframNumber,
    /// The text after the colon is not a grid.
    MalformedGrid,
    GridTooLarge,
    /// A side is 0 in a grid that must be finite.
    EndlessGrid,
    /// The grid has a shift or a twist that its shape cannot have.
    MisplacedShift,
    /// A sphere is not square.
    UnequalSphere,
    /// It names another grid, and this is a classic board.
    GridIsFixed,
    /// Its range needs a larger grid, and this is a classic board.
    GridTooSmall {
        /// The shortest side that it can run on.
        least: u32,
    },
}

/// Why a rule file was refused.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum RuleFileFault {
    /// It cannot be read, or is not text.
    Unreadable,
    TooLarge {
        /// In MiB.
        limit: u32,
    },
    /// It has neither a table nor a tree.
    NoDefinition,
    /// A line is missing, or is not what must stand there.
    Expected {
        example: String,
    },
    /// A setting has a value that it cannot have.
    BadValue {
        value: String,
        allowed: String,
    },
    /// A word is neither a state nor a variable that is defined above.
    UnknownVariable {
        word: String,
    },
    NoSuchState {
        state: u32,
        highest: u32,
    },
    /// A row or a node has too few entries or too many.
    EntryCount {
        expected: u32,
        found: u32,
    },
    /// A row ends in a variable that stands nowhere else in it.
    UnboundOutput {
        word: String,
    },
    /// A node refers to one that is not an earlier node of the next level down.
    NoSuchNode {
        node: u32,
    },
    /// A tree has fewer nodes or more than it says, or its last is not a root.
    NodeCount {
        expected: u32,
    },
    /// An empty cell among empty cells changes.
    EmptySpaceChanges,
    /// A table is past the limits on rows and variables, or on compiling it.
    TooComplex,
}

impl From<RuleError> for RuleMistake {
    fn from(error: RuleError) -> Self {
        match error {
            RuleError::RuleTable => Self::UnknownName,
            RuleError::NoSuchFile {
                file, mut folders, ..
            } => {
                folders.retain(|folder| folder != THIS_TAB);
                Self::NoSuchFile { file, folders }
            }
            RuleError::BadFile {
                file, line, fault, ..
            } => Self::FaultyFile {
                file,
                line: line.map(|line| line as u32),
                fault: (*fault).into(),
            },
            RuleError::TooLong => Self::TooLong,
            RuleError::LargerThanLife => Self::LargerThanLife,
            RuleError::RangeTooLarge { most, .. } => Self::RangeTooLarge { most },
            RuleError::BackwardRange { first, last, .. } => Self::BackwardRange {
                first: Decimal(first.into()),
                last: Decimal(last.into()),
            },
            RuleError::SumTooHigh { count, most, .. } => Self::SumTooHigh {
                count: Decimal(count.into()),
                most: Decimal(most.into()),
            },
            RuleError::NoSuchShape => Self::NoSuchShape,
            RuleError::DigitCount {
                expected, found, ..
            } => Self::DigitCount {
                expected: expected as u32,
                found: found as u32,
            },
            RuleError::WeightedBirthFromNothing => Self::WeightedBirthFromNothing,
            RuleError::TwistedGrid => Self::TwistedGrid,
            RuleError::CountTooHigh { count, most, .. } => Self::CountTooHigh {
                count: count.into(),
                most: most.into(),
            },
            RuleError::NoSuchLetter { count, letter, .. } => Self::NoSuchLetter {
                count: count.into(),
                letter,
            },
            RuleError::RepeatedCount { count, .. } => Self::RepeatedCount {
                count: count.into(),
            },
            RuleError::LettersNeedMoore => Self::LettersNeedMoore,
            RuleError::BirthFromNothing => Self::BirthFromNothing,
            RuleError::StateCount => Self::StateCount,
            RuleError::MalformedMap => Self::MalformedMap,
            RuleError::WolframNumber => Self::WolframNumber,
            RuleError::MalformedGrid => Self::MalformedGrid,
            RuleError::GridTooLarge => Self::GridTooLarge,
            RuleError::EndlessGrid => Self::EndlessGrid,
            RuleError::MisplacedShift => Self::MisplacedShift,
            RuleError::UnequalSphere => Self::UnequalSphere,
            _ => Self::UnknownNotation,
        }
    }
}

impl From<RuleFault> for RuleFileFault {
    fn from(fault: RuleFault) -> Self {
        match fault {
            RuleFault::TooLarge => Self::TooLarge {
                limit: (RuleLibrary::MAX_FILE_BYTES >> 20) as u32,
            },
            RuleFault::NoDefinition => Self::NoDefinition,
            RuleFault::Expected(example) => Self::Expected {
                example: example.into(),
            },
            RuleFault::BadValue(value, allowed) => Self::BadValue { value, allowed },
            RuleFault::UnknownVariable(word) => Self::UnknownVariable { word },
            RuleFault::NoSuchState { state, states, .. } => Self::NoSuchState {
                state,
                highest: states.saturating_sub(1).into(),
            },
            RuleFault::EntryCount {
                expected, found, ..
            } => Self::EntryCount {
                expected: expected as u32,
                found: found as u32,
            },
            RuleFault::UnboundOutput(word) => Self::UnboundOutput { word },
            RuleFault::NoSuchNode(node) => Self::NoSuchNode { node },
            RuleFault::NodeCount(expected) => Self::NodeCount { expected },
            RuleFault::EmptySpaceChanges => Self::EmptySpaceChanges,
            RuleFault::TooManyRows | RuleFault::TooComplex => Self::TooComplex,
            _ => Self::Unreadable,
        }
    }
}
