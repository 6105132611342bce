//! The dense engine: every cell of a bounded grid, every generation, with no bookkeeping.
//!
//! The grid is cut into 32 strips across and as many bands down as a vector has lanes. One vector
//! holds the cell at the same place in every piece: the bit is the strip and the lane is the band.
//!
//! ```text
//! cell (x, y) = bit x / columns  of lane y / rows  of the vector at (x % columns, y % rows)
//! ```
//!
//! So a cell's eight neighbours are in the same bit and lane of the eight vectors around its own,
//! and the inner loop has no shift or shuffle. A halo of one vector surrounds the array. Before each
//! generation it is filled from the far side, moved over by one bit or lane, and the cells just
//! outside the grid are set to what is seen there. Where the pieces overhang the grid, cells
//! further out hold junk, which that line of cells keeps from getting in.
//!
//! Where cells have states, their planes are kept in arrays of the same layout, and the array that
//! is swept holds only which cells are live.
//!
//! A grid too large for the cache is a mosaic of such arrays, which threads share.

mod chunk;
mod halo;
mod layout;
mod partition;
mod sweep;
mod update;

use num_bigint::BigUint;
use num_traits::{ToPrimitive, Zero};

use super::kernel::InstructionSet;
use super::{Crew, Engine, Fuel, Halt, OutOfMemory, Stepper};
use crate::pattern::{Builder, Canvas, Outline, Patch, Pattern, Rect};
use crate::rule::{Area, Grid, Shape};
use chunk::{Frame, Panel};
use halo::Halo;
use layout::Layout;
use partition::{Cut, LeaveRim, MARGIN, RenewMargins, Rim};

/// How many cells advance one generation in the time of one unit of fuel.
const CELLS_PER_FUEL: u64 = 8000;
/// A panel of this side takes half a megabyte, which is what every core's own cache holds.
const PANEL_SIDE: usize = 2048;
/// Fuel for this many generations is stretched to the next renewal of the margins, because
/// stopping costs a trip to main memory for every panel.
const WORTH_A_ROUND: u64 = 4;

pub(crate) struct Dense {
    stepper: Stepper,
    grid: Grid,
    frame: Frame,
    cuts: [Cut; 2],
    panels: Vec<Panel>,
    /// Each panel's rims, by plane: those to renew margins from, and room for the next.
    rims: [Vec<Vec<Rim>>; 2],
    /// How many more generations the margins are good for.
    margin_left: u64,
    /// Whether they must be renewed before the next generation.
    is_stale: bool,
    crew: Crew,
    /// A copy of the stepper for each thread.
    workers: Vec<Stepper>,
}

impl Dense {
    /// The cells that a generation of `grid` computes: overhang, halo and margins included.
    pub fn computed_cells(grid: Grid) -> u64 {
        let cuts = Cut::of(grid, PANEL_SIDE);
        let layout = Layout::new(panel_grid(grid, &cuts), InstructionSet::best().lanes());
        (layout.words().saturating_mul(32))
            .saturating_mul(cuts[0].count as u64 * cuts[1].count as u64)
    }

    /// Loads a pattern that fits the rule and its finite `grid`.
    pub fn new(
        pattern: &Pattern,
        stepper: Stepper,
        grid: Grid,
        crew: Crew,
    ) -> Result<Self, OutOfMemory> {
        Self::with_panels(PANEL_SIDE, pattern, stepper, grid, crew)
    }

    pub(super) fn with_panels(
        panel_side: usize,
        pattern: &Pattern,
        stepper: Stepper,
        grid: Grid,
        crew: Crew,
    ) -> Result<Self, OutOfMemory> {
        let cuts = Cut::of(grid, panel_side);
        let layout = Layout::new(panel_grid(grid, &cuts), stepper.set.lanes());
        let halo = Halo::new(&layout, panel_grid(grid, &cuts));
        let frame = Frame { layout, halo };
        let [across, down] = &cuts;
        let panel = |index: usize| {
            let (x, columns) = across.panel(index % across.count);
            let (y, rows) = down.panel(index / across.count);
            let corner = (grid.columns().start + x, grid.rows().start + y);
            Panel::new(&frame, corner, [columns, rows], stepper.states)
        };
        let panels: Vec<_> = (0..across.count * down.count)
            .map(panel)
            .collect::<Result<_, _>>()?;
        let rims = vec![vec![Rim::default(); stepper.states.planes()]; panels.len()];
        let mut dense = Self {
            stepper,
            grid,
            frame,
            cuts,
            panels,
            rims: [rims.clone(), rims],
            margin_left: 0,
            is_stale: false,
            crew,
            workers: Vec::new(),
        };
        dense.round(MARGIN as u64, true, |panel, frame, _| {
            panel.load(&frame.layout, pattern)
        });
        Ok(dense)
    }

    fn fuel_per_generation(&self) -> u64 {
        let passes = (self.panels[0].arrays() * self.panels.len()) as u64;
        passes * self.frame.layout.words() * 32 / CELLS_PER_FUEL + self.frame.halo.fuel() + 1
    }

