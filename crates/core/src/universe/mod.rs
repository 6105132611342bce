//! A running pattern: its rule, its generation, and the engine that currently holds it.

mod chooser;
mod cycle;
mod runner;
#[cfg(test)]
mod tests;

use std::fmt;
use std::mem::replace;
use std::num::NonZero;

use num_bigint::BigUint;
use num_traits::Zero;

use crate::engine::{EngineError, EngineKind, Fuel, Halt};
use crate::pattern::{Canvas, Document, Pattern, Rect, Viewport};
use crate::rule::Rule;
use runner::{Cells, Runner, Settings};

/// Whether [`Universe::advance_to`] got there. There will be no third answer: a failure is an error.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub enum Progress {
    /// The universe is at the generation that was asked for.
    Reached,
    /// The fuel ran out on the way. Call again to go on.
    OutOfFuel,
}

/// Cells that follow a rule.
///
/// ```
/// use lifeloom_core::{Point, Universe, format};
///
/// let glider = format::read(b"bo$2bo$3o!")?.document;
/// let mut universe = Universe::from_document(&glider);
/// universe.advance(4u32)?;
/// assert_eq!(universe.pattern(), glider.pattern.translated(&Point::new(1, 1))?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Universe {
    rule: Rule,
    generation: BigUint,
    settings: Settings,
    cells: Cells,
    fuel_burnt: u64,
}

impl Universe {
    /// A universe at generation 0. Cells outside the rule's grid, or in a state that it lacks, are dropped.
    pub fn new(pattern: Pattern, rule: Rule) -> Self {
        Self {
            cells: Cells::Idle(pattern.fitted_to(&rule)),
            rule,
            generation: BigUint::ZERO,
            fuel_burnt: 0,
            settings: Settings {
                engine: None,
                memory_limit_bytes: 1 << 30,
                threads: None,
                is_fuel_repeatable: false,
            },
        }
    }

    /// A universe with the document's cells, rule and generation.
    pub fn from_document(document: &Document) -> Self {
        let mut universe = Self::new(document.pattern.clone(), document.rule.clone());
        universe.generation = document.generation.clone();
        universe
    }

    /// The rule.
    pub fn rule(&self) -> &Rule {
        &self.rule
    }

    /// Changes the rule. Cells outside its grid are dropped. If its states mean something else,
    /// live cells become state 1 and the others are dropped.
    pub fn set_rule(&mut self, rule: Rule) {
        self.cells = Cells::Idle(self.pattern().converted(&self.rule, &rule));
        self.rule = rule;
    }

    /// The generation that the cells are at.
    pub fn generation(&self) -> &BigUint {
        &self.generation
    }

    /// Renumbers the current generation. The cells stay as they are.
    pub fn set_generation(&mut self, generation: BigUint) {
        if self.rule.strobes() {
            self.cells = Cells::Idle(self.pattern());
        }
        self.generation = generation;
    }

    /// The cells. After an advance this copies them out of the engine.
    pub fn pattern(&mut self) -> Pattern {
        match &mut self.cells {
            Cells::Idle(pattern) => pattern.clone(),
            Cells::Running(runner) => runner.engine().snapshot(),
        }
    }

    /// Replaces the cells. Those outside the grid, or in a state that the rule lacks, are dropped.
    pub fn set_pattern(&mut self, pattern: Pattern) {
        self.cells = Cells::Idle(pattern.fitted_to(&self.rule));
    }

    /// The number of cells whose state is not 0.
    pub fn population(&mut self) -> BigUint {
        match &mut self.cells {
            Cells::Idle(pattern) => pattern.population(),
            Cells::Running(runner) => runner.engine().population(),
        }
    }

    /// The bounding box of those cells, or `None` if there are none.
    pub fn bounds(&mut self) -> Option<Rect> {
        match &mut self.cells {
            Cells::Idle(pattern) => pattern.bounds(),
            Cells::Running(runner) => runner.engine().bounds(),
        }
    }

    /// What `viewport` shows: see [`Viewport`].
    pub fn raster(&mut self, viewport: &Viewport) -> Vec<u8> {
        match &mut self.cells {
            Cells::Idle(pattern) => pattern.raster(viewport),
            Cells::Running(runner) => {
                let mut canvas = Canvas::new(viewport);
                runner.engine().paint(&mut canvas);
                canvas.finish()
            }
        }
    }

    /// Limits the memory that the engines take, with one copy of the cells beside them. The default is 1 GiB.
    pub fn set_memory_limit(&mut self, bytes: usize) {
        self.cells = Cells::Idle(self.pattern());
        self.settings.memory_limit_bytes = bytes;
    }

