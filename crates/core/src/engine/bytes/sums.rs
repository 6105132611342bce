//! The next generation of a window under Larger than Life, a line of 64 cells at a time.
//!
//! The window is taken as one long row with zeros before it, so that an offset is a distance back
//! and no loop has an edge. The counts near the ends of its rows are then nonsense, but those are
//! the border's. All sums wrap around, in the narrowest lanes that tell every count apart.

use bytemuck::Pod;
use fearless_simd::prelude::*;
use fearless_simd::{mask8x64, u8x64, u16x32, u32x16};

use super::plan::{EAST, MAX_SUMS, Offset, Plan};
use super::tile::{LINE, Line};
use super::worker::Step;
use crate::engine::memory::ask_for_huge_pages;
use crate::rule::{LargerThanLife, Rule};

/// A running sum is kept for this many rows, and then its last row is moved to the front.
const KEPT_ROWS: usize = 8;
/// How many vectors of taps are added for a unit of fuel, and what deciding a line counts as.
const TAPS_PER_FUEL: usize = 100;
const DECISION_TAPS: usize = 8;

/// The cells that a job reads: rows that each start a line, with zeros before the first.
#[derive(Clone, Default)]
pub(super) struct Window {
    lines: Vec<Line>,
    /// How many zeros there are. No tap lies further back.
    zeros: usize,
    stride: usize,
    rows: usize,
}

impl Window {
    pub fn new(range: usize, max_stride: usize) -> Self {
        let zeros = (2 * range + MAX_SUMS + 2) * max_stride;
        Self {
            zeros,
            ..Self::default()
        }
    }

    #[inline]
    pub fn resize(&mut self, stride: usize, rows: usize) {
        (self.stride, self.rows) = (stride, rows);
        // A row may be read past the last one, and a line written.
        let lines = (self.zeros + stride * (rows + 1)) / LINE + 1;
        if self.lines.len() < lines {
            self.lines.reserve(lines - self.lines.len());
            ask_for_huge_pages(&self.lines);
            self.lines.resize(lines, Line::ZERO);
        }
    }

    pub fn stride(&self) -> usize {
        self.stride
    }

    #[inline]
    fn with_zeros(&self) -> &[u8] {
        bytemuck::cast_slice(&self.lines)
    }

    #[inline]
    pub fn cells(&self) -> &[u8] {
        &self.with_zeros()[self.zeros..]
    }

    #[inline]
    pub fn cells_mut(&mut self) -> &mut [u8] {
        &mut bytemuck::cast_slice_mut(&mut self.lines)[self.zeros..]
    }

    fn distance(&self, (x, y): Offset) -> usize {
        (y * self.stride as i64 + x) as usize
    }
}

/// Scratch memory.
#[derive(Default)]
pub(super) struct Sums {
    /// The weight of each cell's state, unless that is the state itself.
    weights: Window,
    /// Where each tap of the window's first cell lies.
    taps: Vec<usize>,
    /// The latest rows of each running sum.
    running: Vec<Line>,
}

/// What one pass over a window needs.
struct Pass<'a> {
    rule: &'a Rule,
    counts: &'a LargerThanLife,
    plan: &'a Plan,
    window: &'a Window,
    is_odd: bool,
    /// For the even and the odd rows of `next`, a bit for each cell of a line that is to be written.
    written: [u64; 2],
}

impl Sums {
    /// Writes the rows of `window` that are not its border, one generation later, to `next`. There
    /// each row starts with as many cells of nonsense as both borders have. `starts_odd` says whether
    /// the first true cell is an odd one. Returns the fuel that this took.
    #[inline(always)]
    pub fn advance<S: Simd>(
        &mut self,
        simd: S,
        step: &Step<'_>,
        window: &Window,
        starts_odd: bool,
        next: &mut [u8],
    ) -> usize {
        const EVEN_BITS: u64 = u64::MAX / 3;
        let Some(counts) = step.rule.larger_than_life() else {
            return 0;
        };
        self.weigh(simd, step.rule, counts, window);
        let mut taps = 0;
        for (is_for_odd_cells, plan) in [false, true].into_iter().zip(step.plans) {
            let odd_cells = if starts_odd { EVEN_BITS } else { !EVEN_BITS };
            let pass = Pass {
                rule: step.rule,
                counts,
                plan,
                window,
                is_odd: step.is_odd,
                written: match is_for_odd_cells {
                    true => [odd_cells, !odd_cells],
                    false => [u64::MAX; 2],
                },
            };
            let vectors = match counts.count_spread() {
                ..0x100 => self.run::<S, u8x64<S>, 1>(simd, &pass, next),
                0x100..0x1_0000 => self.run::<S, u16x32<S>, 2>(simd, &pass, next),
                _ => self.run::<S, u32x16<S>, 4>(simd, &pass, next),
            };
            taps += vectors * (plan.cost + DECISION_TAPS);
        }
        taps / TAPS_PER_FUEL
    }

