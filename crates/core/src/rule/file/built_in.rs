//! The rule files that are built in. Each is compiled when it is first named.

use std::sync::OnceLock;

use super::{Origin, Sections};
use crate::rule::Rule;

struct BuiltIn {
    /// The canonical name, and then others, without spaces.
    names: &'static [&'static str],
    text: &'static str,
    rule: OnceLock<Option<Rule>>,
}

const fn built_in(names: &'static [&'static str], text: &'static str) -> BuiltIn {
    let rule = OnceLock::new();
    BuiltIn { names, text, rule }
}

/// Golly builds these in too, so no file can take their place.
static VON_NEUMANN: [BuiltIn; 3] = [
    built_in(&["JvN29", "JvN-29"], include_str!("built_in/JvN29.rule")),
    built_in(
        &["Nobili32", "JvN-32"],
        include_str!("built_in/Nobili32.rule"),
    ),
    built_in(
        &["Hutton32", "modJvN-32"],
        include_str!("built_in/Hutton32.rule"),
    ),
];
const VON_NEUMANN_LOOKS: &str = include_str!("built_in/JvN-shared.rule");

static WELL_KNOWN: [BuiltIn; 2] = [
    built_in(&["WireWorld"], include_str!("built_in/WireWorld.rule")),
    built_in(
        &["Langtons-Ant", "Langton'sant", "Langtonsant"],
        include_str!("built_in/Langtons-Ant.rule"),
    ),
];

/// Von Neumann's rule or one of its variants, by a name in any case.
pub(in crate::rule) fn von_neumann_rule(name: &str) -> Option<Rule> {
    find(&VON_NEUMANN, name, VON_NEUMANN_LOOKS)
}

/// WireWorld or Langton's ant, by a name in any case.
pub(in crate::rule) fn well_known_rule(name: &str) -> Option<Rule> {
    find(&WELL_KNOWN, name, "")
}

fn find(files: &'static [BuiltIn], name: &str, looks: &str) -> Option<Rule> {
    let has_name = |file: &&BuiltIn| file.names.iter().any(|it| it.eq_ignore_ascii_case(name));
    let file = files.iter().find(has_name)?;
    let compile = || {
        let mut sections = Sections::parse(file.text);
        sections.fill_looks_from(&Sections::parse(looks));
        Rule::from_sections(file.names[0], &sections, Origin::BuiltIn).ok()
    };
    file.rule.get_or_init(compile).clone()
}
