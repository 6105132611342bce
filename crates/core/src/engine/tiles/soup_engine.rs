//! The tile engine as the census uses it, for one small pattern after another: no quadtrees, no big
//! integers, no threads, and no allocation once its buffers have grown.

use std::hint::select_unpredictable;
use std::num::NonZero;

use fearless_simd::Simd;

use super::block::{Block, SIDE};
use super::set::{TileSet, WORD_TILES};
use super::store::{NO_TILE, Store, TileId};
use super::{MAX_SPAN, Tiles};
use crate::bits::set_bits;
use crate::engine::kernel::{SimdLoop, States};
use crate::engine::{Fuel, OutOfMemory, Stepper, ThreadPool};
use crate::pattern::Rows;
use crate::rule::{Grid, Rule};

/// A soup seldom lasts long enough for the removal of empty tiles to pay.
const MIN_TILES_TO_COMPACT: usize = 1024;

/// Runs a small pattern on the endless plane, under a two-state or Generations rule.
///
/// What a pattern does here, and the fuel that it takes, do not depend on the patterns before it.
pub(crate) struct SoupEngine {
    tiles: Tiles,
    /// The kernel's state at generation 0, which clearing the engine restores.
    at_generation_zero: States,
    /// The empty tiles that it restores.
    first_tiles: Store,
    /// The population of each tile at the last [count](Self::count). It is emptied when any may be
    /// out of date.
    populations: Vec<u32>,
    /// Those of its tiles whose even phase may have changed since.
    stale: TileSet,
    /// The phase that was counted.
    counted_phase: usize,
}

/// A tile of a [`SoupEngine`]. It is valid until the engine next advances.
#[derive(Clone, Copy)]
pub(crate) struct SoupTile(TileId);

impl SoupEngine {
    /// The side of a tile, in cells.
    pub const TILE_SIDE: i64 = SIDE;

    /// An engine with no cells. Each pattern starts with the tiles that are less than `reach` tiles from
    /// the origin, because copying them is far quicker than making and linking them one by one.
    pub fn new(rule: &Rule, max_tiles: usize, reach: i64) -> Self {
        let stepper = Stepper::new(rule, false);
        let planes = stepper.states.planes();
        let new_store = || Store::new(Grid::UNBOUNDED, planes, max_tiles, MIN_TILES_TO_COMPACT);
        let mut first_tiles = new_store();
        // The index is copied too, and should seldom have to grow.
        first_tiles.reserve(8 * (reach * reach) as usize);
        for row in 1 - reach..reach {
            for column in 1 - reach..reach {
                // A tile that does not fit is missed when a pattern needs it.
                let _ = first_tiles.tile_at(column, row);
            }
        }
        let pool = ThreadPool::new(Some(NonZero::<usize>::MIN));
        let mut engine = Self {
            at_generation_zero: stepper.states,
            first_tiles,
            populations: Vec::new(),
            stale: TileSet::default(),
            counted_phase: 0,
            tiles: Tiles::with_store(new_store(), stepper, Grid::UNBOUNDED, pool),
        };
        engine.clear();
        engine
    }

    /// Goes back to generation 0, with no cells.
    pub fn clear(&mut self) {
        let tiles = &mut self.tiles;
        tiles.store.copy_from(&self.first_tiles);
        tiles.schedule.awake.words.clear();
        tiles.schedule.missing.clear();
        tiles.edited.clear();
        self.populations.clear();
        tiles.stepper.states = self.at_generation_zero;
        // Empty tiles hold what any step would write, so they can sleep through the first full ones.
        let full_step = (MAX_SPAN, self.at_generation_zero.is_inverted());
        (tiles.phase, tiles.steps) = (0, [full_step; 2]);
    }

    /// Adds 16×16 cells at generation 0, of which (x, y) is the top left.
    pub fn add_square(&mut self, x: i64, y: i64, rows: &[u16; 16]) -> Result<(), OutOfMemory> {
        self.tiles.store.add_leaf(x, y, 0, rows)?;
        for (right, down) in [(0, 0), (15, 0), (0, 15), (15, 15)] {
            let (tile, ..) = self.tiles.store.locate(0, x + right, y + down)?;
            self.note_edit(tile);
        }
        Ok(())
    }

