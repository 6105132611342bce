//! Splitting a rule file at its `@` lines. Lines end in LF.

/// The lines below one `@` line.
#[derive(Clone, Copy)]
pub(crate) struct Section<'a> {
    pub text: &'a str,
    /// The number of the first of them in the file, from 1.
    pub first_line: usize,
}

impl<'a> Section<'a> {
    /// Each line that is not blank, without its comment and its indentation, and its number.
    pub(super) fn lines(&self) -> impl Iterator<Item = (&'a str, usize)> + use<'a> {
        let code = |line: &'a str| line.split('#').next().unwrap_or(line).trim();
        let numbered = self.text.lines().map(code).zip(self.first_line..);
        numbered.filter(|(line, _)| !line.is_empty())
    }
}

/// The first section of each kind that is used. Only the earlier of a table and a tree is.
#[derive(Clone, Default)]
pub(crate) struct Sections<'a> {
    pub description: Option<Section<'a>>,
    pub table: Option<Section<'a>>,
    pub tree: Option<Section<'a>>,
    pub colours: Option<Section<'a>>,
    pub names: Option<Section<'a>>,
}

/// The name in a line such as `@RULE WireWorld`.
pub(crate) fn declared_name(line: &str) -> Option<&str> {
    let name = line.strip_prefix("@RULE")?;
    name.starts_with([' ', '\t']).then(|| name.trim())
}

impl<'a> Sections<'a> {
    pub fn parse(mut text: &'a str) -> Self {
        let (mut sections, mut line) = (Self::default(), 1);
        while !text.is_empty() {
            let section;
            (section, text) = text.split_at(text.find("\n@").map_or(text.len(), |at| at + 1));
            let (title, body) = section.split_once('\n').unwrap_or((section, ""));
            let slot = match title.split_whitespace().next() {
                Some("@RULE") => &mut sections.description,
                Some("@TABLE") if sections.tree.is_none() => &mut sections.table,
                Some("@TREE") if sections.table.is_none() => &mut sections.tree,
                Some("@COLORS") => &mut sections.colours,
                Some("@NAMES") => &mut sections.names,
                _ => &mut None,
            };
            slot.get_or_insert(Section {
                text: body,
                first_line: line + 1,
            });
            line += section.matches('\n').count();
        }
        sections
    }

    /// An old `.table` or `.tree` file, which is the bare contents of that section.
    pub fn bare(text: &'a str, is_table: bool) -> Self {
        let first_line = 1;
        let section = Some(Section { text, first_line });
        Self {
            table: section.filter(|_| is_table),
            tree: section.filter(|_| !is_table),
            ..Self::default()
        }
    }

    pub fn define_a_rule(&self) -> bool {
        self.table.is_some() || self.tree.is_some()
    }

    pub fn without_looks(&self) -> Self {
        Self {
            colours: None,
            names: None,
            ..*self
        }
    }

    /// Takes the colours and the names from `other`, where these sections have none.
    pub fn fill_looks_from(&mut self, other: &Self) {
        self.colours = self.colours.or(other.colours);
        self.names = self.names.or(other.names);
    }

    /// The file of a rule called `name` with these sections.
    pub(super) fn to_text(&self, name: &str) -> String {
        let mut text = format!("@RULE {name}\n");
        for (title, section) in [
            ("", self.description),
            ("@TABLE\n", self.table),
            ("@TREE\n", self.tree),
            ("@COLORS\n", self.colours),
            ("@NAMES\n", self.names),
        ] {
            if let Some(section) = section {
                text.push_str(title);
                text.extend(section.text.lines().flat_map(|line| [line, "\n"]));
            }
        }
        text
    }
}
