//! The requests that await the store's reply, each with what to do when that comes.

use super::backup::{Export, Import};
use super::boards::BoardKey;
use super::{BoardId, Listing, Loaded, Reply, Request, StoreError};
use crate::protocol::Source;

/// What to open if a saved board cannot be.
pub(crate) struct Fallback {
    pub source: Source,
    pub paused: bool,
}

/// Why the list of boards was asked for.
pub(super) enum ListFor {
    /// To show it to the user.
    Page,
    /// To open the latest board.
    Opening(Fallback),
    /// To put every board into one file.
    Export,
    /// To see which of a file's boards are stored already.
    Import(Import),
}

/// Why a board is being loaded.
pub(super) enum LoadFor {
    Opening(Option<Fallback>),
    /// To store it again with this name.
    Renaming(Option<String>),
    /// To see whether a board in memory is still stored as this tab left it, and free to use.
    Check(BoardKey),
    /// To add it to a file of boards.
    Export(Export),
}

/// What a save holds.
pub(super) enum SaveOf {
    Board(BoardKey),
    /// A stored board's own text, with another name.
    RenamedFile,
    /// One of a file's boards.
    Import(Import),
}

/// A reply, with the purpose of its request.
pub(super) enum Completed {
    List(ListFor, Result<Vec<Listing>, StoreError>),
    Load(BoardId, LoadFor, Result<Loaded, StoreError>),
    Save(SaveOf, Result<(), StoreError>),
    Delete(BoardId, Result<(), StoreError>),
}

/// Requests' ids with their purposes. There are only ever a few.
type Pending<T> = Vec<(u32, T)>;

fn take<T>(pending: &mut Pending<T>, id: u32) -> Option<T> {
    let index = pending.iter().position(|request| request.0 == id)?;
    Some(pending.remove(index).1)
}

#[derive(Default)]
pub(super) struct Requests {
    /// Those that the host has not yet taken.
    unsent: Vec<Request>,
    last_id: u32,
    lists: Pending<ListFor>,
    loads: Pending<(BoardId, LoadFor)>,
    saves: Pending<SaveOf>,
    deletes: Pending<BoardId>,
}

impl Requests {
    pub fn lock(&mut self, boards: Vec<BoardId>) {
        self.unsent.push(Request::Lock { boards });
    }

    pub fn list(&mut self, purpose: ListFor) {
        let id = self.send(|id| Request::List { id });
        self.lists.push((id, purpose));
    }

    pub fn load(&mut self, board: BoardId, purpose: LoadFor) {
        let id = self.send(|id| Request::Load { id, board });
        self.loads.push((id, (board, purpose)));
    }

    pub fn save(&mut self, board: BoardId, file: String, replaces: Option<String>, of: SaveOf) {
        let id = self.send(|id| Request::Save {
            id,
            board,
            file,
            replaces,
        });
        self.saves.push((id, of));
    }

    pub fn delete(&mut self, board: BoardId) {
        let id = self.send(|id| Request::Delete { id, board });
        self.deletes.push((id, board));
    }

    /// `None` if the reply's request has been cancelled.
    pub fn complete(&mut self, reply: Reply) -> Option<Completed> {
        Some(match reply {
            Reply::List { id, result } => Completed::List(take(&mut self.lists, id)?, result),
            Reply::Load { id, result } => {
                let (board, purpose) = take(&mut self.loads, id)?;
                Completed::Load(board, purpose, result)
            }
            Reply::Save { id, result } => Completed::Save(take(&mut self.saves, id)?, result),
            Reply::Delete { id, result } => Completed::Delete(take(&mut self.deletes, id)?, result),
        })
    }

    /// Ignores the replies that would open a board.
    pub fn cancel_opening(&mut self) {
        (self.lists).retain(|(_, purpose)| !matches!(purpose, ListFor::Opening(_)));
        (self.loads).retain(|(_, (_, purpose))| !matches!(purpose, LoadFor::Opening(_)));
    }

    pub fn is_deleting(&self, board: BoardId) -> bool {
        self.deletes.iter().any(|&(_, deleted)| deleted == board)
    }

    pub fn is_saving(&self) -> bool {
        !self.saves.is_empty()
    }

    pub fn has_unsent(&self) -> bool {
        !self.unsent.is_empty()
    }

    pub fn take_unsent(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.unsent)
    }

    fn send(&mut self, request: impl FnOnce(u32) -> Request) -> u32 {
        self.last_id = self.last_id.wrapping_add(1);
        self.unsent.push(request(self.last_id));
        self.last_id
    }
}
