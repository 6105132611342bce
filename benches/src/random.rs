//! Seeded random numbers, for the inputs that the benchmarks make up.

use std::ops::RangeInclusive;

/// The seed of every random input. `SEED` chooses another.
pub fn seed() -> String {
    std::env::var("SEED").unwrap_or("1".into())
}

/// The SplitMix64 generator.
pub struct Random(u64);

impl Random {
    /// A sequence that depends only on the seed and on `name`.
    pub fn new(name: &str) -> Self {
        let mut random = Self(0);
        for byte in format!("{} {name}", seed()).bytes() {
            random.0 = random.next() ^ u64::from(byte);
        }
        random
    }

    pub fn within(&mut self, range: RangeInclusive<u32>) -> u32 {
        let length = u64::from(range.end() - range.start()) + 1;
        range.start() + (self.next() % length) as u32
    }

    /// True this many times in a hundred.
    pub fn chance(&mut self, percent: u32) -> bool {
        self.within(1..=100) <= percent
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.next() as usize % choices.len()]
    }

    fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }
}
