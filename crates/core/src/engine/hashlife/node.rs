//! A node of the tree, and the result that is cached in it.

use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};

use super::arena::{Arena, EMPTY, Id, Item, mix};

/// Says which jump a node's result is for.
pub(super) type Tag = u16;
pub(super) const NO_RESULT: Tag = 0;
/// A thread is computing the result.
const CLAIMED: Tag = 1;
/// The tags from this one on are those of results.
pub(super) const FIRST_RESULT_TAG: Tag = 2;

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub children: [Id; 4],
    pub state: State,
}

/// The last word of a node, which is read and written whole.
#[derive(Clone, Copy)]
pub(super) struct State {
    pub result: Id,
    pub level: u16,
    pub tag: Tag,
}

impl State {
    #[inline(always)]
    pub fn new(level: u32, result: Id, tag: Tag) -> Self {
        let level = level as u16;
        Self { result, level, tag }
    }

    #[inline(always)]
    fn from_word(word: u64) -> Self {
        Self::new((word >> 32) as u32, word as Id, (word >> 48) as Tag)
    }

    #[inline(always)]
    fn word(self) -> u64 {
        u64::from(self.result) | u64::from(self.level) << 32 | u64::from(self.tag) << 48
    }
}

impl Node {
    #[inline(always)]
    pub fn new(children: [Id; 4], level: u32) -> Self {
        let state = State::new(level, EMPTY, NO_RESULT);
        Self { children, state }
    }
}

impl Item<3> for Node {
    /// The level is compared too, because a leaf and a node can have the same id.
    const LAST_WORD_KEY: u64 = 0xffff << 32;

    #[inline(always)]
    fn from_words([north, south, state]: [u64; 3]) -> Self {
        Self {
            children: children_of(north, south),
            state: State::from_word(state),
        }
    }

    #[inline(always)]
    fn words(&self) -> [u64; 3] {
        let [nw, ne, sw, se] = self.children.map(u64::from);
        [nw | ne << 32, sw | se << 32, self.state.word()]
    }

    #[inline(always)]
    fn hash(&self) -> u64 {
        let [north, south, _] = self.words();
        mix(north, south)
    }

    #[inline(always)]
    fn is_blank(&self) -> bool {
        let [north, south, _] = self.words();
        north | south == 0
    }
}

#[inline(always)]
fn children_of(north: u64, south: u64) -> [Id; 4] {
    [north, north >> 32, south, south >> 32].map(|id| id as Id)
}

pub(super) type Nodes = Arena<Node, 3>;

impl Nodes {
    #[inline(always)]
    pub fn children(&self, node: Id) -> [Id; 4] {
        let [north, south, _] = self.words(node);
        children_of(north.load(Relaxed), south.load(Relaxed))
    }

    #[inline(always)]
    pub fn state(&self, node: Id) -> State {
        State::from_word(self.words(node)[2].load(Acquire))
    }

    #[inline(always)]
    pub fn set_state(&self, node: Id, state: State) {
        self.words(node)[2].store(state.word(), Release);
    }

    /// Marks a node as being computed, unless it is already, or has its result for `tag`.
    #[inline(always)]
    pub fn claim(&self, node: Id, tag: Tag, is_shared: bool) -> bool {
        let is_free = |old| old != tag && old != CLAIMED;
        if is_shared {
            return self.retag(node, CLAIMED, is_free);
        }
        let old = self.state(node);
        is_free(old.tag) && {
            self.set_state(node, State::new(old.level.into(), EMPTY, CLAIMED));
            true
        }
    }

    /// Gives up a claim. A result that another thread has stored meanwhile is kept.
    pub fn release(&self, node: Id) {
        self.retag(node, NO_RESULT, |old| old == CLAIMED);
    }

    fn retag(&self, node: Id, tag: Tag, is_allowed: impl Fn(Tag) -> bool) -> bool {
        let change = |word| {
            let old = State::from_word(word);
            is_allowed(old.tag).then(|| State::new(old.level.into(), EMPTY, tag).word())
        };
        self.words(node)[2]
            .fetch_update(Relaxed, Relaxed, change)
            .is_ok()
    }
}
