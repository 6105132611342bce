//! All of a user's boards in one file, to keep them safe or to take them to another browser.
//!
//! ```text
//! lifeloom-boards 1 2          the version, and the number of boards
//! {"version":1,"stamp":…}      each board's stored text, the oldest first
//! {"author":null,…}
//! {"version":1,"stamp":…}
//! {"author":null,…}
//! ```
//!
//! The store is asked about one board at a time. An [`Export`] or an [`Import`] travels with each
//! request, and makes the next when the reply has come.

use std::borrow::Cow;

use super::file::{self, Header};
use super::requests::{LoadFor, Requests, SaveOf};
use super::{BoardId, Listing};
use crate::limits::Limits;
use crate::protocol::{Event, MAX_FILE_BYTES, Notice};

const SIGNATURE: &str = "lifeloom-boards ";
const VERSION: &str = "1";
/// Leaves room for the first line in the largest file that can be imported.
const MAX_BOARDS_BYTES: usize = MAX_FILE_BYTES - 64;

/// What follows the signature, if this is a file of boards.
pub(crate) fn as_boards_file(file: &[u8]) -> Option<Cow<'_, str>> {
    let file = file.strip_prefix("\u{feff}".as_bytes()).unwrap_or(file);
    let rest = file.trim_ascii_start().strip_prefix(SIGNATURE.as_bytes())?;
    Some(String::from_utf8_lossy(rest))
}

#[derive(Default)]
pub(super) struct Export {
    /// The boards that are still to be loaded, the latest last.
    waiting: Vec<BoardId>,
    /// The latest first, so that if some do not fit, they are old ones.
    texts: Vec<String>,
    bytes: usize,
    left_out: u32,
}

impl Export {
    pub fn of(waiting: Vec<BoardId>) -> Self {
        Self {
            waiting,
            ..Self::default()
        }
    }

    /// Adds a board's text, or counts a board that has none or does not fit.
    pub fn add(&mut self, text: Option<String>) {
        match text.filter(|text| self.bytes + text.len() < MAX_BOARDS_BYTES) {
            Some(text) => {
                self.bytes += text.len() + 1;
                self.texts.push(text);
            }
            None => self.left_out += 1,
        }
    }

    /// Loads the next board, or returns the file if that was the last.
    pub fn go_on(mut self, requests: &mut Requests) -> Option<Event> {
        if let Some(id) = self.waiting.pop() {
            requests.load(id, LoadFor::Export(self));
            return None;
        }
        let mut text = format!("{SIGNATURE}{VERSION} {}\n", self.texts.len());
        for board in self.texts.iter().rev() {
            text.extend([board.trim_end(), "\n"]);
        }
        let left_out = self.left_out;
        Some(Event::BoardsExported { text, left_out })
    }
}

pub(super) struct Import {
    /// The boards that are still to be stored, the oldest last.
    waiting: Vec<String>,
    /// How many the file says that it has.
    count: u32,
    added: u32,
    known: u32,
}

impl Import {
    /// `text` is from [`as_boards_file`].
    pub fn of(text: &str) -> Result<Self, Notice> {
        let lines = Vec::from_iter(text.lines().filter(|line| !line.trim().is_empty()));
        let count = match lines.first().and_then(|line| line.trim().split_once(' ')) {
            Some((VERSION, count)) => count.parse().ok(),
            _ => None,
        };
        let boards = (lines.windows(2).rev()).filter(|pair| Header::parse(pair[0]).is_some());
        Ok(Self {
            waiting: boards.map(|pair| pair.join("\n") + "\n").collect(),
            count: count.ok_or(Notice::UnreadableBoardsFile)?,
            added: 0,
            known: 0,
        })
    }

    /// Leaves out the boards that are stored exactly as the file has them.
    pub fn skip(&mut self, stored: &[Listing]) {
        let before = self.waiting.len();
        (self.waiting).retain(|text| stored.iter().all(|it| it.header != file::header_line(text)));
        self.known = (before - self.waiting.len()) as u32;
    }

    /// Stores the next whole board under `id`, or returns the counts if there is none.
    pub fn go_on(mut self, requests: &mut Requests, id: BoardId, limits: Limits) -> Option<Notice> {
        while let Some(text) = self.waiting.pop() {
            if file::read(&text, limits).is_some() {
                self.added += 1;
                requests.save(id, text, None, SaveOf::Import(self));
                return None;
            }
        }
        let Self { added, known, .. } = self;
        Some(Notice::BoardsImported {
            added,
            known,
            damaged: self.count.saturating_sub(added + known),
        })
    }
}
