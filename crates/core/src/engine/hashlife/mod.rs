//! HashLife: Gosper's algorithm, which never computes the same square's future twice.
//!
//! The plane is a quadtree in which equal squares are one node. The *result* of a node that is 2^k
//! cells wide is its middle half, up to 2^(k−2) generations later: as far as that can be known
//! without looking outside. It is put together from the results of thirteen smaller squares, and
//! cached. A pattern that repeats itself in space or time soon finds every result that it needs,
//! and then doubling a jump costs one more level, not twice the work.
//!
//! - `arena` and `table`: the arrays and hash tables that give equal things one 32-bit id.
//! - `store`: nodes and leaves in two arenas. Id 0 is the empty square at every level.
//! - `node`: a node, and its cached result.
//! - `writer`: adding squares to the store.
//! - `leaf`: 16×16 leaves, and running four of them through a kernel.
//! - `byte_leaf`: 4×4 leaves, for the rules that no kernel can run.
//! - `base_case`: the bottom of the recursion, for either kind of leaf.
//! - `successor`: the recursion, on one thread or several. It can stop anywhere, and resumes from
//!   the results that it cached.
//! - `throttle`: using fewer threads where they would only repeat each other.
//! - `gc`: garbage collection, which keeps those results.
//! - `import_export` and `view`: copying the tree to and from a pattern, and reading it in place.
//!
//! This file holds the root, and splits a number of generations into jumps of powers of two. The
//! root changes only when a jump is complete, so there is always a good state to show or save.

mod arena;
mod base_case;
mod byte_leaf;
mod gc;
mod import_export;
mod leaf;
mod node;
mod store;
mod successor;
mod table;
mod throttle;
mod view;
mod writer;

use num_bigint::BigUint;
use num_traits::{One, Zero};

use super::squares::BlockCache;
use super::{Engine, Fuel, Halt, OutOfMemory, Stepper, ThreadPool};
use crate::pattern::{Canvas, LEAF_LEVEL, MAX_LEVEL, Pattern, Quadtree, Rect};
use crate::rule::Rule;
use arena::{EMPTY, Id};
use store::{NODES_PER_LEVEL, Room, Square, Store};
use successor::{Attempt, Successor};
use throttle::Throttle;
use view::{PopulationCache, View};

/// The base case advances 2^3 generations. A shorter jump costs just as much.
const BASE_JUMP_LOG2: u32 = LEAF_LEVEL - 1;
/// The first jump finds nothing in the cache, and so costs little more for being this long.
const MIN_FIRST_JUMP_LOG2: u32 = 5;
const MAX_FIRST_JUMP_LOG2: u32 = 11;
/// After this many collections, a jump is halved: its results are being dropped before they can be
/// reused.
const MAX_COLLECTIONS: u32 = 2;
/// Nobody knows how long a jump will take. So its first attempt has one thread and this much fuel,
/// and each later one has this many times the fuel of those before, and the threads that they were
/// worth.
const FIRST_ATTEMPT_FUEL: i64 = 20_000;
const ATTEMPT_GROWTH: i64 = 4;

/// How the base case runs the rule.
pub(crate) enum LeafRule {
    Bits(Stepper),
    Bytes(Rule),
}

impl LeafRule {
    /// For a rule of range 1, and cells at an odd or an even generation.
    pub fn new(rule: &Rule, is_odd: bool) -> Self {
        match Stepper::can_run(rule) {
            true => Self::Bits(Stepper::new(rule, is_odd)),
            false => Self::Bytes(rule.clone()),
        }
    }

    /// Whether the cells are held inverted in this generation and not in the next.
    fn is_inverted(&self) -> bool {
        matches!(self, Self::Bits(stepper) if stepper.states.is_inverted())
    }
}

pub(crate) struct HashLife {
    rule: LeafRule,
    store: Store,
    root: Square,
    /// The generations since loading. No jump after the first is longer than this, so that there is
    /// always a recent generation to show or to save.
    elapsed: BigUint,
    /// The longest jump that the memory allows.
    max_jump_log2: u32,
    /// The collections since the current jump began.
    collections: u32,
    /// The fuel that the current jump has taken.
    jump_fuel: i64,
    /// The fuel of the latest call to advance, and what the rule cost beyond it.
    latest_fuel: f64,
    latest_extra_cost: f64,
    /// The nodes that the interrupted jump was working on, which the collector must keep.
    pins: Vec<Id>,
    populations: PopulationCache,
    /// One for each thread.
    blocks: Vec<BlockCache>,
    throttle: Throttle,
}

