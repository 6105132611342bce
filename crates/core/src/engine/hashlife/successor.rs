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
//!
//! Nearly all of the time goes into waiting for memory, so the recursion works on *batches* of nodes
//! of one level: each stage is done for the whole batch, whose cache misses then overlap. A node is
//! *claimed* when it joins a batch, so that it is computed once.
//!
//! Several threads can share a jump. Each runs the whole recursion from the root, and takes the
//! unclaimed nodes first. Then it goes down into those that others have not finished, and finds
//! unclaimed nodes there. So there is no queue, and no thread depends on another to go on.

use std::ops::Range;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use super::LeafRule;
use super::arena::{EMPTY, Id, Search};
use super::base_case::BaseCase;
use super::node::{FIRST_RESULT_TAG, Nodes, State, Tag};
use super::store::{Room, Square, Store};
use super::writer::{BATCH, MAX_JOINS, Writer};
use crate::engine::squares::BlockCache;
use crate::engine::{Fuel, ThreadPool};

/// The fuel for one node's thirteen look-ups.
const NODE_FUEL: i64 = 9;

/// The fuel or the room has run out, for this thread or for another.
struct Interrupted;

/// One attempt at a jump of 2^`jump_log2` generations, as all of its threads see it.
pub(super) struct Attempt<'a> {
    pub store: &'a Store,
    pub rule: &'a LeafRule,
    pub jump_log2: u32,
    pub threads: usize,
    pub room: Room,
    /// Set by the first thread that is interrupted.
    pub is_over: AtomicBool,
}

/// One thread's part in an attempt. It is aligned to avoid false sharing of cache lines.
#[repr(align(128))]
pub(super) struct Successor<'a> {
    attempt: &'a Attempt<'a>,
    nodes: &'a Nodes,
    writer: Writer<'a>,
    pub base_case: BaseCase<'a>,
    base_level: u32,
    /// Every second thread claims nodes from the end of a list, because neighbours share much of
    /// their work.
    goes_backwards: bool,
    is_inverted: bool,
    /// The squares that a stage looks up, by their children; the searches for them; and the nodes that it finds.
    squares: [[Id; 4]; MAX_JOINS],
    searches: [Search; MAX_JOINS],
    found: [Id; MAX_JOINS],
    /// The lists of nodes that each level of the recursion is working on. After an interruption,
    /// their results will be needed to resume.
    pub stack: Vec<Id>,
    /// Burnt only for finished work, so that every call gets something done.
    pub fuel: Fuel,
    /// The fuel of the nodes that it computed while another thread did too.
    pub repeated_fuel: i64,
    /// The root's result, once this thread has seen it.
    pub result: Option<Square>,
}

impl<'a> Successor<'a> {
    pub fn new(
        attempt: &'a Attempt<'a>,
        thread: usize,
        blocks: &'a mut BlockCache,
        fuel: Fuel,
    ) -> Self {
        Self {
            attempt,
            nodes: &attempt.store.nodes,
            writer: Writer::new(attempt.store, attempt.threads),
            base_case: BaseCase::new(attempt.rule, blocks),
            base_level: attempt.store.base_level(),
            goes_backwards: thread % 2 == 1,
            is_inverted: attempt.rule.is_inverted(),
            squares: [[EMPTY; 4]; MAX_JOINS],
            searches: [Search::default(); MAX_JOINS],
            found: [EMPTY; MAX_JOINS],
            stack: Vec::with_capacity(1024),
            fuel,
            repeated_fuel: 0,
            result: None,
        }
    }

    /// Works on the result of a root that is at least 64 cells wide.
    pub fn run(&mut self, root: Square) {
        self.stack.push(root.id);
        match self.resolve(self.stack.len() - 1, root.level) {
            Ok(()) => {
                let (id, level) = (self.nodes.state(root.id).result, root.level - 1);
                self.result = Some(Square { id, level });
                self.stack.clear();
            }
            Err(Interrupted) => self.attempt.is_over.store(true, Relaxed),
        }
    }

    #[inline(always)]
    fn is_shared(&self) -> bool {
        ThreadPool::HAS_THREADS && self.attempt.threads > 1
    }

