//! Editing: single cells, rectangles, and one pattern combined with another.

use std::array;

use hashbrown::HashMap;
use num_bigint::BigInt;

use super::leaf::Bitmap;
use super::node::{self, Interner, Node, Tree};
use super::{LEAF_LEVEL, Leaf, MAX_PLANES, Pattern, Point, Rect, TooLarge};
use crate::rule::Grid;

impl Pattern {
    /// The state of the cell at `point`.
    pub fn get(&self, point: &Point) -> u8 {
        let point = point.on_lattice();
        if !point.level().is_ok_and(|level| level <= self.level) {
            return 0;
        }
        let mut tree = &self.root;
        for level in (LEAF_LEVEL + 1..=self.level).rev() {
            tree = &node::children(tree)[point.quarter(level, level == self.level)];
        }
        node::leaf(tree).map_or(0, |leaf| leaf.state(in_leaf(&point.x), in_leaf(&point.y)))
    }

    /// A copy in which each of `cells` has the given state. Of two at one point, the later wins.
    pub fn with_cells(
        &self,
        cells: impl IntoIterator<Item = (Point, u8)>,
    ) -> Result<Self, TooLarge> {
        let mut level = self.level;
        let mut edits = Vec::new();
        for (point, state) in cells {
            let point = point.on_lattice();
            level = level.max(point.level()?);
            edits.push((point, state));
        }
        let root = edit(&self.root_at(level), level, true, edits);
        Ok(Self::from_root(&root, level))
    }

    /// The cells of both patterns. Where both have one, it takes its state from `other`.
    #[must_use]
    pub fn union(&self, other: &Self) -> Self {
        self.combine(other, Blend::Over)
    }

    /// The cells that `other` has none on top of.
    #[must_use]
    pub fn difference(&self, other: &Self) -> Self {
        self.combine(other, Blend::Erase)
    }

    /// The cells of each pattern where the other has none.
    #[must_use]
    pub fn symmetric_difference(&self, other: &Self) -> Self {
        self.combine(other, Blend::Toggle)
    }

    /// A rectangle with every cell in `state`. Its cost is proportional to the number of digits in
    /// its sides.
    pub fn rectangle(rect: &Rect, state: u8) -> Result<Self, TooLarge> {
        let level = |corner: Point| corner.on_lattice().level();
        let level = level(rect.corner())?.max(level(rect.end())?);
        Ok(Self::filled(rect, state, level))
    }

    /// The cells that lie outside `rect`.
    #[must_use]
    pub fn cleared(&self, rect: &Rect) -> Self {
        self.difference(&Self::filled(rect, 1, self.level))
    }

    /// The cells that lie in `rect`.
    #[must_use]
    pub fn cropped(&self, rect: &Rect) -> Self {
        self.combine(&Self::filled(rect, 1, self.level), Blend::Mask)
    }

    /// The cells that lie in `grid`.
    pub(crate) fn within(&self, grid: Grid) -> Self {
        match grid {
            Grid::UNBOUNDED => self.clone(),
            _ => self.cropped(&grid.clipped_bounds(self.level)),
        }
    }

    /// The part of `rect` that a root of `level` reaches, with every cell in `state`.
    pub(super) fn filled(rect: &Rect, state: u8, level: u32) -> Self {
        let half = BigInt::from(1) << (level - 1);
        let (start, end) = (rect.corner().on_lattice(), rect.end().on_lattice());
        let edges = [start.x, end.x, start.y, end.y].map(|edge| edge + &half);
        Self::from_root(&fill(edges, level, state, &mut HashMap::new()), level)
    }

    fn combine(&self, other: &Self, blend: Blend) -> Self {
        let level = self.level.max(other.level);
        let (below, above) = (self.root_at(level), other.root_at(level));
        let mut combiner = Combiner {
            blend,
            memo: HashMap::new(),
            interner: Interner::default(),
        };
        Self::from_root(&combiner.combine(&below, &above), level)
    }
}

fn in_leaf(at: &BigInt) -> usize {
    (0..LEAF_LEVEL).fold(0, |sum, bit| sum | usize::from(at.bit(bit.into())) << bit)
}

/// Copies the paths that lead to `edits`, and shares the rest.
fn edit(tree: &Tree, level: u32, is_root: bool, edits: Vec<(Point, u8)>) -> Tree {
    if edits.is_empty() {
        return tree.clone();
    }
    if level == LEAF_LEVEL {
        return Node::leaf(edit_leaf(node::leaf(tree), &edits));
    }
    let mut parts: [Vec<_>; 4] = Default::default();
    for edit in edits {
        parts[edit.0.quarter(level, is_root)].push(edit);
    }
    let mut children = node::children(tree).clone();
    for (child, part) in children.iter_mut().zip(parts) {
        *child = edit(child, level - 1, false, part);
    }
    Node::branch(children)
}

