//! The proof that a pattern keeps stretching: each part of it repeats with a shift of its own.
//!
//! Look at the pattern once in each period p, and call the pictures P₀, P₁, … . A *mismatch* of
//! the shift d at step n is a position z where Pₙ₊₁(z) differs from Pₙ(z − d). A gun has no
//! mismatch of the shift 0, the head of its stream has none of the gliders' shift g, and the stream
//! between them has neither:
//!
//! ```text
//!   {0}            {0, g}            {g}
//!  [gun] o  o  o  o  o  o  o  o  o  o  o  →
//! ```
//!
//! The cells of P₀ and P₁ are sorted into *pieces* by the set of shifts that they follow. A piece is
//! a convex region that covers its cells and the mismatches that they cause. At each step it is
//! swept along all its shifts, so {0} stays, {g} moves and {0, g} lengthens.
//!
//! **Claim.** If pieces that ever come within p of one position always have a shift in common, then
//! at every step each mismatch of d lies in a piece that lacks d.
//!
//! *Proof.* It holds at step 0. Take a position z, and a shift e common to the pieces near it at step
//! n. No mismatch of e is near z, and nothing travels further than p in a period, so
//! Pₙ₊₂(z) = Pₙ₊₁(z − e). For the same reason Pₙ₊₁(z − d) = Pₙ(z − d − e). So z is a mismatch of d
//! at step n + 1 only if z − e was one at step n. That lay in a piece that lacks d and has e, which
//! the sweep has carried to z. ∎
//!
//! So the gun fires for ever. And if a cell follows two shifts, and its own sweep never touches a
//! piece that lacks either, then it has n + 1 counterparts at step n: the population has no bound.

use std::collections::{BTreeMap, BTreeSet};

use super::OnePeriod;
use super::matching::{Matching, ShiftSet};
use crate::analysis::cell_list::{Offset, min_max};
use crate::meter::Meter;
use crate::sort;

const MAX_PIECES: usize = 48;
const SMALLEST_TILE: i64 = 16;

/// Why there is no proof.
pub(super) enum Failure {
    /// The pieces may still draw apart, so a later attempt may succeed.
    TooSoon,
    /// The pieces cannot draw apart with this period.
    WrongPeriod,
}

/// A part of the pattern whose cells follow the same shifts: the convex hull of some equal squares.
pub(super) struct Piece {
    pub shifts: Vec<Offset>,
    /// The same shifts, as bits.
    set: ShiftSet,
    /// The top-left cell of each square.
    pub corners: Vec<Offset>,
    pub side: i64,
}

/// The pieces of a pattern that is proved to grow for ever.
pub(super) struct Stretching {
    pub pieces: Vec<Piece>,
    /// The indices of the pieces that follow one shift and lie at the end of a stream.
    pub ends: Vec<usize>,
}

impl Stretching {
    /// Proves that the pattern of `step` stretches for ever. `known` are the shifts of its free
    /// objects.
    pub async fn prove(
        step: &OnePeriod,
        known: &BTreeSet<Offset>,
        meter: &Meter,
    ) -> Result<Self, Failure> {
        let matching = Matching::find(step, known, meter)
            .await
            .ok_or(Failure::WrongPeriod)?;
        let pieces = pieces(step, &matching, meter).await?;
        // A cell's mismatches lie within one shift of it.
        let lengths = pieces.iter().flat_map(|piece| &piece.shifts);
        let longest_shift = lengths
            .map(|(x, y)| x.abs().max(y.abs()))
            .max()
            .unwrap_or(0);

        let mut near = vec![0u64; pieces.len()];
        for (i, a) in pieces.iter().enumerate() {
            for (j, b) in pieces.iter().enumerate().skip(i + 1) {
                if !a.shares_a_shift_with(b) && a.separating_directions(b).next().is_none() {
                    return Err(Failure::WrongPeriod);
                }
                if !a
                    .stays_clear_of(b, 2 * (step.period as i64 + longest_shift), meter)
                    .await
                {
                    near[i] |= 1 << j;
                    near[j] |= 1 << i;
                }
            }
        }
        let all_pieces = (1 << pieces.len()) - 1;
        let is_consistent = neighbours_share_a_shift(&pieces, &near, all_pieces, ShiftSet::MAX);
        if !is_consistent || !copies_a_cell_for_ever(&pieces, step, 2 * longest_shift, meter).await
        {
            return Err(Failure::TooSoon);
        }
        let streams = (pieces.iter().zip(near)).filter(|(piece, _)| piece.is_stream());
        let beside_streams = streams.fold(0, |all, (_, near)| all | near);
        let ends = (0..)
            .zip(&pieces)
            .filter(|(index, piece)| beside_streams >> index & 1 == 1 && !piece.is_stream());
        Ok(Self {
            ends: ends.map(|(index, _)| index).collect(),
            pieces,
        })
    }
}