    pub fn add_cell(&mut self, x: i64, y: i64, state: u8) -> Result<(), OutOfMemory> {
        let tiles = &mut self.tiles;
        let (tile, x, y) = tiles.store.locate(tiles.phase, x, y)?;
        for (bit, plane) in (0..).zip(tiles.store.planes_mut(tiles.phase, tile)) {
            *plane.row_mut(y) |= u32::from(state >> bit & 1) << x;
        }
        self.note_edit(tile);
        Ok(())
    }

    /// Notes that cells were added to a tile. Those that see them are woken on the next advance.
    fn note_edit(&mut self, tile: TileId) {
        if self.tiles.edited.last() != Some(&tile) {
            self.tiles.edited.push(tile);
        }
        self.populations.clear();
    }

    /// Kills the cells of one tile.
    pub fn clear_tile(&mut self, SoupTile(tile): SoupTile) {
        let tiles = &mut self.tiles;
        let removed = tiles.store.occupied(tiles.phase, tile);
        (tiles.store.planes_mut(tiles.phase, tile)).fill(Block::default());
        tiles.wake(tile, removed.as_change(tiles.phase));
        tiles.edited.push(tile);
        self.populations[tile as usize] = 0;
    }

    /// Advances by all of `generations`, even if that overdraws the fuel.
    pub fn advance(&mut self, mut generations: u32, fuel: &mut Fuel) -> Result<(), OutOfMemory> {
        let tiles = &mut self.tiles;
        for index in 0..tiles.edited.len() {
            let tile = tiles.edited[index];
            let cells = tiles.store.occupied(tiles.phase, tile);
            tiles.wake(tile, cells.as_change(tiles.phase));
        }
        while generations > 0 {
            let span = generations.min(MAX_SPAN);
            let tiles = &mut self.tiles;
            let may_renumber = tiles.store.should_compact(tiles.schedule.missing.len());
            if may_renumber || !tiles.repeats_kind_of_step(span) {
                self.populations.clear();
            } else if tiles.phase == 1 {
                self.stale.add_all(&tiles.schedule.awake);
            }
            tiles.step(span, fuel)?;
            generations -= span;
        }
        Ok(())
    }

