//! The generations at which bgolly prints a line.

use lifeloom_core::{BigUint, Grid};

use super::options::Options;

pub enum Steps {
    /// Every step is this many generations.
    Fixed(BigUint),
    /// The first step is this many generations, and each later one doubles the generation.
    Doubling(Option<BigUint>),
    /// Each step is the lowest set bit of the distance to this generation.
    Binary(BigUint),
}

impl Steps {
    pub fn new(options: &Options, grid: Grid) -> Self {
        let one = BigUint::from(1u8);
        let size = options
            .stepsize
            .clone()
            .filter(|size| *size != BigUint::ZERO);
        match (size, options.last_generation()) {
            _ if grid != Grid::UNBOUNDED => Self::Fixed(one),
            (size, _) if options.exponential => Self::Doubling(size.or(Some(one))),
            (None, Some(last)) => Self::Binary(last),
            (size, _) => Self::Fixed(size.unwrap_or(one)),
        }
    }

    /// Whether the options asked for longer steps than the grid allows.
    pub fn overrides(&self, options: &Options) -> bool {
        matches!(self, Self::Fixed(size) if options.exponential || options.stepsize.as_ref() > Some(size))
    }

    /// The generation one step after `now`, which must be before the last.
    pub fn after(&mut self, now: &BigUint) -> BigUint {
        match self {
            Self::Fixed(size) => now + &*size,
            Self::Doubling(first) => now + first.take().unwrap_or_else(|| now.clone()),
            Self::Binary(last) => {
                let lowest_bit = (&*last - now).trailing_zeros().unwrap_or(0);
                now + (BigUint::from(1u8) << lowest_bit)
            }
        }
    }

    /// The generation at which the steps from `now` first reach or pass `last`, a later one.
    pub fn end(&mut self, now: &BigUint, last: &BigUint) -> BigUint {
        if let Self::Fixed(size) = self {
            return now + (last - now + &*size - 1u8) / &*size * &*size;
        }
        let mut end = now.clone();
        while end < *last {
            end = self.after(&end);
        }
        end
    }
}
