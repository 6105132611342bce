//! Rule files: Golly's `.rule` format, which defines a rule of range 1 with any states.
//!
//! A file's `@TREE` is read into a [`Tree`], and its `@TABLE` is compiled into one. So the engines
//! know only trees.

mod built_in;
mod compile;
mod fault;
mod looks;
mod row;
mod sections;
mod table;
#[cfg(test)]
mod tests;
mod tree;

use std::sync::Arc;

use super::{Family, Grid, Neighbourhood, Rule, Transition};
pub(super) use built_in::{von_neumann_rule, well_known_rule};
pub use fault::RuleFault;
pub(crate) use fault::{FaultAt, MAX_RULE_FILE_BYTES};
use looks::Looks;
pub(crate) use sections::{Sections, declared_name};
use table::RuleTable;
pub(crate) use tree::Tree;

/// Where a rule file came from, which decides whether a saved pattern needs a copy of it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Origin {
    BuiltIn,
    /// A folder, in which it can be found again.
    Folder,
    /// The pattern's own text or its zip, or the caller's memory.
    Attached,
}

/// A rule file that has been read.
pub(crate) struct RuleFile {
    pub(super) name: String,
    /// A file that gives this rule and its looks by itself.
    pub(super) text: String,
    pub tree: Tree,
    /// The rows that the tree was compiled from, if it was.
    table: Option<RuleTable>,
    pub(super) looks: Looks,
}

impl Rule {
    /// The rule called `name` that `sections` define.
    pub(crate) fn from_sections(
        name: &str,
        sections: &Sections<'_>,
        origin: Origin,
    ) -> Result<Self, FaultAt> {
        let (tree, table) = match (&sections.table, &sections.tree) {
            (Some(section), _) => {
                let table = RuleTable::parse(section)?;
                (compile::compile(&table)?, Some(table))
            }
            (_, Some(section)) => (Tree::parse(section)?, None),
            _ => return Err(RuleFault::NoDefinition.into()),
        };
        if tree.next_state([0; 9]) != 0 {
            let row = table.as_ref().and_then(|table| table.first_match([0; 9]));
            let line = row.map(|(row, _)| row.line);
            return Err((RuleFault::EmptySpaceChanges, line).into());
        }
        let states = tree.states();
        let neighbourhood = match (&table, tree.cells().len()) {
            (Some(table), _) => table.neighbourhood(),
            (_, 5) => Neighbourhood::VonNeumann,
            _ => Neighbourhood::Moore,
        };
        let file = RuleFile {
            name: name.to_owned(),
            text: sections.to_text(name),
            tree,
            table,
            looks: Looks::parse(sections, states),
        };
        Ok(Self {
            transition: Transition::Tree(Arc::new(file), origin),
            neighbourhood,
            family: Family::File,
            states,
            grid: Grid::UNBOUNDED,
        })
    }

    /// The text of the rule's file, if it has one that is not built in. It has all that
    /// [`RuleLibrary::add_file`](crate::format::RuleLibrary::add_file) needs to give this rule again.
    pub fn file_text(&self) -> Option<&str> {
        match &self.transition {
            Transition::Tree(file, Origin::Folder | Origin::Attached) => Some(&file.text),
            _ => None,
        }
    }

    /// The rule's file, if a pattern that is saved without it could not find it again.
    pub(crate) fn attached_text(&self) -> Option<&str> {
        let is_attached = matches!(self.transition, Transition::Tree(_, Origin::Attached));
        self.file_text().filter(|_| is_attached)
    }

    /// The same rule, whose file is [written](crate::format::write) after a pattern even if it was
    /// found in a folder. That pattern can then be read anywhere.
    #[must_use]
    pub fn with_file_attached(&self) -> Self {
        let mut rule = self.clone();
        if let Transition::Tree(_, origin @ Origin::Folder) = &mut rule.transition {
            *origin = Origin::Attached;
        }
        rule
    }

    /// The same rule, which is only named when a pattern is written. Whoever reads that pattern must
    /// have the file.
    #[doc(hidden)]
    #[must_use]
    pub fn with_file_detached(&self) -> Self {
        let mut rule = self.clone();
        if let Transition::Tree(_, origin @ Origin::Attached) = &mut rule.transition {
            *origin = Origin::Folder;
        }
        rule
    }

    /// The row of the rule's table that decides the middle of a 3×3 square: the number of its line,
    /// and its text. `Some(None)` means that no row matches, and `None` that the rule has no table.
    #[doc(hidden)]
    pub fn matching_row(&self, square: [u8; 9]) -> Option<Option<(usize, &str)>> {
        let file = self.file()?;
        let table = file.table.as_ref()?;
        let line = table.first_match(square).map(|(row, _)| row.line);
        let mut lines = Sections::parse(&file.text).table?.text.lines();
        Some(line.and_then(|line| Some((line, lines.nth(line - table.first_line)?))))
    }
}
