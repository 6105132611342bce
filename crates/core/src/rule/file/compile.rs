//! Compiling a rule table into a tree in which equal nodes are one.
//!
//! The tree starts as the rule that changes nothing. Each row is then laid over it, from the last
//! to the first, so that the first row that matches has the last word. Laying a row copies only the
//! nodes on the paths that it matches. The cell itself is looked at first, because most rows are
//! for one state of it.
//!
//! Under `permute`, a row's neighbours are not put into every order. At each level, any of them
//! that has not been used yet may match.

use std::hash::BuildHasher;

use hashbrown::{DefaultHashBuilder, HashMap, HashTable};

use super::fault::{FaultAt, MAX_COMPILE_STEPS, MAX_TREE_ENTRIES, RuleFault};
use super::row::{Choice, MAX_ENTRIES, Row, StateSet, Symmetry};
use super::table::RuleTable;
use super::tree::Tree;
use crate::bits::set_bits;

/// No node starts below this index, so an entry that is less is a state.
const FIRST_NODE: u32 = 256;
/// Nodes that are no longer used are not dropped until there are this many entries.
const FIRST_COLLECTION: usize = 1 << 16;
/// What the parts of the work count towards [`MAX_COMPILE_STEPS`], besides one for each entry.
const STEPS_PER_CHOICE: u64 = 100;
const STEPS_PER_LOOK_UP: u64 = 20;
const STEPS_PER_NODE: u64 = 60;
/// Once the nodes are too many for the processor's cache, each step counts this many times.
const CACHED_NODES: usize = 1 << 14;
const UNCACHED_FACTOR: u64 = 4;

pub(super) fn compile(table: &RuleTable) -> Result<Tree, FaultAt> {
    let mut compiler = Compiler::new(table)?;
    for row in table.rows.iter().rev() {
        compiler.lay_row(row).map_err(|fault| (fault, row.line))?;
    }
    compiler.collect()?;
    let (cells, entries) = ([&[4], table.neighbours].concat(), compiler.nodes.entries);
    Ok(Tree::new(table.states, cells, entries, compiler.root))
}

/// Interned nodes, laid out as in a [`Tree`].
struct Nodes {
    states: usize,
    entries: Vec<u32>,
    index: HashTable<u32>,
    hasher: DefaultHashBuilder,
    /// The work so far.
    steps: u64,
}

impl Nodes {
    fn new(states: usize, steps: u64) -> Self {
        Self {
            states,
            entries: vec![0; FIRST_NODE as usize],
            index: HashTable::new(),
            hasher: DefaultHashBuilder::default(),
            steps,
        }
    }

    fn get(&self, node: u32) -> &[u32] {
        &self.entries[node as usize..][..self.states]
    }

    fn spend(&mut self, steps: u64) -> Result<(), RuleFault> {
        let is_cached = self.index.len() < CACHED_NODES;
        let factor = if is_cached { 1 } else { UNCACHED_FACTOR };
        self.steps = self.steps.saturating_add(steps.saturating_mul(factor));
        match self.steps <= MAX_COMPILE_STEPS && self.entries.len() < MAX_TREE_ENTRIES {
            true => Ok(()),
            false => Err(RuleFault::TooComplex),
        }
    }

    fn intern(&mut self, entries: &[u32]) -> Result<u32, RuleFault> {
        self.spend(STEPS_PER_NODE + 2 * self.states as u64)?;
        let hash = self.hasher.hash_one(entries);
        if let Some(&node) = self.index.find(hash, |&node| self.get(node) == entries) {
            return Ok(node);
        }
        let node = self.entries.len() as u32;
        self.entries.extend(entries);
        let rehash = |&node: &u32| {
            let entries = &self.entries[node as usize..][..self.states];
            self.hasher.hash_one(entries)
        };
        self.index.insert_unique(hash, node, rehash);
        Ok(node)
    }

    /// Copies a node of `old` and all below it. `copies` has the copy of each so far, or 0.
    fn copy(&mut self, old: &Self, node: u32, copies: &mut [u32]) -> Result<u32, RuleFault> {
        let Some(offset) = node.checked_sub(FIRST_NODE) else {
            return Ok(node);
        };
        let number = offset as usize / self.states;
        if copies[number] == 0 {
            let entries = (old.get(node).iter()).map(|&entry| self.copy(old, entry, copies));
            let entries = entries.collect::<Result<Vec<_>, _>>()?;
            self.spend(4 * self.states as u64)?;
            copies[number] = self.intern(&entries)?;
        }
        Ok(copies[number])
    }
}

