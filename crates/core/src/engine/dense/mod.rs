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
//! and the inner loop has no shift or shuffle. A *halo* of ghost cells, one vector thick, surrounds
//! the array. Before each generation it is filled from the far side, moved over by one bit or lane,
//! and the cells just outside the grid are set to what is seen there. Where the pieces overhang the
//! grid, cells further out hold garbage, which cannot cross that line of cells.
//!
//! Under a rule with more than two states, or with B0, the bit planes of the states are kept in
//! further arrays of the same layout, and the array that is swept holds only which cells are live.
//!
//! A grid too large for the CPU cache is partitioned into *chunks*. Each is such an array, and
//! threads advance different chunks in parallel.

mod chunk;
mod halo;
mod layout;
mod partition;
mod sweep;
mod update;

use num_bigint::BigUint;
use num_traits::{ToPrimitive, Zero};

use super::kernel::InstructionSet;
use super::{Engine, Fuel, Halt, OutOfMemory, Stepper, ThreadPool};
use crate::pattern::{BoundingBox, Builder, Canvas, Patch, Pattern, Rect};
use crate::rule::{Area, Grid, Shape};
use crate::sort;
use chunk::{Chunk, Geometry};
use halo::Halo;
use layout::Layout;
use partition::{Border, CopyBorder, MARGIN, Partition, RefreshMargins};

/// How many cells advance one generation in the time of one unit of fuel.
const CELLS_PER_FUEL: u64 = 8000;
/// A chunk with this side takes half a megabyte, which fits in a core's own cache.
const CHUNK_SIDE: usize = 2048;
/// With fuel for at least this many generations, a round overdraws it and goes on until the margins
/// are used up, because stopping early costs every chunk a trip to main memory.
const FULL_ROUND_FROM: u64 = 4;

pub(crate) struct Dense {
    stepper: Stepper,
    grid: Grid,
    geometry: Geometry,
    partitions: [Partition; 2],
    chunks: Vec<Chunk>,
    /// Each chunk's borders, by plane, double-buffered: a round reads the first and writes the
    /// second.
    borders: [Vec<Vec<Border>>; 2],
    /// How many more generations the chunks can advance before their margins are used up.
    margin_left: u64,
    /// Whether the margins must be refreshed before the next generation.
    is_stale: bool,
    pool: ThreadPool,
}

impl Dense {
    /// The cells that a generation of `grid` computes: overhang, halo and margins included.
    pub fn computed_cells(grid: Grid) -> u64 {
        let partitions = Partition::of(grid, CHUNK_SIDE);
        let layout = Layout::new(
            chunk_grid(grid, &partitions),
            InstructionSet::best().lanes(),
        );
        (layout.words().saturating_mul(32))
            .saturating_mul(partitions[0].count as u64 * partitions[1].count as u64)
    }

    /// Loads a pattern that fits the rule and its finite `grid`.
    pub fn new(
        pattern: &Pattern,
        stepper: Stepper,
        grid: Grid,
        pool: ThreadPool,
    ) -> Result<Self, OutOfMemory> {
        Self::with_chunk_side(CHUNK_SIDE, pattern, stepper, grid, pool)
    }

    pub(super) fn with_chunk_side(
        chunk_side: usize,
        pattern: &Pattern,
        stepper: Stepper,
        grid: Grid,
        pool: ThreadPool,
    ) -> Result<Self, OutOfMemory> {
        let partitions = Partition::of(grid, chunk_side);
        let layout = Layout::new(chunk_grid(grid, &partitions), stepper.instructions.lanes());
        let halo = Halo::new(&layout, chunk_grid(grid, &partitions));
        let geometry = Geometry { layout, halo };
        let [across, down] = &partitions;
        let chunk = |index: usize| {
            let (x, columns) = across.chunk(index % across.count);
            let (y, rows) = down.chunk(index / across.count);
            let corner = (grid.columns().start + x, grid.rows().start + y);
            Chunk::new(&geometry, corner, [columns, rows], stepper.states)
        };
        let chunks: Vec<_> = (0..across.count * down.count)
            .map(chunk)
            .collect::<Result<_, _>>()?;
        let borders = vec![vec![Border::default(); stepper.states.planes()]; chunks.len()];
        let mut dense = Self {
            stepper,
            grid,
            geometry,
            partitions,
            chunks,
            borders: [borders.clone(), borders],
            margin_left: 0,
            is_stale: false,
            pool,
        };
        dense.round(MARGIN as u64, true, |chunk, geometry, _| {
            chunk.load(&geometry.layout, pattern)
        });
        Ok(dense)
    }

    fn fuel_per_generation(&self) -> u64 {
        let passes = (self.chunks[0].arrays() * self.chunks.len()) as u64;
        passes * self.geometry.layout.words() * 32 / CELLS_PER_FUEL + self.geometry.halo.fuel() + 1
    }

