//! The errors of making a picture.

use super::{MAX_FILE_BYTES, MAX_PIXELS, MAX_SIDE_PX};
use crate::engine::EngineError;

/// Why a picture cannot be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PictureError {
    /// An option has a value that it cannot take.
    #[error("{option} must be from {least} to {most}")]
    #[non_exhaustive]
    OutOfRange {
        /// The option, in words.
        option: &'static str,
        /// Its least value.
        least: u64,
        /// Its greatest value.
        most: u64,
    },
    /// The area to show has no cells.
    #[error("the area to show must be at least one cell wide and one cell high")]
    EmptyArea,
    /// With cells of the size that was asked for, a side would pass [`MAX_SIDE_PX`].
    #[error("the picture would be over {MAX_SIDE_PX} pixels on a side; {}", advice(*largest_cell_px))]
    #[non_exhaustive]
    TooLarge {
        /// The largest cells that fit, if even one pixel each does.
        largest_cell_px: Option<u32>,
    },
    /// The frames together would have more than 2^31 pixels.
    #[error(
        "the frames would have over 2^{} pixels together; at this size, {most_frames} frames fit",
        MAX_PIXELS.ilog2()
    )]
    #[non_exhaustive]
    TooLong {
        /// How many frames of this size fit.
        most_frames: u32,
    },
    /// The file has passed 64 MiB.
    #[error("the file would be over {} MiB; make the picture smaller or shorter", MAX_FILE_BYTES >> 20)]
    FileTooLarge,
    /// The pattern could not be run to a frame's generation.
    #[error(transparent)]
    Engine(#[from] EngineError),
    /// An encoder failed, as it does when the system has no memory for it.
    #[error("the picture could not be encoded: {0}")]
    Encoding(String),
}

impl PictureError {
    pub(super) fn encoding(error: impl ToString) -> Self {
        Self::Encoding(error.to_string())
    }
}

fn advice(largest_cell_px: Option<u32>) -> String {
    match largest_cell_px {
        Some(largest) => format!("the largest cell size that fits is {largest}"),
        None => "leave the cell size out, and it is shrunk to fit".to_owned(),
    }
}
