//! The three notations of Larger than Life. Each of these is Bosco's rule:
//!
//! ```text
//! R5,C0,M1,S34..58,B34..45,NM    ranges
//! 5,34,45,34,58                  Kellie Evans's, with the limits of birth first
//! R5,C2,S33-57,B34-45            lists, in which the cell never counts itself
//! ```

use std::sync::Arc;

use super::{CountList, LargerThanLife, Shape};
use crate::rule::{Family, Grid, Rule, RuleError, Transition};

const MALFORMED: RuleError = RuleError::LargerThanLife;
/// Golly refuses a longer rule.
const MAX_LENGTH: usize = 1999;

/// What all three notations give.
struct Fields<'a> {
    range: i64,
    states: i64,
    /// The `M` field, which lists do not have.
    middle: Option<i64>,
    survival: CountList,
    birth: CountList,
    /// The text after `N`.
    shape: &'a str,
}

pub(in crate::rule) fn looks_like_larger_than_life(text: &str) -> bool {
    let range = text.strip_prefix(['r', 'R']).unwrap_or(text);
    text.contains(',') && !text.contains('/') && range.starts_with(|c: char| c.is_ascii_digit())
}

pub(in crate::rule) fn parse(text: &str) -> Result<Rule, RuleError> {
    let text = text.to_ascii_uppercase();
    let fields = Fields::parse(&text)?;
    let states = match fields.states {
        0..=2 => 2,
        states @ 3..=256 => states as u16,
        _ => return Err(RuleError::StateCount),
    };
    let (shape, state_weights) = Shape::parse(fields.shape, fields.range)?;
    if let Some(weights) = &state_weights {
        RuleError::check_digits(weights.len(), states.into())?;
    }
    let middle = fields.middle.unwrap_or(0);
    let mut rule = LargerThanLife {
        text: fields.canonical(states),
        extra_centre: if shape.lists_centre() { 0 } else { middle },
        shape,
        state_weights: state_weights.unwrap_or(vec![0, 1]),
        birth: fields.birth,
        survival: fields.survival,
        weight_sums: (0, 0),
    };
    if rule.text.len() > MAX_LENGTH {
        return Err(RuleError::TooLong);
    }
    rule.weight_sums = weight_sums(&rule);
    check_counts(&rule, middle, states)?;
    Ok(Rule {
        neighbourhood: rule.shape.nearest_neighbourhood(),
        transition: Transition::Counts(Arc::new(rule)),
        family: match states {
            2 => Family::TwoState,
            _ => Family::Generations,
        },
        states,
        grid: Grid::UNBOUNDED,
    })
}

fn weight_sums(rule: &LargerThanLife) -> (i64, i64) {
    let (range, mut sums) = (rule.range(), (0, 0));
    for dy in -range..range + 1 {
        for dx in -range..range + 1 {
            let weight = rule.weight(dx, dy, false);
            sums = (sums.0 + weight.max(0), sums.1 - weight.min(0));
        }
    }
    sums
}

/// Refuses counts that cannot occur, and births in empty space that cannot be shown inverted.
fn check_counts(rule: &LargerThanLife, middle: i64, states: u16) -> Result<(), RuleError> {
    let most = (rule.weight_sums.0 - rule.extra_centre) * rule.heaviest_state() + middle;
    let counts = rule.birth.iter().chain(&rule.survival);
    if let Some(count) = counts.map(|range| *range.end()).find(|&end| end > most) {
        return Err(RuleError::SumTooHigh { count, most });
    }
    let has_b0 = rule.lives(false, 0) || rule.lives(false, rule.uniform_count(0));
    match has_b0 {
        true if rule.state_weight(0) != 0 || rule.weight_sums.1 != 0 => {
            Err(RuleError::WeightedBirthFromNothing)
        }
        true if states > 2 => Err(RuleError::BirthFromNothing),
        _ => Ok(()),
    }
}

impl<'a> Fields<'a> {
    fn parse(text: &'a str) -> Result<Self, RuleError> {
        let Some(text) = text.strip_prefix('R') else {
            return Self::parse_evans(text);
        };
        let split = |text: &'a str, mark| text.split_once(mark).ok_or(MALFORMED);
        let (range, text) = split(text, ",C")?;
        let (settings, text) = split(text, ",S")?;
        let (survival, text) = split(text, ",B")?;
        let (birth, shape) = split(text, ",N").unwrap_or((text, "M"));
        let (states, middle) = match split(settings, ",M") {
            Ok((states, middle @ ("0" | "1"))) => (states, Some(number(middle)?)),
            _ => (settings, None),
        };
        let list = |text| match middle {
            Some(_) => split(text, "..").and_then(|(first, last)| limits(first, last)),
            None => parse_list(text),
        };
        Ok(Self {
            range: number(range)?,
            states: number(states)?,
            middle,
            survival: list(survival)?,
            birth: list(birth)?,
            shape,
        })
    }

    fn parse_evans(text: &str) -> Result<Self, RuleError> {
        let [range, b_min, b_max, s_min, s_max] = Vec::from_iter(text.split(','))[..] else {
            return Err(MALFORMED);
        };
        Ok(Self {
            range: number(range)?,
            states: 2,
            middle: Some(1),
            survival: limits(s_min, s_max)?,
            birth: limits(b_min, b_max)?,
            shape: "M",
        })
    }

    fn canonical(&self, states: u16) -> String {
        let list = |list: &CountList| {
            let items = list.iter().map(|counts| match counts.clone().into_inner() {
                (first, last) if self.middle.is_some() => format!("{first}..{last}"),
                (first, last) if first < last => format!("{first}-{last}"),
                (only, _) => only.to_string(),
            });
            Vec::from_iter(items).join(",")
        };
        let (range, states) = (self.range, if states == 2 { 0 } else { states });
        let lists = format!("S{},B{}", list(&self.survival), list(&self.birth));
        match (self.middle, self.shape) {
            (Some(middle), shape) => format!("R{range},C{states},M{middle},{lists},N{shape}"),
            (None, "M") => format!("R{range},C{states},{lists}"),
            (None, shape) => format!("R{range},C{states},{lists},N{shape}"),
        }
    }
}

fn number(digits: &str) -> Result<i64, RuleError> {
    let number = digits.parse::<u32>().ok();
    let number = number.filter(|_| !digits.starts_with('+'));
    number.map(i64::from).ok_or(MALFORMED)
}

/// The list of the counts from `first` to `last`.
fn limits(first: &str, last: &str) -> Result<CountList, RuleError> {
    match (number(first)?, number(last)?) {
        (first, last) if first > last => Err(RuleError::BackwardRange { first, last }),
        (first, last) => Ok(vec![first..=last]),
    }
}

/// Numbers and ranges in any order, such as `12,0,7-9`.
fn parse_list(text: &str) -> Result<CountList, RuleError> {
    let mut list = CountList::new();
    for item in text.split(',').filter(|item| !item.is_empty()) {
        let (first, last) = item.split_once('-').unwrap_or((item, item));
        list.extend(limits(first, last)?);
    }
    crate::sort::by_key(&mut list, |counts| *counts.start());
    list.dedup_by(|later, kept| {
        let touches = *later.start() <= kept.end() + 1;
        if touches {
            *kept = *kept.start()..=*kept.end().max(later.end());
        }
        touches
    });
    Ok(list)
}
