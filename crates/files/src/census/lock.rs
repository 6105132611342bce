//! The lock that keeps two censuses from saving to one file.
//!
//! Each save replaces the census file by a new one, so the lock is on an empty file beside it. The
//! holder removes that when it has finished. One that a crash leaves is not locked, and is reused.

use std::fs::{File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{self, Path, PathBuf};

use same_file::Handle;

use crate::temp_file::TempFile;

/// A longer name is cut, so that the lock's name stays within the usual limit of 255 bytes.
const MAX_NAME_BYTES: usize = 200;

/// Locks the census file at `path`, which is not a link, until the result is dropped. It is `None`
/// if another census has the lock.
pub(super) fn try_lock(path: &Path) -> io::Result<Option<TempFile>> {
    let path = lock_path(&path::absolute(path)?);
    loop {
        let file = open(&path)?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => return Ok(None),
            // Some network file systems have no locks, and a census must still run there.
            Err(TryLockError::Error(_)) => return Ok(Some(TempFile::adopt(file, path))),
            Ok(()) => {}
        }
        // The last holder may have removed the file between its opening and its locking.
        match Handle::from_path(&path) {
            Ok(named) if named == Handle::from_file(file.try_clone()?)? => {
                return Ok(Some(TempFile::adopt(file, path)));
            }
            Err(error) if error.kind() != ErrorKind::NotFound => return Err(error),
            _ => {}
        }
    }
}

fn open(path: &Path) -> io::Result<File> {
    let opened = (File::options().write(true).create(true).truncate(false)).open(path);
    // Another user's lock file may only be read, which is enough to lock it.
    opened.or_else(|error| File::open(path).map_err(|_| error))
}

/// `.NAME.lock` for `NAME`.
fn lock_path(path: &Path) -> PathBuf {
    let mut name = (path.file_name().unwrap_or_default().to_string_lossy()).into_owned();
    if name.len() > MAX_NAME_BYTES {
        let mut checksum = flate2::Crc::new();
        checksum.update(name.as_bytes());
        let start = String::from_iter(name.chars().take(MAX_NAME_BYTES / 4));
        name = format!("{start}-{:08x}", checksum.sum());
    }
    path.with_file_name(format!(".{name}.lock"))
}
