//! Where rule files are looked for on the disk.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use lifeloom_core::Rule;
use lifeloom_core::format::RuleLibrary;

use crate::{Error, Result};

/// Where Golly's packages put its rules.
const GOLLY_FOLDERS: [&str; 2] = ["/usr/share/golly/Rules", "/usr/local/share/golly/Rules"];

/// The folders that the user gave, which come before the usual ones.
#[derive(Clone, Default)]
pub struct RuleFolders(Vec<PathBuf>);

impl RuleFolders {
    /// Fails if one of `folders` cannot be read, because a misspelled one would go unnoticed.
    pub fn new(folders: Vec<PathBuf>) -> Result<Self> {
        for folder in &folders {
            let name = format!("the folder of rules {}", folder.display());
            (folder.read_dir()).map_err(|cause| Error::reading(name, cause))?;
        }
        Ok(Self(folders))
    }

    /// These and `folder`, if it exists.
    pub fn with(mut self, folder: &Path) -> Self {
        self.0.extend(folder.is_dir().then(|| folder.to_owned()));
        self
    }

    /// The folder of a pattern's `file`, or else the current one. Then these folders, the user's
    /// own, and those of an installed Golly.
    pub fn library(&self, file: Option<&Path>) -> RuleLibrary {
        let beside = file
            .and_then(Path::parent)
            .filter(|it| it != &Path::new(""));
        let data = dirs::data_dir();
        let own = data.as_ref().map(|it| it.join("lifeloom").join("rules"));
        let mut library = RuleLibrary::default();
        let beside = beside.unwrap_or(Path::new(".")).to_owned();
        for folder in [beside].into_iter().chain(self.0.clone()).chain(own) {
            library.add_folder(&folder.display().to_string(), reader(folder));
        }
        let gollys_user = match cfg!(any(windows, target_os = "macos")) {
            true => data.map(|data| data.join("Golly").join("Rules")),
            false => dirs::home_dir().map(|home| home.join(".golly/Rules")),
        };
        let installed = GOLLY_FOLDERS.map(PathBuf::from).into_iter();
        let gollys = gollys_user
            .into_iter()
            .chain(installed)
            .chain(portable_golly());
        for folder in gollys.filter(|folder| folder.is_dir()) {
            library.add_fallback_folder(&folder.display().to_string(), reader(folder));
        }
        library
    }

    /// Reads a rule that the user gave, where there is no pattern file.
    pub fn parse(&self, text: &str) -> Result<Rule> {
        self.parse_beside(text, &Rule::default())
    }

    /// The same for a pattern that has the rule `present`, which can be named wherever it came from.
    pub fn parse_beside(&self, text: &str, present: &Rule) -> Result<Rule> {
        let mut library = self.library(None);
        library.add_rule(present);
        let name = add_if_path(&mut library, text)?;
        (library.parse(&name)).map_err(|cause| Error::BadRule(text.to_owned(), cause))
    }
}

/// If the rule `text` is the path of a rule file, with any grid after it, adds that file to
/// `library`. Returns the rule's name and its grid, or else `text`.
pub(crate) fn add_if_path(library: &mut RuleLibrary, text: &str) -> Result<String> {
    let has_suffix = |path: &str| {
        [".rule", ".table", ".tree"]
            .iter()
            .any(|it| path.ends_with(it))
    };
    let (path, grid) = match text.rfind(':').filter(|_| !has_suffix(text)) {
        Some(colon) => text.split_at(colon),
        None => (text, ""),
    };
    let path = Some(Path::new(path)).filter(|_| has_suffix(path));
    let names = path.and_then(|path| path.file_name().zip(path.file_stem()));
    let (Some(path), Some((file, stem))) = (path, names) else {
        return Ok(text.to_owned());
    };
    let contents = read_capped(path).map_err(|cause| Error::reading(path.display(), cause))?;
    library.add_file(&file.to_string_lossy(), contents);
    let name = stem.to_string_lossy();
    if let Ok(built_in) = name.parse::<Rule>()
        && (library.parse(&name)).is_ok_and(|rule| rule.file_text().is_none())
    {
        let cause = format!("its name spells the built-in rule {built_in}; rename the file");
        return Err(Error::reading(path.display(), io::Error::other(cause)));
    }
    Ok(format!("{name}{grid}"))
}

/// The rules of a Golly that was unpacked into a folder on the `PATH`, as it is on Windows and macOS.
fn portable_golly() -> Option<PathBuf> {
    let program = format!("bgolly{}", std::env::consts::EXE_SUFFIX);
    let folders = std::env::var_os("PATH")?;
    let mut folders = std::env::split_paths(&folders);
    let folder = folders.find(|folder| folder.join(&program).is_file())?;
    Some(folder.join("Rules"))
}

fn reader(folder: PathBuf) -> impl Fn(&str) -> io::Result<Option<Vec<u8>>> {
    move |name| {
        // Opening a pipe could wait for ever.
        let path = Some(folder.join(name)).filter(|path| path.is_file());
        match path.map(|path| read_capped(&path)).transpose() {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            Err(error) => Err(io::Error::other(crate::io_error_text(&error))),
            found => found,
        }
    }
}

/// Reads to the end, or to just past the size that is refused.
fn read_capped(path: &Path) -> io::Result<Vec<u8>> {
    let (mut bytes, cap) = (Vec::new(), RuleLibrary::MAX_FILE_BYTES as u64 + 1);
    File::open(path)?.take(cap).read_to_end(&mut bytes)?;
    Ok(bytes)
}
