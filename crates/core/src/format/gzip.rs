//! Decompressing gzip, without letting a decompression bomb allocate much memory before it is
//! refused.

use std::borrow::Cow;
use std::io::{self, BufReader, Read};

use flate2::bufread::MultiGzDecoder;

use super::Problem;

/// A text up to this size is unpacked at once. A longer one is measured first.
const ONE_PASS_BYTES: u64 = 16 << 20;

/// The unpacked bytes, of which there may be `limit`, or `bytes` themselves if they are not gzip.
pub(super) fn decompress(bytes: &[u8], limit: usize) -> Result<Cow<'_, [u8]>, Problem> {
    if !bytes.starts_with(&[0x1f, 0x8b]) {
        return Ok(Cow::Borrowed(bytes));
    }
    let damaged = |_| Problem::DamagedGzip;
    let mut decoder = MultiGzDecoder::new(bytes);
    let mut text = Vec::new();
    let at_once = ONE_PASS_BYTES.min(limit as u64);
    let mut start = decoder.by_ref().take(at_once);
    if start.read_to_end(&mut text).map_err(damaged)? < at_once as usize {
        return Ok(Cow::Owned(text));
    }

    let allowance = (limit - text.len()) as u64;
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
