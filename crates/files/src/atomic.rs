//! Atomic file replacement, which never leaves half a file.
//!
//! The data is written to a temporary file in the same folder, which is renamed over the target
//! once it is complete and synced. A global list holds the temporary files that exist, so that a
//! program which must exit at once can remove them.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{self, Component, Path, PathBuf, Prefix};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

#[cfg(unix)]
use rustix::io::Errno;
use tempfile::TempPath;

use crate::{Error, Result};

/// Windows cannot replace a file while a virus scanner or another reader has it open, which is
/// usually for a moment.
const RENAME_TRIES: u32 = if cfg!(windows) { 40 } else { 1 };
const RETRY_INTERVAL: Duration = Duration::from_millis(50);

/// Dropping an entry removes its file.
static TEMP_FILES: Mutex<Vec<TempPath>> = Mutex::new(Vec::new());

/// Checks that [`replace`] could write to `path`. Leaves nothing behind.
pub fn check_writable(path: &Path) -> Result<()> {
    let checked = if path.is_dir() {
        Err(io::Error::new(ErrorKind::IsADirectory, "it is a folder"))
    } else if is_device(path) {
        Ok(())
    } else {
        TempFile::beside(&resolved(path)).map(drop)
    };
    checked.map_err(|cause| Error::writing(path.display(), cause))
}

/// Replaces the file at `path` by what `write` writes. After a failure the old file is as it was.
pub fn replace<T, E: From<io::Error>>(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> Result<T, E>,
) -> Result<T, E> {
    if is_device(path) {
        return write(&mut File::create(path)?);
    }
    let path = &resolved(path);
    let mut temp = TempFile::beside(path)?;
    let written = write(&mut temp.file)?;
    if let Ok(old) = fs::metadata(path) {
        temp.file.set_permissions(old.permissions())?;
    }
    sync(&temp.file)?;
    // The lock keeps `remove_temp_files` from running during the rename.
    let _lock = temp_files();
    rename(&temp.path, path)?;
    Ok(written)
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

/// Removes the temporary files of all threads, and calls `exit` before any thread can start or
/// finish another save.
pub fn remove_temp_files(exit: impl FnOnce()) {
    let mut temp_files = temp_files();
    temp_files.clear();
    exit();
}

/// Devices and named pipes are written to, never replaced.
pub fn is_device(path: &Path) -> bool {
    is_windows_device(path) || fs::metadata(path).is_ok_and(|metadata| !metadata.is_file())
}

/// `NUL`, `CON` and their like are in no folder. Their full names are `\\.\NUL` and so on.
fn is_windows_device(path: &Path) -> bool {
    path::absolute(path).is_ok_and(|full| match full.components().next() {
        Some(Component::Prefix(prefix)) => matches!(prefix.kind(), Prefix::DeviceNS(_)),
        _ => false,
    })
}

/// The file that `path` links to, if it is a link.
fn resolved(path: &Path) -> PathBuf {
    fs::canonicalize(path).unwrap_or_else(|_| path.to_owned())
}

fn temp_files() -> MutexGuard<'static, Vec<TempPath>> {
    TEMP_FILES.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A temporary file that is in the global list. Dropping it removes the file, unless that was
/// renamed.
struct TempFile {
    file: File,
    path: PathBuf,
}

impl TempFile {
    fn beside(path: &Path) -> io::Result<Self> {
        let folder = path.parent().unwrap_or(Path::new("."));
        // Made like any new file, where the library's default would be readable only by its owner.
        let create = |path: &Path| File::create_new(path);
        let mut temp_files = temp_files();
        let (file, entry) = tempfile::Builder::new()
            .prefix(".lifeloom-")
            .make_in(folder, create)?
            .into_parts();
        let path = entry.to_path_buf();
        temp_files.push(entry);
        Ok(Self { file, path })
    }
}

impl Drop for TempFile {
    fn drop(&mut self) {
        temp_files().retain(|entry| **entry != *self.path);
    }
}
