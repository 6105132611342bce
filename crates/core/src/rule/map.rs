//! Rules that are written as their table: `MAP` with base64, and Wolfram's `W` with a number.

use base64::Engine;
use base64::alphabet::STANDARD;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};

use super::{Neighbourhood, RuleError, Table};

const BASE64: GeneralPurpose = GeneralPurpose::new(
    &STANDARD,
    GeneralPurposeConfig::new()
        .with_encode_padding(false)
        .with_decode_allow_trailing_bits(true)
        .with_decode_padding_mode(DecodePaddingMode::Indifferent),
);

/// The characters of data for each neighbourhood.
const LENGTHS: [(usize, Neighbourhood); 3] = [
    (86, Neighbourhood::Moore),
    (22, Neighbourhood::Hexagonal),
    (6, Neighbourhood::VonNeumann),
];

/// The cells that make up the number of a bit, highest first. Golly's two-state algorithms take a
/// hexagonal map's rows from the bottom up, and its Generations algorithm from the top down.
fn cells(neighbourhood: Neighbourhood, is_generations: bool) -> &'static [u16] {
    match neighbourhood {
        Neighbourhood::Moore => &[256, 128, 64, 32, 16, 8, 4, 2, 1],
        Neighbourhood::VonNeumann => &[128, 32, 16, 8, 2],
        Neighbourhood::Hexagonal if is_generations => &[256, 128, 32, 16, 8, 2, 1],
        Neighbourhood::Hexagonal => &[2, 1, 32, 16, 8, 256, 128],
    }
}

fn bit_number(mask: u16, cells: &[u16]) -> usize {
    cells.iter().fold(0, |number, cell| {
        number << 1 | usize::from(mask & cell != 0)
    })
}

/// Reads the text after `MAP`. Returns the digits of a count of states too, if one follows.
pub(super) fn parse(text: &str) -> Result<(Table, Neighbourhood, Option<&str>), RuleError> {
    // The data may contain slashes and digits, so only its length says where it ends.
    let read = |&(length, neighbourhood)| {
        let (data, rest) = text.split_at_checked(length)?;
        let states = match rest.trim_start_matches('=') {
            "" => None,
            rest => Some(rest.strip_prefix('/').filter(|digits| digits.len() <= 4)?),
        };
        let (bytes, cells) = (
            BASE64.decode(data).ok()?,
            cells(neighbourhood, states.is_some()),
        );
        let bit = |number: usize| {
            bytes
                .get(number / 8)
                .is_some_and(|byte| byte << (number % 8) >= 128)
        };
        Some((
            Table::from_fn(|mask| bit(bit_number(mask, cells))),
            neighbourhood,
            states,
        ))
    };
    LENGTHS.iter().find_map(read).ok_or(RuleError::MalformedMap)
}

pub(super) fn format(table: &Table, neighbourhood: Neighbourhood, is_generations: bool) -> String {
    let cells = cells(neighbourhood, is_generations);
    let mut bytes = vec![0; 1 << (cells.len() - 3)];
    for mask in (0..=Table::FULL).filter(|&mask| table.lives(mask)) {
        let number = bit_number(mask, cells);
        bytes[number / 8] |= 128 >> (number % 8);
    }
    format!("MAP{}", BASE64.encode(bytes))
}

/// Live cells stay, and a dead one is born as the three cells above it say. So each row of the
/// plane is the next generation of a one-dimensional automaton.
pub(super) fn wolfram(number: u8) -> Table {
    Table::from_fn(|mask| mask & Table::CENTRE != 0 || number >> (mask >> 6) & 1 == 1)
}

pub(super) fn wolfram_number(table: &Table) -> Option<u8> {
    let number = (1..8).fold(0, |number, above| {
        number | u8::from(table.lives(above << 6)) << above
    });
    (wolfram(number) == *table).then_some(number)
}
