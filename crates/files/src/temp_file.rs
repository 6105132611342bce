//! Files that must not outlast the program. A global list holds those that exist, so that a program
//! which must exit at once can remove them.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

static PATHS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// A file that is removed when this is dropped, unless it has been renamed.
pub struct TempFile {
    file: File,
    path: PathBuf,
}

/// Who may read a new file.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Readers {
    /// Whoever may read any other new file there.
    Usual,
    /// Only its owner. On Windows the folder decides.
    Owner,
}

impl TempFile {
    /// A new file in `folder`, with random letters between the two parts of its name.
    pub fn create(
        folder: &Path,
        [prefix, suffix]: [&str; 2],
        readers: Readers,
    ) -> io::Result<Self> {
        let mut options = File::options();
        options.write(true).create_new(true);
        if readers == Readers::Owner {
            #[cfg(unix)]
            std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        }
        let mut paths = paths();
        let (file, path) = (tempfile::Builder::new().prefix(prefix).suffix(suffix))
            .disable_cleanup(true)
            .make_in(folder, |path| options.open(path))?
            .into_parts();
        paths.push(path.to_path_buf());
        let path = path.to_path_buf();
        Ok(Self { file, path })
    }

    /// Takes over the open `file`, which is at the absolute `path`.
    pub(crate) fn adopt(file: File, path: PathBuf) -> Self {
        paths().push(path.clone());
        Self { file, path }
    }

    /// The open file.
    pub fn file(&self) -> &File {
        &self.file
    }

    /// Its absolute path.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Calls `rename` with the path, at a time when [`remove_all`] cannot run.
    pub(crate) fn rename<T>(self, rename: impl FnOnce(&Path) -> T) -> T {
        let _lock = paths();
        rename(&self.path)
    }
}

impl Drop for TempFile {
    fn drop(&mut self) {
        let mut paths = paths();
        paths.retain(|path| *path != self.path);
        let _ = fs::remove_file(&self.path);
    }
}

/// Removes the temporary files of all threads, and calls `exit` before any thread can start or
/// finish another save.
pub fn remove_all(exit: impl FnOnce()) {
    let mut paths = paths();
    for path in paths.drain(..) {
        let _ = fs::remove_file(path);
    }
    exit();
}

fn paths() -> MutexGuard<'static, Vec<PathBuf>> {
    PATHS.lock().unwrap_or_else(PoisonError::into_inner)
}
