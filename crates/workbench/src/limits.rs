//! A host's limits on memory and on coordinates, and the budgets that follow from them.

use lifeloom_core::format::MAX_FILE_BYTES;
use lifeloom_core::{EngineError, Pattern, Point, Rect};

use crate::protocol::Notice;

/// The analysis and each kind of history take at most this, however much memory there is.
const MAX_SHARE_BYTES: usize = 128 << 20;

#[derive(Clone, Copy)]
pub(crate) struct Limits {
    /// For one board's engine.
    pub memory_bytes: usize,
    /// The most bits in a coordinate or a distance.
    pub coordinate_bits: u64,
}

impl Limits {
    /// The budget for each kind of history: a timeline's edits, its checkpoints, and the undo steps.
    pub fn history_bytes(self) -> usize {
        (self.memory_bytes / 8).min(MAX_SHARE_BYTES)
    }

    /// The budget of the engines that analyse a board.
    pub fn analysis_bytes(self) -> usize {
        (self.memory_bytes / 4).min(MAX_SHARE_BYTES)
    }

    /// The longest text of a stored board. No longer one could be read back.
    pub fn save_bytes(self) -> usize {
        (self.memory_bytes / 4).min(MAX_FILE_BYTES)
    }

    /// Refuses a coordinate or a distance that would make a tree too deep for the host.
    pub fn check_bits(self, bits: u64) -> Result<(), Notice> {
        if bits <= self.coordinate_bits {
            Ok(())
        } else {
            Err(Notice::TooFar)
        }
    }

    pub fn check_point(self, point: &Point) -> Result<(), Notice> {
        self.check_bits(point.x.bits().max(point.y.bits()))
    }

    pub fn check_rect(self, rect: &Rect) -> Result<(), Notice> {
        self.check_bits(rect.width.bits().max(rect.height.bits()))?;
        self.check_point(&rect.corner())
    }

    pub fn check_pattern(self, pattern: &Pattern) -> Result<(), Notice> {
        (pattern.bounds()).map_or(Ok(()), |bounds| self.check_rect(&bounds))
    }

    /// An engine's failure, in the user's terms.
    pub fn notice_for(self, error: &EngineError) -> Notice {
        match error {
            EngineError::OutOfMemory { .. } => Notice::OutOfMemory {
                limit_mib: (self.memory_bytes >> 20) as u32,
            },
            EngineError::TooFar => Notice::TooFar,
            other => Notice::EngineStopped {
                detail: other.to_string(),
            },
        }
    }
}
