//! Rules in which every pattern spreads at the speed of light.
//!
//! Take a direction with no ties, the live cell that lies furthest that way, and the position that
//! lies furthest that way among those that depend on it. That position sees this cell alone. If the
//! rule gives birth there, the new cell is the furthest in turn, and so on for ever. When two such
//! fronts move differently, the bounding box grows without end, whatever the cells are. So no
//! pattern of the rule is periodic, and none can break up into objects that are.

use crate::analysis::cell_list::offset_of_bit;
use crate::analysis::context::Context;
use crate::rule::Table;
use crate::sort;

/// These directions and their mirror images single out each corner of any set of cells in a 3×3
/// square.
const DIRECTIONS: [(i64, i64); 4] = [(1, 3), (2, 3), (3, 2), (3, 1)];

/// Whether the rule and the first cells are such that the bounding box grows for ever.
pub(super) fn spreads(context: &Context<'_>) -> bool {
    // A dying cell ahead of the live ones could block a birth.
    if (context.start.root()).is_none_or(|root| root.highest_state() > 1) {
        return false;
    }
    let tables = [false, true].map(|is_odd| context.list_rule.table(is_odd));
    let matters = |bit: &u32| {
        let decides = |table: &&Table| {
            (0..=Table::FULL).any(|mask| table.lives(mask) != table.lives(mask ^ 1 << bit))
        };
        tables.iter().any(decides)
    };
    let bits = Vec::from_iter((0..9).filter(matters));
    let mirrored = |(x, y): (i64, i64)| [(x, y), (-x, y), (x, -y), (-x, -y)];
    let fronts = DIRECTIONS
        .into_iter()
        .flat_map(mirrored)
        .filter_map(|(x, y)| {
            let along = |bit: &&u32| offset_of_bit(**bit).0 * x + offset_of_bit(**bit).1 * y;
            let rearmost = *bits.iter().min_by_key(along)?;
            // Only under a two-state rule is it certain that no dying cell lies in the way of a front
            // that does not move outwards.
            let is_clear = along(&&rearmost) < 0 || context.rule.states() == 2;
            (is_clear && tables.iter().all(|table| table.lives(1 << rearmost))).then_some(rearmost)
        });
    sort::set_of(fronts).len() >= 2
}