    /// The tag with which this jump's results at `level` are cached: how far they advance, and the
    /// parity of the generation, which matters to a strobing rule. All parts of a jump start at the
    /// same parity.
    #[inline(always)]
    fn tag(&self, level: u32) -> Tag {
        let jump_log2 = self.attempt.jump_log2.min(level - 2);
        FIRST_RESULT_TAG + 2 * jump_log2 as Tag + Tag::from(self.is_inverted)
    }

    /// Pushes those of the nodes at `places` on the stack that lack their result, and returns where.
    #[inline(always)]
    fn push_missing(&mut self, places: Range<usize>, tag: Tag) -> Range<usize> {
        let top = self.stack.len();
        self.stack.extend_from_within(places);
        let (list, mut count) = (&mut self.stack[top..], 0);
        for index in 0..list.len() {
            let node = list[index];
            list[count] = node;
            // The empty square is its own result, for any jump.
            count += usize::from((self.nodes.state(node).tag != tag) & (node != EMPTY));
        }
        self.stack.truncate(top + count);
        top..top + count
    }

    /// Gives a result to every node on the stack from `first` on.
    #[inline(always)]
    fn resolve(&mut self, first: usize, level: u32) -> Result<(), Interrupted> {
        let missing = self.push_missing(first..self.stack.len(), self.tag(level));
        if !missing.is_empty() {
            self.compute_all(missing.clone(), level)?;
            self.stack.truncate(missing.start);
        }
        Ok(())
    }

    /// Computes the nodes at `places`, the top of the stack, in batches.
    fn compute_all(&mut self, places: Range<usize>, level: u32) -> Result<(), Interrupted> {
        let (tag, is_shared) = (self.tag(level), self.is_shared());
        if self.goes_backwards {
            self.stack[places.clone()].reverse();
        }
        for place in places.clone() {
            let node = self.stack[place];
            if self.nodes.claim(node, tag, is_shared) {
                self.stack.push(node);
            }
            let batch = places.end..self.stack.len();
            if batch.len() == BATCH || place + 1 == places.end && !batch.is_empty() {
                self.compute_claimed(batch, level)?;
                self.stack.truncate(places.end);
            }
        }
        if is_shared {
            self.help(places, level)?;
        }
        Ok(())
    }

    /// Only the thread that has claimed a node burns its fuel.
    #[inline(always)]
    fn compute_claimed(&mut self, batch: Range<usize>, level: u32) -> Result<(), Interrupted> {
        if self.compute(batch.clone(), level).is_err() {
            (self.stack[batch].iter()).for_each(|&node| self.nodes.release(node));
            return Err(Interrupted);
        }
        if level > self.base_level {
            self.fuel.0 -= NODE_FUEL * batch.len() as i64;
        }
        Ok(())
    }

