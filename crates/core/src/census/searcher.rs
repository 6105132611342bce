//! Runs the soups of a series one after another, and adds them to a tally.

use std::fmt;
use std::ops::Range;

use super::soup_runner::{Outcome, SoupRunner};
use super::{CensusError, Settings, Tally};
use crate::engine::{Fuel, OutOfMemory};
use crate::universe::Progress;

/// A rule explodes if `EXPLOSIVE_PROBES` of its first `PROBES` soups are given up.
const PROBES: u64 = 32;
const EXPLOSIVE_PROBES: u64 = 8;

/// Runs the soups of one series. Keep it from one search to the next: it remembers the objects that
/// it has met, in a few megabytes at most, and gets faster.
pub struct Searcher {
    settings: Settings,
    runner: SoupRunner,
    /// The number of the soup in the runner, if the fuel ran out before its outcome was known.
    current_soup: Option<u64>,
    probed: u64,
    unsettled_probes: u64,
}

impl Searcher {
    /// A searcher for the soups that `settings` describe.
    pub fn new(settings: Settings) -> Self {
        Self {
            runner: SoupRunner::new(settings.rule()),
            settings,
            current_soup: None,
            probed: 0,
            unsettled_probes: 0,
        }
    }

    /// Which series of soups this searches.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Adds to `tally` those of `soups` that it lacks, the lowest first, until there are none or
    /// the fuel runs out. A call that goes on with the same soup loses no work.
    ///
    /// Fuel is as in [`Universe::advance_to`](crate::Universe::advance_to). A soup in Conway's Life
    /// takes some 2,000 units on average.
    ///
    /// # Errors
    ///
    /// If the tally has other settings, or the rule explodes. That is judged from the first soups
    /// of the series before any is counted, so every searcher comes to the same verdict.
    pub fn search(
        &mut self,
        soups: Range<u64>,
        tally: &mut Tally,
        fuel: u64,
    ) -> Result<Progress, CensusError> {
        tally.settings().check_same(&self.settings)?;
        let fuel = &mut Fuel(fuel.try_into().unwrap_or(i64::MAX));
        if self.probe(fuel)? == Progress::OutOfFuel {
            return Ok(Progress::OutOfFuel);
        }
        for soup in Vec::from_iter(tally.missing(soups)).into_iter().flatten() {
            match self.run(soup, fuel) {
                Some(Outcome::Settled) => tally.add_settled(soup, self.runner.apgcodes()),
                Some(Outcome::GivenUp) => tally.add_unsettled(soup),
                None => return Ok(Progress::OutOfFuel),
            }
        }
        Ok(Progress::Reached)
    }

    /// Runs the first soups of the series, once, to find out whether the rule explodes.
    fn probe(&mut self, fuel: &mut Fuel) -> Result<Progress, CensusError> {
        while self.unsettled_probes < EXPLOSIVE_PROBES {
            if self.probed == PROBES {
                return Ok(Progress::Reached);
            }
            let Some(outcome) = self.run(self.probed, fuel) else {
                return Ok(Progress::OutOfFuel);
            };
            self.probed += 1;
            self.unsettled_probes += u64::from(outcome == Outcome::GivenUp);
        }
        Err(CensusError::Explodes {
            unsettled: self.unsettled_probes,
            tried: self.probed,
        })
    }

    /// Starts or continues the soup with this number. `None` if the fuel runs out.
    fn run(&mut self, soup: u64, fuel: &mut Fuel) -> Option<Outcome> {
        if self.current_soup != Some(soup) {
            let engine = self.runner.restart();
            let mut squares = self.settings.squares(soup);
            if let Err(OutOfMemory) =
                squares.try_for_each(|(x, y, rows)| engine.add_square(x, y, &rows))
            {
                self.current_soup = None;
                return Some(Outcome::GivenUp);
            }
        }
        let outcome = self.runner.run(fuel);
        self.current_soup = outcome.is_none().then_some(soup);
        outcome
    }
}

impl fmt::Debug for Searcher {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut searcher = f.debug_struct("Searcher");
        searcher
            .field("settings", &self.settings)
            .finish_non_exhaustive()
    }
}
