//! The recursion at the heart of HashLife.
//!
//! A node's sixteen grandchildren make nine overlapping squares of half its width. Their results
//! tile a square three quarters as wide, which holds four overlapping squares. The results of
//! those four are the quarters of the node's result:
//!
//! ```text
//!  . . . .
//!  . . . .   9 results   . . .   4 results   . .
//!  . . . .  ---------->  . . .  ---------->  . .
//!  . . . .               . . .
//! ```
//!
//! For a jump shorter than the node allows, the second stage takes the four squares' middles as
//! they are. A result is stored only when it is complete, with the jump that it was made for.

use super::arena::{EMPTY, Id, Item};
use super::leaf::{BaseCase, Cells};
use super::store::{Square, Store};
use super::{LeafRule, byte_leaf};
use crate::bits::set_bits;
use crate::engine::Fuel;
use crate::engine::kernel::States;
use crate::pattern::MAX_PLANES;

/// The fuel for one node's thirteen look-ups, and for one run of the kernel.
const NODE_FUEL: i64 = 9;
const BASE_FUEL: i64 = 3;

/// Why a jump stopped before its end.
#[derive(Clone, Copy, Debug)]
pub(super) enum Interrupt {
    Fuel,
    Memory,
}

/// The state of the recursion, for one attempt at a jump of 2^`jump_log2` generations.
pub(super) struct Successor<'a> {
    store: &'a mut Store,
    rule: &'a mut LeafRule,
    jump_log2: u32,
    base_level: u32,
    is_inverted: bool,
    levels: usize,
    /// Burnt only for finished work, so that every call gets something done.
    fuel: Fuel,
    /// After an interruption, the nodes whose results will be needed to resume.
    pins: Vec<Id>,
}

impl<'a> Successor<'a> {
    pub fn new(store: &'a mut Store, rule: &'a mut LeafRule, jump_log2: u32, fuel: Fuel) -> Self {
        Self {
            base_level: store.base_level(),
            is_inverted: rule.is_inverted(),
            store,
            rule,
            jump_log2,
            levels: 0,
            fuel,
            pins: Vec::new(),
        }
    }

    /// The result of a root that is at least 64 cells wide.
    pub fn of_root(&mut self, root: Square) -> Result<Square, Interrupt> {
        self.levels = root.level as usize;
        let [id] = self.results([root.id], root.level)?;
        let level = root.level - 1;
        Ok(Square { id, level })
    }

    pub fn finish(self) -> (Fuel, Vec<Id>) {
        (self.fuel, self.pins)
    }

    /// The tag with which this jump's results at `level` are cached: how far they advance, and the
    /// parity of the generation, which matters to a strobing rule. All parts of a jump start at the
    /// same parity.
    #[inline(always)]
    fn tag(&self, level: u32) -> u16 {
        2 * self.jump_log2.min(level - 2) as u16 + u16::from(self.is_inverted)
    }

    /// The results of `nodes`, looked up or computed.
    #[inline(always)]
    fn results<const N: usize>(
        &mut self,
        nodes: [Id; N],
        level: u32,
    ) -> Result<[Id; N], Interrupt> {
        let tag = self.tag(level);
        let (mut results, mut missing) = ([EMPTY; N], 0u32);
        // The empty square is its own result, for any jump.
        self.cache_result(EMPTY, EMPTY, tag);
        for i in 0..N {
            let node = self.store.nodes.get(nodes[i]);
            results[i] = node.result;
            missing |= u32::from(node.tag != tag) << i;
        }
        if missing == 0 {
            return Ok(results);
        }
        if level == self.base_level {
            self.base_cases(&nodes, missing, &mut results);
            return Ok(results);
        }
        for i in set_bits(missing).map(|i| i as usize) {
            for child in self.store.children(nodes[i]) {
                self.store.nodes.prefetch_item(child);
            }
        }
        for i in set_bits(missing).map(|i| i as usize) {
            results[i] = match self.compute(nodes[i], level) {
                Ok(result) => result,
                Err(interrupt) => {
                    self.pins.extend(nodes);
                    return Err(interrupt);
                }
            };
        }
        Ok(results)
    }

