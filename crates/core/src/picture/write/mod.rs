//! The writers of GIF, PNG and SVG files.

mod gif;
mod png;
mod svg;

pub(super) use self::gif::Animation;
pub(super) use self::png::png;
pub(super) use self::svg::svg;
use super::{MAX_FILE_BYTES, PictureError};

/// About how many pixels are painted, or compressed, for a unit of fuel.
const PIXELS_PER_FUEL: usize = 8;

fn check_length(bytes: usize) -> Result<(), PictureError> {
    match bytes <= MAX_FILE_BYTES {
        true => Ok(()),
        false => Err(PictureError::FileTooLarge),
    }
}
