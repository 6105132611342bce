//! Patterns of many copies of one small object, far apart.

use std::collections::BTreeSet;

use crate::random::Random;

/// The corners of any two copies are more than this far apart, across or down.
const CLEARANCE: u32 = 5;

/// The live cells of an object that fits in 3×3, as (x, y).
pub type Object = &'static [(u32, u32)];

pub const GLIDER: Object = &[(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)];
pub const BLINKER: Object = &[(0, 1), (1, 1), (2, 1)];

/// The RLE of `count` copies of `object` under B3/S23, at random places in a square of this side.
/// No two touch, so the square must have ample room.
pub fn rle(count: usize, object: Object, side: u32) -> String {
    let mut random = Random::new("scattered");
    let (mut corners, mut cells) = (BTreeSet::new(), BTreeSet::new());
    while corners.len() < count {
        let [left, top] = [(); 2].map(|()| random.within(0..=side - 3));
        let around = |at: u32| at.saturating_sub(CLEARANCE)..=at + CLEARANCE;
        if !around(top).any(|y| around(left).any(|x| corners.contains(&(y, x)))) {
            corners.insert((top, left));
            cells.extend(object.iter().map(|(x, y)| (top + y, left + x)));
        }
    }
    // A size of 0 stands for an unknown one.
    let mut text = String::from("x = 0, y = 0, rule = B3/S23\n");
    let (mut row, mut column) = (0, 0);
    for (y, x) in cells {
        if y > row {
            text += &format!("{}$\n", y - row);
            (row, column) = (y, 0);
        }
        if x > column {
            text += &format!("{}b", x - column);
        }
        text.push('o');
        column = x + 1;
    }
    text + "!\n"
}
