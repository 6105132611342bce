//! Parsing a rule from any of its notations, and printing it in the canonical one.

use std::fmt;
use std::str::FromStr;

use super::{Family, Grid, Neighbourhood, Rule, RuleError, Table, birth_survival, map, names};
use crate::full_width;

/// No rule is half as long, however it is spelled.
const MAX_LENGTH: usize = 1000;

impl FromStr for Rule {
    type Err = RuleError;

    fn from_str(text: &str) -> Result<Self, RuleError> {
        let text: String = text
            .chars()
            .filter_map(normalize)
            .take(MAX_LENGTH + 1)
            .collect();
        if text.len() > MAX_LENGTH || !text.is_ascii() {
            return Err(RuleError::Unknown);
        }
        let (transitions, suffix) = text.split_once(':').unwrap_or((&text, "P"));
        Ok(parse_with_history(transitions)?.with_grid(Grid::parse(suffix)?))
    }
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

fn parse_with_history(text: &str) -> Result<Rule, RuleError> {
    let (base, suffix) = text.split_at(text.len().saturating_sub("history".len()));
    if !suffix.eq_ignore_ascii_case("history") {
        return parse_base(text);
    }
    match parse_base(if base.is_empty() { "Life" } else { base }) {
        Ok(rule) if rule.family == Family::TwoState => with_states(rule, Family::History, 7),
        Ok(_) => Err(RuleError::Unknown),
        // The data of a MAP can end in anything.
        Err(error) => parse_base(text).or(Err(error)),
    }
}

fn parse_base(text: &str) -> Result<Rule, RuleError> {
    let text = names::spelling(text).unwrap_or(text);
    let lower = text.to_ascii_lowercase();
    let starts_with_digit = |text: &str| text.starts_with(|c: char| c.is_ascii_digit());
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
        _ if lower.contains(',')
            && starts_with_digit(lower.trim_start_matches('r'))
            && !lower.contains('/') =>
        {
            Err(RuleError::LargerThanLife)
        }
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
    let rule = Rule {
        was_lists: true,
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
    if rule.table.lives(0) {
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
        let (table, neighbourhood, states) = (&self.table, self.neighbourhood, self.states);
        let letter = match neighbourhood {
            Neighbourhood::Moore => "",
            Neighbourhood::VonNeumann => "V",
            Neighbourhood::Hexagonal => "H",
        };
        let wolfram = map::wolfram_number(table).filter(|_| neighbourhood == Neighbourhood::Moore);
        let may_have_letters = neighbourhood == Neighbourhood::Moore || self.was_lists;
        let lists = birth_survival::format(table, neighbourhood, may_have_letters);
        let transitions = match (self.family, lists, wolfram) {
            (Family::Generations, Some([birth, survival]), _) => {
                format!("{survival}/{birth}/{states}{letter}")
            }
            (Family::Generations, None, _) => {
                format!("{}/{states}", map::format(table, neighbourhood, true))
            }
            (Family::History, ..) if *table == Self::default().table => "Life".to_owned(),
            (_, Some([birth, survival]), _) => format!("B{birth}/S{survival}{letter}"),
            (_, None, Some(number)) => format!("W{number}"),
            (_, None, None) => map::format(table, neighbourhood, false),
        };
        let history = if self.family == Family::History {
            "History"
        } else {
            ""
        };
        f.pad(&format!("{transitions}{history}{}", self.grid))
    }
}
