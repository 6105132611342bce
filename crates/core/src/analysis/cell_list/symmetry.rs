//! The turns and flips under which a rule stays the same.
//!
//! Two objects are one kind only if such a symmetry takes one to the other. The square lattice
//! offers eight and the hexagonal one twelve, and a rule that is not isotropic keeps fewer.

use super::cell::Offset;
use crate::rule::{Neighbourhood, Rule, Table};

/// A linear map of the lattice, as the images of (1, 0) and (0, 1).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Orientation([Offset; 2]);

impl Orientation {
    pub fn apply(self, (x, y): Offset) -> Offset {
        let [east, south] = self.0;
        (x * east.0 + y * south.0, x * east.1 + y * south.1)
    }
}

/// Where the cell that has this bit in a mask of a 3×3 square lies, seen from the middle one.
pub(crate) fn offset_of_bit(bit: u32) -> Offset {
    (1 - i64::from(bit % 3), 1 - i64::from(bit / 3))
}

/// The turns and flips that leave `rule` as it is, the identity first.
pub(crate) fn orientations(rule: &Rule) -> Vec<Orientation> {
    let neighbourhood = rule.neighbourhood();
    let (turn, turns) = match neighbourhood {
        Neighbourhood::Hexagonal => (Orientation([(1, 1), (-1, 0)]), 6),
        _ => (Orientation([(0, 1), (-1, 0)]), 4),
    };
    let mut all = vec![Orientation([(1, 0), (0, 1)]), Orientation([(0, 1), (1, 0)])];
    for earlier in 0..2 * (turns - 1) {
        all.push(Orientation(all[earlier].0.map(|image| turn.apply(image))));
    }
    if let Some(table) = rule.table().filter(|it| it.counts(neighbourhood).is_none()) {
        all.retain(|&orientation| preserves(orientation, table, neighbourhood));
    }
    all
}

/// Whether the rule gives the same result for every 3×3 square and its image.
fn preserves(orientation: Orientation, table: &Table, neighbourhood: Neighbourhood) -> bool {
    let input_mask = neighbourhood.mask() | Table::CENTRE;
    let turned = |mask: u16| {
        let bits = (0..9).filter(|bit| (mask & input_mask) >> bit & 1 == 1);
        let images = bits.map(|bit| orientation.apply(offset_of_bit(bit)));
        images.fold(0, |turned, (x, y)| turned | 1 << (4 - x - 3 * y))
    };
    (0..=Table::FULL).all(|mask| table.lives(mask) == table.lives(turned(mask)))
}
