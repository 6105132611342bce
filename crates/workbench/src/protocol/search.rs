//! The soup search: what is asked for, what it finds, and why it may be refused.

use serde::{Deserialize, Serialize};

use super::{Decimal, ObjectCount, RuleMistake, Symmetry};

/// An endless, numbered series of soups: the same as `lifeloom census` has for these settings.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SoupSeries {
    pub rule: String,
    pub symmetry: Symmetry,
    /// Any text. A search picks a number in place of an empty one.
    pub seed: String,
}

/// What a search has found so far.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Census {
    /// Its soups, with the rule in canonical form and the seed that was picked.
    pub series: SoupSeries,
    pub searching: bool,
    /// How many soups are counted, from number 0 on.
    pub soups: Decimal,
    /// How many it has done in a second, since it was last started.
    pub per_second: u32,
    /// How many of them never settled.
    pub unsettled: Decimal,
    /// How many kinds of object they left.
    pub kinds: u32,
    /// The rarest 500 kinds, the rarest first.
    pub finds: Vec<Find>,
}

/// A kind of object that soups have left.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Find {
    pub objects: ObjectCount,
    /// The number of the first soup that left one.
    pub soup: Decimal,
}

/// Why soups cannot be searched under a rule.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum SearchRefusal {
    /// The text is not a rule.
    BadRule { mistake: RuleMistake },
    /// The rule has more than two states.
    ManyStates { states: u32 },
    /// The rule is Larger than Life, or from a rule file.
    NotLifeLike,
    /// The rule names a bounded grid.
    BoundedGrid,
    /// Too many of its soups never settle.
    Explodes {
        /// The soups that were given up.
        unsettled: u32,
        /// The soups that were run to find that out.
        tried: u32,
    },
    Other {
        /// The cause, in English.
        detail: String,
    },
}
