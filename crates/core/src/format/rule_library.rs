//! Finding the file of a rule that is written as a name.

use std::borrow::Cow;
use std::sync::Arc;
use std::{fmt, io};

use super::encoding;
use super::lines::Lines;
use crate::rule::{
    self, FaultAt, Grid, MAX_RULE_FILE_BYTES, Origin, Rule, RuleError, RuleFault, Sections,
};

type ReadFile = dyn Fn(&str) -> io::Result<Option<Vec<u8>>> + Send + Sync;

/// Somewhere to look for files by their names.
#[derive(Clone)]
struct Place {
    /// What a message calls a file there, from the file's name.
    path_of: Arc<dyn Fn(&str) -> String + Send + Sync>,
    /// What a message calls the place, unless it is a single file.
    name: Option<String>,
    read: Arc<ReadFile>,
    origin: Origin,
    /// Whether its files are used only for names that are not built in.
    is_fallback: bool,
    /// How many lines lie above a file's first, in the text that it was cut from.
    lines_above: usize,
}

/// The places where rule files are looked for, in order. This crate opens no file itself.
///
/// ```
/// use lifeloom_core::format::RuleLibrary;
///
/// let fade = "@RULE Fade\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n100002";
/// let mut rules = RuleLibrary::default();
/// rules.add_file("Fade.rule", fade.into());
/// let rule = rules.parse("Fade:T20,20")?;
/// assert_eq!(rule.next_state([0, 0, 0, 0, 1, 0, 0, 0, 0], false), 2);
/// # Ok::<(), lifeloom_core::RuleError>(())
/// ```
#[derive(Clone, Default)]
pub struct RuleLibrary(Vec<Place>);

/// A file that was found, as text whose lines end in LF.
struct Found<'a> {
    text: String,
    path: String,
    place: &'a Place,
}

impl RuleLibrary {
    /// The largest rule file that is read: 8 MiB.
    pub const MAX_FILE_BYTES: usize = MAX_RULE_FILE_BYTES;

    /// Adds one file, such as `Codd.rule`, before all else. A pattern that is written under its rule
    /// gets a copy of it.
    pub fn add_file(&mut self, file_name: &str, contents: Vec<u8>) {
        self.attach(file_name, file_name, contents, 0);
    }

    /// Adds the file of `rule`, if it has one that is not built in, as [`Self::add_file`] does.
    pub fn add_rule(&mut self, rule: &Rule) {
        if let Some(text) = rule.file_text() {
            let name = rule.with_grid(Grid::UNBOUNDED).to_string();
            self.add_file(&Self::file_name(&name, "rule"), text.into());
        }
    }

    /// The file that is looked for under a rule's name, with `suffix` after its dot.
    #[doc(hidden)]
    pub fn file_name(rule_name: &str, suffix: &str) -> String {
        format!("{}.{suffix}", file_stem(rule_name))
    }

    pub(super) fn attach(
        &mut self,
        file: &str,
        shown_as: &str,
        bytes: Vec<u8>,
        lines_above: usize,
    ) {
        let (file, shown_as) = (file.to_owned(), shown_as.to_owned());
        let place = Place {
            path_of: Arc::new(move |_| shown_as.clone()),
            name: None,
            read: Arc::new(move |wanted| Ok((wanted == file).then(|| bytes.clone()))),
            origin: Origin::Attached,
            is_fallback: false,
            lines_above,
        };
        self.0.insert(0, place);
    }

    /// These places, after the single files of `other`.
    pub(super) fn after_files_of(&self, other: &Self) -> Self {
        let files = other.0.iter().filter(|it| it.origin == Origin::Attached);
        Self(files.chain(&self.0).cloned().collect())
    }

    /// Adds a folder after all else. Given a file's name, `read` returns its contents, or `None` if
    /// the folder has no such file. Messages call the folder `name`.
    pub fn add_folder(
        &mut self,
        name: &str,
        read: impl Fn(&str) -> io::Result<Option<Vec<u8>>> + Send + Sync + 'static,
    ) {
        let folder = name.trim_end_matches(['/', '\\']).to_owned();
        self.0.push(Place {
            path_of: Arc::new(move |file| format!("{folder}/{file}")),
            name: Some(name.to_owned()),
            read: Arc::new(read),
            origin: Origin::Folder,
            is_fallback: false,
            lines_above: 0,
        });
    }

    /// Adds a folder whose files never take the place of a built-in rule with a common name, such as
    /// HighLife or WireWorld. Golly's own folders are such: the built-in rule is the faster.
    pub fn add_fallback_folder(
        &mut self,
        name: &str,
        read: impl Fn(&str) -> io::Result<Option<Vec<u8>>> + Send + Sync + 'static,
    ) {
        self.add_folder(name, read);
        self.0
            .last_mut()
            .into_iter()
            .for_each(|it| it.is_fallback = true);
    }

