//! Decompressing gzip, without letting a decompression bomb allocate much memory before it is
//! refused.

use std::borrow::Cow;
use std::io::{self, BufReader, Read};

use flate2::bufread::MultiGzDecoder;

use super::{MAX_FILE_BYTES, Problem};

/// A text up to this size is unpacked at once. A longer one is measured first.
const ONE_PASS_BYTES: u64 = 16 << 20;

/// The unpacked bytes, or `bytes` themselves if they are not gzip.
pub(super) fn decompress(bytes: &[u8]) -> Result<Cow<'_, [u8]>, Problem> {
    if !bytes.starts_with(&[0x1f, 0x8b]) {
        return Ok(Cow::Borrowed(bytes));
    }
    let damaged = |_| Problem::DamagedGzip;
    let mut decoder = MultiGzDecoder::new(bytes);
    let mut text = Vec::new();
    let mut start = decoder.by_ref().take(ONE_PASS_BYTES);
    if start.read_to_end(&mut text).map_err(damaged)? < ONE_PASS_BYTES as usize {
        return Ok(Cow::Owned(text));
    }

    let allowance = (MAX_FILE_BYTES - text.len()) as u64;
    let mut rest = BufReader::with_capacity(1 << 16, decoder.take(allowance + 1));
    let more = io::copy(&mut rest, &mut io::sink()).map_err(damaged)?;
    if more > allowance || text.try_reserve_exact(more as usize).is_err() {
        return Err(Problem::InflatesTooFar);
    }
    text.clear();
    MultiGzDecoder::new(bytes)
        .read_to_end(&mut text)
        .map_err(damaged)?;
    Ok(Cow::Owned(text))
}