fn edit_leaf(leaf: Option<&Leaf>, edits: &[(Point, u8)]) -> Option<Leaf> {
    let mut planes: [Bitmap; MAX_PLANES] =
        array::from_fn(|i| leaf.map_or([0; 16], |leaf| leaf.plane(i)));
    for (point, state) in edits {
        let (x, y) = (in_leaf(&point.x), in_leaf(&point.y));
        for (bit, plane) in planes.iter_mut().enumerate() {
            plane[y] = plane[y] & !(1 << x) | u16::from(state >> bit & 1) << x;
        }
    }
    Leaf::from_planes(MAX_PLANES, |i| planes[i])
}

/// A square with the columns `edges[0]..edges[1]` of the rows `edges[2]..edges[3]` filled. Once
/// clipped, a level has at most nine different sets of edges.
fn fill(
    edges: [BigInt; 4],
    level: u32,
    state: u8,
    memo: &mut HashMap<(u32, [BigInt; 4]), Tree>,
) -> Tree {
    let side: BigInt = BigInt::from(1) << level;
    let key = (level, edges.map(|at| at.clamp(BigInt::ZERO, side.clone())));
    let edges = &key.1;
    if edges[0] == edges[1] || edges[2] == edges[3] {
        return None;
    }
    if let Some(known) = memo.get(&key) {
        return known.clone();
    }
    let tree = if level == LEAF_LEVEL {
        Node::leaf(fill_leaf(edges, state))
    } else {
        let half: BigInt = side >> 1;
        Node::branch(array::from_fn(|quarter| {
            let moved = |i: usize| &edges[i] - &half * (quarter >> (i / 2) & 1);
            fill(array::from_fn(moved), level - 1, state, memo)
        }))
    };
    memo.insert(key, tree.clone());
    tree
}

fn fill_leaf(edges: &[BigInt; 4], state: u8) -> Option<Leaf> {
    let [left, right, top, bottom] = edges.each_ref().map(|at| at.try_into().unwrap_or(0usize));
    let mut bitmap = [0; 16];
    bitmap[top..bottom].fill(((1u32 << right) - (1 << left)) as u16);
    Leaf::from_planes(MAX_PLANES, |i| {
        if state >> i & 1 == 1 { bitmap } else { [0; 16] }
    })
}

#[derive(Clone, Copy)]
enum Blend {
    /// The upper pattern's cells cover the lower one's.
    Over,
    /// The lower pattern's cells stay where the upper one has cells.
    Mask,
    /// The lower pattern's cells stay where the upper one has none.
    Erase,
    /// Either pattern's cells stay where the other has none.
    Toggle,
}

struct Combiner<'a> {
    blend: Blend,
    memo: HashMap<(&'a Node, &'a Node), Tree>,
    interner: Interner,
}

impl<'a> Combiner<'a> {
    fn combine(&mut self, below: &'a Tree, above: &'a Tree) -> Tree {
        let (Some(lower), Some(upper)) = (below.as_deref(), above.as_deref()) else {
            return match self.blend {
                Blend::Over | Blend::Toggle => below.clone().or_else(|| above.clone()),
                Blend::Mask => None,
                Blend::Erase => below.clone(),
            };
        };
        if lower == upper {
            return (below.clone()).filter(|_| matches!(self.blend, Blend::Over | Blend::Mask));
        }
        if let (Some(lower), Some(upper)) = (lower.as_leaf(), upper.as_leaf()) {
            return match self.blend.leaves(lower, upper) {
                Some(leaf) if leaf == *lower => below.clone(),
                leaf => self.interner.leaf(leaf),
            };
        }
        if let Some(known) = self.memo.get(&(lower, upper)) {
            return known.clone();
        }
        let children = array::from_fn(|i| self.combine(&lower.children()[i], &upper.children()[i]));
        let tree = if children == *lower.children() {
            below.clone()
        } else {
            self.interner.branch(children)
        };
        self.memo.insert((lower, upper), tree.clone());
        tree
    }
}

impl Blend {
    fn leaves(self, lower: &Leaf, upper: &Leaf) -> Option<Leaf> {
        let (taken, covered) = (lower.occupied(), upper.occupied());
        Leaf::from_planes(lower.planes().len().max(upper.planes().len()), |i| {
            let (lower, upper) = (lower.plane(i), upper.plane(i));
            array::from_fn(|y| match self {
                Self::Over => lower[y] & !covered[y] | upper[y],
                Self::Mask => lower[y] & covered[y],
                Self::Erase => lower[y] & !covered[y],
                Self::Toggle => lower[y] & !covered[y] | upper[y] & !taken[y],
            })
        })
    }
}