/// Groups the cells into pieces, a square tile at a time. A tile follows the shifts that all cells
/// in and around it do, which removes chance matches.
async fn pieces(
    step: &OnePeriod,
    matching: &Matching,
    meter: &Meter,
) -> Result<Vec<Piece>, Failure> {
    let side = SMALLEST_TILE.max(step.period as i64 / 4);
    let mut tiles = BTreeMap::new();
    for (cells, followed) in [&step.before, &step.after]
        .into_iter()
        .zip(&matching.followed)
    {
        for (cell, &set) in cells.iter().zip(followed) {
            let tile = (cell.y.div_euclid(side), cell.x.div_euclid(side));
            *tiles.entry(tile).or_insert(set) &= set;
        }
        meter.burn(cells.len()).await;
    }
    let mut sets = Vec::new();
    for &(y, x) in tiles.keys() {
        let around = (0..9).filter_map(|i| tiles.get(&(y + i / 3 - 1, x + i % 3 - 1)));
        sets.push(around.fold(ShiftSet::MAX, |all, set| all & set));
        meter.burn(8u8).await;
    }
    if sets.contains(&0) {
        return Err(Failure::TooSoon);
    }
    // A shift that no tile needs would only make the pieces sweep further.
    let mut needed = ShiftSet::MAX;
    for bit in (0..matching.shifts.len()).rev().map(|number| 1 << number) {
        if sets.iter().all(|set| set & needed != bit) {
            needed &= !bit;
        }
    }
    let mut corners = BTreeMap::<_, Vec<_>>::new();
    for (&(y, x), set) in tiles.keys().zip(sets) {
        corners
            .entry(set & needed)
            .or_default()
            .push((x * side, y * side));
    }
    if corners.len() > MAX_PIECES {
        return Err(Failure::WrongPeriod);
    }
    let piece = |(set, corners)| Piece::new(set, matching, corners, side);
    Ok(corners.into_iter().map(piece).collect())
}

/// Whether every set of `candidates` that are all `near` each other shares one of the shifts in
/// `common`. Sets of pieces are bit masks.
fn neighbours_share_a_shift(
    pieces: &[Piece],
    near: &[u64],
    candidates: u64,
    common: ShiftSet,
) -> bool {
    let members = (0..pieces.len()).filter(|index| candidates >> index & 1 == 1);
    let mut narrowing = members.filter(|&index| common & !pieces[index].set != 0);
    narrowing.all(|index| {
        let (later, common) = (
            candidates & near[index] & u64::MAX << index,
            common & pieces[index].set,
        );
        common != 0 && neighbours_share_a_shift(pieces, near, later, common)
    })
}

