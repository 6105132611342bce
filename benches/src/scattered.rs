//! Patterns of many copies of one small object, far apart.

use std::collections::BTreeSet;

use crate::random::Random;

/// The side of the square in which the copies lie.
const SIDE: u32 = 1_000_000;

/// The live cells of an object that fits in 3×3, as (x, y).
pub type Object = &'static [(u32, u32)];

pub const GLIDER: Object = &[(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)];
pub const BLINKER: Object = &[(0, 1), (1, 1), (2, 1)];

/// The RLE of `count` copies of `object` at random places, under B3/S23.
pub fn rle(count: u32, object: Object) -> String {
    let mut random = Random::new("scattered");
    let mut cells = BTreeSet::new();
    for _ in 0..count {
        let [left, top] = [(); 2].map(|()| random.within(0..=SIDE - 3));
        cells.extend(object.iter().map(|(x, y)| (top + y, left + x)));
    }
    let mut text = format!("x = {SIDE}, y = {SIDE}, rule = B3/S23\n");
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
