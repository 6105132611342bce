//! The fast way to a soup's [pieces](super::pieces), for when all of them are small, as in most ash.
//!
//! The cells are copied into a bitmap, of *strips* one tile wide. A *window* is 16 rows of 24 cells
//! around one live cell, and fits in a vector. That cell's piece is found in it by flood fill, erased
//! from the bitmap, and looked up by its bits. So no list of cells is made, sorted or hashed.

use std::sync::Arc;

use fearless_simd::prelude::*;
use fearless_simd::u32x16;
use hashbrown::HashMap;

use super::proof_schedule::Effort;
use super::shape_cache::ShapeCache;
use crate::analysis::ash::{INTERACTION_DISTANCE, PeriodicCluster, PeriodicShape};
use crate::analysis::cell_list::{Bounds, Cell, Offset};
use crate::bits::set_bits;
use crate::engine::{Fuel, InstructionSet, SimdLoop, SoupEngine};

const SIDE: usize = SoupEngine::TILE_SIDE as usize;
const WINDOW_ROWS: usize = 16;
/// The column and the row of a window in which the cell lies that it was taken around.
const ANCHOR: (usize, usize) = (11, 2);
/// The most tiles in the box around the cells.
const MAX_AREA: i64 = 1024;
/// The table of known pieces is emptied when it has so many.
const MAX_KNOWN: usize = 4096;

type Window = [u32; WINDOW_ROWS];

/// What the pieces of a soup are, each taken alone.
pub(super) enum Pieces {
    Periodic(Vec<PeriodicCluster>),
    /// One does not repeat within the period of a [quick](Effort::Quick) proof.
    NotPeriodic,
    /// They are too large or too far apart for this method, or have more than two states.
    Unsuitable,
}

pub(super) struct SmallPieces {
    instructions: InstructionSet,
    bitmap: Bitmap,
    /// Each piece that was found, with the position of its window's top-left cell.
    found: Vec<(Offset, Window)>,
    /// Periodic pieces, each with the place of its first cell in the window.
    known: HashMap<Window, (Arc<PeriodicShape>, Offset)>,
}

impl SmallPieces {
    pub fn new() -> Self {
        Self {
            instructions: InstructionSet::best(),
            bitmap: Bitmap::default(),
            found: Vec::new(),
            known: HashMap::new(),
        }
    }

    /// The pieces of the cells in `engine`, which have just been counted, at an even generation.
    pub fn of(&mut self, engine: &SoupEngine, shapes: &mut ShapeCache, fuel: &mut Fuel) -> Pieces {
        let mut are_small = self.bitmap.load(engine).is_some();
        self.found.clear();
        if are_small {
            self.instructions.run_simd(Split {
                bitmap: &mut self.bitmap,
                found: &mut self.found,
                are_small: &mut are_small,
            });
        }
        if !are_small {
            return Pieces::Unsuitable;
        }
        if self.known.len() > MAX_KNOWN {
            self.known.clear();
        }
        let mut clusters = Vec::with_capacity(2 * self.found.len());
        for ((left, top), window) in &self.found {
            let (shape, (x, y)) = match self.known.get(window) {
                Some(known) => known,
                None => {
                    match shapes.periodic(&cells_of(window), Effort::Quick.max_period(), fuel) {
                        Some(it) => self.known.entry(*window).or_insert((it.shape, it.origin)),
                        None => return Pieces::NotPeriodic,
                    }
                }
            };
            clusters.push(PeriodicCluster::new(shape, (left + x, top + y)));
        }
        Pieces::Periodic(clusters)
    }
}

fn cells_of(window: &Window) -> Vec<Cell> {
    let rows = (0..).zip(window);
    Vec::from_iter(rows.flat_map(|(y, &row)| set_bits(row).map(move |x| Cell::live(x.into(), y))))
}

/// The cells of a box of tiles, with an empty tile's width around them.
#[derive(Default)]
struct Bitmap {
    /// The rows of the first strip from the top, then those of the second, and so on.
    rows: Vec<u32>,
    height: usize,
    corner: Offset,
    /// The tiles that have cells, each as a strip and a first row.
    tiles: Vec<(usize, usize)>,
}

impl Bitmap {
    /// Copies the cells of `engine`, unless they are unsuitable.
    fn load(&mut self, engine: &SoupEngine) -> Option<()> {
        let (tiles, side) = (engine.two_state_tiles()?, SoupEngine::TILE_SIDE);
        let mut corners = engine.occupied_corners();
        let first = corners.next().unwrap_or_default();
        let bounds = Bounds::around(corners.chain([first]));
        let [strips, tile_rows] = bounds.size().map(|cells| cells / side + 3);
        (strips * tile_rows <= MAX_AREA).then_some(())?;
        self.corner = (bounds.min[0] - side, bounds.min[1] - side);
        self.height = tile_rows as usize * SIDE;
        self.rows.clear();
        self.rows.resize(strips as usize * self.height, 0);
        self.tiles.clear();
        for ((x, y), rows) in tiles {
            let (strip, top) = (
                (x - self.corner.0) as usize / SIDE,
                (y - self.corner.1) as usize,
            );
            self.rows[strip * self.height + top..][..SIDE].copy_from_slice(&rows[..SIDE]);
            self.tiles.push((strip, top));
        }
        Some(())
    }
}

