//! Advances cells that take a byte each, one 3×3 square at a time. This runs the rules of range 1
//! that no [kernel](super::kernel) can: rule files, Super and Investigator.

use std::array;

use crate::rule::{Lookup, Rule, Tree};

/// A rectangle of cells, within rows that are `stride` bytes apart.
#[derive(Clone, Copy)]
pub(super) struct Extent {
    pub width: usize,
    pub height: usize,
    pub stride: usize,
}

/// Writes the next generation of `extent` cells to the start of `next`. The rows of `cells` hold
/// them with a border of one cell on every side.
#[inline]
pub(super) fn advance(rule: &Rule, cells: &[u8], next: &mut [u8], extent: Extent) {
    let Some(Lookup::Tree(tree)) = rule.file().map(|file| &file.lookup) else {
        return by_definition(rule, cells, next, extent);
    };
    match tree.cells().len() {
        3 => by_tree::<3>(tree, cells, next, extent),
        5 => by_tree::<5>(tree, cells, next, extent),
        7 => by_tree::<7>(tree, cells, next, extent),
        _ => by_tree::<9>(tree, cells, next, extent),
    }
}

/// About how much fuel [`advance`] takes for so many `cells`.
pub(super) fn fuel(rule: &Rule, cells: usize) -> usize {
    const LOADS_PER_FUEL: usize = 200;
    let loads = match rule.file().map(|file| &file.lookup) {
        Some(Lookup::Tree(tree)) => tree.cells().len(),
        Some(Lookup::Masks(masks)) => 2 * masks.cost(),
        None => 32,
    };
    cells * loads / LOADS_PER_FUEL
}

#[inline(always)]
fn by_tree<const N: usize>(tree: &Tree, cells: &[u8], next: &mut [u8], extent: Extent) {
    let places: [usize; N] = array::from_fn(|at| tree.cells()[at]);
    match tree.listed() {
        Some(answer) => for_each_square(places, cells, next, extent, answer),
        None => for_each_square(places, cells, next, extent, |states| tree.walk(states)),
    }
}

fn by_definition(rule: &Rule, cells: &[u8], next: &mut [u8], extent: Extent) {
    let next_state = |square| match square == [0; 9] {
        true => 0,
        false => rule.next_state(square, false),
    };
    for_each_square(array::from_fn(|at| at), cells, next, extent, next_state);
}

/// Gives `next_state` the states at some `places` of each square, which count in reading order.
#[inline(always)]
fn for_each_square<const N: usize>(
    places: [usize; N],
    cells: &[u8],
    next: &mut [u8],
    extent: Extent,
    next_state: impl Fn([u8; N]) -> u8,
) {
    let Extent { width, stride, .. } = extent;
    let offsets = places.map(|place| place / 3 * stride + place % 3);
    for start in (0..extent.height).map(|y| y * stride) {
        let rows = offsets.map(|offset| &cells[start + offset..][..width]);
        let next = &mut next[start..][..width];
        for x in 0..width {
            next[x] = next_state(array::from_fn(|at| rows[at][x]));
        }
    }
}
