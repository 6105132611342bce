//! The limits on a file's size and contents. `docs/formats.md` lists these numbers.

/// The largest file that is read, before and after unpacking: 512 MiB.
pub const MAX_FILE_BYTES: usize = 512 << 20;

/// No count, row or column goes past this, so that sums of them stay within the builder's range.
pub(super) const MAX_EXTENT: u64 = 1 << 60;

/// A few bytes of text can put a cell into a square of its own, which takes far more memory than
/// they do. A listed pattern may take this many blocks, and this many nodes.
pub(super) const MAX_SQUARES: usize = 1 << 22;

/// Parsing a number takes quadratic time. This is more than any position in a tree has.
pub(super) const MAX_DIGITS: usize = 1000;

/// The longest text that is tried as a rule.
pub(super) const MAX_RULE_BYTES: usize = 4096;

/// Comments after this many lines are dropped.
pub(super) const MAX_COMMENTS: usize = 100_000;

/// The most that the patterns and the rule files of a zip may unpack to, and their number.
pub(super) const MAX_ZIP_BYTES: usize = 128 << 20;
pub(super) const MAX_ZIP_MEMBERS: usize = 20_000;
