//! Visiting every leaf or cell of a pattern. Unlike the rest of the module, this costs in
//! proportion to the cells, so callers check the size first.

use std::ops::Range;

use num_bigint::BigInt;

use super::{LATTICE_Y, LEAF_LEVEL, Leaf, NEAR_LEVEL, Node, Pattern, Point};
use crate::bits::set_bits;
use crate::rule::Area;

/// Cells of one state, side by side in a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Run {
    pub x: i64,
    pub y: i64,
    pub length: u64,
    pub state: u8,
}

impl Pattern {
    /// Each cell whose state is not 0, with that state, in no particular order.
    ///
    /// They are found as they are asked for, so it is safe to take a few from a pattern of any size.
    ///
    /// ```
    /// let glider = lifeloom_core::format::read(b"bo$2bo$3o!")?.document.pattern;
    /// assert_eq!(glider.cells().filter(|(point, _)| point.y == 2.into()).count(), 3);
    /// # Ok::<(), lifeloom_core::format::ReadError>(())
    /// ```
    pub fn cells(&self) -> impl Iterator<Item = (Point, u8)> + '_ {
        let half = BigInt::from(1) << (self.level - 1);
        let corner = Point::new(-&half, LATTICE_Y - half);
        let mut stack = Vec::from_iter(self.root().map(|root| (root, self.level, corner)));
        let leaves = std::iter::from_fn(move || {
            loop {
                let (node, level, corner) = stack.pop()?;
                if let Some(leaf) = node.as_leaf() {
                    return Some((leaf, corner));
                }
                for (quarter, child) in node.children().iter().enumerate() {
                    let Some(child) = child else { continue };
                    let offset = |side: usize| BigInt::from(side) << (level - 1);
                    let (x, y) = (offset(quarter % 2), offset(quarter / 2));
                    stack.push((child, level - 1, Point::new(&corner.x + x, &corner.y + y)));
                }
            }
        });
        leaves.flat_map(|(leaf, corner)| {
            let rows = leaf.occupied().into_iter().enumerate();
            let places = rows.flat_map(|(y, row)| set_bits(row).map(move |x| (x as usize, y)));
            places.map(move |(x, y)| (Point::new(&corner.x + x, &corner.y + y), leaf.state(x, y)))
        })
    }

    /// Whether all cells lie within 2^61 of the origin, so that their coordinates fit in an `i64`.
    /// The methods below require that.
    pub(crate) fn is_near(&self) -> bool {
        self.level <= NEAR_LEVEL
    }

    /// The number of leaves that a walk would visit. Saturates.
    pub(crate) fn leaves(&self) -> u32 {
        self.root().map_or(0, Node::leaves)
    }

    /// Visits each leaf, with the position of its top-left cell, in Z order.
    pub(crate) fn for_each_leaf(&self, visit: impl FnMut(i64, i64, &Leaf)) {
        self.for_each_leaf_in(&(i64::MIN..i64::MAX, i64::MIN..i64::MAX), visit);
    }

    /// Visits the leaves that overlap an area, as [`Self::for_each_leaf`] does.
    pub(crate) fn for_each_leaf_in(&self, area: &Area, mut visit: impl FnMut(i64, i64, &Leaf)) {
        let half = 1 << (self.level - 1);
        if let Some(root) = self.root() {
            visit_leaves(
                root,
                self.level,
                (-half, LATTICE_Y - half),
                area,
                &mut visit,
            );
        }
    }

    /// Visits the longest runs of cells whose state is not 0, in reading order.
    pub(crate) fn try_for_each_run<E>(
        &self,
        mut visit: impl FnMut(Run) -> Result<(), E>,
    ) -> Result<(), E> {
        let half = 1 << (self.level - 1);
        let band = Vec::from_iter(self.root().map(|root| (-half, root)));
        let mut open: Option<Run> = None;
        visit_band(&band, self.level, LATTICE_Y - half, &mut |x, y, state| {
            if let Some(run) = &mut open
                && (run.x + run.length as i64, run.y, run.state) == (x, y, state)
            {
                run.length += 1;
                return Ok(());
            }
            let length = 1;
            let closed = open.replace(Run {
                x,
                y,
                length,
                state,
            });
            closed.map_or(Ok(()), &mut visit)
        })?;
        open.map_or(Ok(()), visit)
    }
}

/// Visits the leaves in `area` of a node whose top-left cell is at (x, y).
fn visit_leaves(
    node: &Node,
    level: u32,
    (x, y): (i64, i64),
    area: &Area,
    visit: &mut dyn FnMut(i64, i64, &Leaf),
) {
    let overlaps = |at: i64, range: &Range<i64>| at < range.end && at + (1 << level) > range.start;
    if !overlaps(x, &area.0) || !overlaps(y, &area.1) {
        return;
    }
    if let Some(leaf) = node.as_leaf() {
        return visit(x, y, leaf);
    }
    // In a sparse pattern, a branch on each child would often be mispredicted.
    let children = node.children();
    let present = (0..4).fold(0u8, |set, at| set | u8::from(children[at].is_some()) << at);
    for quarter in set_bits(present) {
        let offset = |side: u32| i64::from(side) << (level - 1);
        let corner = (x + offset(quarter % 2), y + offset(quarter / 2));
        if let Some(child) = &children[quarter as usize] {
            visit_leaves(child, level - 1, corner, area, visit);
        }
    }
}

/// Visits the cells of a row of nodes, which are listed from west to east with their x.
fn visit_band<E>(
    band: &[(i64, &Node)],
    level: u32,
    y: i64,
    visit: &mut impl FnMut(i64, i64, u8) -> Result<(), E>,
) -> Result<(), E> {
    if band.is_empty() {
        return Ok(());
    }
    if level == LEAF_LEVEL {
        for row in 0..16 {
            for &(x, node) in band {
                let Some(leaf) = node.as_leaf() else { continue };
                let cells = leaf.planes().iter().fold(0, |all, plane| all | plane[row]);
                for column in set_bits(cells).map(|column| column as usize) {
                    visit(x + column as i64, y + row as i64, leaf.state(column, row))?;
                }
            }
        }
        return Ok(());
    }
    let half = 1 << (level - 1);
    for south in [0, 1] {
        let mut narrower = Vec::new();
        for &(x, node) in band {
            for east in [0, 1] {
                let child = node.children()[2 * south + east].as_deref();
                narrower.extend(child.map(|child| (x + half * east as i64, child)));
            }
        }
        visit_band(&narrower, level - 1, y + half * south as i64, visit)?;
    }
    Ok(())
}
