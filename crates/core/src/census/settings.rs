//! Which soups a census is about.
//!
//! Soup number `i` starts from 256 bits of xoshiro256++, seeded through SplitMix64 with `i` plus
//! the scrambled seed. The bits fill a square of 16×16 cells in reading order, the lowest first. A
//! symmetry puts turned or mirrored copies beside that square, as Catagolue does:
//!
//! ```text
//!  C1    D2_+2    C2_4    C4_4, D4_+4, D8_4
//!  #     #        # .     # #
//!        #        . #     # #
//! ```
//!
//! A test pins the result, because a stored sample must mean the same soup in every release.

use std::array;

use rand_xoshiro::rand_core::{Rng, SeedableRng};
use rand_xoshiro::{SplitMix64, Xoshiro256PlusPlus};

use super::CensusError;
use crate::pattern::{Builder, Document, Soup, Symmetry};
use crate::rule::{Grid, Rule};

/// 16×16 cells, as rows from the top. Bit 0 of a row is its leftmost cell.
type Square = [u16; 16];

/// A rule, a symmetry and a seed: an endless, numbered series of soups.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    rule: Rule,
    symmetry: Symmetry,
    seed: String,
    /// The generator's seed for soup 0. Scrambling keeps the series of seeds 1 and 2 far apart.
    origin: u64,
}

impl Settings {
    /// The rule must have two states and no bounded grid, and be neither Larger than Life nor a rule
    /// file. The seed is any text.
    pub fn new(rule: Rule, symmetry: Symmetry, seed: &str) -> Result<Self, CensusError> {
        if rule.states() != 2 {
            return Err(CensusError::ManyStates(rule.states()));
        }
        if rule.table().is_none() {
            return Err(CensusError::NotLifeLike);
        }
        if rule.grid() != Grid::UNBOUNDED {
            return Err(CensusError::BoundedGrid);
        }
        Ok(Self {
            rule,
            symmetry,
            seed: seed.to_owned(),
            origin: SplitMix64::seed_from_u64(Soup::seed_from_text(seed)).next_u64(),
        })
    }

    /// The rule that the soups follow.
    pub fn rule(&self) -> &Rule {
        &self.rule
    }

    /// The symmetry that the soups have.
    pub fn symmetry(&self) -> Symmetry {
        self.symmetry
    }

    /// The seed, as it was given.
    pub fn seed(&self) -> &str {
        &self.seed
    }

    /// The soup with the number `index`. The top-left corner of its square is (0, 0).
    pub fn soup(&self, index: u64) -> Document {
        let mut builder = Builder::default();
        for (x, top, rows) in self.squares(index) {
            for (y, row) in (top..).zip(rows) {
                builder.add_word(x, y, row.into());
            }
        }
        let mut document = Document::new(builder.finish(), self.rule.clone());
        let Self { symmetry, seed, .. } = self;
        (document.comments).push(format!(
            "Census soup {index}, symmetry {symmetry}, seed {seed}"
        ));
        document
    }

    /// Succeeds if `other` is the same, and otherwise names a difference.
    pub fn check_same(&self, other: &Self) -> Result<(), CensusError> {
        let (setting, [ours, theirs]) = if self.rule != other.rule {
            ("rule", [self, other].map(|one| one.rule.to_string()))
        } else if self.symmetry != other.symmetry {
            (
                "symmetry",
                [self, other].map(|one| one.symmetry.to_string()),
            )
        } else if self.seed != other.seed {
            ("seed", [self, other].map(|one| format!("{:?}", one.seed)))
        } else {
            return Ok(());
        };
        Err(CensusError::OtherSettings {
            setting,
            ours,
            theirs,
        })
    }

    /// The squares of a soup, each with the x and y of its top-left cell.
    pub(super) fn squares(&self, index: u64) -> impl Iterator<Item = (i64, i64, Square)> {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(self.origin.wrapping_add(index));
        let words: [u64; 4] = array::from_fn(|_| random.next_u64());
        let mut first: Square = array::from_fn(|y| (words[y / 4] >> (y % 4 * 16)) as u16);
        if self.symmetry == Symmetry::Square {
            first = mirrored_in_diagonal(first);
        }
        let half_turn = || Some(flipped_y(flipped_x(first)));
        let [east, south, south_east] = match self.symmetry {
            Symmetry::None => [None; 3],
            Symmetry::Mirror => [None, Some(flipped_y(first)), None],
            Symmetry::HalfTurn => [None, None, half_turn()],
            Symmetry::QuarterTurn => {
                let other = transposed(first);
                [Some(flipped_x(other)), Some(flipped_y(other)), half_turn()]
            }
            Symmetry::TwoMirrors | Symmetry::Square => {
                [Some(flipped_x(first)), Some(flipped_y(first)), half_turn()]
            }
        };
        let squares = [
            (0, 0, Some(first)),
            (16, 0, east),
            (0, 16, south),
            (16, 16, south_east),
        ];
        (squares.into_iter()).filter_map(|(x, y, square)| Some((x, y, square?)))
    }
}

fn flipped_y(mut square: Square) -> Square {
    square.reverse();
    square
}

fn flipped_x(square: Square) -> Square {
    square.map(u16::reverse_bits)
}

fn transposed(square: Square) -> Square {
    array::from_fn(|y| (0..16).fold(0, |row, x| row | (square[x] >> y & 1) << x))
}

/// Keeps the cells on and above the main diagonal, and copies them to the other side.
fn mirrored_in_diagonal(square: Square) -> Square {
    let upper: Square = array::from_fn(|y| square[y] >> y << y);
    let lower = transposed(upper);
    array::from_fn(|y| upper[y] | lower[y])
}
