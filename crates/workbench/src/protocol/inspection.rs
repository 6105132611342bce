//! Why a cell changes, as data that the page can draw and translate.

use serde::Serialize;

use super::Cell;

/// A cell, its neighbours, and its next step.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Inspection {
    pub cell: Cell,
    /// The states of the 3×3 square around it, row by row and across joined edges. Nothing for a
    /// cell that the rule does not count as a neighbour, and for all eight under Larger than Life.
    pub around: [Option<u8>; 9],
    /// How many of those count as live.
    pub live_neighbours: u32,
    /// Its state in the next generation.
    pub next: u8,
    pub fate: Fate,
    /// Whether the arrangement of so many neighbours decided, and not just their number.
    pub by_arrangement: bool,
    /// What decided, if the live cells that touch it did not.
    pub reason: Option<Reason>,
}

/// What becomes of a cell, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Fate {
    /// It is not live, and has the neighbours for a birth.
    Born,
    /// It is not live, and has not.
    StaysEmpty,
    /// It is live, and has the neighbours to stay so.
    Survives,
    /// It dies with fewer neighbours than any cell survives with.
    Lonely,
    /// It dies with more neighbours than any cell survives with.
    Crowded,
    /// It dies with neighbours that are neither too few nor too many, but wrong.
    Dies,
    /// It is dying, and fades a step whatever its neighbours.
    Fades,
    /// It is a wall, and never changes.
    Wall,
    /// It dies because it touches a wall.
    TouchesWall,
}

/// What decides a cell's next state, under the rules that do more than count eight neighbours.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Reason {
    /// Its count under Larger than Life.
    Count {
        count: i32,
        /// The first and the last of each run of counts with which it would be live next.
        living: Vec<(i32, i32)>,
    },
    /// The first row of the rule's table that matches.
    Row {
        /// Its number in the rule file, from 1.
        line: u32,
        /// As it is written, with any comment.
        text: String,
    },
    /// No row of the rule's table matches, so the cell stays as it is.
    NoRow,
    /// The rule's tree, which has no rows to show.
    Tree {
        /// The places in `around` of the neighbours that could each, alone, change the result.
        deciding: Vec<u8>,
    },
    /// A neighbour in this state acts on it.
    NextTo { state: u8 },
    /// Its own state, whatever its neighbours are.
    OwnState,
}
