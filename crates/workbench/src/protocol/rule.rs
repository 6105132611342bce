//! Rules and grids, as data that the page can draw.

use lifeloom_core::{Family, Grid, Neighbourhood, Rule};
use serde::Serialize;

use super::Decimal;

/// What the page must know of a rule to name it and to paint its cells.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct RuleInfo {
    /// The canonical form, up to the colon.
    pub text: String,
    /// The rest of it, such as `:T60,40`. It is empty on a classic board, whose grid is its own.
    pub suffix: String,
    pub family: RuleFamily,
    /// How many there are, the dead state included.
    pub states: u32,
    pub hexagonal: bool,
    /// The range of a Larger than Life rule. Other rules have none.
    pub range: Option<u32>,
    /// Whether it is from a rule file that is not built in.
    pub has_file: bool,
    /// The red, green and blue of each state from 0 on. Empty if the theme colours the states.
    pub colours: Vec<[u8; 3]>,
    /// What a rule file calls each state from 0 on, or an empty text. Show them as text.
    pub state_names: Vec<String>,
}

impl From<&Rule> for RuleInfo {
    fn from(rule: &Rule) -> Self {
        let named_states = (0..rule.states()).filter(|_| rule.family() == Family::File);
        let name = |state| rule.state_name(state as u8).unwrap_or_default().to_owned();
        Self {
            text: rule.with_grid(Grid::UNBOUNDED).to_string(),
            suffix: rule.grid().to_string(),
            family: match rule.family() {
                Family::Generations => RuleFamily::Generations,
                Family::History => RuleFamily::History,
                Family::Super => RuleFamily::Super,
                Family::Investigator => RuleFamily::Investigator,
                Family::File => RuleFamily::File,
                _ => RuleFamily::TwoState,
            },
            states: rule.states().into(),
            hexagonal: rule.neighbourhood() == Neighbourhood::Hexagonal,
            range: rule.living_counts(false, false).map(|_| rule.range()),
            has_file: rule.file_text().is_some(),
            colours: rule.colours().unwrap_or_default().to_vec(),
            state_names: named_states.map(name).collect(),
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
    /// Odd states are live. The first seven are History's, and 19 more colour trails and labels.
    Super,
    /// 1 is live. The other 19 states stay in place, and act on the cells beside them.
    Investigator,
    /// Whatever the rule's file makes of them.
    File,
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