    /// Counts the cells whose state is not 0.
    pub fn count(&mut self) -> usize {
        struct Count<'a>(&'a mut SoupEngine, &'a mut u32);
        impl SimdLoop for Count<'_> {
            #[inline(always)]
            fn run<S: Simd>(self, _: S) {
                let (phase, engine) = (self.0.tiles.phase, self.0);
                let (store, populations) = (&engine.tiles.store, &mut engine.populations);
                // The two phases' tiles lie on different lattices, so only the even phase's counts
                // are reused.
                let was_odd = std::mem::replace(&mut engine.counted_phase, phase) == 1;
                if was_odd || phase == 1 {
                    populations.clear();
                }
                for (first, word) in (0..).step_by(WORD_TILES).zip(&mut engine.stale.words) {
                    for tile in set_bits(std::mem::take(word)).map(|bit| first + bit) {
                        if let Some(population) = populations.get_mut(tile as usize) {
                            *population = store.population(0, tile);
                        }
                    }
                }
                for tile in populations.len()..store.len() {
                    populations.push(store.population(phase, tile as TileId));
                }
                *self.1 = populations.iter().sum();
            }
        }
        let (set, mut sum) = (self.tiles.stepper.instructions, 0);
        set.run_simd(Count(self, &mut sum));
        sum as usize
    }

    /// Whether the cells are sure to repeat themselves, in place, within eight generations.
    pub fn is_asleep(&self) -> bool {
        self.tiles.is_asleep()
    }

    /// After a count, lists the tiles that are awake, have from 1 to `max_cells` cells, and have no
    /// cells in the tiles beside, above and below them.
    pub fn isolated_tiles(&self, max_cells: u32, found: &mut Vec<SoupTile>) {
        let Tiles {
            store, schedule, ..
        } = &self.tiles;
        let population = |tile: TileId| self.populations[tile as usize];
        found.clear();
        for (first, &word) in (0..).step_by(WORD_TILES).zip(&schedule.awake.words) {
            for tile in set_bits(word).map(|bit| first + bit) {
                let ([a, b, _], [c, d, _]) = (store.dependents(0, tile), store.dependents(1, tile));
                let around = population(a) | population(b) | population(c) | population(d);
                if (around == 0) & (1..=max_cells).contains(&population(tile)) {
                    found.push(SoupTile(tile));
                }
            }
        }
    }

    /// After a count, the top-left cells of the tiles that have cells.
    pub fn occupied_corners(&self) -> impl Iterator<Item = (i64, i64)> {
        let corners = self.tiles.store.corners(self.tiles.phase);
        (corners.zip(&self.populations))
            .filter_map(|(corner, &cells)| (cells > 0).then_some(corner))
    }

    /// After a count, the least that `measure` makes of those corners, and their number. The tile
    /// `except` is left out. Tiles are measured several at a time, the empty ones too.
    pub fn least_of_corners(
        &self,
        except: Option<SoupTile>,
        measure: impl Fn(i64, i64) -> i64,
    ) -> (i64, usize) {
        struct Least<'a, F>(&'a SoupEngine, TileId, F, &'a mut (i64, usize));
        impl<F: Fn(i64, i64) -> i64> SimdLoop for Least<'_, F> {
            #[inline(always)]
            fn run<S: Simd>(self, _: S) {
                let Self(engine, except, measure, answer) = self;
                let corners = engine.tiles.store.corners(engine.tiles.phase);
                let (mut least, mut count) = (i64::MAX, 0);
                for (tile, ((x, y), &cells)) in corners.zip(&engine.populations).enumerate() {
                    let counts = (cells > 0) & (tile != except as usize);
                    least = least.min(select_unpredictable(counts, measure(x, y), i64::MAX));
                    count += usize::from(counts);
                }
                *answer = (least, count);
            }
        }
        let (except, mut answer) = (except.map_or(NO_TILE, |it| it.0), (0, 0));
        (self.tiles.stepper.instructions).run_simd(Least(self, except, measure, &mut answer));
        answer
    }

    /// After a count, the top-left cell and the rows of each tile that has cells. `None` if the rule
    /// has more than two states.
    pub fn two_state_tiles(&self) -> Option<impl Iterator<Item = ((i64, i64), Rows)>> {
        let Tiles {
            store,
            phase,
            stepper,
            ..
        } = &self.tiles;
        let occupied = store
            .ids()
            .filter(|&tile| self.populations[tile as usize] > 0);
        (stepper.states.planes() == 1).then(|| {
            occupied.map(|tile| {
                (
                    store.corner(*phase, tile),
                    store.planes(*phase, tile)[0].rows(),
                )
            })
        })
    }

    /// Visits the cells whose state is not 0 as (x, y, state), in no particular order.
    pub fn for_each_cell(&self, mut visit: impl FnMut(i64, i64, u8)) {
        let Tiles { store, phase, .. } = &self.tiles;
        for tile in store.ids().filter(|&tile| store.has_cells(*phase, tile)) {
            self.for_each_cell_in(SoupTile(tile), &mut visit);
        }
    }

    /// Visits those cells of one tile, in reading order.
    pub fn for_each_cell_in(&self, SoupTile(tile): SoupTile, mut visit: impl FnMut(i64, i64, u8)) {
        let Tiles { store, phase, .. } = &self.tiles;
        let (left, top) = store.corner(*phase, tile);
        let planes = store.planes(*phase, tile);
        let block = match planes {
            [only] => only,
            _ => &Block::union(planes),
        };
        let state = |x: u32, y: u32| match planes {
            [_] => 1,
            _ => (planes.iter().rev()).fold(0, |state, plane| {
                state << 1 | (plane.row(y as usize) >> x & 1) as u8
            }),
        };
        let rows = (0..SIDE as usize).fold(0, |rows, y| rows | u64::from(block.row(y) != 0) << y);
        for y in set_bits(rows) {
            for x in set_bits(block.row(y as usize)) {
                visit(left + i64::from(x), top + i64::from(y), state(x, y));
            }
        }
    }
}
