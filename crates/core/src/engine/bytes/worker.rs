//! Computing one tile's awake cells: into a window, through the rule, and back into the tile.

use fearless_simd::prelude::*;
use fearless_simd::{mask8x64, u8x64};

use super::lattice::Lattice;
use super::plan::Plan;
use super::store::{Awake, Store};
use super::sums::{Sums, Window};
use super::tile::{LINE, Line, Part};
use crate::engine::kernel::{InstructionSet, SimdLoop};
use crate::engine::squares::{BlockCache, Extent};
use crate::rule::{Area, Rule};

/// The fuel for finding a job's tiles, and how many lines are copied in and out for one more unit.
const JOB_FUEL: usize = 3;
const LINES_PER_FUEL: usize = 24;

/// What all the jobs of one step read.
pub(super) struct Step<'a> {
    pub rule: &'a Rule,
    pub plans: &'a [Plan],
    pub store: &'a Store,
    /// The buffers that hold the current generation.
    pub phase: usize,
    pub is_odd: bool,
}

/// One tile's part in a step, and what came of it.
pub(super) struct Job {
    pub awake: Awake,
    /// Around the cells that differ from those of two generations before.
    pub changed: Option<Area>,
    pub fuel: u64,
}

impl Job {
    pub fn new(awake: Awake) -> Self {
        Self {
            awake,
            changed: None,
            fuel: 0,
        }
    }
}

/// One thread's scratch memory.
pub(super) struct Worker {
    window: Window,
    /// The next generation, with the window's stride. After a spare line, each row starts with as
    /// many spare cells as the window's two borders have.
    next: Vec<Line>,
    sums: Sums,
    blocks: BlockCache,
}

impl Worker {
    pub fn new(lattice: &Lattice) -> Self {
        let max_stride = (lattice.side + 2 * lattice.range).max(2 * LINE);
        Self {
            window: Window::new(lattice.range, max_stride),
            next: Vec::new(),
            sums: Sums::default(),
            blocks: BlockCache::default(),
        }
    }

    pub fn work(&mut self, step: &Step<'_>, job: &mut Job, instructions: InstructionSet) {
        let worker = self;
        instructions.run_simd(Work { worker, step, job });
    }
}

struct Work<'a> {
    worker: &'a mut Worker,
    step: &'a Step<'a>,
    job: &'a mut Job,
}

impl SimdLoop for Work<'_> {
    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        let Self { worker, step, job } = self;
        let (lattice, part) = (step.store.lattice(), &job.awake.part);
        let area = job.awake.area_of(part);
        let (width, height, borders) = (part.columns.len(), part.rows.len(), 2 * lattice.range);
        let least = step.plans.iter().map(Plan::min_stride);
        let stride = least
            .fold(width + borders, usize::max)
            .next_multiple_of(LINE);
        worker.window.resize(stride, height + borders);
        fill_window(simd, step, &lattice.with_border(&area), &mut worker.window);

        let lines = height * stride / LINE;
        let with_spares = lines + stride / LINE + 2;
        if worker.next.len() < with_spares {
            worker.next.resize(with_spares, Line::ZERO);
        }
        let next: &mut [u8] = bytemuck::cast_slice_mut(&mut worker.next);
        let fuel = match step.rule.larger_than_life() {
            Some(_) => {
                let starts_odd = lattice.grid.is_odd_cell(area.0.start, area.1.start);
                (worker.sums).advance(simd, step, &worker.window, starts_odd, &mut next[LINE..])
            }
            None => {
                let (cells, next) = (worker.window.cells(), &mut next[LINE + borders..]);
                let extent = Extent {
                    width,
                    height,
                    stride,
                };
                worker.blocks.advance(step.rule, cells, next, extent)
            }
        };
        job.fuel = (JOB_FUEL + lines / LINES_PER_FUEL + fuel) as u64;

        // From here on, `next` starts at the column at which the tile's first line to write does.
        let next = &next[LINE + borders - part.columns.start % LINE..];
        let changed = store_part(simd, next, stride, &mut job.awake, lattice.pitch());
        job.changed = changed.map(|part| job.awake.area_of(&part));
    }
}

/// Copies the cells that are seen in `area` into the window.
///
/// Whole lines are copied, in the order of the window's bytes, so that whatever is copied past the
/// end of a span is overwritten, or lies beyond the area.
#[inline(always)]
fn fill_window<S: Simd>(simd: S, step: &Step<'_>, area: &Area, window: &mut Window) {
    let (store, lattice, stride) = (step.store, step.store.lattice(), window.stride());
    let (cells, pitch) = (window.cells_mut(), lattice.pitch());
    // An axis is cut by each tile's edge and each of the grid's. Both cut a window at most twice,
    // but for a grid that is smaller than the window, which is one tile.
    let mut pieces = [(None, 0, 0); 8];
    let mut start = 0;
    for row in lattice.rows.spans(area.1.clone()) {
        let (mut count, mut x) = (0, 0);
        for column in lattice.columns.spans(area.0.clone()) {
            pieces[count] = (store.cells_at(step.phase, column, row), x, column.length);
            (count, x) = (count + 1, x + column.length);
        }
        for y in 0..row.length {
            for &(tile, x, length) in &pieces[..count] {
                let mut offset = 0;
                while offset < length {
                    let line = match tile {
                        Some(tile) => u8x64::from_slice(simd, &tile[y * pitch + offset..][..LINE]),
                        None => u8x64::splat(simd, 0),
                    };
                    line.store_slice(&mut cells[start + x + offset..][..LINE]);
                    offset += LINE;
                }
            }
            start += stride;
        }
    }
    for [(x, y), seen] in lattice.across_twisted_edges(area) {
        let at = (y - area.1.start) as usize * stride + (x - area.0.start) as usize;
        cells[at] = store.state(step.phase, seen);
    }
}

/// Writes the awake cells from `next`, and returns the rectangle around those that this changed.
#[inline(always)]
fn store_part<S: Simd>(
    simd: S,
    next: &[u8],
    stride: usize,
    awake: &mut Awake,
    pitch: usize,
) -> Option<Part> {
    let (Part { columns, rows }, cells) = (&awake.part, awake.buffer.cells_mut());
    let (first, mut changed) = (columns.start / LINE * LINE, None);
    for x in (first..columns.end).step_by(LINE) {
        let below = |end: usize| !u64::MAX.unbounded_shl(end.saturating_sub(x) as u32);
        let is_awake = mask8x64::from_bitmask(simd, below(columns.end) & !below(columns.start));
        let (mut differing, mut top, mut bottom) = (0, usize::MAX, 0);
        for y in rows.clone() {
            let line = &mut cells[y * pitch + x..][..LINE];
            let old = u8x64::from_slice(simd, line);
            let new =
                u8x64::from_slice(simd, &next[(y - rows.start) * stride + x - first..][..LINE]);
            let new = is_awake.select(new, old);
            new.store_slice(line);
            let bits = !new.simd_eq(old).to_bitmask();
            differing |= bits;
            top = top.min(if bits == 0 { usize::MAX } else { y });
            bottom = if bits == 0 { bottom } else { y };
        }
        if differing != 0 {
            Part::of_line(x, differing, top..bottom + 1).add_to(&mut changed);
        }
    }
    changed
}
