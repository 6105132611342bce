//! Cells that are more than live or dead. A state is kept in binary, one vector for each bit.

use fearless_simd::Simd;

use super::{Bits, Circuit, Row};
use crate::rule::{Family, Neighbourhood, Rule};

/// How a rule's states are derived from the kernel's live and dead cells.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum States {
    /// The one plane is all that the kernel reads and writes. Engines have a fast path for it.
    Plain,
    /// B0 without S8: the cells of an odd generation are held inverted.
    Strobing {
        is_odd: bool,
    },
    Generations {
        last: u8,
    },
    History(Neighbourhood),
}

impl States {
    pub fn new(rule: &Rule, is_odd: bool) -> Self {
        match rule.family() {
            Family::TwoState if rule.strobes() => Self::Strobing { is_odd },
            Family::TwoState => Self::Plain,
            Family::Generations => Self::Generations {
                last: (rule.states() - 1) as u8,
            },
            _ => Self::History(rule.neighbourhood()),
        }
    }

    #[inline(always)]
    pub fn planes(self) -> usize {
        match self {
            Self::Plain | Self::Strobing { .. } => 1,
            Self::Generations { last } => last.ilog2() as usize + 1,
            Self::History(_) => 3,
        }
    }

    /// Whether state 0 is live at the moment.
    #[inline(always)]
    pub fn is_inverted(self) -> bool {
        self == Self::Strobing { is_odd: true }
    }

    /// Keeps track of the generation's parity, which a strobing rule needs.
    #[inline(always)]
    pub fn add_generations(&mut self, generations: u64) {
        if let Self::Strobing { is_odd } = self {
            *is_odd ^= generations % 2 == 1;
        }
    }

    /// The cells that count as neighbours.
    #[inline(always)]
    pub fn live<S: Simd, V: Bits<S>>(self, planes: &[V]) -> V {
        match self {
            Self::Generations { .. } => {
                let mut live = planes[0];
                for &plane in &planes[1..] {
                    live &= !plane;
                }
                live
            }
            _ if self.is_inverted() => !planes[0],
            _ => planes[0],
        }
    }

    /// The cells of a history rule that kill their live neighbours. They never change.
    #[inline(always)]
    pub fn walls<S: Simd, V: Bits<S>>(planes: &[V]) -> V {
        planes[1] & planes[2]
    }

    /// The kernel that finds the cells beside walls, if the rule has walls.
    #[inline(always)]
    pub fn beside_walls(self) -> Option<AnyNeighbour> {
        match self {
            Self::History(neighbourhood) => Some(AnyNeighbour(neighbourhood)),
            _ => None,
        }
    }

    /// Moves `planes` on by a generation, given the cells that the kernel says will live.
    #[inline(always)]
    pub fn advance<S: Simd, V: Bits<S>>(self, planes: &mut [V], lives: V, beside_wall: V) {
        match self {
            Self::Plain | Self::Strobing { is_odd: true } => planes[0] = lives,
            Self::Strobing { is_odd: false } => planes[0] = !lives,
            Self::Generations { last } => age(planes, self.live(planes), lives, last),
            Self::History(_) => {
                let (live, twos, fours) = (planes[0], planes[1], planes[2]);
                let born = lives & !live & !(twos & fours);
                let dies = live & (!lives | beside_wall);
                let (stays, is_marked) = (!(born | dies), twos | fours);
                // Birth takes 0 and 2 to 1, and 4 to 3. Death takes 1 to 2, and 3 and 5 to 4.
                planes[0] = live ^ !stays;
                planes[1] = stays & twos | born & fours | dies & !is_marked;
                planes[2] = stays & fours | dies & is_marked;
            }
        }
    }
}

/// Adds 1 to every cell that is born, fails to survive or is dying, and clears those in the last state.
#[inline(always)]
fn age<S: Simd, V: Bits<S>>(planes: &mut [V], live: V, lives: V, last: u8) {
    let (mut occupied, mut is_last) = (live, !live);
    for (bit, &plane) in planes.iter().enumerate() {
        occupied |= plane;
        // No state is above the last, so the one that has all its bits is it.
        is_last &= plane | u32::from(last >> bit & 1).wrapping_sub(1);
    }
    let mut carry = occupied & !(live & lives) | !occupied & lives;
    for plane in planes {
        (*plane, carry) = ((*plane ^ carry) & !is_last, *plane & carry);
    }
}

/// Finds the cells that have at least one live neighbour.
#[derive(Clone, Copy)]
pub(crate) struct AnyNeighbour(Neighbourhood);

impl Circuit for AnyNeighbour {
    #[inline(always)]
    fn output<S: Simd, V: Bits<S>>(&self, above: &Row<V>, row: &Row<V>, below: &Row<V>) -> V {
        let sides = above.centre | row.west | row.east | below.centre;
        match self.0 {
            Neighbourhood::VonNeumann => sides,
            Neighbourhood::Hexagonal => sides | above.west | below.east,
            Neighbourhood::Moore => sides | above.west | above.east | below.west | below.east,
        }
    }
}