    /// Limits the threads that a large, active pattern or a long jump is shared among. `None`, the
    /// default, is one for each core. The cells do not depend on it. On HashLife, the fuel that they
    /// take does a little.
    pub fn set_threads(&mut self, threads: Option<NonZero<usize>>) {
        self.cells = Cells::Idle(self.pattern());
        self.settings.threads = threads;
    }

    /// Uses one thread wherever more would keep the same calls from always taking the same fuel.
    pub(crate) fn make_fuel_repeatable(&mut self) {
        self.cells = Cells::Idle(self.pattern());
        self.settings.is_fuel_repeatable = true;
    }

    /// The engine that holds the cells, or that is about to.
    pub fn engine(&self) -> EngineKind {
        match &self.cells {
            Cells::Idle(pattern) => runner::first_engine(pattern, &self.rule, self.settings),
            Cells::Running(runner) => runner.kind(),
        }
    }

    /// Uses only `engine` from now on, or with `None` whichever is faster at the time.
    ///
    /// The cells never depend on the engine.
    pub fn set_engine(&mut self, engine: Option<EngineKind>) -> Result<(), EngineError> {
        check_engine(engine, &self.rule)?;
        self.cells = Cells::Idle(self.pattern());
        self.settings.engine = engine;
        Ok(())
    }

    /// Advances exactly `generations`, however long that takes.
    pub fn advance(&mut self, generations: impl Into<BigUint>) -> Result<(), EngineError> {
        let target = &self.generation + generations.into();
        while self.advance_to(&target, u64::MAX)? == Progress::OutOfFuel {}
        Ok(())
    }

    /// Advances towards the generation `target`, for about `fuel` units of work.
    ///
    /// A unit takes some tens of nanoseconds. To stay responsive, call this in slices; to cancel,
    /// stop calling. A `target` in the past counts as reached.
    pub fn advance_to(&mut self, target: &BigUint, fuel: u64) -> Result<Progress, EngineError> {
        if *target <= self.generation {
            return Ok(Progress::Reached);
        }
        check_engine(self.settings.engine, &self.rule)?;
        let mut remaining = target - &self.generation;
        let given = fuel.try_into().unwrap_or(i64::MAX);
        let mut fuel = Fuel(given);
        let outcome = self.run(target, &mut remaining, &mut fuel);
        self.fuel_burnt = self.fuel_burnt.saturating_add(given.abs_diff(fuel.0));
        self.generation = target - &remaining;
        let limit_bytes = self.settings.memory_limit_bytes;
        match outcome {
            Ok(()) if remaining.is_zero() => Ok(Progress::Reached),
            Ok(()) => Ok(Progress::OutOfFuel),
            Err(Halt::OutOfMemory) => Err(EngineError::OutOfMemory { limit_bytes }),
            Err(Halt::TooFar) => Err(EngineError::TooFar),
        }
    }

    /// The work that all advances so far have done, in the units of [`Self::advance_to`].
    pub fn fuel_burnt(&self) -> u64 {
        self.fuel_burnt
    }

    fn run(
        &mut self,
        target: &BigUint,
        remaining: &mut BigUint,
        fuel: &mut Fuel,
    ) -> Result<(), Halt> {
        let is_odd = |remaining: &BigUint| target.bit(0) != remaining.bit(0);
        while fuel.remains() && !remaining.is_zero() {
            match &mut self.cells {
                Cells::Idle(pattern) => {
                    let runner =
                        Runner::start(pattern, &self.rule, self.settings, is_odd(remaining))?;
                    self.cells = Cells::Running(Box::new(runner));
                }
                Cells::Running(runner) => {
                    // If the next engine cannot load the cells, they stay idle.
                    if let Some((pattern, layout)) = runner.advance(remaining, fuel)?
                        && let Cells::Running(old) =
                            replace(&mut self.cells, Cells::Idle(pattern.clone()))
                    {
                        match old.reload(&pattern, layout, is_odd(remaining)) {
                            Ok(runner) => self.cells = Cells::Running(Box::new(runner)),
                            Err(_) if remaining.is_zero() => {}
                            Err(halt) => return Err(halt),
                        }
                    }
                }
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Universe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Universe")
            .field("rule", &self.rule)
            .field("generation", &self.generation)
            .finish_non_exhaustive()
    }
}

fn check_engine(engine: Option<EngineKind>, rule: &Rule) -> Result<(), EngineError> {
    match engine {
        Some(EngineKind::HashLife) => runner::check_hashlife(rule),
        _ => Ok(()),
    }
}
