//! What a typed rule means on a board, and what changing to it would cost.

use lifeloom_core::{Grid, Pattern, Rule};

use crate::protocol::{Notice, RuleMistake};

/// The rule that `text` names. A board with a `fixed` grid puts the rule on that grid.
pub(crate) fn parse(text: &str, fixed: Option<Grid>) -> Result<Rule, RuleMistake> {
    let rule: Rule = text.parse()?;
    match fixed {
        None => Ok(rule),
        Some(grid) if [grid, Grid::UNBOUNDED].contains(&rule.grid()) => Ok(rule.with_grid(grid)),
        Some(_) => Err(RuleMistake::GridIsFixed),
    }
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