    /// Joins in on those of the nodes at `places` that other threads have not finished: one at a
    /// time, so that it gets ahead of their batches, to nodes that they have not yet claimed.
    fn help(&mut self, places: Range<usize>, level: u32) -> Result<(), Interrupted> {
        for place in places.clone() {
            let node = self.stack[place];
            if self.nodes.state(node).tag != self.tag(level) {
                self.stack.push(node);
                self.compute(places.end..places.end + 1, level)?;
                self.repeated_fuel += NODE_FUEL;
                self.stack.truncate(places.end);
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn check_room(&self) -> Result<(), Interrupted> {
        let Attempt { store, room, .. } = self.attempt;
        store.has_room(*room).then_some(()).ok_or(Interrupted)
    }

    /// Computes and caches the results of a batch, which is the top of the stack.
    fn compute(&mut self, batch: Range<usize>, level: u32) -> Result<(), Interrupted> {
        let count = batch.len();
        self.check_room()?;
        for (square, &node) in self.squares.iter_mut().zip(&self.stack[batch.clone()]) {
            *square = self.nodes.children(node);
        }
        if level == self.base_level {
            let generations = 1 << self.attempt.jump_log2.min(level - 2);
            self.advance_leaves(count, generations);
        } else {
            if !self.fuel.remains() || self.attempt.is_over.load(Relaxed) {
                return Err(Interrupted);
            }
            self.push_nines(batch.clone(), level - 1);
            self.resolve(batch.end, level - 1)?;
            self.find_quarters(batch.end, level - 1)?;
            self.check_room()?;
            self.join(count, level - 1);
        }
        let tag = self.tag(level);
        for (&node, &result) in self.stack[batch].iter().zip(&self.found) {
            self.nodes.set_state(node, State::new(level, result, tag));
        }
        Ok(())
    }

    /// Pushes the nine overlapping squares of each node of a batch, whose children are in `squares`.
    #[inline(always)]
    fn push_nines(&mut self, batch: Range<usize>, level: u32) {
        let (nodes, count) = (self.nodes, batch.len());
        for &child in self.squares[..count].as_flattened() {
            nodes.prefetch_item(child);
        }
        for (between, &node) in self
            .squares
            .as_chunks_mut()
            .0
            .iter_mut()
            .zip(&self.stack[batch.clone()])
        {
            let [nw, ne, sw, se] = nodes.children(node);
            let (a, b) = (nodes.children(nw), nodes.children(ne));
            let (c, d) = (nodes.children(sw), nodes.children(se));
            *between = [
                [a[1], b[0], a[3], b[2]],
                [a[2], a[3], c[0], c[1]],
                [a[3], b[2], c[1], d[0]],
                [b[2], b[3], d[0], d[1]],
                [c[1], d[0], c[3], d[2]],
            ];
        }
        self.join(5 * count, level);
        for (place, &[north, west, centre, east, south]) in batch.zip(self.found.as_chunks().0) {
            let [nw, ne, sw, se] = nodes.children(self.stack[place]);
            self.stack
                .extend([nw, north, ne, west, centre, east, sw, south, se]);
        }
    }

    /// From the nines on the stack from `first` on, which have their results, finds the four
    /// quarters of each node's result. They are left in `squares`.
    #[inline(always)]
    fn find_quarters(&mut self, first: usize, level: u32) -> Result<(), Interrupted> {
        self.check_room()?;
        let (nodes, nines) = (self.nodes, self.stack[first..].as_chunks::<9>().0);
        let count = 4 * nines.len();
        for (four, nine) in self.squares.as_chunks_mut().0.iter_mut().zip(nines) {
            let r = |index: usize| nodes.state(nine[index]).result;
            let (north, west, centre, east, south) = (r(1), r(3), r(4), r(5), r(7));
            *four = [
                [r(0), north, west, centre],
                [north, r(2), centre, east],
                [west, centre, r(6), south],
                [centre, east, south, r(8)],
            ];
        }
        if self.attempt.jump_log2 >= level - 1 {
            self.join(count, level);
            let fours = self.stack.len();
            self.stack.extend(&self.found[..count]);
            self.resolve(fours, level)?;
            for (quarter, &node) in self
                .squares
                .as_flattened_mut()
                .iter_mut()
                .zip(&self.stack[fours..])
            {
                *quarter = nodes.state(node).result;
            }
            return Ok(());
        }
        if level == self.base_level {
            self.advance_leaves(count, 0);
        } else {
            for square in &mut self.squares[..count] {
                *square = std::array::from_fn(|i| nodes.children(square[i])[3 - i]);
            }
            self.join(count, level - 1);
        }
        self.squares.as_flattened_mut()[..count].copy_from_slice(&self.found[..count]);
        Ok(())
    }

    /// Sets `found` to the nodes of the first `count` of `squares`.
    #[inline(never)]
    fn join(&mut self, count: usize, level: u32) {
        self.writer.join_all(
            &self.squares[..count],
            level,
            &mut self.searches,
            &mut self.found,
        );
    }

    /// Sets `found` to the middles of the first `count` of `squares`, `generations` later.
    fn advance_leaves(&mut self, count: usize, generations: u32) {
        let (squares, found) = (&self.squares[..count], &mut self.found[..count]);
        self.fuel.0 -= self
            .base_case
            .advance(&mut self.writer, squares, generations, found);
    }
}
