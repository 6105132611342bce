//! A host's store, in memory, shared by a user's tabs.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use lifeloom_workbench::storage::{BoardId, Listing, Loaded, Store, StoreError};

#[derive(Default)]
pub struct Contents {
    /// Each board's text, and the number of its save.
    pub files: HashMap<BoardId, (String, u64)>,
    /// The result of every save and deletion, if they are not to work.
    pub fault: Option<StoreError>,
    pub saves: u64,
    /// Which tab has locked each board.
    locks: HashMap<BoardId, u64>,
}

pub type SharedContents = Rc<RefCell<Contents>>;

/// One tab's access to the contents.
pub struct MemoryStore<'a> {
    pub contents: &'a mut Contents,
    pub tab: u64,
}

impl MemoryStore<'_> {
    fn is_in_use(&self, board: BoardId) -> bool {
        (self.contents.locks.get(&board)).is_some_and(|&tab| tab != self.tab)
    }

    fn check(&self, conflicts: bool) -> Result<(), StoreError> {
        let error = self.contents.fault.clone();
        (error.or(conflicts.then_some(StoreError::Conflict))).map_or(Ok(()), Err)
    }
}

impl Store for MemoryStore<'_> {
    fn lock(&mut self, boards: &[BoardId]) {
        self.contents.locks.retain(|_, tab| *tab != self.tab);
        for &board in boards {
            self.contents.locks.entry(board).or_insert(self.tab);
        }
    }

    fn list(&mut self) -> Result<Vec<Listing>, StoreError> {
        let listing = |(&id, (file, time)): (_, &(String, u64))| Listing {
            id,
            header: file.lines().next().unwrap().into(),
            saved_at_ms: *time,
        };
        Ok(self.contents.files.iter().map(listing).collect())
    }

    fn load(&mut self, board: BoardId) -> Result<Loaded, StoreError> {
        Ok(Loaded {
            file: self.contents.files.get(&board).map(|it| it.0.clone()),
            in_use: self.is_in_use(board),
        })
    }

    fn save(
        &mut self,
        board: BoardId,
        file: &str,
        replaces: Option<&str>,
    ) -> Result<(), StoreError> {
        let old = self.contents.files.get(&board);
        self.check(old.is_some_and(|old| old.0.lines().next() != replaces))?;
        self.contents.saves += 1;
        (self.contents.files).insert(board, (file.into(), self.contents.saves));
        Ok(())
    }

    fn delete(&mut self, board: BoardId) -> Result<(), StoreError> {
        self.check(self.is_in_use(board))?;
        self.contents.files.remove(&board);
        Ok(())
    }
}