/// Whether some cell is copied along two shifts for ever. A few cells of each piece are tried.
async fn copies_a_cell_for_ever(
    pieces: &[Piece],
    step: &OnePeriod,
    gap: i64,
    meter: &Meter,
) -> bool {
    for piece in pieces.iter().filter(|piece| piece.is_stream()) {
        for sixths in [3, 1, 5] {
            let (x, y) = piece.corners[piece.corners.len() * sixths / 6];
            let in_tile = |at: &Offset| {
                [at.0 - x, at.1 - y]
                    .iter()
                    .all(|at| (0..piece.side).contains(at))
            };
            let from_its_row = &step.before[step.before.partition_point(|cell| cell.y < y)..];
            let cell = from_its_row
                .iter()
                .map(|cell| cell.position())
                .find(in_tile);
            let streams = cell.iter().flat_map(|&at| piece.single_cell_streams(at));
            for stream in Vec::from_iter(streams) {
                let mut is_undisturbed = true;
                for other in pieces {
                    let has_both = stream.shifts.iter().all(|it| other.shifts.contains(it));
                    is_undisturbed = is_undisturbed
                        && (has_both || stream.stays_clear_of(other, gap, meter).await);
                }
                if is_undisturbed {
                    return true;
                }
            }
        }
    }
    false
}

impl Piece {
    fn new(set: ShiftSet, matching: &Matching, corners: Vec<Offset>, side: i64) -> Self {
        let numbered = matching.shifts.iter().enumerate();
        let shifts = numbered
            .filter(|(number, _)| set >> number & 1 == 1)
            .map(|(_, &shift)| shift);
        Self {
            shifts: shifts.collect(),
            set,
            corners,
            side,
        }
    }

    /// Whether it follows several shifts, and so grows.
    fn is_stream(&self) -> bool {
        self.shifts.len() > 1
    }

    /// Whether its shifts are not all on one line, so that it grows in two dimensions.
    pub fn is_two_dimensional(&self) -> bool {
        let (first, last) = (self.shifts[0], self.shifts[self.shifts.len() - 1]);
        let (least, most) = projection(&self.shifts, (first.1 - last.1, last.0 - first.0));
        least != most
    }

    /// For each pair of its shifts, a piece that has only `cell` and follows that pair.
    fn single_cell_streams(&self, cell: Offset) -> impl Iterator<Item = Self> {
        let pairs = (self.shifts.iter()).flat_map(|&a| self.shifts.iter().map(move |&b| (a, b)));
        pairs.filter(|(a, b)| a < b).map(move |(a, b)| Self {
            shifts: vec![a, b],
            set: self.set,
            corners: vec![cell],
            side: 1,
        })
    }

    fn shares_a_shift_with(&self, other: &Self) -> bool {
        self.shifts.iter().any(|shift| other.shifts.contains(shift))
    }

    /// The directions in which `other` never falls behind this piece, and may pull ahead. The
    /// candidates lie along and across the lines between two of their shifts.
    fn separating_directions(&self, other: &Self) -> impl Iterator<Item = Offset> {
        let shifts = || self.shifts.iter().chain(&other.shifts);
        let lines = shifts().flat_map(move |a| shifts().map(move |b| (b.0 - a.0, b.1 - a.1)));
        let directions = lines
            .filter(|&line| line != (0, 0))
            .flat_map(|(x, y)| [(x, y), (-y, x)]);
        sort::set_of(directions)
            .into_iter()
            .filter(move |&direction| {
                let (own, others) = (
                    projection(&self.shifts, direction),
                    projection(&other.shifts, direction),
                );
                own.1 < others.0 || own.1 == others.0 && self.shares_a_shift_with(other)
            })
    }

    /// Whether the two pieces are, at every step, more than `gap` apart in x or in y.
    async fn stays_clear_of(&self, other: &Self, gap: i64, meter: &Meter) -> bool {
        for direction in Vec::from_iter(self.separating_directions(other)) {
            meter
                .burn((self.corners.len() + other.corners.len()) / 8 + 1)
                .await;
            let between =
                projection(&other.corners, direction).0 - projection(&self.corners, direction).1;
            let margin = gap + self.side.max(other.side);
            if between > i128::from(margin) * i128::from(direction.0.abs() + direction.1.abs()) {
                return true;
            }
        }
        false
    }
}

/// The least and the greatest dot product of `direction` with one of the points.
fn projection(points: &[Offset], direction: Offset) -> (i128, i128) {
    let product = |&(x, y): &Offset| {
        i128::from(x) * i128::from(direction.0) + i128::from(y) * i128::from(direction.1)
    };
    min_max(points.iter().map(product)).unwrap_or_default()
}