    #[inline(always)]
    fn weigh<S: Simd>(&mut self, simd: S, rule: &Rule, counts: &LargerThanLife, window: &Window) {
        if are_own_weights(rule, counts) {
            return;
        }
        self.weights.zeros = window.zeros;
        self.weights.resize(window.stride, window.rows);
        let cells = &window.cells()[..window.stride * window.rows];
        let lines = self.weights.cells_mut().chunks_exact_mut(LINE);
        for (weights, cells) in lines.zip(cells.chunks_exact(LINE)) {
            let (cells, mut line) = (u8x64::from_slice(simd, cells), u8x64::splat(simd, 0));
            for (state, &weight) in (0..=u8::MAX).zip(&counts.state_weights) {
                line = cells
                    .simd_eq(state)
                    .select(u8x64::splat(simd, weight), line);
            }
            line.store_slice(weights);
        }
    }

    /// One pass, in which a line's counts are `K` vectors. Returns how many vectors it computed.
    #[inline(always)]
    fn run<S: Simd, V: Counts<S, K>, const K: usize>(
        &mut self,
        simd: S,
        pass: &Pass<'_>,
        next: &mut [u8],
    ) -> usize {
        let Pass { plan, window, .. } = *pass;
        let (stride, range) = (window.stride, pass.counts.range() as usize);
        let weights = match are_own_weights(pass.rule, pass.counts) {
            true => window.with_zeros(),
            false => self.weights.with_zeros(),
        };
        self.taps.clear();
        for &offset in plan.taps.iter().flat_map(|group| &group.1) {
            self.taps.push(window.zeros - window.distance(offset));
        }
        // Each running sum has the line and the row before its latest rows in front of them.
        let (front, length) = (LINE + stride, LINE + (1 + KEPT_ROWS) * stride);
        let lines = K * MAX_SUMS * length / LINE;
        if self.running.len() < lines {
            self.running.resize(lines, Line::ZERO);
        }
        let running: &mut [V::Element] = bytemuck::cast_slice_mut(&mut self.running);
        let running = &mut running[..plan.sums.len() * length];
        for sums in running.chunks_exact_mut(length) {
            sums[..front].fill(V::lane(0));
        }

        let decision = Decision::new(pass);
        let states = &window.with_zeros()[window.zeros - range * stride - range..];
        let first_row = if plan.sums.is_empty() { 2 * range } else { 0 };
        for y in first_row..window.rows {
            let mut x = 0;
            while x < stride {
                let at = y * stride + x;
                let mut counts = add_taps::<S, V, K>(simd, plan, &self.taps, &weights[at..]);
                let mut kept_at = front + y % KEPT_ROWS * stride + x;
                for &direction in &plan.sums {
                    let distance = window.distance(direction);
                    add_running(simd, &mut counts, running, kept_at, distance, direction);
                    kept_at += length;
                }
                if y >= 2 * range && x + LINE > 2 * range {
                    let line = &mut next[at - 2 * range * stride..][..LINE];
                    let states = u8x64::from_slice(simd, &states[at..][..LINE]);
                    let mut new = decision.next_states(simd, states, &counts);
                    if pass.written[y % 2] != u64::MAX {
                        let is_written = mask8x64::from_bitmask(simd, pass.written[y % 2]);
                        new = is_written.select(new, u8x64::from_slice(simd, line));
                    }
                    new.store_slice(line);
                }
                x += LINE;
            }
            if y % KEPT_ROWS == KEPT_ROWS - 1 {
                for start in (0..plan.sums.len()).map(|index| index * length) {
                    running.copy_within(start + length - front..start + length, start);
                }
            }
        }
        K * (window.rows - first_row) * stride / LINE
    }
}

fn are_own_weights(rule: &Rule, counts: &LargerThanLife) -> bool {
    rule.states() == 2 && counts.state_weights == [0, 1]
}

/// The sum of a plan's taps for a line. `starts` says where each begins in `weights`.
#[inline(always)]
fn add_taps<S: Simd, V: Counts<S, K>, const K: usize>(
    simd: S,
    plan: &Plan,
    mut starts: &[usize],
    weights: &[u8],
) -> [V; K] {
    let zero = V::splat(simd, V::lane(0));
    let mut total = [zero; K];
    for (weight, offsets) in &plan.taps {
        let (mut sum, group) = ([zero; K], starts.split_off(..offsets.len()));
        for &start in group.unwrap_or_default() {
            let tap = V::widen(u8x64::from_slice(simd, &weights[start..start + LINE]));
            for k in 0..K {
                sum[k] += tap[k];
            }
        }
        for k in 0..K {
            total[k] = match weight {
                1 => total[k] + sum[k],
                -1 => total[k] - sum[k],
                _ => total[k] + sum[k] * V::splat(simd, V::lane(*weight)),
            };
        }
    }
    total
}

