//! Copying a [`Pattern`] into the store, and out of it.

use hashbrown::HashMap;

use super::arena::{EMPTY, Id};
use super::leaf::Cells;
use super::store::{Room, Square, Store};
use super::writer::Writer;
use crate::engine::OutOfMemory;
use crate::pattern::{self, LEAF_LEVEL, MAX_PLANES, Pattern, Tree};

/// What a node or a leaf costs once it is part of a [`Pattern`], with the table that exports it while
/// that doubles.
pub(super) const EXPORT_BYTES: usize = 140;

impl Store {
    pub fn import(&mut self, pattern: &Pattern) -> Result<Square, OutOfMemory> {
        let level = pattern.level();
        let id = self.import_node(pattern.root(), level, &mut HashMap::new())?;
        Ok(Square { id, level })
    }

    /// A writer that has room for one node, or one leaf of a pattern.
    fn writer_for_one(&mut self) -> Result<Writer<'_>, OutOfMemory> {
        self.make_room(Room::new(1, self.planes))?;
        Ok(self.writer())
    }

    fn import_node<'a>(
        &mut self,
        node: Option<&'a pattern::Node>,
        level: u32,
        memo: &mut HashMap<&'a pattern::Node, Id>,
    ) -> Result<Id, OutOfMemory> {
        let Some(node) = node else { return Ok(EMPTY) };
        if let Some(leaf) = node.as_leaf().filter(|_| !self.has_byte_leaves) {
            let (mut writer, mut ids) = (self.writer_for_one()?, [EMPTY; MAX_PLANES]);
            for (id, cells) in ids
                .iter_mut()
                .zip(leaf.planes().iter().map(Cells::from_rows))
            {
                *id = writer.leaf(&cells);
            }
            return Ok(writer.join_planes(ids));
        }
        if let Some(&id) = memo.get(node) {
            return Ok(id);
        }
        let id = if let Some(leaf) = node.as_leaf() {
            self.writer_for_one()?
                .import_bytes(&leaf.states(), (0, 0), LEAF_LEVEL)
        } else {
            let mut children = [EMPTY; 4];
            for (id, child) in children.iter_mut().zip(node.children()) {
                *id = self.import_node(child.as_deref(), level - 1, memo)?;
            }
            self.writer_for_one()?.join(children, level)
        };
        memo.insert(node, id);
        Ok(id)
    }

    pub fn export(&self, root: Square) -> Pattern {
        Pattern::from_root(&self.export_square(root, &mut HashMap::new()), root.level)
    }

    fn export_square(&self, square: Square, memo: &mut HashMap<Square, Tree>) -> Tree {
        if square.id == EMPTY {
            return None;
        }
        if let Some(cached) = memo.get(&square) {
            return cached.clone();
        }
        let tree = if square.level == LEAF_LEVEL {
            pattern::Node::leaf(self.cells(square.id))
        } else {
            let level = square.level - 1;
            let export = |id| self.export_square(Square { id, level }, memo);
            pattern::Node::branch(self.children(square.id).map(export))
        };
        memo.insert(square, tree.clone());
        tree
    }
}