    /// Has every panel do `work`, which takes as long as so many generations. If that `uses_up` the
    /// margins, each panel leaves its rim, and renews its margins at the start of the next round.
    fn round(
        &mut self,
        generations: u64,
        uses_up: bool,
        work: impl Fn(&mut Panel, &Frame, &mut Stepper) + Sync,
    ) {
        let shared_fuel =
            self.fuel_per_generation() * generations * u64::from(self.panels.len() > 1);
        let threads = self.crew.muster(shared_fuel).min(self.panels.len());
        while self.workers.len() < threads {
            self.workers.push(self.stepper.clone());
        }
        let (frame, cuts, states) = (&self.frame, &self.cuts, self.stepper.states);
        let (layout, [old_rims, new_rims]) = (&frame.layout, &mut self.rims);
        let is_cut = cuts.each_ref().map(|cut| cut.count > 1);
        let renews = self.is_stale;
        let tasks = self.panels.iter_mut().zip(new_rims).enumerate();
        self.crew.share(
            &mut self.workers[..threads],
            tasks,
            |stepper, (index, (panel, new_rims))| {
                let own = &panel.own.clone();
                stepper.states = states;
                if renews {
                    let around = partition::around(cuts, index);
                    for (plane, words) in panel.states_mut().iter_mut().enumerate() {
                        let rims =
                            around.map(|row| row.map(|other| Some(&old_rims[other?][plane])));
                        stepper.set.run_alone(RenewMargins {
                            layout,
                            words,
                            own,
                            rims,
                        });
                    }
                    panel.prepare(frame, stepper);
                }
                work(panel, frame, stepper);
                for (words, rim) in panel.states().iter().zip(new_rims).filter(|_| uses_up) {
                    stepper.set.run_alone(LeaveRim {
                        layout,
                        words,
                        own,
                        is_cut,
                        rim,
                    });
                }
            },
        );
        if uses_up {
            self.rims.swap(0, 1);
        }
        self.is_stale = uses_up;
    }

    fn for_each_patch(&self, area: &Area, mut visit: impl FnMut(Patch<'_>)) {
        for panel in &self.panels {
            panel.for_each_patch(&self.frame.layout, area, &mut visit);
        }
    }
}

/// The grid that each panel takes itself for. What it gets wrong lands in its margins.
fn panel_grid(grid: Grid, [across, down]: &[Cut; 2]) -> Grid {
    let (width, height) = (across.length as u32, down.length as u32);
    match grid.shape() {
        Shape::Walled => Grid::walled(width, height),
        Shape::Torus => Grid::torus(width, height),
        _ => grid,
    }
}

impl Engine for Dense {
    fn advance(&mut self, remaining: &mut BigUint, fuel: &mut Fuel) -> Result<(), Halt> {
        let cost = self.fuel_per_generation();
        while fuel.remains() && !remaining.is_zero() {
            let is_mosaic = self.panels.len() > 1;
            if self.is_stale {
                self.margin_left = if is_mosaic { MARGIN as u64 } else { u64::MAX };
            }
            let most = match (fuel.0 as u64).div_ceil(cost) {
                WORTH_A_ROUND.. if is_mosaic => self.margin_left,
                affordable => affordable.min(self.margin_left),
            };
            let generations = remaining.to_u64().map_or(most, |left| left.min(most));
            self.margin_left -= generations;
            self.round(
                generations,
                self.margin_left == 0,
                |panel, frame, stepper| {
                    panel.advance(frame, stepper, generations);
                },
            );
            self.stepper.states.pass(generations);
            fuel.burn(generations * cost);
            *remaining -= generations;
        }
        Ok(())
    }

    fn stepper(&self) -> &Stepper {
        &self.stepper
    }

    fn snapshot(&mut self) -> Pattern {
        let mut builder = Builder::default();
        self.for_each_patch(&self.grid.area(), |patch| builder.add_patch(patch));
        builder.finish()
    }

    fn population(&mut self) -> BigUint {
        let layout = &self.frame.layout;
        let count = |panel: &Panel| layout.population(self.stepper.set, panel.states(), &panel.own);
        self.panels.iter().map(count).sum::<u64>().into()
    }

    fn bounds(&mut self) -> Option<Rect> {
        // Panels at the grid's edge come first. Those that they enclose need no look.
        let mut outline = Outline::default();
        let mut panels = Vec::from_iter(self.panels.iter().enumerate());
        let [across, down] = self.cuts.each_ref().map(|cut| cut.count);
        let is_inner = |index: usize, count: usize| (1..count - 1).contains(&index);
        panels.sort_by_key(|(index, _)| {
            u8::from(is_inner(index % across, across)) + u8::from(is_inner(index / across, down))
        });
        for (_, panel) in panels {
            if !outline.encloses(&panel.area()) {
                let layout = &self.frame.layout;
                panel.for_each_patch(layout, &self.grid.area(), |patch| outline.include(patch));
            }
        }
        outline.finish()
    }

    fn paint(&mut self, canvas: &mut Canvas) {
        self.for_each_patch(&canvas.visible(), |patch| canvas.paint_patch(patch));
    }
}