impl HashLife {
    /// Loads a pattern that fits the rule.
    pub fn new(
        pattern: &Pattern,
        rule: LeafRule,
        budget_bytes: usize,
        pool: ThreadPool,
    ) -> Result<Self, Halt> {
        let (planes, has_byte_leaves) = match &rule {
            LeafRule::Bits(stepper) => (stepper.states.planes(), false),
            LeafRule::Bytes(rule) => (rule.planes(), true),
        };
        let mut store = Store::new(planes, has_byte_leaves, budget_bytes, pool);
        Ok(Self {
            rule,
            root: store.import(pattern)?,
            store,
            elapsed: BigUint::ZERO,
            max_jump_log2: MAX_LEVEL - 3,
            collections: 0,
            jump_fuel: 0,
            latest_fuel: 0.0,
            latest_extra_cost: 0.0,
            pins: Vec::new(),
            populations: PopulationCache::default(),
            blocks: Vec::new(),
            throttle: Throttle::default(),
        })
    }

    /// Replaces the cells, and keeps the cached results. `rule` must be the same rule, at any generation.
    pub fn reload(&mut self, pattern: &Pattern, rule: LeafRule) -> Result<(), OutOfMemory> {
        self.root = self.store.import(pattern)?;
        (self.rule, self.elapsed) = (rule, BigUint::ZERO);
        (self.collections, self.jump_fuel) = (0, 0);
        self.pins.clear();
        Ok(())
    }

    /// The memory that its nodes and leaves take.
    pub fn bytes(&self) -> usize {
        self.store.bytes()
    }

    /// The length of the next jump: at most the lowest set bit of `remaining`. Short jumps are
    /// cheapest while the pattern is young, and every later jump then starts at a multiple of its
    /// length from the goal.
    fn next_jump_log2(&self, remaining: &BigUint) -> u32 {
        // Every jump, however short, passes over the whole tree. So a wide pattern starts with
        // longer jumps.
        let first =
            (self.root.level.saturating_sub(9)).clamp(MIN_FIRST_JUMP_LOG2, MAX_FIRST_JUMP_LOG2);
        let ramp = self.elapsed.bits().saturating_sub(1).max(first.into());
        let lowest_bit = remaining.trailing_zeros().unwrap_or(0);
        lowest_bit.min(ramp).min(self.max_jump_log2.into()) as u32
    }

    /// The jump that is under way, or that comes next: its generations, and its cost so far.
    pub fn current_jump(&self, remaining: &BigUint) -> (BigUint, f64) {
        let generations = BigUint::one() << self.next_jump_log2(remaining);
        (generations, self.jump_fuel as f64 * self.cost_of_fuel())
    }

    /// Works on a jump of 2^`jump_log2` generations, and returns the next root if it is complete.
    fn attempt(&mut self, jump_log2: u32, fuel: &mut Fuel) -> Result<Option<Square>, OutOfMemory> {
        let levels = self.root.level.max(jump_log2) as usize + 3;
        let given = fuel
            .0
            .min(FIRST_ATTEMPT_FUEL.max(self.jump_fuel.saturating_mul(ATTEMPT_GROWTH)));
        let worth = self
            .store
            .pool
            .threads_for(given.min(self.jump_fuel) as u64);
        let mut threads = worth.min(self.throttle.limit());
        let planes = self.store.planes;
        let room_for = |threads| Room::new(threads, planes).with_nodes(NODES_PER_LEVEL * levels);
        // With only just enough room, the ids that the threads take at once would end the attempt.
        if threads == 1 || self.store.make_room(room_for(2 * threads)).is_err() {
            threads = 1;
            self.store.make_room(room_for(1))?;
        }
        // Cells spread by at most one a generation, and must end within the middle half.
        let mut padded = self.root;
        while padded.level < (self.root.level + 2).max(jump_log2 + 3) {
            padded = self.store.writer().padded(padded);
        }
        let attempt = Attempt {
            store: &self.store,
            rule: &self.rule,
            jump_log2,
            threads,
            room: Room::new(threads, planes).with_nodes(levels),
            is_over: false.into(),
        };
        let share = (given / threads as i64).max(1);
        self.blocks
            .resize_with(threads.max(self.blocks.len()), BlockCache::default);
        let part = |(thread, blocks)| Successor::new(&attempt, thread, blocks, Fuel(share));
        let mut parts = Vec::from_iter((0..threads).zip(&mut self.blocks).map(part));
        (self.store.pool).for_each(&mut parts, 0..threads, |part, _| part.run(padded));

        self.pins.clear();
        let (mut result, mut burnt, mut repeated) = (None, levels as i64, 0);
        for part in parts {
            self.pins.extend(part.stack);
            result = result.or(part.result);
            self.latest_extra_cost += part.base_case.extra_cost();
            burnt += share - part.fuel.0;
            repeated += part.repeated_fuel;
        }
        if ThreadPool::HAS_THREADS {
            self.throttle.record(threads, burnt as f64, repeated as f64);
        }
        fuel.burn(burnt);
        self.latest_fuel += burnt as f64;
        self.jump_fuel = if result.is_some() {
            0
        } else {
            self.jump_fuel + burnt
        };
        Ok(result.map(|result| self.store.writer().trimmed(result)))
    }

