//! The inner loop of a step: gather each awake tile's window, advance it, store it, and wake the tiles
//! that see a change.
//!
//! No branch in it depends on the cells, so the processor overlaps one tile with the next, and the
//! waking with the vector arithmetic.

use fearless_simd::{Simd, SimdBase, SimdMask, u32x8, u32x16};

use super::block::{Block, Change, ROW_MASK};
use super::gather::Source;
use super::schedule::{self, Flags, Schedule};
use super::set::TileList;
use super::store::{Links, TileId};
use crate::engine::kernel::{Kernel, KernelLoop, Lanes, MultiStateWindow, States, Window};
use crate::engine::memory::prefetch;

/// From this many tiles on, several times more than fit in a core's own cache, blocks are
/// prefetched [`AHEAD`] visits early.
const CACHED_TILES: usize = 12_000;
const AHEAD: usize = 8;

/// What all threads read in a step.
pub(super) struct Step<'a> {
    /// Each tile's planes lie side by side.
    pub from: &'a [Block],
    /// The links that a window is gathered by, which also lead to the tiles that see its result.
    pub links: &'a [Links],
    pub states: States,
    pub to_odd: bool,
    pub span: u32,
}

/// A range of tiles: the first, their words of the awake set, and their blocks to be written.
pub(super) type TileRange<'a> = (TileId, &'a mut [u64], &'a mut [Block]);

/// One thread's state. Threads write to different tiles, and each wakes into a schedule of its own,
/// so they share nothing that changes. It is aligned to avoid false sharing of cache lines.
#[derive(Default)]
#[repr(align(128))]
pub(super) struct Worker {
    pub schedule: Schedule,
    pub visits: usize,
    /// Scratch buffers: the tiles being visited, how each one changed, and those that this wakes.
    tiles: TileList,
    changes: Vec<Change>,
    flags: Flags,
}

/// Advances the awake tiles of a range by one step, and empties their set.
pub(super) struct Visit<'a> {
    pub step: &'a Step<'a>,
    pub range: TileRange<'a>,
    pub worker: &'a mut Worker,
}

impl KernelLoop for Visit<'_> {
    #[inline(always)]
    fn run<S: Simd, K: Kernel>(self, simd: S, kernel: &K) {
        let (step, worker, (first, awake, to)) = (self.step, self.worker, self.range);
        let (visits, tiles) = worker.tiles.drain_from(awake, first);
        if worker.changes.len() < tiles.len() {
            worker.changes.resize(tiles.len(), Change::default());
        }
        let changes = &mut worker.changes[..tiles.len()];
        let woken = &mut worker.schedule.awake.words[..];
        let mut flags = worker.flags.for_set(woken.len());
        let target = Target {
            blocks: to,
            first,
            links: step.links,
            woken,
            flags: flags.as_deref_mut(),
        };
        if const { S::u32s::LEN == 16 } {
            visit::<S, u32x16<S>>(simd, kernel, step, tiles, changes, target);
        } else {
            visit::<S, u32x8<S>>(simd, kernel, step, &tiles[..visits], changes, target);
        }
        if let Some(flags) = flags {
            flags.move_to(simd, woken);
        }
        (worker.schedule).note_missing(&tiles[..visits], changes, step.to_odd, step.links);
        worker.visits += visits;
    }
}

#[inline(always)]
fn visit<S: Simd, V: Lanes<S>>(
    simd: S,
    kernel: &impl Kernel,
    step: &Step<'_>,
    tiles: &[TileId],
    changes: &mut [Change],
    target: Target<'_>,
) {
    match (step.states, step.to_odd) {
        (States::Plain, true) => {
            visit_plain::<S, V, true>(simd, kernel, step, tiles, changes, target)
        }
        (States::Plain, false) => {
            visit_plain::<S, V, false>(simd, kernel, step, tiles, changes, target)
        }
        _ => visit_with_states::<S, V>(simd, kernel, step, tiles, changes, target),
    }
}