    /// The rule that `text` spells in any notation, or names, with any grid after a colon.
    pub fn parse(&self, text: &str) -> Result<Rule, RuleError> {
        let (name, suffix) = text.split_once(':').unwrap_or((text, "P"));
        let (name, built_in) = (name.trim(), text.parse::<Rule>());
        let is_common_name = rule::is_common_name(name);
        if built_in.is_ok() && !is_common_name || name.is_empty() || name.contains(char::is_control)
        {
            return built_in;
        }
        let places = Vec::from_iter(
            self.0
                .iter()
                .filter(|it| !(is_common_name && it.is_fallback)),
        );
        let stem = file_stem(name);
        if let Some(rule) = load(&places, name, &stem, built_in.as_ref().ok())? {
            return rule.on_grid(suffix);
        }
        let folders = Vec::from_iter(places.iter().filter_map(|place| place.name.clone()));
        let is_name = built_in == Err(RuleError::RuleTable) || !name.is_ascii();
        match built_in.is_err() && is_name && !folders.is_empty() {
            true => Err(RuleError::NoSuchFile {
                file: format!("{stem}.rule"),
                folders,
            }),
            false => built_in,
        }
    }
}

impl fmt::Debug for RuleLibrary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("RuleLibrary").finish_non_exhaustive()
    }
}

/// The rule called `name`, from the files whose names start with `stem`, if there are any.
///
/// The first table or tree defines it, or else that of the `built_in` rule. A file before that gives only looks, as does a file such as
/// `Foo-shared.rule` for `Foo-bar.rule`.
fn load(
    places: &[&Place],
    name: &str,
    stem: &str,
    built_in: Option<&Rule>,
) -> Result<Option<Rule>, RuleError> {
    let mut restyling = Vec::new();
    for suffix in ["rule", "table", "tree"] {
        for place in places {
            let Some(found) = place.find(&format!("{stem}.{suffix}"))? else {
                continue;
            };
            let own = match suffix {
                "rule" => Sections::parse(&found.text),
                _ => Sections::bare(&found.text, suffix == "table"),
            };
            if !own.define_a_rule() {
                restyling.push(found);
                continue;
            }
            let shared = stem.rsplit_once('-').and_then(|(start, _)| {
                let file = format!("{start}-shared.rule");
                places.iter().find_map(|place| place.find(&file).ok()?)
            });
            let mut sections = restyled(&own, &restyling);
            if let Some(shared) = &shared {
                sections.fill_looks_from(&Sections::parse(&shared.text));
            }
            let rule = Rule::from_sections(name, &sections, place.origin);
            return rule.map(Some).map_err(|fault| found.error(fault));
        }
    }
    let Some(first) = restyling.first() else {
        return Ok(None);
    };
    match built_in.map(Rule::file) {
        None => Err(first.error(RuleFault::NoDefinition.into())),
        Some(None) => Ok(None),
        Some(Some(file)) => {
            let sections = restyled(&Sections::parse(&file.text), &restyling);
            let rule = Rule::from_sections(name, &sections, first.place.origin);
            rule.map(Some).map_err(|fault| first.error(fault))
        }
    }
}

/// `own`, with the first colours and the first names in `earlier` in place of its own.
fn restyled<'a>(own: &Sections<'a>, earlier: &'a [Found<'_>]) -> Sections<'a> {
    let mut sections = own.without_looks();
    for other in earlier {
        sections.fill_looks_from(&Sections::parse(&other.text));
    }
    sections.fill_looks_from(own);
    sections
}

impl Place {
    fn find(&self, file_name: &str) -> Result<Option<Found<'_>>, RuleError> {
        let unreadable = |cause: &dyn fmt::Display| RuleFault::Unreadable(cause.to_string());
        let text = match (self.read)(file_name) {
            Ok(None) => return Ok(None),
            Ok(Some(bytes)) if bytes.len() > MAX_RULE_FILE_BYTES => Err(RuleFault::TooLarge),
            Ok(Some(bytes)) => match encoding::decode(Cow::Owned(bytes)) {
                Ok(text) => Ok(joined(Lines::new(&text))),
                Err(_) => Err(unreadable(&"this is not text")),
            },
            Err(cause) => Err(unreadable(&cause)),
        };
        let (path, place) = ((self.path_of)(file_name), self);
        match text {
            Ok(text) => Ok(Some(Found { text, path, place })),
            Err(fault) => Err(RuleError::BadFile {
                file: path,
                line: None,
                fault: fault.into(),
            }),
        }
    }
}

impl Found<'_> {
    fn error(&self, FaultAt { fault, line }: FaultAt) -> RuleError {
        RuleError::BadFile {
            file: self.path.clone(),
            line: line.map(|line| line + self.place.lines_above),
            fault: fault.into(),
        }
    }
}

/// The text of `lines`, each with LF after it.
pub(super) fn joined(lines: Lines<'_>) -> String {
    let mut text = Vec::new();
    for line in lines {
        text.extend(line.bytes);
        text.push(b'\n');
    }
    String::from_utf8_lossy(&text).into_owned()
}

/// The name of a rule's file, without its suffix.
fn file_stem(rule_name: &str) -> String {
    rule_name.replace(['/', '\\'], "_")
}
