//! The file that a save will replace or create: where it is, whether that is allowed, and what the
//! new file must keep of the old one.

use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind};
use std::path::{self, Path, PathBuf};

use crate::temp_file::{Readers, TempFile};

/// As many links in a row as Linux follows.
const MAX_LINKS: usize = 40;

pub(crate) struct Target {
    /// Not a link.
    pub path: PathBuf,
    old: Option<Metadata>,
}

impl Target {
    /// The file that `path` names or links to. It fails if a file could not be put there, or if the
    /// one that is there is not to be changed.
    pub fn find(path: &Path) -> io::Result<Self> {
        // This also finds a name that is too long, and links that go in a circle.
        let old = match fs::metadata(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            outcome => Some(outcome?),
        };
        if old.as_ref().is_some_and(Metadata::is_dir) {
            return Err(io::Error::new(ErrorKind::IsADirectory, "it is a folder"));
        }
        let path = follow_links(path)?;
        if !ends_in_file_name(&path) {
            let fault = "that is a folder's name; add a file's name to it";
            return Err(io::Error::new(ErrorKind::IsADirectory, fault));
        }
        let target = Self { path, old };
        if let Some(old) = &target.old {
            // The superuser may write any file, but has not asked to ignore this mark.
            if old.permissions().readonly() {
                let fault = "it is read-only";
                return Err(io::Error::new(ErrorKind::PermissionDenied, fault));
            }
            #[cfg(unix)]
            target.check_permission(old)?;
        }
        Ok(target)
    }

    /// An empty temporary file beside this one, with the old file's owner and permissions.
    pub fn draft(&self) -> io::Result<TempFile> {
        let Some(old) = &self.old else {
            return draft_beside(&self.path, Readers::Usual);
        };
        let draft = draft_beside(&self.path, Readers::Owner)?;
        copy_access(old, draft.file())?;
        Ok(draft)
    }

    /// A rename needs only the right to write the folder, so the right to the file is checked here.
    #[cfg(unix)]
    fn check_permission(&self, old: &Metadata) -> io::Result<()> {
        use std::os::unix::fs::MetadataExt;

        use rustix::fs::{Access, access};

        const STICKY: u32 = 0o1000;
        access(&self.path, Access::WRITE_OK)?;
        // In a folder such as /tmp, only these users may rename over a file.
        let folder = fs::metadata(folder_of(&self.path))?;
        let may_rename = [0, old.uid(), folder.uid()];
        let user = rustix::process::geteuid().as_raw();
        match folder.mode() & STICKY == 0 || may_rename.contains(&user) {
            true => Ok(()),
            false => Err(io::Error::new(
                ErrorKind::PermissionDenied,
                "only its owner may replace it",
            )),
        }
    }
}

pub(crate) fn draft_beside(path: &Path, readers: Readers) -> io::Result<TempFile> {
    TempFile::create(folder_of(path), [".lifeloom-", ""], readers)
}

fn folder_of(path: &Path) -> &Path {
    let parent = path.parent().filter(|it| !it.as_os_str().is_empty());
    parent.unwrap_or(Path::new("."))
}

/// Where the links that start at `path` end. No file need be there.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..=MAX_LINKS {
        match fs::read_link(&path) {
            Ok(next) => path = folder_of(&path).join(next),
            Err(_) => return Ok(path),
        }
    }
    Err(io::Error::other("it leads through too many links"))
}

/// False for `results/` and `results/.`, whose ends [`Path::file_name`] ignores.
fn ends_in_file_name(path: &Path) -> bool {
    let text = path.to_string_lossy();
    let name = text.rsplit(path::is_separator).next();
    !matches!(name, Some("" | "." | ".."))
}

/// Only the superuser can give a file away, and others can only give it to a group of their own.
#[cfg(unix)]
fn copy_access(old: &Metadata, new: &File) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, fchown};

    let (owner, group) = (Some(old.uid()), Some(old.gid()));
    let _ = fchown(new, owner, group).or_else(|_| fchown(new, None, group));
    let mut mode = old.mode();
    if new.metadata()?.gid() != old.gid() {
        // Another group gets only what everyone had.
        mode = mode & !0o070 | (mode & 0o007) << 3;
    }
    new.set_permissions(fs::Permissions::from_mode(mode))
}

#[cfg(not(unix))]
fn copy_access(old: &Metadata, new: &File) -> io::Result<()> {
    new.set_permissions(old.permissions())
}
