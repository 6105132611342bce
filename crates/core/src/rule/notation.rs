//! Parsing a rule from any of its notations, and printing it in the canonical one.

use std::fmt;
use std::str::FromStr;

use super::{
    Family, Grid, Neighbourhood, Rule, RuleError, Shape, Table, Transition, birth_survival, file,
    larger, map, names,
};
use crate::full_width;

/// No rule is half as long, however it is spelled.
const MAX_LENGTH: usize = 4000;

/// The suffixes that add states to a two-state rule, each with the number of states.
const SUFFIXES: [(&str, Family, u16); 3] = [
    ("History", Family::History, 7),
    ("Super", Family::Super, 26),
    ("Investigator", Family::Investigator, 21),
];

impl FromStr for Rule {
    type Err = RuleError;

    fn from_str(text: &str) -> Result<Self, RuleError> {
        let text = normalized(text);
        if text.len() > MAX_LENGTH {
            return Err(RuleError::TooLong);
        }
        let (transitions, suffix) = text.split_once(':').unwrap_or((&text, "P"));
        match transitions.is_ascii() {
            true => parse_with_suffix(transitions)?.on_grid(suffix),
            false => Err(RuleError::Unknown),
        }
    }
}

impl Rule {
    /// This rule on the grid that `suffix`, the text after a colon, spells.
    pub(crate) fn on_grid(&self, suffix: &str) -> Result<Self, RuleError> {
        let grid = Grid::parse(&normalized(suffix))?;
        let is_plain = matches!(grid.shape(), Shape::Walled | Shape::Torus);
        match is_plain || self.larger_than_life().is_none() {
            true => Ok(self.with_grid(grid)),
            false => Err(RuleError::TwistedGrid),
        }
    }
}

/// Whether `name` is a built-in rule's here, but a file's to Golly. So a user's own file of that
/// name comes first.
pub(crate) fn is_common_name(name: &str) -> bool {
    let name = normalized(name);
    let is_listed = names::spelling(&name).is_some() && !name.eq_ignore_ascii_case("life");
    is_listed || file::well_known_rule(&name).is_some()
}

fn normalized(text: &str) -> String {
    let characters = text.chars().filter_map(normalize);
    characters.take(MAX_LENGTH + 1).collect()
}

/// The ASCII character for one that a Chinese input method or a word processor put in its place.
/// `None` for white space.
fn normalize(character: char) -> Option<char> {
    match character {
        '、' | '∕' | '⁄' => Some('/'),
        '‐' | '‑' | '–' | '—' | '−' => Some('-'),
        '‘' | '’' => Some('\''),
        '×' => Some('x'),
        '\u{200b}' | '\u{feff}' => None,
        _ => (!character.is_whitespace()).then(|| full_width::to_ascii(character)),
    }
}

fn parse_with_suffix(text: &str) -> Result<Rule, RuleError> {
    let split = |&(suffix, family, states): &(&str, Family, u16)| {
        let (base, end) = text.split_at(text.len().checked_sub(suffix.len())?);
        (end.eq_ignore_ascii_case(suffix)).then_some((base, family, states))
    };
    let Some((base, family, states)) = SUFFIXES.iter().find_map(split) else {
        return parse_base(text);
    };
    match parse_base(if base.is_empty() { "Life" } else { base }) {
        Ok(rule) if rule.family != Family::TwoState || rule.table().is_none() => {
            Err(RuleError::Unknown)
        }
        Ok(rule) if family == Family::History => with_states(rule, family, states),
        Ok(rule) if rule.strobes() => Err(RuleError::BirthFromNothing),
        Ok(rule) => Ok(Rule {
            family,
            states,
            ..with_generations_order(rule, base)
        }),
        // The data of a MAP can end in anything.
        Err(error) => parse_base(text).or(Err(error)),
    }
}

/// `rule`, which `text` spells, read again as Super reads it: a hexagonal `MAP` has the order that
/// it has under Generations.
fn with_generations_order(rule: Rule, text: &str) -> Rule {
    match text.to_ascii_lowercase().starts_with("map") {
        true => parse_base(&format!("{text}/2")).unwrap_or(rule),
        false => rule,
    }
}

fn parse_base(text: &str) -> Result<Rule, RuleError> {
    if let Some(rule) = file::von_neumann_rule(text).or_else(|| file::well_known_rule(text)) {
        return Ok(rule);
    }
    let text = names::spelling(text).unwrap_or(text);
    let lower = text.to_ascii_lowercase();
    match lower.as_bytes() {
        [b'm', b'a', b'p', ..] => {
            let (table, neighbourhood, states) = map::parse(&text[3..])?;
            with_state_count(Rule::two_state(table, neighbourhood), states)
        }
        [b'w', digits @ ..] if !digits.is_empty() && digits.iter().all(u8::is_ascii_digit) => {
            let number = lower[1..]
                .parse()
                .ok()
                .filter(|number: &u8| number.is_multiple_of(2));
            let table = map::wolfram(number.ok_or(RuleError::WolframNumber)?);
            Ok(Rule::two_state(table, Neighbourhood::Moore))
        }
        _ if larger::looks_like_larger_than_life(text) => larger::parse(text),
        _ if looks_like_a_name(&lower) => Err(RuleError::RuleTable),
        _ => parse_lists(&lower),
    }
}