    /// Frees memory, and shortens the jump if that is not enough.
    fn free_memory(&mut self, jump_log2: u32, fuel: &mut Fuel) -> Result<(), Halt> {
        fuel.burn(self.store.len() / 4);
        self.collections += 1;
        let has_room = self.collect()?;
        if has_room && (self.collections < MAX_COLLECTIONS || jump_log2 <= BASE_JUMP_LOG2) {
            return Ok(());
        }
        self.max_jump_log2 = jump_log2.checked_sub(1).ok_or(Halt::OutOfMemory)?;
        self.collections = 0;
        Ok(())
    }

    /// Collects garbage, and says whether enough memory is free to go on.
    pub fn collect(&mut self) -> Result<bool, OutOfMemory> {
        self.populations = PopulationCache::default();
        self.store.collect(&mut self.root, &mut self.pins)
    }

    fn view(&mut self) -> (View<'_>, Option<Square>) {
        if self.populations.get_mut().allocation_size() > self.store.budget_bytes / 16 {
            self.populations = PopulationCache::default();
        }
        let root = (self.root.id != EMPTY).then_some(self.root);
        let (store, populations) = (&self.store, &self.populations);
        (View { store, populations }, root)
    }
}

impl Engine for HashLife {
    fn advance(&mut self, remaining: &mut BigUint, fuel: &mut Fuel) -> Result<(), Halt> {
        (self.latest_fuel, self.latest_extra_cost) = (0.0, 0.0);
        while fuel.remains() && !remaining.is_zero() {
            let jump_log2 = self.next_jump_log2(remaining);
            let root = match self.attempt(jump_log2, fuel) {
                Ok(Some(root)) if root.level > MAX_LEVEL => return Err(Halt::TooFar),
                Ok(Some(root)) => root,
                Ok(None) => continue,
                Err(OutOfMemory) => {
                    self.free_memory(jump_log2, fuel)?;
                    continue;
                }
            };
            let jump = BigUint::one() << jump_log2;
            let was_inverted = self.rule.is_inverted();
            if let LeafRule::Bits(stepper) = &mut self.rule {
                stepper.states.add_generations((jump_log2 == 0).into());
            }
            if root == self.root && was_inverted == self.rule.is_inverted() {
                *remaining %= &jump;
            } else {
                *remaining -= &jump;
            }
            self.elapsed += jump;
            self.root = root;
            if std::mem::take(&mut self.collections) == 0 && jump_log2 == self.max_jump_log2 {
                self.max_jump_log2 = (jump_log2 + 1).min(MAX_LEVEL - 3);
            }
        }
        Ok(())
    }

    fn cost_of_fuel(&self) -> f64 {
        1.0 + self.latest_extra_cost / self.latest_fuel.max(1.0)
    }

    fn snapshot(&mut self) -> Pattern {
        if !self.store.has_room_to_export(self.root) {
            self.populations = PopulationCache::default();
            self.pins.clear();
            self.store.shrink_to(&mut self.root);
        }
        self.store.export(self.root)
    }

    fn population(&mut self) -> BigUint {
        let (view, root) = self.view();
        view.population(root)
    }

    fn bounds(&mut self) -> Option<Rect> {
        let (view, root) = self.view();
        root.map(|root| view.bounds(root, root.level))
    }

    fn paint(&mut self, canvas: &mut Canvas) {
        let level = self.root.level;
        let (view, root) = self.view();
        canvas.paint_tree(&view, root, level);
    }
}
