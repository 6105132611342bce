//! The states that Super and Investigator add to a two-state rule, as Golly defines them.

use super::Rgb;

/// A set of states, with a bit for each.
pub(super) type StateSet = u32;

const fn set<const N: usize>(states: [u8; N]) -> StateSet {
    let (mut bits, mut index) = (0, 0);
    while index < N {
        bits |= 1 << states[index];
        index += 1;
    }
    bits
}

const ODD: StateSet = 0xaaaa_aaaa;

/// The next state under Super, given the states `around` the cell and whether the base rule says
/// that it `lives`. Odd states are live.
#[inline]
pub(super) fn next_super(state: u8, around: StateSet, lives: bool) -> u8 {
    let is_next_to = |states: StateSet| around & states != 0;
    let (is_live, is_beside_wall) = (state % 2 == 1, is_next_to(set([6])));
    match state {
        7 | 8 | 13.. if is_beside_wall => 0,
        _ if is_live && lives && !is_beside_wall => state,
        1 | 7 | 9 | 11 => state + 1,
        3 | 5 => 4,
        _ if is_live => 0,
        6 => 6,
        4 | 8 if lives => state - 1,
        _ if lives => newborn(around & ODD),
        14 => 0,
        16 if is_next_to(ODD | set([14])) => 14,
        24 if is_next_to(ODD | set([14, 18])) => 18,
        18 if is_next_to(set([22])) => 22,
        20 if is_next_to(set([18])) => 18,
        22 if is_next_to(set([20])) => 20,
        _ => state,
    }
}

/// The state of a Super cell that is born among these live states.
fn newborn(parents: StateSet) -> u8 {
    let highest = parents.checked_ilog2().unwrap_or(0) as u8;
    let others = parents & !(1 << highest);
    match highest {
        9.. if others == 0 => highest,
        13.. if others == set([3]) => highest,
        9 | 11 if others == set([7]) => highest,
        _ if parents & set([1, 3, 5, 9, 11]) == 0 => 13,
        _ => 1,
    }
}

/// The states that count as live neighbours under Investigator, for a cell in any state.
pub(super) const INVESTIGATOR_LIVE: StateSet = set([1, 2, 4, 6, 8, 10, 12, 15, 16]);

/// The states that an Investigator cell in `state` counts as live neighbours.
pub(super) fn investigator_live(state: u8) -> StateSet {
    match state {
        0 => INVESTIGATOR_LIVE | set([17, 19]),
        _ => INVESTIGATOR_LIVE | set([18, 20]),
    }
}

/// The next state under Investigator, as in [`next_super`].
#[inline]
pub(super) fn next_investigator(state: u8, around: StateSet, lives: bool) -> u8 {
    let is_next_to = |states: StateSet| around & states != 0;
    match state {
        6 | 10 | 12 | 19 => state + 1,
        7 | 11 | 13 | 20 => state - 1,
        2.. => state,
        1 if is_next_to(set([2, 3, 6, 7, 14, 16])) => 0,
        0 if is_next_to(set([8, 9, 12, 13, 14])) => 1,
        0 if is_next_to(set([15, 16])) && !is_next_to(set([1])) => 0,
        _ => lives.into(),
    }
}

/// Golly's colour for each state. Forum posts name the cells by them.
#[rustfmt::skip]
pub(super) const SUPER_COLOURS: [Rgb; 26] = [
    [48, 48, 48], [0, 255, 0], [0, 0, 160], [255, 216, 255], [255, 0, 0], [255, 255, 0],
    [96, 96, 96], [255, 105, 180], [128, 0, 128], [0, 191, 255], [0, 64, 128], [64, 224, 208],
    [0, 128, 64], [255, 255, 255], [255, 99, 71], [250, 128, 114], [219, 112, 147], [255, 165, 0],
    [245, 222, 179], [0, 255, 255], [192, 192, 192], [192, 255, 128], [255, 182, 193],
    [0, 255, 127], [1, 1, 1], [255, 0, 127],
];

#[rustfmt::skip]
pub(super) const INVESTIGATOR_COLOURS: [Rgb; 21] = [
    [0, 0, 0], [0, 236, 91], [0, 192, 254], [254, 0, 0], [254, 254, 254], [75, 75, 75],
    [233, 41, 254], [64, 0, 128], [254, 230, 0], [150, 128, 0], [130, 200, 0], [0, 120, 40],
    [254, 140, 0], [140, 70, 0], [0, 0, 254], [192, 192, 192], [128, 128, 128], [254, 112, 140],
    [174, 0, 168], [0, 152, 127], [0, 73, 59],
];
