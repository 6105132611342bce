//! Decision trees, and the `@TREE` section that lists one.
//!
//! A tree looks at the cells of a neighbourhood in a fixed order. A node has an entry for each
//! state: the node that looks at the next cell, or after the last cell the new state. All nodes lie
//! in one array, and a node is named by the index of its first entry, so each step is one addition
//! and one load.

use super::fault::{self, FaultAt, MAX_TREE_ENTRIES, RuleFault, excerpt};
use super::sections::Section;
use crate::rule::Neighbourhood;

/// The cells that a `@TREE` looks at, as places in a 3×3 square in reading order.
const VON_NEUMANN_ORDER: &[usize] = &[1, 3, 5, 7, 4];
const MOORE_ORDER: &[usize] = &[0, 2, 6, 8, 1, 3, 5, 7, 4];

pub(crate) struct Tree {
    pub(super) states: u16,
    cells: Vec<usize>,
    entries: Vec<u32>,
    root: u32,
}

impl Tree {
    pub(super) fn new(states: u16, cells: Vec<usize>, entries: Vec<u32>, root: u32) -> Self {
        Self {
            states,
            cells,
            entries,
            root,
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

    /// The new states of `N` squares, from their states at each of [`Self::cells`], which the rule must
    /// have.
    #[inline(always)]
    pub fn walk<const N: usize>(&self, states: impl Iterator<Item = [u8; N]>) -> [u8; N] {
        let (entries, mut nodes) = (&self.entries[..], [self.root; N]);
        for states in states {
            for (node, state) in nodes.iter_mut().zip(states) {
                *node = entries[*node as usize + usize::from(state)];
            }
        }
        nodes.map(|state| state as u8)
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