    /// Calls `work`, which costs as much as `generations`, for every chunk in parallel. If that
    /// `uses_up` the margins, each chunk then copies its border, and the next round starts by
    /// refreshing the margins from those copies.
    fn round(
        &mut self,
        generations: u64,
        uses_up: bool,
        work: impl Fn(&mut Chunk, &Geometry, &Stepper) + Sync,
    ) {
        let shared_fuel =
            self.fuel_per_generation() * generations * u64::from(self.chunks.len() > 1);
        let threads = self.pool.threads_for(shared_fuel).min(self.chunks.len());
        let (geometry, partitions, stepper) = (&self.geometry, &self.partitions, &self.stepper);
        let (layout, [old_borders, new_borders]) = (&geometry.layout, &mut self.borders);
        let is_split = partitions.each_ref().map(|axis| axis.count > 1);
        let refreshes = self.is_stale;
        let tasks = self.chunks.iter_mut().zip(new_borders).enumerate();
        self.pool.for_each(
            &mut vec![(); threads],
            tasks,
            |(), (index, (chunk, new_borders))| {
                let own = &chunk.own.clone();
                if refreshes {
                    let around = partition::around(partitions, index);
                    for (plane, words) in chunk.states_mut().iter_mut().enumerate() {
                        let borders =
                            around.map(|row| row.map(|other| Some(&old_borders[other?][plane])));
                        stepper.instructions.run_simd(RefreshMargins {
                            layout,
                            words,
                            own,
                            borders,
                        });
                    }
                    chunk.prepare(geometry, stepper);
                }
                work(chunk, geometry, stepper);
                for (words, border) in chunk.states().iter().zip(new_borders).filter(|_| uses_up) {
                    stepper.instructions.run_simd(CopyBorder {
                        layout,
                        words,
                        own,
                        is_split,
                        border,
                    });
                }
            },
        );
        if uses_up {
            self.borders.swap(0, 1);
        }
        self.is_stale = uses_up;
    }

    fn for_each_patch(&self, area: &Area, mut visit: impl FnMut(Patch<'_>)) {
        for chunk in &self.chunks {
            chunk.for_each_patch(&self.geometry.layout, area, &mut visit);
        }
    }
}

/// The grid that each chunk is run as. Its false edges corrupt only the chunk's margins.
fn chunk_grid(grid: Grid, [across, down]: &[Partition; 2]) -> Grid {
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
            let is_chunked = self.chunks.len() > 1;
            if self.is_stale {
                self.margin_left = if is_chunked { MARGIN as u64 } else { u64::MAX };
            }
            let most = match (fuel.0 as u64).div_ceil(cost) {
                FULL_ROUND_FROM.. if is_chunked => self.margin_left,
                affordable => affordable.min(self.margin_left),
            };
            let generations = remaining.to_u64().map_or(most, |left| left.min(most));
            self.margin_left -= generations;
            self.round(
                generations,
                self.margin_left == 0,
                |chunk, geometry, stepper| {
                    chunk.advance(geometry, stepper, generations);
                },
            );
            self.stepper.states.add_generations(generations);
            fuel.burn(generations * cost);
            *remaining -= generations;
        }
        Ok(())
    }

    fn snapshot(&mut self) -> Pattern {
        let mut builder = Builder::default();
        self.for_each_patch(&self.grid.area(), |patch| builder.add_patch(patch));
        builder.finish()
    }

    fn population(&mut self) -> BigUint {
        let layout = &self.geometry.layout;
        let count = |chunk: &Chunk| {
            layout.population(self.stepper.instructions, chunk.states(), &chunk.own)
        };
        self.chunks.iter().map(count).sum::<u64>().into()
    }

    fn bounds(&mut self) -> Option<Rect> {
        // Chunks at the grid's edge come first. Those inside the box so far are skipped.
        let mut bounds = BoundingBox::default();
        let mut chunks = Vec::from_iter(self.chunks.iter().enumerate());
        let [across, down] = self.partitions.each_ref().map(|axis| axis.count);
        let is_inner = |index: usize, count: usize| (1..count - 1).contains(&index);
        sort::by_key(&mut chunks, |(index, _)| {
            u8::from(is_inner(index % across, across)) + u8::from(is_inner(index / across, down))
        });
        for (_, chunk) in chunks {
            if !bounds.encloses(&chunk.area()) {
                let layout = &self.geometry.layout;
                chunk.for_each_patch(layout, &self.grid.area(), |patch| bounds.include(patch));
            }
        }
        bounds.finish()
    }

    fn paint(&mut self, canvas: &mut Canvas) {
        self.for_each_patch(&canvas.visible(), |patch| canvas.paint_patch(patch));
    }
}