/// Moves every piece from `bitmap` to `found`, or clears `are_small`.
struct Split<'a> {
    bitmap: &'a mut Bitmap,
    found: &'a mut Vec<(Offset, Window)>,
    are_small: &'a mut bool,
}

impl SimdLoop for Split<'_> {
    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        let Bitmap {
            rows,
            height,
            corner,
            tiles,
            ..
        } = self.bitmap;
        for &(strip, top) in &*tiles {
            let start = strip * *height + top;
            loop {
                // The tile's first row that has cells left, from two vectors that overlap.
                let upper = u32x16::from_slice(simd, &rows[start..][..16]).simd_ne(0);
                let lower = u32x16::from_slice(simd, &rows[start + 8..][..16]).simd_ne(0);
                let Some(row) = set_bits(upper.to_bitmask() | lower.to_bitmask() << 8).next()
                else {
                    break;
                };
                let column = rows[start + row as usize].trailing_zeros();
                let mut anchor = (strip * SIDE + column as usize, top + row as usize);
                loop {
                    let (x, y) = (anchor.0 - ANCHOR.0, anchor.1 - ANCHOR.1);
                    let (west, east) = rows[x / SIDE * *height + y..].split_at_mut(*height);
                    match take_piece(simd, [west, east], (x % SIDE) as u32) {
                        Fill::Whole(piece) => {
                            break (self.found)
                                .push(((corner.0 + x as i64, corner.1 + y as i64), piece));
                        }
                        Fill::StartsAt(column, row) => anchor = (x + column, y + row),
                        Fill::TooLarge => return *self.are_small = false,
                    }
                }
            }
        }
    }
}

/// What the flood fill of a window has found.
enum Fill {
    Whole(Window),
    /// The piece has a cell in this column and row, which is above the anchor's.
    StartsAt(usize, usize),
    TooLarge,
}

/// Finds the piece at the anchor of a window, and erases it if it is whole. The window starts at the
/// first rows of two strips, at the column `left` of the first.
#[inline(always)]
fn take_piece<S: Simd>(simd: S, [west, east]: [&mut [u32]; 2], left: u32) -> Fill {
    const { assert!(INTERACTION_DISTANCE == 2) };
    const ROW: u32 = (1 << SIDE) - 1;
    /// The cells that may have neighbours outside the window.
    const RIM: Window = {
        let mut rim = [0b11 | 0b11 << (SIDE - 2); WINDOW_ROWS];
        (rim[0], rim[1], rim[WINDOW_ROWS - 2], rim[WINDOW_ROWS - 1]) = (ROW, ROW, ROW, ROW);
        rim
    };
    let (west, east) = (&mut west[..WINDOW_ROWS], &mut east[..WINDOW_ROWS]);
    let (old_west, old_east) = (
        u32x16::from_slice(simd, west),
        u32x16::from_slice(simd, east),
    );
    let cells = (old_west >> left | old_east << (SIDE as u32 - left)) & ROW;
    let mut anchor = [0; WINDOW_ROWS];
    anchor[ANCHOR.1] = 1 << ANCHOR.0;
    // Most pieces are whole after two rounds, and a branch on that would often be mispredicted.
    let mut piece = widened(widened(u32x16::load_array(simd, anchor)) & cells) & cells;
    loop {
        let last = piece;
        piece = widened(piece) & cells;
        if piece.simd_eq(last).all_true() {
            break;
        }
    }
    if (piece & u32x16::load_array(simd, RIM))
        .simd_ne(0)
        .any_true()
    {
        let rows: Window = piece.into();
        return match rows[..ANCHOR.1].iter().position(|&row| row != 0) {
            Some(row) => Fill::StartsAt(rows[row].trailing_zeros() as usize, row),
            None => Fill::TooLarge,
        };
    }
    (old_west & !(piece << left)).store_slice(west);
    (old_east & !(piece >> (SIDE as u32 - left))).store_slice(east);
    Fill::Whole(piece.into())
}

/// The cells that are at most two columns and two rows from one of `cells`.
#[inline(always)]
fn widened<S: Simd>(cells: u32x16<S>) -> u32x16<S> {
    let wide = cells | cells << 1 | cells >> 1 | cells << 2 | cells >> 2;
    wide | wide.shift_elements_left::<1>(0)
        | wide.shift_elements_right::<1>(0)
        | wide.shift_elements_left::<2>(0)
        | wide.shift_elements_right::<2>(0)
}
