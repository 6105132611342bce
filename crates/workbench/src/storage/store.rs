//! What a workbench asks of its host's store: a folder, or the browser's IndexedDB.
//!
//! A board is stored as a text under its id. Its first line, the *header*, is different for every
//! save. No save overwrites another tab's, because it names the header that it expects to find.
//!
//! `tests/storage-contract.json`, at the root of the repository, has the cases that every store
//! must pass. Each step there is a tab's number, its request, and the reply, with the list of
//! boards sorted by id and their times set to 0.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::protocol::Notice;

/// Names a stored board. It prints as 16 hexadecimal digits, so it is safe in a file's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
pub struct BoardId(pub(super) u64);

/// The text is not a [`BoardId`].
#[derive(Debug)]
pub struct NotAnId;

impl fmt::Display for BoardId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl FromStr for BoardId {
    type Err = NotAnId;

    fn from_str(text: &str) -> Result<Self, NotAnId> {
        let id = u64::from_str_radix(text, 16).map(Self).ok();
        id.filter(|id| id.to_string() == text).ok_or(NotAnId)
    }
}

impl Serialize for BoardId {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for BoardId {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let id = String::deserialize(deserializer)?.parse();
        id.map_err(|NotAnId| de::Error::custom("not a board's id"))
    }
}

impl From<NotAnId> for Notice {
    fn from(_: NotAnId) -> Self {
        Self::NoSuchBoard
    }
}

/// One tab's access to the stored boards, which other tabs may be using too.
pub trait Store {
    /// Marks these boards, and no others, as open in this tab, unless another tab has them.
    fn lock(&mut self, boards: &[BoardId]);

    /// Every stored board, in any order.
    fn list(&mut self) -> Result<Vec<Listing>, StoreError>;

    /// One stored board.
    fn load(&mut self, board: BoardId) -> Result<Loaded, StoreError>;

    /// Stores a board, whole or not at all. It is a [`StoreError::Conflict`] if one is stored under
    /// that id, and its header is not `replaces`.
    fn save(
        &mut self,
        board: BoardId,
        file: &str,
        replaces: Option<&str>,
    ) -> Result<(), StoreError>;

    /// Deletes a board. It is a [`StoreError::Conflict`] if another tab has it open.
    fn delete(&mut self, board: BoardId) -> Result<(), StoreError>;
}

/// A call of a [`Store`]'s method, as a message. A host carries them out in order. The [`Reply`]
/// repeats the `id`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "StoreRequest"))]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Request {
    /// This one has no reply.
    Lock {
        boards: Vec<BoardId>,
    },
    List {
        id: u32,
    },
    Load {
        id: u32,
        board: BoardId,
    },
    Save {
        id: u32,
        board: BoardId,
        file: String,
        replaces: Option<String>,
    },
    Delete {
        id: u32,
        board: BoardId,
    },
}

/// The result of the [`Request`] with the same `id`. Replies may arrive in any order.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "StoreReply", tag = "type"))]
#[serde(rename_all = "camelCase")]
pub enum Reply {
    List {
        id: u32,
        result: Result<Vec<Listing>, StoreError>,
    },
    Load {
        id: u32,
        result: Result<Loaded, StoreError>,
    },
    Save {
        id: u32,
        result: Result<(), StoreError>,
    },
    Delete {
        id: u32,
        result: Result<(), StoreError>,
    },
}

impl Request {
    /// Has `store` carry this out.
    pub fn run(self, store: &mut impl Store) -> Option<Reply> {
        Some(match self {
            Self::Lock { boards } => {
                store.lock(&boards);
                return None;
            }
            Self::List { id } => Reply::List {
                id,
                result: store.list(),
            },
            Self::Load { id, board } => Reply::Load {
                id,
                result: store.load(board),
            },
            Self::Save {
                id,
                board,
                file,
                replaces,
            } => {
                let result = store.save(board, &file, replaces.as_deref());
                Reply::Save { id, result }
            }
            Self::Delete { id, board } => Reply::Delete {
                id,
                result: store.delete(board),
            },
        })
    }
}

/// A board in a store's list.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Listing {
    pub id: BoardId,
    /// The first line of its text.
    pub header: String,
    /// When it was stored, in milliseconds since 1970.
    #[cfg_attr(test, ts(type = "number"))]
    pub saved_at_ms: u64,
}

/// What a store has under a board's id.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Loaded {
    /// Its text, or nothing if there is no such board.
    pub file: Option<String>,
    /// Whether another tab has it open.
    pub in_use: bool,
}

/// Why a store did not do what it was asked. Nothing has been changed.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(tag = "kind"))]
#[serde(rename_all = "camelCase")]
pub enum StoreError {
    /// Another tab has the board open, or has changed it.
    Conflict,
    /// There is no room.
    Full,
    /// The store is forbidden or broken.
    Failed {
        /// The cause, in English.
        detail: String,
    },
}

impl From<StoreError> for Notice {
    fn from(error: StoreError) -> Self {
        match error {
            StoreError::Conflict => Self::BoardInUse,
            StoreError::Full => Self::StorageFull,
            StoreError::Failed { detail } => Self::StorageFailed { detail },
        }
    }
}
