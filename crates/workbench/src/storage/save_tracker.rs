//! What the store has confirmed of one board, and when the board should next be saved: at once
//! after an edit or a pause, and now and then while it runs.

use std::time::Duration;

use lifeloom_core::BigUint;

use super::{BoardId, file};
use crate::board::{Board, Metadata};
use crate::protocol::SaveState;
use crate::timeline::Timeline;

/// A run can be made again from the last edit, so it is not saved more often than this.
const RUNNING_INTERVAL: Duration = Duration::from_secs(5);
/// After a save, the next waits 1 ms for every this many bytes written. That holds the saving of
/// a large board to about a tenth of the time.
const BYTES_PER_IDLE_MS: usize = 5000;

/// What a save held.
#[derive(Clone)]
struct Contents {
    timeline: Timeline,
    generation: BigUint,
    metadata: Metadata,
    speed_level: u32,
}

impl Contents {
    fn of(board: &Board) -> Self {
        Self {
            timeline: board.timeline().clone(),
            generation: board.generation().clone(),
            metadata: board.metadata.clone(),
            speed_level: board.playback.speed().level,
        }
    }

    fn has_every_edit(&self, board: &Board) -> bool {
        self.timeline.has_same_edits(board.timeline())
            && self.metadata == board.metadata
            && self.speed_level == board.playback.speed().level
    }

    fn is_up_to_date(&self, board: &Board) -> bool {
        self.has_every_edit(board) && self.generation == *board.generation()
    }
}

/// The reply that a board is waiting for. It is not saved again before that comes.
enum Awaited {
    Save { header: String },
    Check,
}

/// Compares a board with its last saves, to tell its save state and when to save it next.
pub(super) struct SaveTracker {
    id: BoardId,
    /// The first line of the stored text, which is unique to each save, as last saved or loaded.
    header: Option<String>,
    /// The contents of that save; `None` after a check that failed.
    confirmed: Option<Contents>,
    /// What the last save held, whether it worked or not.
    attempted: Option<Contents>,
    awaited: Option<Awaited>,
    /// Whether the board has been unlocked since the header was confirmed, so that another tab may
    /// have changed it in the store.
    may_be_stale: bool,
    has_failed: bool,
    no_save_before: Duration,
}

impl SaveTracker {
    /// For a board that is not in the store.
    pub fn new(id: BoardId) -> Self {
        Self {
            id,
            header: None,
            confirmed: None,
            attempted: None,
            awaited: None,
            may_be_stale: false,
            has_failed: false,
            no_save_before: Duration::ZERO,
        }
    }

    /// For a board that has just been loaded.
    pub fn loaded(id: BoardId, header: &str, board: &Board) -> Self {
        Self {
            header: Some(header.to_owned()),
            confirmed: Some(Contents::of(board)),
            attempted: Some(Contents::of(board)),
            ..Self::new(id)
        }
    }

    pub fn id(&self) -> BoardId {
        self.id
    }

    pub fn header(&self) -> Option<&str> {
        self.header.as_deref()
    }

    pub fn state(&self, board: &Board) -> SaveState {
        // A running board may be ahead of its save, since the run can be replayed.
        let counts_as_saved = |saved: &Contents| {
            saved.is_up_to_date(board) || !board.playback.is_paused() && saved.has_every_edit(board)
        };
        let store_may_differ = match self.awaited {
            Some(Awaited::Check) => true,
            Some(Awaited::Save { .. }) => !self.attempted.as_ref().is_some_and(counts_as_saved),
            None => false,
        };
        match &self.confirmed {
            _ if !board.should_be_saved => SaveState::Unedited,
            _ if store_may_differ => SaveState::Saving,
            Some(confirmed) if counts_as_saved(confirmed) => SaveState::Saved,
            _ if self.has_failed => SaveState::Failed,
            _ => SaveState::Saving,
        }
    }

    /// When the next save is due, if one is. With `at_once`, a running or large board does not wait.
    pub fn next_save_time(&self, board: &Board, at_once: bool) -> Option<Duration> {
        match &self.attempted {
            _ if !board.should_be_saved || self.awaited.is_some() || board.has_gesture() => None,
            Some(attempted) if attempted.is_up_to_date(board) => None,
            _ if at_once => Some(Duration::ZERO),
            Some(attempted) if attempted.has_every_edit(board) && !board.playback.is_paused() => {
                Some(self.no_save_before + RUNNING_INTERVAL)
            }
            _ => Some(self.no_save_before),
        }
    }

    /// The text to store, or `None` if it would be over `max_bytes`. The save must then be ended by
    /// [`Self::confirm_save`] or [`Self::fail`].
    pub fn begin_save(
        &mut self,
        board: &mut Board,
        stamp: String,
        max_bytes: usize,
        now: Duration,
    ) -> Option<String> {
        let (text, written_bytes) = file::write(board, stamp, max_bytes);
        self.no_save_before =
            now + Duration::from_millis((written_bytes / BYTES_PER_IDLE_MS) as u64);
        self.attempted = Some(Contents::of(board));
        let header = file::header_line(text.as_ref()?).to_owned();
        self.awaited = Some(Awaited::Save { header });
        text
    }

    /// Returns whether the save before had failed.
    pub fn confirm_save(&mut self) -> bool {
        if let Some(Awaited::Save { header }) = self.awaited.take() {
            (self.header, self.confirmed) = (Some(header), self.attempted.clone());
        }
        std::mem::take(&mut self.has_failed)
    }

    /// Ends a save or a check that failed, or a save that was too large to send. Returns whether it is
    /// the first failure in a row. The board is saved again when it next changes, or after [`Self::retry`].
    pub fn fail(&mut self) -> bool {
        if let Some(Awaited::Check) = self.awaited.take() {
            self.confirmed = None;
        }
        !std::mem::replace(&mut self.has_failed, true)
    }

    /// Makes a save that failed due again.
    pub fn retry(&mut self) {
        if self.has_failed && self.awaited.is_none() {
            self.attempted = None;
        }
    }

    pub fn mark_unlocked(&mut self) {
        self.may_be_stale = true;
    }

    /// Returns whether the store must be asked if it still has this board's header. The check must
    /// then be ended by [`Self::confirm_header`] or [`Self::fail`].
    pub fn begin_check(&mut self) -> bool {
        // The reply to a save in progress will say as much.
        let is_needed = self.may_be_stale && self.header.is_some() && self.awaited.is_none();
        self.may_be_stale = false;
        if is_needed {
            self.awaited = Some(Awaited::Check);
        }
        is_needed
    }

    /// Notes that the store has just been found to hold this board's header.
    pub fn confirm_header(&mut self) {
        self.may_be_stale = false;
        self.awaited.take_if(|it| matches!(it, Awaited::Check));
    }
}
