//! The rule files that a tab can name: those that its page has sent, those in the host's folders,
//! and last those of the boards that it has shown.

use std::sync::Arc;

use lifeloom_core::format::{self, Problem, RuleLibrary};
use lifeloom_core::{Grid, Rule};

use crate::protocol::{Notice, RuleFileFault, RuleMistake, THIS_TAB};

const SIGNATURE: &[u8] = b"@RULE";
const SUFFIXES: [&str; 3] = ["rule", "table", "tree"];
/// The rules of older boards are forgotten. Each board still has its own.
const MAX_REMEMBERED: usize = 16;

pub(crate) struct RuleFiles {
    /// The files that the page has sent, and then the host's folders.
    library: RuleLibrary,
    /// The name and the text of the file of each rule that has been in use, the latest first.
    remembered: Vec<(String, Arc<str>)>,
}

/// A rule file from the page.
pub(crate) struct RuleFile<'a> {
    text: &'a [u8],
    /// Its file's name without the suffix, unless it was pasted.
    stem: Option<&'a str>,
    suffix: &'static str,
}

impl RuleFiles {
    pub fn new(library: RuleLibrary) -> Self {
        let remembered = Vec::new();
        Self {
            library,
            remembered,
        }
    }

    pub fn library(&self) -> RuleLibrary {
        let (mut library, remembered) = (self.library.clone(), self.remembered.clone());
        library.add_fallback_folder(THIS_TAB, move |wanted| {
            let found = remembered.iter().find(|(file, _)| file == wanted);
            Ok(found.map(|(_, text)| text.as_bytes().to_vec()))
        });
        library
    }

    /// The library for an edit of a board under `rule`. That rule's name keeps its meaning, unless
    /// the page has sent another file for it since.
    pub fn library_for(&self, rule: &Rule) -> RuleLibrary {
        let (mut library, file) = (self.library(), file_name_of(rule));
        if self.remembered.iter().any(|(known, _)| *known == file) {
            library.add_rule(rule);
        }
        library
    }

    /// Lets `rule` be named after its board has gone, or has changed to another.
    pub fn remember(&mut self, rule: &Rule) {
        if let Some(text) = rule.file_text() {
            let file = file_name_of(rule);
            self.forget(&file);
            self.remembered.truncate(MAX_REMEMBERED - 1);
            self.remembered.insert(0, (file, text.into()));
        }
    }

    fn forget(&mut self, file: &str) {
        self.remembered.retain(|(known, _)| known != file);
    }

    /// Keeps a sound file, and returns its rule's name.
    ///
    /// Golly goes by the file's name, but a browser changes that of a second download. So it is kept
    /// under the name in its `@RULE` line too.
    pub fn add(&mut self, file: &RuleFile<'_>) -> Result<String, Notice> {
        let names = Vec::from_iter(file.declared_name().into_iter().chain(file.stem));
        let name = *names.first().unwrap_or(&"Unnamed");
        let mut library = self.library.clone();
        for name in [name].into_iter().chain(names.get(1).copied()) {
            library.add_file(
                &RuleLibrary::file_name(name, file.suffix),
                file.text.to_vec(),
            );
        }
        if let Err(error) = library.parse(name) {
            let (detail, mistake) = (error.to_string(), error.into());
            // Such a file only gives colours and names to others.
            let is_shared = name.ends_with("-shared")
                && matches!(
                    mistake,
                    RuleMistake::FaultyFile {
                        fault: RuleFileFault::NoDefinition,
                        ..
                    }
                );
            if !is_shared {
                return Err(Notice::BadRuleFile { mistake, detail });
            }
        }
        self.library = library;
        self.forget(&RuleLibrary::file_name(name, "rule"));
        Ok(name.to_owned())
    }
}

impl<'a> RuleFile<'a> {
    /// The rule file that `bytes` are, if their start or their file's `name` says so, and they
    /// hold no pattern as well.
    pub fn recognise(bytes: &'a [u8], name: Option<&'a str>) -> Option<Self> {
        let text = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        let parts = name.and_then(|name| {
            let (stem, suffix) = name.rsplit_once('.')?;
            let known = SUFFIXES
                .into_iter()
                .find(|it| it.eq_ignore_ascii_case(suffix));
            Some(stem).filter(|it| is_name(it)).zip(known)
        });
        let has_signature = text.trim_ascii_start().starts_with(SIGNATURE);
        if has_signature && !format::read(text).is_err_and(|it| it.problem == Problem::RuleFile) {
            return None;
        }
        (has_signature || parts.is_some()).then(|| Self {
            text,
            stem: parts.map(|(stem, _)| stem),
            suffix: parts.filter(|_| !has_signature).map_or("rule", |it| it.1),
        })
    }

    fn declared_name(&self) -> Option<&'a str> {
        let name = (self.text.split(|&byte| byte == b'\n'))
            .find_map(|line| line.trim_ascii_start().strip_prefix(SIGNATURE))?;
        Some(str::from_utf8(name).ok()?.trim()).filter(|name| is_name(name))
    }
}

/// Whether `text` can be a rule's name. A colon would start its grid.
fn is_name(text: &str) -> bool {
    (1..=255).contains(&text.len()) && !text.contains(|it: char| it == ':' || it.is_control())
}

fn file_name_of(rule: &Rule) -> String {
    RuleLibrary::file_name(&rule.with_grid(Grid::UNBOUNDED).to_string(), "rule")
}