#[inline(always)]
fn visit_plain<S: Simd, V: Lanes<S>, const TO_ODD: bool>(
    simd: S,
    kernel: &impl Kernel,
    step: &Step<'_>,
    mut tiles: &[TileId],
    mut changes: &mut [Change],
    mut target: Target<'_>,
) {
    let source = Source {
        blocks: step.from,
        links: step.links,
        planes: 1,
        to_odd: TO_ODD,
    };
    let is_cached = step.from.len() < CACHED_TILES;
    // With the widest vectors, one window's generations are a chain of too few operations to keep the
    // processor busy. There are enough registers for a second.
    if V::SQUARES == 2 && is_cached {
        let quads = tiles.len() / 4 * 4;
        for (tiles, changes) in tiles.chunks_exact(4).zip(changes.chunks_exact_mut(4)) {
            let mut a: Window<V> = source.windows(simd, &tiles[..2], 0);
            let mut b: Window<V> = source.windows(simd, &tiles[2..], 0);
            for _ in 0..step.span {
                a = kernel.step(a);
                b = kernel.step(b);
            }
            let changed = target.store(simd, a, &tiles[..2], 1, 0);
            target.wake(changed, &tiles[..2], &mut changes[..2], TO_ODD);
            let changed = target.store(simd, b, &tiles[2..], 1, 0);
            target.wake(changed, &tiles[2..], &mut changes[2..], TO_ODD);
        }
        (tiles, changes) = (&tiles[quads..], &mut changes[quads..]);
    }
    let mut ahead = tiles[if is_cached {
        tiles.len()
    } else {
        AHEAD.min(tiles.len())
    }..]
        .chunks_exact(V::SQUARES);
    for (tiles, changes) in
        (tiles.chunks_exact(V::SQUARES)).zip(changes.chunks_exact_mut(V::SQUARES))
    {
        if let Some(ahead) = ahead.next() {
            for &tile in ahead {
                prefetch(step.from, tile as usize);
                prefetch(target.blocks, (tile - target.first) as usize);
                for neighbour in step.links[tile as usize] {
                    prefetch(step.from, neighbour as usize);
                }
            }
        }
        let mut window: Window<V> = source.windows(simd, tiles, 0);
        for _ in 0..step.span {
            window = kernel.step(window);
        }
        let changed = target.store(simd, window, tiles, 1, 0);
        target.wake(changed, tiles, changes, TO_ODD);
    }
}

#[inline(always)]
fn visit_with_states<S: Simd, V: Lanes<S>>(
    simd: S,
    kernel: &impl Kernel,
    step: &Step<'_>,
    tiles: &[TileId],
    changes: &mut [Change],
    mut target: Target<'_>,
) {
    let (planes, to_odd) = (step.states.planes(), step.to_odd);
    let source = Source {
        blocks: step.from,
        links: step.links,
        planes,
        to_odd,
    };
    let mut windows: MultiStateWindow<S, V> = MultiStateWindow::new(simd);
    for (tiles, changes) in
        (tiles.chunks_exact(V::SQUARES)).zip(changes.chunks_exact_mut(V::SQUARES))
    {
        for plane in 0..planes {
            windows.set_plane(plane, source.windows(simd, tiles, plane));
        }
        windows.advance(kernel, step.states, step.span);
        let mut changed = [V::splat(simd, 0); 2];
        for plane in 0..planes {
            let [first, second] = target.store(simd, windows.plane(plane), tiles, planes, plane);
            changed = [changed[0] | first, changed[1] | second];
        }
        target.wake(changed, tiles, changes, to_odd);
    }
}

/// What a step writes: the other phase, and the set of the tiles that are awake after it.
struct Target<'a> {
    /// The blocks of the tiles from `first` on.
    blocks: &'a mut [Block],
    first: TileId,
    links: &'a [Links],
    /// The words of that set, and the flags that stand in for them if it is small.
    woken: &'a mut [u64],
    flags: Option<&'a mut Flags>,
}

impl Target<'_> {
    /// Writes the middles of the windows of one or two tiles, to one of their `planes`. Returns the
    /// cells that this changed in each, with its vectors combined into one.
    #[inline(always)]
    fn store<S: Simd, V: Lanes<S>>(
        &mut self,
        simd: S,
        Window(window): Window<V>,
        tiles: &[TileId],
        planes: usize,
        plane: usize,
    ) -> [V; 2] {
        let m = ROW_MASK;
        let inside = V::repeated(simd, [m, m, m, m, m, m, 0, 0]);
        let mut changed = [V::splat(simd, 0); 2];
        for square in 0..V::SQUARES {
            let block = &mut self.blocks[(tiles[square] - self.first) as usize * planes + plane];
            for (vector, parts) in window.chunks_exact(V::SQUARES).enumerate() {
                let rows = V::join(parts[0].part(square), parts[V::SQUARES - 1].part(square));
                let rows = rows.rotate_elements_left::<1>() >> 4 & inside;
                changed[square] |= rows ^ block.vector::<S, V>(simd, vector);
                block.set_vector(vector, rows);
            }
        }
        changed
    }

    /// Wakes the tiles that see the `changed` cells of one or two tiles, and notes those in `changes`.
    #[inline(always)]
    fn wake<S: Simd, V: Lanes<S>>(
        &mut self,
        changed: [V; 2],
        tiles: &[TileId],
        changes: &mut [Change],
        to_odd: bool,
    ) {
        for square in 0..V::SQUARES {
            let shared = changed[square] & Change::shared_columns(to_odd);
            let change = Change {
                anywhere: changed[square].simd_ne(0).to_bitmask() as u16,
                in_shared_columns: shared.simd_ne(0).to_bitmask() as u16,
            };
            let (tile, wakes) = (tiles[square], change.wakes(to_odd));
            let links = self.links[tile as usize];
            match &mut self.flags {
                Some(flags) => flags.set(tile, links, wakes),
                None => schedule::add_woken(self.woken, tile, links, wakes),
            }
            changes[square] = change;
        }
    }
}