struct Compiler<'a> {
    table: &'a RuleTable,
    nodes: Nodes,
    root: u32,
    /// The number of entries at which unused nodes are next dropped.
    next_collection: usize,
    /// The row that is being laid: the states that match at each level, and the new state.
    sets: Vec<StateSet>,
    output: u8,
    /// What the row has made of each node, with each set of its entries left to match.
    laid: HashMap<(u32, u16), u32>,
    /// A node under construction for each level.
    drafts: Vec<Vec<u32>>,
}

impl<'a> Compiler<'a> {
    fn new(table: &'a RuleTable) -> Result<Self, RuleFault> {
        let states = usize::from(table.states);
        let mut nodes = Nodes::new(states, 0);
        let mut unchanged = Vec::from_iter(0..states as u32);
        for _ in table.neighbours {
            for entry in &mut unchanged {
                *entry = nodes.intern(&vec![*entry; states])?;
            }
        }
        Ok(Self {
            table,
            root: nodes.intern(&unchanged)?,
            nodes,
            next_collection: FIRST_COLLECTION,
            sets: Vec::new(),
            output: 0,
            laid: HashMap::new(),
            drafts: vec![Vec::new(); MAX_ENTRIES],
        })
    }

    fn lay_row(&mut self, row: &Row) -> Result<(), RuleFault> {
        let (table, choices) = (self.table, row.choices(&self.table.variables));
        self.nodes.spend(choices.saturating_mul(STEPS_PER_CHOICE))?;
        for number in (0..choices).rev() {
            let choice = row.choice(number, &table.variables);
            match &table.symmetry {
                Symmetry::AnyOrder => self.lay_choice(&choice, 0..table.neighbours.len())?,
                Symmetry::Orders(orders) => {
                    for order in orders {
                        self.lay_choice(&choice, order.iter().copied())?;
                    }
                }
            }
        }
        Ok(())
    }

    fn lay_choice(
        &mut self,
        choice: &Choice,
        order: impl Iterator<Item = usize>,
    ) -> Result<(), RuleFault> {
        self.sets.clear();
        self.sets.push(choice.inputs[0]);
        self.sets.extend(order.map(|at| choice.inputs[1 + at]));
        self.output = choice.output;
        // Clearing takes as long as the table is large, so one large row must not leave it so.
        self.laid.shrink_to(2 * self.laid.len());
        self.laid.clear();
        self.root = self.lay(self.root, (1 << self.sets.len()) - 1)?;
        if self.nodes.entries.len() > self.next_collection {
            self.collect()?;
        }
        Ok(())
    }

    /// `node` with the row laid over it. `unused` has a bit for each of the row's sets that has not
    /// matched a cell on the way there.
    fn lay(&mut self, node: u32, unused: u16) -> Result<u32, RuleFault> {
        if unused == 0 {
            return Ok(self.output.into());
        }
        self.nodes.spend(STEPS_PER_LOOK_UP)?;
        if let Some(&known) = self.laid.get(&(node, unused)) {
            return Ok(known);
        }
        let level = self.sets.len() - unused.count_ones() as usize;
        let mut draft = std::mem::take(&mut self.drafts[level]);
        self.nodes.get(node).clone_into(&mut draft);
        for at in set_bits(self.candidates(level, unused)) {
            // Runs of equal entries are common.
            let mut last = None;
            for state in self.sets[at as usize].states() {
                let before = draft[state];
                draft[state] = match last {
                    Some((same, after)) if same == before => after,
                    _ => self.lay(before, unused & !(1 << at))?,
                };
                last = Some((before, draft[state]));
                self.nodes.steps += 2;
            }
        }
        let laid = self.nodes.intern(&draft)?;
        self.drafts[level] = draft;
        self.laid.insert((node, unused), laid);
        Ok(laid)
    }

    /// The sets, among the `unused` ones, that may match the cell at `level`.
    fn candidates(&self, level: usize, unused: u16) -> u16 {
        if level == 0 || matches!(self.table.symmetry, Symmetry::Orders(_)) {
            return 1 << level;
        }
        let set = |at: u32| self.sets[at as usize];
        let is_first_of_its_kind =
            |&at: &u32| set_bits(unused).find(|&other| set(other) == set(at)) == Some(at);
        let firsts = set_bits(unused).filter(is_first_of_its_kind);
        firsts.map(|at| 1 << at).sum()
    }

    /// Drops the nodes that the root does not lead to.
    fn collect(&mut self) -> Result<(), RuleFault> {
        let fresh = Nodes::new(self.nodes.states, self.nodes.steps);
        let old = std::mem::replace(&mut self.nodes, fresh);
        let mut copies = vec![0; old.index.len()];
        self.root = self.nodes.copy(&old, self.root, &mut copies)?;
        let used = self.nodes.entries.len();
        self.next_collection = (FIRST_COLLECTION + 4 * used).min(used.midpoint(MAX_TREE_ENTRIES));
        Ok(())
    }
}