    fn compute(&mut self, node: Id, level: u32) -> Result<Id, Interrupt> {
        let tag = self.tag(level);
        let cached = *self.store.nodes.get(node);
        // It may have been computed since the caller looked.
        if cached.tag == tag {
            return Ok(cached.result);
        }
        if !self.fuel.remains() {
            return Err(Interrupt::Fuel);
        }
        self.store
            .make_room(self.levels)
            .map_err(|_| Interrupt::Memory)?;

        let [nw, ne, sw, se] = cached.children;
        let (a, b) = (self.store.children(nw), self.store.children(ne));
        let (c, d) = (self.store.children(sw), self.store.children(se));
        let between = [
            [a[1], b[0], a[3], b[2]],
            [a[2], a[3], c[0], c[1]],
            [a[3], b[2], c[1], d[0]],
            [b[2], b[3], d[0], d[1]],
            [c[1], d[0], c[3], d[2]],
        ];
        let [north, west, centre, east, south] = self.store.join_all(between, level - 1);
        let nine = [nw, north, ne, west, centre, east, sw, south, se];
        let r = self.results(nine, level - 1)?;
        let four = [
            [r[0], r[1], r[3], r[4]],
            [r[1], r[2], r[4], r[5]],
            [r[3], r[4], r[6], r[7]],
            [r[4], r[5], r[7], r[8]],
        ];
        let quarters = if self.jump_log2 >= level - 2 {
            let four = self.store.join_all(four, level - 1);
            self.results(four, level - 1)
                .inspect_err(|_| self.pins.extend(nine))?
        } else {
            self.middles(four, level - 1)
        };
        let result = self.store.join(quarters, level - 1);
        self.cache_result(node, result, tag);
        self.fuel.0 -= NODE_FUEL;
        Ok(result)
    }

    #[inline(always)]
    fn cache_result(&mut self, node: Id, result: Id, tag: u16) {
        let node = self.store.nodes.get_mut(node);
        (node.result, node.tag) = (result, tag);
    }

    /// The middle halves of four squares of `level`, which are given by their children.
    fn middles(&mut self, squares: [[Id; 4]; 4], level: u32) -> [Id; 4] {
        if level == self.base_level {
            let mut middles = [EMPTY; 4];
            self.advance_squares(&squares, 0, &mut middles);
            return middles;
        }
        let inner =
            |children: [Id; 4]| std::array::from_fn(|i| self.store.children(children[i])[3 - i]);
        self.store.join_all(squares.map(inner), level - 1)
    }

    /// Computes the results of the `missing` ones among `nodes`, whose children are leaves.
    fn base_cases(&mut self, nodes: &[Id], missing: u32, results: &mut [Id]) {
        let (mut squares, mut middles) = ([[EMPTY; 4]; 9], [EMPTY; 9]);
        let count = missing.count_ones() as usize;
        for (square, i) in squares
            .iter_mut()
            .zip(set_bits(missing).map(|i| i as usize))
        {
            *square = self.store.children(nodes[i]);
        }
        self.advance_squares(
            &squares[..count],
            1 << self.jump_log2.min(self.base_level - 2),
            &mut middles,
        );
        let tag = self.tag(self.base_level);
        for (middle, i) in middles
            .into_iter()
            .zip(set_bits(missing).map(|i| i as usize))
        {
            results[i] = middle;
            self.cache_result(nodes[i], middle, tag);
        }
    }

    /// The middles of up to nine squares of leaves, `generations` later.
    fn advance_squares(&mut self, squares: &[[Id; 4]], generations: u32, ids: &mut [Id]) {
        let count = match self.rule {
            LeafRule::Bits(stepper) if stepper.states != States::Plain => stepper.states.planes(),
            _ => return self.run_rule(squares, generations, ids),
        };
        for (square, id) in squares.iter().zip(ids) {
            let (mut planes, mut middles) = ([[EMPTY; 4]; MAX_PLANES], [EMPTY; MAX_PLANES]);
            for (index, plane) in planes[..count].iter_mut().enumerate() {
                *plane = square.map(|leaf| self.store.plane(leaf, index));
            }
            self.run_rule(&planes[..count], generations, &mut middles);
            *id = self.store.join_planes(middles);
        }
    }

    fn run_rule(&mut self, squares: &[[Id; 4]], generations: u32, ids: &mut [Id]) {
        let (mut middles, mut hashes) = ([Cells::BLANK; 9], [0; 9]);
        let middles = &mut middles[..squares.len()];
        let leaves = &self.store.leaves;
        match self.rule {
            LeafRule::Bits(stepper) => stepper.run(BaseCase {
                leaves,
                squares,
                middles,
                states: stepper.states,
                generations,
            }),
            LeafRule::Bytes(rule) => {
                for (middle, square) in middles.iter_mut().zip(squares) {
                    let square = square.map(|leaf| leaves.get(leaf));
                    *middle = byte_leaf::advance(rule, square, generations);
                }
                self.fuel.0 -= byte_leaf::extra_fuel(rule, squares.len());
            }
        }
        for (middle, hash) in middles.iter().zip(&mut hashes) {
            *hash = middle.hash();
            self.store.leaves.prefetch(*hash);
        }
        for &hash in &hashes[..squares.len()] {
            self.store.leaves.prefetch_candidate(hash);
        }
        for ((middle, hash), id) in middles.iter().zip(hashes).zip(ids) {
            *id = self.store.leaf(middle, hash);
        }
        self.fuel.0 -= BASE_FUEL * squares.len() as i64;
    }
}
