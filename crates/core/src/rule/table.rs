//! The transition table that every spelling of a two-state rule of range 1 is reduced to.
//!
//! A cell and those around it are a nine-bit mask:
//!
//! ```text
//! 256 128  64
//!  32  16   8
//!   4   2   1
//! ```

/// The cells that count as a cell's neighbours, among the eight that touch it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Neighbourhood {
    /// All eight.
    Moore,
    /// North, west, east and south.
    VonNeumann,
    /// All but north-east and south-west. If each row is drawn half a cell to the left of the one
    /// above, these are the six that touch a hexagon.
    Hexagonal,
}

impl Neighbourhood {
    /// Which cells of a 3×3 square, in reading order, are neighbours of the one in the middle.
    pub fn cells(self) -> [bool; 9] {
        std::array::from_fn(|cell| self.mask() >> (8 - cell) & 1 == 1)
    }

    pub(crate) fn mask(self) -> u16 {
        match self {
            Self::Moore => 0b111_101_111,
            Self::VonNeumann => 0b010_101_010,
            Self::Hexagonal => 0b110_101_011,
        }
    }
}

/// A totalistic rule: bit n is set if a cell with n live neighbours is born, or survives.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Counts {
    pub birth: u16,
    pub survival: u16,
}

impl Counts {
    pub const CONWAY: Self = Self {
        birth: 1 << 3,
        survival: 1 << 2 | 1 << 3,
    };

    pub fn lives(self, alive: bool, neighbours: u32) -> bool {
        let counts = if alive { self.survival } else { self.birth };
        counts >> neighbours & 1 == 1
    }
}

/// For each of the 512 masks, whether its centre is live in the next generation.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Table([u64; 8]);

impl Table {
    pub const CENTRE: u16 = 16;
    pub const FULL: u16 = 511;

    pub fn from_fn(lives: impl Fn(u16) -> bool) -> Self {
        let mut words = [0; 8];
        for mask in 0..=Self::FULL {
            words[usize::from(mask / 64)] |= u64::from(lives(mask)) << (mask % 64);
        }
        Self(words)
    }

    pub fn totalistic(counts: Counts, neighbourhood: Neighbourhood) -> Self {
        let neighbours = |mask: u16| (mask & neighbourhood.mask()).count_ones();
        Self::from_fn(|mask| counts.lives(mask & Self::CENTRE != 0, neighbours(mask)))
    }

    pub fn lives(&self, mask: u16) -> bool {
        self.0[usize::from(mask / 64)] >> (mask % 64) & 1 == 1
    }

    /// Whether empty space is live in the odd or the even generations.
    pub fn is_inverted(&self, is_odd: bool) -> bool {
        self.lives(0) && (self.lives(Self::FULL) || is_odd)
    }

    /// Whether the centre of `mask` is live in the next generation, as the engines hold it: under
    /// B0, cells are inverted in the generations in which empty space is live.
    pub fn lives_as_stored(&self, mask: u16, is_odd: bool) -> bool {
        let real_mask = match self.is_inverted(is_odd) {
            true => mask ^ Self::FULL,
            false => mask,
        };
        self.lives(real_mask) != self.is_inverted(!is_odd)
    }

    /// The rule with live and dead swapped.
    pub fn inverted(&self) -> Self {
        Self::from_fn(|mask| !self.lives(mask ^ Self::FULL))
    }

    /// The rule's counts, if nothing but the number of live neighbours matters to it.
    pub fn counts(&self, neighbourhood: Neighbourhood) -> Option<Counts> {
        let mut counts = Counts::default();
        for mask in (0..=Self::FULL).filter(|&mask| self.lives(mask)) {
            let count = 1 << (mask & neighbourhood.mask()).count_ones();
            match mask & Self::CENTRE {
                0 => counts.birth |= count,
                _ => counts.survival |= count,
            }
        }
        (Self::totalistic(counts, neighbourhood) == *self).then_some(counts)
    }
}