/// Replaces a line of `values` by their running sum, which is kept in `sums` from the index `at`.
/// The sum before each lies `distance` further back.
#[inline(always)]
fn add_running<S: Simd, V: Counts<S, K>, const K: usize>(
    simd: S,
    values: &mut [V; K],
    sums: &mut [V::Element],
    at: usize,
    distance: usize,
    direction: Offset,
) {
    if direction == EAST {
        let mut carry = V::splat(simd, sums[at - 1]);
        for value in values.iter_mut() {
            let within = prefix_sums::<S, V, K>(simd, *value);
            *value = within + carry;
            carry += V::splat(simd, within.as_slice()[V::LEN - 1]);
        }
        return values[K - 1].store_slice(&mut sums[at + LINE - V::LEN..at + LINE]);
    }
    for (k, value) in values.iter_mut().enumerate() {
        let at = at + k * V::LEN;
        *value += V::from_slice(simd, &sums[at - distance..][..V::LEN]);
        value.store_slice(&mut sums[at..][..V::LEN]);
    }
}

/// Each lane plus all those before it, in steps that double.
#[inline(always)]
fn prefix_sums<S: Simd, V: Counts<S, K>, const K: usize>(simd: S, mut sums: V) -> V {
    let zeros = u8x64::splat(simd, 0);
    if K == 1 {
        sums += V::from_line(zeros.slide::<63>(sums.to_line()));
    }
    if K <= 2 {
        sums += V::from_line(zeros.slide::<62>(sums.to_line()));
    }
    sums += V::from_line(zeros.slide::<60>(sums.to_line()));
    sums += V::from_line(zeros.slide::<56>(sums.to_line()));
    sums += V::from_line(zeros.slide::<48>(sums.to_line()));
    sums + V::from_line(zeros.slide::<32>(sums.to_line()))
}

/// What becomes of a cell with a given count, as the cells are held in this generation.
struct Decision<'a> {
    counts: &'a LargerThanLife,
    /// If the cells are held inverted, the count that live cells all around would give.
    inverted_from: Option<i64>,
    /// All ones if the next generation is held inverted.
    flip: u64,
    last_state: u8,
}

impl<'a> Decision<'a> {
    #[inline]
    fn new(
        &Pass {
            rule,
            counts,
            is_odd,
            ..
        }: &Pass<'a>,
    ) -> Self {
        Self {
            counts,
            inverted_from: rule.is_inverted(is_odd).then(|| counts.uniform_count(1)),
            flip: u64::from(rule.is_inverted(!is_odd)).wrapping_neg(),
            last_state: (rule.states() - 1) as u8,
        }
    }

    #[inline(always)]
    fn next_states<S: Simd, V: Counts<S, K>, const K: usize>(
        &self,
        simd: S,
        states: u8x64<S>,
        counts: &[V; K],
    ) -> u8x64<S> {
        let (mut counts, mut lists) = (*counts, [&self.counts.birth, &self.counts.survival]);
        if let Some(full) = self.inverted_from {
            for count in &mut counts {
                *count = V::splat(simd, V::lane(full)) - *count;
            }
            lists.reverse();
        }
        let mut in_list = [0; 2];
        for (bits, list) in in_list.iter_mut().zip(lists) {
            for range in list {
                let first = V::splat(simd, V::lane(*range.start()));
                let more = V::splat(simd, V::lane(range.end() - range.start()));
                for (k, &count) in counts.iter().enumerate() {
                    *bits |= (count - first).simd_le(more).to_bitmask() << (k * V::LEN);
                }
            }
        }
        let (dead, live) = (states.simd_eq(0), states.simd_eq(1));
        let lives = dead.to_bitmask() & in_list[0] | live.to_bitmask() & in_list[1];
        let (zeros, ones) = (u8x64::splat(simd, 0), u8x64::splat(simd, 1));
        let aged = (dead | states.simd_eq(self.last_state)).select(zeros, states + ones);
        mask8x64::from_bitmask(simd, lives ^ self.flip).select(ones, aged)
    }
}

/// A vector of 64 bytes, `K` of which hold the counts of a line.
trait Counts<S: Simd, const K: usize>: SimdInt<S, Element: Pod> {
    /// The low bits of `number`.
    fn lane(number: i64) -> Self::Element;

    fn widen(line: u8x64<S>) -> [Self; K];

    /// The same bits in another type.
    fn to_line(self) -> u8x64<S>;

    fn from_line(line: u8x64<S>) -> Self;
}

macro_rules! counts {
    ($vector:ident, $lane:ty, $k:literal, |$line:ident| $widen:expr) => {
        impl<S: Simd> Counts<S, $k> for $vector<S> {
            #[inline(always)]
            fn lane(number: i64) -> $lane {
                number as $lane
            }

            #[inline(always)]
            fn widen($line: u8x64<S>) -> [Self; $k] {
                $widen
            }

            #[inline(always)]
            fn to_line(self) -> u8x64<S> {
                self.bitcast()
            }

            #[inline(always)]
            fn from_line(line: u8x64<S>) -> Self {
                line.bitcast()
            }
        }
    };
}

counts!(u8x64, u8, 1, |line| [line]);
counts!(u16x32, u16, 2, |line| line.token().widen_u8x64(line).into());
counts!(u32x16, u32, 4, |line| {
    let simd = line.token();
    let (low, high) = simd.widen_u8x64(line);
    let ((a, b), (c, d)) = (simd.widen_u16x32(low), simd.widen_u16x32(high));
    [a, b, c, d]
});
