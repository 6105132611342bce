//! One list of a rule in birth and survival notation: the `3` or the `2-i34q` of `B3/S2-i34q`.

use super::{Neighbourhood, RuleError, Table, hensel, hexagonal};

/// Parses a lower-case list into the masks that it includes, whatever their centre.
pub(super) fn parse(list: &str, neighbourhood: Neighbourhood) -> Result<Table, RuleError> {
    let most = neighbourhood.mask().count_ones() as u8;
    let (mut whole, mut lettered, mut listed) = (0u16, 0u16, [false; 512]);
    let mut rest = list.as_bytes();
    while let [digit, after @ ..] = rest {
        let count = digit
            .is_ascii_digit()
            .then(|| digit - b'0')
            .ok_or(RuleError::Unknown)?;
        if count > most {
            return Err(RuleError::CountTooHigh { count, most });
        }
        let qualifier;
        (qualifier, rest) = after.split_at(
            after
                .iter()
                .take_while(|byte| !byte.is_ascii_digit())
                .count(),
        );
        let seen = if qualifier.is_empty() {
            lettered
        } else {
            lettered | whole
        };
        if seen >> count & 1 == 1 {
            return Err(RuleError::RepeatedCount { count });
        }
        if matches!(qualifier, [] | [b'-', ..]) {
            whole |= 1 << count;
        }
        if !qualifier.is_empty() {
            lettered |= 1 << count;
            list_letters(count, qualifier, neighbourhood, &mut listed)?;
        }
    }
    // A listed arrangement is added to a count that is not whole, and taken from one that is.
    Ok(Table::from_fn(|mask| {
        let neighbours = mask & neighbourhood.mask();
        (whole >> neighbours.count_ones() & 1 == 1) != listed[usize::from(neighbours)]
    }))
}

/// Marks in `listed` every arrangement of `count` neighbours that the letters of `qualifier` name.
fn list_letters(
    count: u8,
    qualifier: &[u8],
    neighbourhood: Neighbourhood,
    listed: &mut [bool; 512],
) -> Result<(), RuleError> {
    let letters = qualifier.strip_prefix(b"-").unwrap_or(qualifier);
    if letters.is_empty()
        || !letters
            .iter()
            .all(|letter| letter.is_ascii_lowercase() && !b"bs".contains(letter))
    {
        return Err(RuleError::Unknown);
    }
    if neighbourhood == Neighbourhood::VonNeumann {
        return Err(RuleError::LettersNeedMoore);
    }
    for &letter in letters {
        let found = (letters_of(count, neighbourhood).into_iter()).find(|known| known.0 == letter);
        let letter = char::from(letter);
        let (_, example) = found.ok_or(RuleError::NoSuchLetter { count, letter })?;
        for mask in orientations(example, neighbourhood) {
            listed[usize::from(mask)] = true;
        }
    }
    Ok(())
}

/// The letters for `count` neighbours, in the order of printing, each with an arrangement.
fn letters_of(count: u8, neighbourhood: Neighbourhood) -> Vec<(u8, u16)> {
    match neighbourhood {
        Neighbourhood::Hexagonal => hexagonal::letters(count).collect(),
        _ => hensel::letters(count).collect(),
    }
}

/// An arrangement of neighbours in every orientation that the lattice has.
fn orientations(neighbours: u16, neighbourhood: Neighbourhood) -> Vec<u16> {
    match neighbourhood {
        Neighbourhood::Hexagonal => hexagonal::orientations(neighbours).collect(),
        _ => hensel::orientations(neighbours).collect(),
    }
}

/// The birth and the survival list of a rule, in canonical form, if it can be written so.
pub(super) fn format(
    table: &Table,
    neighbourhood: Neighbourhood,
    may_have_letters: bool,
) -> Option<[String; 2]> {
    if let Some(counts) = table.counts(neighbourhood) {
        let digits = |alive| (0..=8).filter(move |&count| counts.lives(alive, count));
        return Some(
            [false, true].map(|alive| digits(alive).map(|count| count.to_string()).collect()),
        );
    }
    let is_symmetric = |mask: u16| {
        let images = orientations(mask & neighbourhood.mask(), neighbourhood);
        (images.iter()).all(|image| table.lives(image | mask & Table::CENTRE) == table.lives(mask))
    };
    let is_isotropic = may_have_letters && (0..=Table::FULL).all(is_symmetric);
    let list = |centre| {
        (0..=8)
            .map(|count| format_count(count, neighbourhood, |mask| table.lives(mask | centre)))
            .collect()
    };
    is_isotropic.then(|| [0, Table::CENTRE].map(list))
}

/// A count with the shorter of its plain and its minus spelling.
fn format_count(count: u8, neighbourhood: Neighbourhood, lives: impl Fn(u16) -> bool) -> String {
    let all = letters_of(count, neighbourhood);
    let letters = |wanted| -> String {
        let chosen = all.iter().filter(|&&(_, mask)| lives(mask) == wanted);
        chosen.map(|&(letter, _)| char::from(letter)).collect()
    };
    let (with, without) = (letters(true), letters(false));
    let has_count = |mask: &u16| (mask & neighbourhood.mask()).count_ones() == u32::from(count);
    match (with.len(), without.len()) {
        // A count without letters has only one arrangement.
        (0, 0) if (0..=Table::FULL).find(has_count).is_some_and(&lives) => count.to_string(),
        (0, _) => String::new(),
        (_, 0) => count.to_string(),
        (plain, minus) if plain <= minus + 1 => format!("{count}{with}"),
        _ => format!("{count}-{without}"),
    }
}
