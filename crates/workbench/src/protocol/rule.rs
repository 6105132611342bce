//! Rules and grids, and the mistakes in a rule's text, as data that the page can draw and translate.

use lifeloom_core::{Family, Grid, Neighbourhood, Rule, RuleError};
use serde::Serialize;

use super::Decimal;

/// What the page must know of a rule to name it and to paint its cells.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RuleInfo {
    /// The canonical form, up to the colon.
    pub text: String,
    /// The rest of it, such as `:T60,40`. It is empty on a classic board, whose grid is its own.
    pub suffix: String,
    pub family: RuleFamily,
    /// How many there are, the dead state included.
    pub states: u32,
    pub hexagonal: bool,
}

impl From<&Rule> for RuleInfo {
    fn from(rule: &Rule) -> Self {
        Self {
            text: rule.with_grid(Grid::UNBOUNDED).to_string(),
            suffix: rule.grid().to_string(),
            family: match rule.family() {
                Family::Generations => RuleFamily::Generations,
                Family::History => RuleFamily::History,
                _ => RuleFamily::TwoState,
            },
            states: rule.states().into(),
            hexagonal: rule.neighbourhood() == Neighbourhood::Hexagonal,
        }
    }
}

/// What a rule's states mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum RuleFamily {
    /// 1 is live.
    TwoState,
    /// 1 is live, and each higher state is a step nearer to death.
    Generations,
    /// Odd states are live. 2 was once live, 3 and 4 are marked, 5 is a starting cell, 6 a wall.
    History,
}

/// Where a bounded grid ends.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Boundary {
    /// The grid's columns, or nothing if there is no end to them.
    pub columns: Option<Span>,
    /// The grid's rows, or nothing if there is no end to them.
    pub rows: Option<Span>,
    /// Whether the edges are joined to each other, and not walls.
    pub joined: bool,
}

/// A run of columns or of rows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Span {
    pub start: Decimal,
    pub length: u32,
}

/// Why a text is not a rule for this board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum RuleMistake {
    /// It is in no known notation.
    UnknownNotation,
    /// It is a name that no built-in rule has.
    UnknownName,
    LargerThanLife,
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
}

impl From<RuleError> for RuleMistake {
    fn from(error: RuleError) -> Self {
        match error {
            RuleError::RuleTable => Self::UnknownName,
            RuleError::LargerThanLife => Self::LargerThanLife,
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
