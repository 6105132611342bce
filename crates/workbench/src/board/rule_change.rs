//! What a typed rule means on a board, and what changing to it would cost.

use lifeloom_core::format::RuleLibrary;
use lifeloom_core::{Grid, Pattern, Rule};

use crate::protocol::{Notice, RuleMistake};

/// The rule that `text` names, on the `old` rule's grid unless it names another. Deleting the grid
/// from the old rule's text removes it. A board whose grid `is_fixed` can have no other.
pub(crate) fn parse(
    text: &str,
    rules: &RuleLibrary,
    old: &Rule,
    is_fixed: bool,
) -> Result<Rule, RuleMistake> {
    let rule = rules.parse(&text.replace('：', ":"))?.with_file_attached();
    let names_grid = text.contains([':', '：']);
    let deletes_grid = text.trim() == old.with_grid(Grid::UNBOUNDED).to_string();
    if is_fixed && ![old.grid(), Grid::UNBOUNDED].contains(&rule.grid()) {
        Err(RuleMistake::GridIsFixed)
    } else if is_fixed && !runs_on(&rule, old.grid()) {
        let least = 2 * rule.range();
        Err(RuleMistake::GridTooSmall { least })
    } else if !is_fixed && (names_grid || deletes_grid) {
        Ok(rule)
    } else {
        Ok(rule.with_grid(old.grid()))
    }
}

/// Larger than Life has no twisted grids, and none with a side of less than twice its range.
pub(crate) fn runs_on(rule: &Rule, grid: Grid) -> bool {
    rule.with_grid(grid).grid() == grid
}

/// Refuses a change of rule that would not leave every cell as it is.
pub(crate) fn check_nothing_is_lost(cells: &Pattern, old: &Rule, new: &Rule) -> Result<(), Notice> {
    let kept = cells.converted(old, new);
    if kept == *cells {
        return Ok(());
    }
    let inside = cells.fitted_to(&old.with_grid(new.grid())).population();
    Err(Notice::RuleWouldDrop {
        outside: (cells.population() - &inside).into(),
        stateless: (inside - kept.population()).into(),
    })
}
