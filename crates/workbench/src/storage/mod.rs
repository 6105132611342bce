//! Saving boards, so that they outlive the tab.
//!
//! The workbench does no I/O. It sends [`Request`]s to its host, whose [`Store`] carries them out.
//! A board counts as saved only when the store's [`Reply`] has confirmed it.

mod backup;
mod boards;
mod file;
mod requests;
mod save_tracker;
mod store;

pub(crate) use backup::as_boards_file;
pub(crate) use boards::{BoardKey, Effect, Storage};
pub(crate) use requests::Fallback;
pub use store::{BoardId, Listing, Loaded, NotAnId, Reply, Request, Store, StoreError};
