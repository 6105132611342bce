//! The bitmaps at the bottom of a tree.

use std::array;

use crate::bits::bytes_of_bits;

/// A state is a byte.
pub(crate) const MAX_PLANES: usize = 8;

/// One bit of state for 16×16 cells: a row per word, the westmost cell in the lowest bit.
pub(crate) type Bitmap = [u16; 16];

/// 16×16 cells, as bit planes. The highest plane is never blank, so equal cells make equal leaves.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) enum Leaf {
    TwoState(Bitmap),
    ManyState(Box<[Bitmap]>),
}

impl Leaf {
    /// The leaf with `count` planes, lowest first, or `None` if all its cells are dead.
    pub fn from_planes(count: usize, mut plane: impl FnMut(usize) -> Bitmap) -> Option<Self> {
        if count == 1 {
            let only = plane(0);
            return (only != [0; 16]).then_some(Self::TwoState(only));
        }
        let mut planes: Vec<Bitmap> = (0..count).map(plane).collect();
        while planes.pop_if(|plane| *plane == [0; 16]).is_some() {}
        match planes[..] {
            [] => None,
            [only] => Some(Self::TwoState(only)),
            _ => Some(Self::ManyState(planes.into())),
        }
    }

    pub fn planes(&self) -> &[Bitmap] {
        match self {
            Self::TwoState(bitmap) => array::from_ref(bitmap),
            Self::ManyState(planes) => planes,
        }
    }

    /// The plane of bit `index`, which is blank above the highest one stored.
    pub fn plane(&self, index: usize) -> Bitmap {
        self.planes().get(index).copied().unwrap_or_default()
    }

    /// The cells whose state is not 0.
    #[inline]
    pub fn occupied(&self) -> Bitmap {
        let either = |sum: Bitmap, plane: &Bitmap| array::from_fn(|y| sum[y] | plane[y]);
        match self {
            Self::TwoState(bitmap) => *bitmap,
            Self::ManyState(planes) => planes.iter().fold([0; 16], either),
        }
    }

    pub fn population(&self) -> u32 {
        let words: [u64; 4] = bytemuck::cast(self.occupied());
        words.iter().map(|word| word.count_ones()).sum()
    }

    pub fn highest_state(&self) -> u8 {
        let Self::ManyState(planes) = self else {
            return 1;
        };
        // From the top bit down, keep the cells that have it, if any do.
        let (mut candidates, mut state) = ([u16::MAX; 16], 0);
        for plane in planes.iter().rev() {
            let narrowed = array::from_fn(|y| candidates[y] & plane[y]);
            state <<= 1;
            if narrowed != [0; 16] {
                (candidates, state) = (narrowed, state | 1);
            }
        }
        state
    }

    /// The state of every cell, row by row.
    pub fn states(&self) -> [[u8; 16]; 16] {
        let mut states = [[0u64; 2]; 16];
        for (bit, plane) in self.planes().iter().enumerate() {
            for (states, row) in states.iter_mut().zip(plane) {
                let [west, east] = row.to_le_bytes();
                states[0] |= (bytes_of_bits(west) << bit).to_le();
                states[1] |= (bytes_of_bits(east) << bit).to_le();
            }
        }
        bytemuck::cast(states)
    }

    pub fn state(&self, x: usize, y: usize) -> u8 {
        let planes = self.planes().iter().rev();
        planes.fold(0, |state, plane| state << 1 | (plane[y] >> x & 1) as u8)
    }
}
