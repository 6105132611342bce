//! Edits of the whole board: clearing, soups, stamps and the rule.

use lifeloom_core::{BigUint, Grid, Pattern, Point, Rect, Rule, Soup};

use super::{Board, region, rule_change};
use crate::protocol::{Notice, Stamp, Symmetry, View};
use crate::timeline::Timeline;

/// The most cells that a fill makes, so that it is over in a moment.
const MAX_FILL_CELLS: u32 = 1 << 24;

impl Board {
    pub fn clear(&mut self) -> Result<(), Notice> {
        self.playback.pause();
        if !self.is_empty() || *self.timeline.end() != BigUint::ZERO {
            self.apply_table_size();
            self.begin_timeline(Pattern::default());
        }
        Ok(())
    }

    /// Fills a bounded grid, or else the view, with a soup: all of it, or the middle if it is huge.
    pub fn randomize(&mut self, view: Option<&View>, options: SoupOptions) -> Result<(), Notice> {
        self.apply_table_size();
        let area = region::to_fill(self.rule().grid(), view, &self.origin())
            .ok_or_else(|| Notice::bad_message("there is no view to fill"))?;
        self.limits.check_rect(&area)?;
        self.begin_timeline(options.soup(&area)?);
        Ok(())
    }

    pub fn stamp(&mut self, stamp: Stamp) -> Result<(), Notice> {
        let (columns, rows) = stamp.grid_size();
        self.grow(columns, rows);
        let before = self.cells_to_edit();
        let stamped = stamp.cells().translated(&self.origin())?;
        self.replace(&before, before.union(&stamped));
        Ok(())
    }

    /// Changes the rule. That is an edit, because the past cannot be replayed under it.
    pub fn set_rule(&mut self, text: &str, drop_cells: bool) -> Result<(), Notice> {
        let fixed = self.fixed_grid().map(|_| self.shown_grid());
        let rule =
            rule_change::parse(text, fixed).map_err(|mistake| Notice::BadRule { mistake })?;
        let old = self.rule().with_grid(self.shown_grid());
        if rule == old {
            return Ok(());
        }
        if !drop_cells {
            rule_change::check_nothing_is_lost(&self.cells(), &old, &rule)?;
        }
        self.cells_to_edit();
        self.universe.set_rule(rule);
        self.commit();
        self.playback.restart();
        Ok(())
    }

    /// Puts `cells` under `rule` in the middle of a bounded board, and keeps its grid. Returns
    /// whether there was room for them.
    pub fn adopt(&mut self, cells: &Pattern, rule: &Rule) -> Result<bool, Notice> {
        let Some(bounds) = cells.bounds().filter(|_| rule.grid() == Grid::UNBOUNDED) else {
            return Ok(false);
        };
        let side = |side: &BigUint| u32::try_from(side).unwrap_or(u32::MAX);
        let (width, height) = (side(&bounds.width), side(&bounds.height));
        if width.max(height) <= super::table::MAX_TABLE_SIDE {
            self.grow(width, height);
        }
        let grid = self.shown_grid();
        let fits = |needed: u32, side: u32| needed <= side || side == 0 && needed < u32::MAX;
        if grid == Grid::UNBOUNDED || !fits(width, grid.width()) || !fits(height, grid.height()) {
            return Ok(false);
        }
        let corner = Point::new(-i64::from(width / 2), -i64::from(height / 2));
        let cells = cells.translated(&corner.offset_from(&bounds.corner()))?;
        self.playback.pause();
        self.universe.set_rule(rule.with_grid(grid));
        self.begin_timeline(cells);
        Ok(true)
    }

    /// Makes an edit, unless it changes nothing. Returns how many cells fell outside the grid.
    pub(super) fn replace(&mut self, before: &Pattern, after: Pattern) -> BigUint {
        let population = after.population();
        self.universe.set_pattern(after);
        if self.cells() != *before {
            self.commit();
        }
        population - self.universe.population()
    }

    /// Begins a new timeline with these cells at generation 0.
    fn begin_timeline(&mut self, cells: Pattern) {
        self.universe.set_pattern(cells);
        self.universe.set_generation(BigUint::ZERO);
        let cells = self.cells();
        self.timeline = Timeline::new(BigUint::ZERO, cells.clone(), self.rule().clone());
        self.load(BigUint::ZERO, cells);
        self.selection = None;
        self.restart_trail();
        self.playback.restart();
    }
}

/// How to make a soup.
#[derive(Clone, Copy)]
pub(crate) struct SoupOptions {
    pub percent: u32,
    pub symmetry: Symmetry,
    pub seed: u64,
}

impl SoupOptions {
    pub fn soup(self, area: &Rect) -> Result<Pattern, Notice> {
        let too_large = || Notice::TooLargeToFill {
            limit: MAX_FILL_CELLS,
        };
        if &area.width * &area.height > MAX_FILL_CELLS.into() {
            return Err(too_large());
        }
        let [width, height] = [&area.width, &area.height].map(|side| side.try_into().unwrap_or(0));
        let square = (u32::min(width, height), width.min(height));
        let (columns, rows) = match self.symmetry {
            Symmetry::QuarterTurn | Symmetry::Square => square,
            _ => (width, height),
        };
        let symmetry = self.symmetry.into();
        let soup = Soup::new(columns, rows).symmetry(symmetry).seed(self.seed);
        let soup = soup.density(f64::from(self.percent.min(100)) / 100.0);
        let corner = Point::new(
            &area.x + (width - columns) / 2,
            &area.y + (height - rows) / 2,
        );
        Ok(soup
            .generate()
            .map_err(|_| too_large())?
            .translated(&corner)?)
    }
}
