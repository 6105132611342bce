//! Atomic file replacement, which never leaves half a file.
//!
//! The data is written to a temporary file in the same folder, which is renamed over the target
//! once it is complete and synced.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{self, Component, Path, PathBuf, Prefix};
use std::thread;
use std::time::Duration;

#[cfg(unix)]
use rustix::io::Errno;

use crate::target::{Target, draft_beside};
use crate::temp_file::Readers;
use crate::{Error, Result};

/// Windows cannot replace a file while a virus scanner or another reader has it open, which is
/// usually for a moment.
const RENAME_TRIES: u32 = if cfg!(windows) { 40 } else { 1 };
const RETRY_INTERVAL: Duration = Duration::from_millis(50);

/// Checks that [`replace`] could write to `path`. Leaves nothing behind.
pub fn check_writable(path: &Path) -> Result<()> {
    if is_device(path) {
        return Ok(());
    }
    let draft = Target::find(path).and_then(|target| target.draft());
    (draft.map(drop)).map_err(|cause| Error::writing(path.display(), cause))
}

/// Replaces the file at `path` by what `write` writes. After a failure the old file is as it was.
///
/// A link is followed, a read-only file is refused, and the owner and the permissions are kept.
pub fn replace<T, E: From<io::Error>>(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> Result<T, E>,
) -> Result<T, E> {
    if is_device(path) {
        return write(&mut File::create(path)?);
    }
    let target = Target::find(path)?;
    let draft = target.draft()?;
    let written = write(&mut draft.file())?;
    sync(draft.file())?;
    draft.rename(|draft| rename(draft, &target.path))?;
    Ok(written)
}

/// Saves what `write` writes under the first free one of `path(0)`, `path(1)` and so on, which are
/// all in one folder, and returns that.
pub(crate) fn create<E: From<io::Error>>(
    path: impl Fn(u64) -> PathBuf,
    write: impl FnOnce(&mut dyn Write) -> Result<(), E>,
) -> Result<PathBuf, E> {
    let draft = draft_beside(&path(0), Readers::Usual)?;
    write(&mut draft.file())?;
    sync(draft.file())?;
    Ok(draft.rename(|draft| {
        // A rename would replace a file, so the name is first taken by an empty one.
        let mut number = 0;
        while let Err(error) = File::create_new(path(number)) {
            match error.kind() {
                ErrorKind::AlreadyExists => number += 1,
                _ => return Err(error),
            }
        }
        let path = path(number);
        rename(draft, &path).inspect_err(|_| drop(fs::remove_file(&path)))?;
        Ok(path)
    })?)
}

/// Waits until a file's data is on the disk, as far as its file system can tell.
pub fn sync(temp: &File) -> io::Result<()> {
    let outcome = temp.sync_all();
    // On macOS that is a stronger request than `fsync`, which network shares refuse.
    #[cfg(unix)]
    if let Err(error) = &outcome
        && let Some(Errno::NOTSUP | Errno::INVAL) = Errno::from_io_error(error)
    {
        return Ok(rustix::fs::fsync(temp)?);
    }
    outcome
}

/// Renames a temporary file over `path`. On Windows, it retries for two seconds.
pub fn rename(temp: &Path, path: &Path) -> io::Result<()> {
    let mut tries_left = RENAME_TRIES;
    loop {
        tries_left -= 1;
        match fs::rename(temp, path) {
            Err(_) if tries_left > 0 => thread::sleep(RETRY_INTERVAL),
            outcome => return outcome,
        }
    }
}

/// Devices and named pipes are written to, never replaced.
pub fn is_device(path: &Path) -> bool {
    is_windows_device(path)
        || fs::metadata(path).is_ok_and(|found| !found.is_file() && !found.is_dir())
}

/// `NUL`, `CON` and their like are in no folder. Their full names are `\\.\NUL` and so on.
fn is_windows_device(path: &Path) -> bool {
    path::absolute(path).is_ok_and(|full| match full.components().next() {
        Some(Component::Prefix(prefix)) => matches!(prefix.kind(), Prefix::DeviceNS(_)),
        _ => false,
    })
}
