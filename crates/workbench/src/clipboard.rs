//! The tab's last copy. Pasting its text brings back the selection's margins, and needs no parsing.

use std::hash::{DefaultHasher, Hasher};

use lifeloom_core::format::Format;
use lifeloom_core::{Document, Point};

use crate::board::{Board, Clip};
use crate::protocol::{MAX_FILE_BYTES, Notice};
use crate::storage::BoardKey;
use crate::text::text_of;

/// A copy with more cells is given as macrocell, which Golly pastes too.
const MAX_RLE_CELLS: u32 = 1 << 22;

#[derive(Default)]
pub(crate) struct Clipboard(Option<Copied>);

struct Copied {
    clip: Clip,
    /// Of the text that went to the system's clipboard, unless that was too long to make.
    text_hash: Option<u64>,
    source: BoardKey,
}

impl Clipboard {
    /// Copies the selection, or else the whole pattern. Returns the text for the system's clipboard.
    pub fn copy(&mut self, key: BoardKey, board: &mut Board) -> Result<Option<String>, Notice> {
        let Some(clip) = board.copy() else {
            return Ok(None);
        };
        let mut document = Document::new(clip.cells().clone(), clip.rule().clone());
        let is_small = document.pattern.population() <= MAX_RLE_CELLS.into();
        if let Some(bounds) = document.pattern.bounds().filter(|_| is_small) {
            // At the origin, RLE needs no line for its position.
            let to_origin = Point::default().offset_from(&bounds.corner());
            document.pattern = document.pattern.translated(&to_origin)?;
        }
        let write = |format| Some(text_of(&document, format, MAX_FILE_BYTES)?.0);
        let rle = is_small.then(|| write(Format::Rle)).flatten();
        let text = rle.or_else(|| write(Format::Macrocell));
        self.0 = Some(Copied {
            clip,
            text_hash: text.as_ref().map(|text| hash_of(text.as_bytes())),
            source: key,
        });
        Ok(text)
    }

    pub fn last_copy(&self) -> Option<Clip> {
        Some(self.0.as_ref()?.clip.clone())
    }

    /// The last copy and the board that it came from, if `text` is that copy's.
    pub fn copy_with_text(&self, text: &[u8]) -> Option<(Clip, BoardKey)> {
        let copied = self.0.as_ref()?;
        (copied.text_hash == Some(hash_of(text))).then(|| (copied.clip.clone(), copied.source))
    }
}

/// Ignores the ends of lines, which a system's clipboard may change.
fn hash_of(text: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    for line in text.split(|&byte| byte == b'\n') {
        hasher.write(line.trim_ascii_end());
    }
    hasher.finish()
}
