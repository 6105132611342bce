//! A universe that runs a picture's pattern, and charges its work to the picture's fuel meter.

use num_bigint::BigUint;

use super::{Options, PictureError};
use crate::meter::Meter;
use crate::pattern::{Document, Pattern};
use crate::universe::{Progress, Universe};

/// The fixed cost of a call to an engine.
const CALL_FUEL: u64 = 200;

pub(super) struct Simulation<'a> {
    pub universe: Universe,
    start: BigUint,
    meter: &'a Meter,
}

impl<'a> Simulation<'a> {
    pub fn new(document: &Document, options: &Options, meter: &'a Meter) -> Self {
        let mut universe = Universe::from_document(document);
        universe.set_memory_limit(options.memory_limit_bytes);
        Self {
            universe,
            start: document.generation.clone(),
            meter,
        }
    }

    /// Advances to `age` generations after the document's.
    pub async fn advance_to(&mut self, age: u128) -> Result<(), PictureError> {
        let target = &self.start + age;
        loop {
            let before = self.universe.fuel_burnt();
            let progress = self.universe.advance_to(&target, self.meter.left())?;
            let fuel = self.universe.fuel_burnt() - before;
            self.meter.burn(fuel + CALL_FUEL).await;
            if progress == Progress::Reached {
                return Ok(());
            }
        }
    }

    pub async fn pattern_at(&mut self, age: u128) -> Result<Pattern, PictureError> {
        self.advance_to(age).await?;
        let pattern = self.universe.pattern();
        // The charge is capped, because a huge pattern shares most of its leaves.
        self.meter.burn(8 * pattern.leaves().min(1 << 18)).await;
        Ok(pattern)
    }
}
