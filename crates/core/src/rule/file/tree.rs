//! Decision trees, and the `@TREE` section that lists one.
//!
//! A tree looks at the cells of a neighbourhood in a fixed order. A node has an entry for each
//! state: the node that looks at the next cell, or after the last cell the new state. All nodes lie
//! in one array, and a node is named by the index of its first entry, so each step is one addition
//! and one load. With few states, the answer for every neighbourhood is also listed, which makes
//! the whole walk one load.

use super::fault::{self, FaultAt, MAX_TREE_ENTRIES, RuleFault, excerpt};
use super::sections::Section;
use crate::rule::Neighbourhood;

/// The cells that a `@TREE` looks at, as places in a 3×3 square in reading order.
const VON_NEUMANN_ORDER: &[usize] = &[1, 3, 5, 7, 4];
const MOORE_ORDER: &[usize] = &[0, 2, 6, 8, 1, 3, 5, 7, 4];

/// The answers are listed if the states of a neighbourhood take no more bits than this.
const MAX_LISTED_BITS: usize = 20;

pub(crate) struct Tree {
    pub(super) states: u16,
    cells: Vec<usize>,
    entries: Vec<u32>,
    root: u32,
    /// The bits that a state takes.
    bits: usize,
    /// The new state, by the bits of all the cells' states, the first cell's highest. May be empty.
    answers: Vec<u8>,
}

impl Tree {
    pub(super) fn new(states: u16, cells: Vec<usize>, entries: Vec<u32>, root: u32) -> Self {
        let bits = (states - 1).ilog2() as usize + 1;
        let mut tree = Self {
            states,
            cells,
            entries,
            root,
            bits,
            answers: Vec::new(),
        };
        if bits * tree.cells.len() <= MAX_LISTED_BITS {
            let mut answers = vec![0; 1 << (bits * tree.cells.len())];
            tree.list_answers(root, &mut answers);
            tree.answers = answers;
        }
        tree
    }

    fn list_answers(&self, node: u32, answers: &mut [u8]) {
        let entries = &self.entries[node as usize..][..self.states.into()];
        for (part, &entry) in answers.chunks_mut(answers.len() >> self.bits).zip(entries) {
            match part {
                [answer] => *answer = entry as u8,
                _ => self.list_answers(entry, part),
            }
        }
    }

    /// For a `@TREE`.
    pub(super) fn neighbourhood(&self) -> Neighbourhood {
        match self.cells == MOORE_ORDER {
            true => Neighbourhood::Moore,
            false => Neighbourhood::VonNeumann,
        }
    }

    /// The cells that it looks at, in order, as places in a 3×3 square in reading order.
    pub fn cells(&self) -> &[usize] {
        &self.cells
    }

    /// The new state, from the state of each of [`Self::cells`], which the rule must have.
    #[inline(always)]
    pub fn walk(&self, states: impl IntoIterator<Item = u8>) -> u8 {
        let step = |node: u32, state: u8| self.entries[node as usize + usize::from(state)];
        states.into_iter().fold(self.root, step) as u8
    }

    /// The same as [`Self::walk`], and faster, if the answers are listed.
    #[inline(always)]
    pub fn listed<const N: usize>(&self) -> Option<impl Fn([u8; N]) -> u8> {
        let (answers, bits) = (&self.answers[..], self.bits);
        let append = move |index: usize, state: u8| index << bits | usize::from(state);
        let answer = move |states: [u8; N]| answers[states.into_iter().fold(0, append)];
        (!answers.is_empty()).then_some(answer)
    }

    pub(super) fn parse(section: &Section<'_>) -> Result<Self, FaultAt> {
        let mut reader = Reader::default();
        let mut last_line = section.first_line;
        for (text, line) in section.lines() {
            reader.read_line(text).map_err(|fault| (fault, line))?;
            last_line = line;
        }
        Ok(reader.finish().map_err(|fault| (fault, last_line))?)
    }
}

#[derive(Default)]
struct Reader {
    states: Option<u16>,
    cells: Option<&'static [usize]>,
    nodes: Option<u32>,
    /// The level of each node so far.
    levels: Vec<u32>,
    entries: Vec<u32>,
}

impl Reader {
    fn read_line(&mut self, text: &str) -> Result<(), RuleFault> {
        let setting = text.split_once('=').filter(|_| self.levels.is_empty());
        let Some((key, value)) = setting.map(|(key, value)| (key.trim(), value.trim())) else {
            return self.read_node(text);
        };
        match (key, value) {
            ("num_states", _) => self.states = Some(fault::parse_state_count(value)?),
            ("num_neighbors", "4") => self.cells = Some(VON_NEUMANN_ORDER),
            ("num_neighbors", "8") => self.cells = Some(MOORE_ORDER),
            ("num_neighbors", _) => return Err(RuleFault::BadValue(excerpt(value), "4, 8".into())),
            ("num_nodes", _) => self.nodes = value.parse().ok(),
            _ => {
                let keys = "num_states, num_neighbors, num_nodes";
                return Err(RuleFault::BadValue(excerpt(key), keys.into()));
            }
        }
        Ok(())
    }

    /// The number of states, the order of the cells, and the number of nodes.
    fn settings(&self) -> Result<(u16, &'static [usize], u32), RuleFault> {
        Ok((
            self.states.ok_or(RuleFault::Expected("num_states=2"))?,
            self.cells.ok_or(RuleFault::Expected("num_neighbors=8"))?,
            self.nodes.ok_or(RuleFault::Expected("num_nodes=32"))?,
        ))
    }

    fn read_node(&mut self, text: &str) -> Result<(), RuleFault> {
        let (states, ..) = self.settings()?;
        let numbers: Result<Vec<u32>, _> = text.split_whitespace().map(str::parse).collect();
        let Ok([level @ (1..), entries @ ..]) = numbers.as_deref() else {
            return Err(RuleFault::Expected("2 0 1"));
        };
        let (expected, found) = (states.into(), entries.len());
        if found != expected {
            return Err(RuleFault::EntryCount { expected, found });
        }
        for &entry in entries {
            self.entries.push(match level {
                1 => fault::check_state(entry, states)?.into(),
                _ if self.levels.get(entry as usize) == Some(&(level - 1)) => {
                    entry * u32::from(states)
                }
                _ => return Err(RuleFault::NoSuchNode(entry)),
            });
        }
        self.levels.push(*level);
        Ok(())
    }

    fn finish(self) -> Result<Tree, RuleFault> {
        // An entry takes two bytes of the file or more, so no file within its limit has too many.
        debug_assert!(self.entries.len() <= MAX_TREE_ENTRIES);
        let (states, cells, nodes) = self.settings()?;
        let root_level = cells.len() as u32;
        if self.levels.len() != nodes as usize || self.levels.last() != Some(&root_level) {
            return Err(RuleFault::NodeCount(nodes));
        }
        let root = (nodes - 1) * u32::from(states);
        Ok(Tree::new(states, cells.to_vec(), self.entries, root))
    }
}
