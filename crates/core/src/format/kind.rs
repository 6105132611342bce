//! The formats that can be written, with their names and file suffixes.

use std::fmt;

/// A format that can be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Run-length encoding, `.rle`.
    Rle,
    /// Rows of `.` and `O`, `.cells`.
    Plaintext,
    /// Life 1.06, a line of coordinates for each cell, `.lif`.
    Life106,
    /// Golly's quadtree format, `.mc`, which holds patterns of any size.
    Macrocell,
}

impl Format {
    /// The format that a file name's suffix, such as `rle`, stands for.
    pub fn from_suffix(suffix: &str) -> Option<Self> {
        match suffix.to_ascii_lowercase().as_str() {
            "rle" => Some(Self::Rle),
            "cells" | "txt" => Some(Self::Plaintext),
            "lif" | "life" => Some(Self::Life106),
            "mc" => Some(Self::Macrocell),
            _ => None,
        }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Rle => "RLE",
            Self::Plaintext => "plaintext",
            Self::Life106 => "Life 1.06",
            Self::Macrocell => "macrocell",
        })
    }
}
