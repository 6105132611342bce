//! Moving a pattern without expanding it.
//!
//! Each node of the moved tree is a window onto a 2×2 block of the old tree's nodes of the same
//! level. All windows of a level have the same offset into their block, so a block that occurs
//! twice is cut once.

use std::array;

use hashbrown::HashMap;
use num_bigint::BigInt;

use super::node::{self, Interner, Node, Tree};
use super::{LEAF_LEVEL, Leaf, MAX_LEVEL, Pattern, Point, TooLarge};

impl Pattern {
    /// The pattern moved right by `offset.x` and down by `offset.y`.
    pub fn translated(&self, offset: &Point) -> Result<Self, TooLarge> {
        if self.is_empty() || *offset == Point::default() {
            return Ok(self.clone());
        }
        let level = self.level.max(offset.level()?) + 2;
        let half = BigInt::from(1) << (level - 1);
        let source = self.root_at(level + 1);
        let mut translator = Translator {
            offset: Point::new(&half - &offset.x, &half - &offset.y),
            memo: HashMap::new(),
            interner: Interner::default(),
        };
        let root = translator.window(node::children(&source).each_ref(), level);
        let moved = Self::from_root(&root, level);
        (moved.level <= MAX_LEVEL).then_some(moved).ok_or(TooLarge)
    }
}

struct Translator<'a> {
    /// Its lowest `level` bits are the offset of a window of that level.
    offset: Point,
    memo: HashMap<[Option<&'a Node>; 4], Tree>,
    interner: Interner,
}

impl<'a> Translator<'a> {
    fn window(&mut self, block: [&'a Tree; 4], level: u32) -> Tree {
        let key = block.map(Option::as_deref);
        let aligned = |at: &BigInt| {
            at.trailing_zeros()
                .is_none_or(|zeros| zeros >= level.into())
        };
        if key == [None; 4] || aligned(&self.offset.x) && aligned(&self.offset.y) {
            return block[0].clone();
        }
        if level == LEAF_LEVEL {
            let leaf = self.cut_leaf(block.map(node::leaf));
            return self.interner.leaf(leaf);
        }
        if let Some(known) = self.memo.get(&key) {
            return known.clone();
        }
        let start = self.offset.quarter(level, false);
        let children = array::from_fn(|child| {
            let smaller = array::from_fn(|part| {
                let x = start % 2 + child % 2 + part % 2;
                let y = start / 2 + child / 2 + part / 2;
                &node::children(block[y / 2 * 2 + x / 2])[y % 2 * 2 + x % 2]
            });
            self.window(smaller, level - 1)
        });
        let tree = self.interner.branch(children);
        self.memo.insert(key, tree.clone());
        tree
    }

    fn cut_leaf(&self, block: [Option<&Leaf>; 4]) -> Option<Leaf> {
        let low_bits = |at: &BigInt| at.iter_u32_digits().next().unwrap_or(0) as usize % 16;
        let (left, top) = (low_bits(&self.offset.x), low_bits(&self.offset.y));
        let planes = block.iter().flatten().map(|leaf| leaf.planes().len());
        Leaf::from_planes(planes.max()?, |i| {
            let parts = block.map(|leaf| leaf.map_or([0; 16], |leaf| leaf.plane(i)));
            array::from_fn(|y| {
                let (west, y) = ((top + y) / 16 * 2, (top + y) % 16);
                let row = u32::from(parts[west][y]) | u32::from(parts[west + 1][y]) << 16;
                (row >> left) as u16
            })
        })
    }
}
