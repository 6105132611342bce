//! Rule files: Golly's `.rule` format, which defines a rule of range 1 with any states.
//!
//! A file's `@TREE` is read into a [`Tree`], and its `@TABLE` is compiled into one. A table whose
//! tree would be too large becomes [`Masks`], which are slower.

mod built_in;
mod compile;
mod fault;
mod looks;
mod masks;
mod row;
mod sections;
mod table;
#[cfg(test)]
mod tests;
mod tree;

use std::sync::Arc;

use super::{Family, Grid, Rule, Transition};
pub(super) use built_in::{von_neumann_rule, well_known_rule};
pub use fault::RuleFault;
pub(crate) use fault::{FaultAt, MAX_RULE_FILE_BYTES};
use looks::Looks;
use masks::Masks;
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
    pub text: String,
    pub lookup: Lookup,
    /// The rows that it was made from, if it was.
    table: Option<RuleTable>,
    pub(super) looks: Looks,
}

/// What finds a cell's next state.
pub(crate) enum Lookup {
    Tree(Tree),
    Masks(Masks),
}

impl Lookup {
    fn of_table(table: &RuleTable) -> Result<Self, FaultAt> {
        match compile::compile(table) {
            Ok(tree) => Ok(Self::Tree(tree)),
            Err(fault) => Masks::new(table).map(Self::Masks).ok_or(fault),
        }
    }

    /// The next state of the middle of a square, whose states the rule must have.
    pub fn next_state(&self, square: [u8; 9]) -> u8 {
        match self {
            Self::Tree(tree) => tree.walk(tree.cells().iter().map(|&cell| [square[cell]]))[0],
            Self::Masks(masks) => masks.next_state(square),
        }
    }
}

impl Rule {
    /// The rule called `name` that `sections` define.
    pub(crate) fn from_sections(
        name: &str,
        sections: &Sections<'_>,
        origin: Origin,
    ) -> Result<Self, FaultAt> {
        let (states, neighbourhood, lookup, table) = match (&sections.table, &sections.tree) {
            (Some(section), _) => {
                let table = RuleTable::parse(section)?;
                let lookup = Lookup::of_table(&table)?;
                (table.states, table.neighbourhood(), lookup, Some(table))
            }
            (_, Some(section)) => {
                let tree = Tree::parse(section)?;
                (tree.states, tree.neighbourhood(), Lookup::Tree(tree), None)
            }
            _ => return Err(RuleFault::NoDefinition.into()),
        };
        if lookup.next_state([0; 9]) != 0 {
            let row = table.as_ref().and_then(|table| table.first_match([0; 9]));
            let line = row.map(|(row, _)| row.line);
            return Err((RuleFault::EmptySpaceChanges, line).into());
        }
        let file = RuleFile {
            name: name.to_owned(),
            text: sections.to_text(name),
            lookup,
            table,
            looks: Looks::parse(sections, states),
        };
        Ok(Self {
            transition: Transition::File(Arc::new(file), origin),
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
            Transition::File(file, Origin::Folder | Origin::Attached) => Some(&file.text),
            _ => None,
        }
    }

    /// The rule's file, if a pattern that is saved without it could not find it again.
    pub(crate) fn attached_text(&self) -> Option<&str> {
        let is_attached = matches!(self.transition, Transition::File(_, Origin::Attached));
        self.file_text().filter(|_| is_attached)
    }

    /// The same rule, whose file is [written](crate::format::write) after a pattern even if it was
    /// found in a folder. That pattern can then be read anywhere.
    #[must_use]
    pub fn with_file_attached(&self) -> Self {
        let mut rule = self.clone();
        if let Transition::File(_, origin @ Origin::Folder) = &mut rule.transition {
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
        if let Transition::File(_, origin @ Origin::Attached) = &mut rule.transition {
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