/// Whether `text` is a name, and not birth and survival lists: those start with a digit or a slash,
/// or with a few letters and then a digit.
fn looks_like_a_name(text: &str) -> bool {
    let mut letters = text.bytes().take_while(u8::is_ascii_alphabetic);
    !text.contains('/') && letters.any(|letter| !b"bsghv".contains(&letter))
}

/// `B3/S23`, `23/3`, `b3s23`, `345/2/4`, `B2/S345/C4`, `B2S345G4` or `g4b2s345`, perhaps with `H`
/// or `V`.
fn parse_lists(text: &str) -> Result<Rule, RuleError> {
    let mut text = text.replace('_', "/");
    let neighbourhood = match text.find(['h', 'v']) {
        Some(at) if matches!(text.as_bytes().get(at + 1), None | Some(b'/')) => {
            match text.remove(at) {
                'h' => Neighbourhood::Hexagonal,
                _ => Neighbourhood::VonNeumann,
            }
        }
        _ => Neighbourhood::Moore,
    };
    let (mut states, text) = split_off_state_count(&text);
    let (first, second) = match Vec::from_iter(text.split('/'))[..] {
        [first, second, count] if states.replace(count).is_none() => (first, second),
        [first, second] => (first, second),
        [both] if both.starts_with(['b', 's']) => {
            both.split_at(both[1..].find(['b', 's']).map_or(both.len(), |at| at + 1))
        }
        _ => return Err(RuleError::Unknown),
    };
    // With no letters at all, survival comes first.
    let (birth, survival) = match first.starts_with('b') || second.starts_with('s') {
        true => (first, second),
        false => (second, first),
    };
    let birth = birth_survival::parse(birth.strip_prefix('b').unwrap_or(birth), neighbourhood)?;
    let survival = birth_survival::parse(
        survival.strip_prefix('s').unwrap_or(survival),
        neighbourhood,
    )?;
    let table = Table::from_fn(|mask| {
        if mask & Table::CENTRE == 0 {
            birth.lives(mask)
        } else {
            survival.lives(mask)
        }
    });
    let was_lists = true;
    let rule = Rule {
        transition: Transition::Table { table, was_lists },
        ..Rule::two_state(table, neighbourhood)
    };
    with_state_count(rule, states)
}

/// A count such as `g4` that stands before or after the lists, and the lists. No arrangement has
/// the letter `g`, so it needs no slash.
fn split_off_state_count(text: &str) -> (Option<&str>, &str) {
    if let Some(at) = text.strip_prefix('g').and(text.find(['b', 's'])) {
        return (Some(text[..at].trim_end_matches('/')), &text[at..]);
    }
    match text.split_once('g') {
        Some((lists, count)) if count.starts_with(|c: char| c.is_ascii_digit()) => {
            (Some(count), lists.strip_suffix('/').unwrap_or(lists))
        }
        _ => (None, text),
    }
}

fn with_state_count(rule: Rule, count: Option<&str>) -> Result<Rule, RuleError> {
    let Some(count) = count else { return Ok(rule) };
    match count
        .strip_prefix(['c', 'g', 'C', 'G'])
        .unwrap_or(count)
        .parse()
    {
        Ok(2) => Ok(rule),
        Ok(states @ 3..=256) => with_states(rule, Family::Generations, states),
        _ => Err(RuleError::StateCount),
    }
}

fn with_states(rule: Rule, family: Family, states: u16) -> Result<Rule, RuleError> {
    if rule.is_inverted(true) {
        return Err(RuleError::BirthFromNothing);
    }
    Ok(Rule {
        family,
        states,
        ..rule
    })
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let transitions = match &self.transition {
            Transition::Table { table, was_lists } => &self.spell_table(table, *was_lists),
            Transition::Counts(counts) => &counts.text,
            Transition::File(file, _) => &file.name,
        };
        let suffix = SUFFIXES.iter().find(|it| it.1 == self.family);
        let suffix = suffix.map_or("", |it| it.0);
        f.pad(&format!("{transitions}{suffix}{}", self.grid))
    }
}

impl Rule {
    /// The canonical spelling, without a suffix or a grid.
    fn spell_table(&self, table: &Table, was_lists: bool) -> String {
        let (neighbourhood, states) = (self.neighbourhood, self.states);
        let letter = match neighbourhood {
            Neighbourhood::Moore => "",
            Neighbourhood::VonNeumann => "V",
            Neighbourhood::Hexagonal => "H",
        };
        let is_super = matches!(self.family, Family::Super | Family::Investigator);
        let is_moore = neighbourhood == Neighbourhood::Moore;
        let wolfram = map::wolfram_number(table).filter(|_| is_moore && !is_super);
        let lists = birth_survival::format(table, neighbourhood, is_moore || was_lists);
        match (self.family, lists, wolfram) {
            (Family::Generations, Some([birth, survival]), _) => {
                format!("{survival}/{birth}/{states}{letter}")
            }
            (Family::Generations, None, _) => {
                format!("{}/{states}", map::format(table, neighbourhood, true))
            }
            _ if states > 2 && Some(table) == Self::default().table() => "Life".to_owned(),
            (_, Some([birth, survival]), _) => format!("B{birth}/S{survival}{letter}"),
            (_, None, Some(number)) => format!("W{number}"),
            (_, None, None) => map::format(table, neighbourhood, is_super),
        }
    }
}
