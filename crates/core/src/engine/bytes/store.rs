//! The tiles that exist, and which of their cells are awake.

use std::mem::take;
use std::ops::Range;

use hashbrown::HashMap;

use super::lattice::{Lattice, Span};
use super::tile::{Buffer, Part};
use crate::bits::bits_of_bytes;
use crate::engine::OutOfMemory;
use crate::pattern::{MAX_PLANES, Patch, Pattern};
use crate::rule::Area;

/// Empty tiles may take this much memory before they are first looked for.
const SPARE_BYTES: usize = 1 << 20;
/// The cost of finding out whether a tile is empty: one unit of fuel for this many cells.
const CELLS_SCANNED_PER_FUEL: usize = 1024;

struct Tile {
    /// Its column and row on the lattice.
    place: (i64, i64),
    buffers: [Buffer; 2],
    awake: Option<Part>,
}

/// A tile's awake cells, with the buffer that a step is to write them into.
pub(super) struct Awake {
    index: usize,
    pub corner: (i64, i64),
    pub part: Part,
    pub buffer: Buffer,
}

impl Awake {
    /// Where a part of this tile lies.
    pub fn area_of(&self, part: &Part) -> Area {
        area_of(self.corner, part)
    }
}

fn area_of((x, y): (i64, i64), part: &Part) -> Area {
    let moved = |cells: &Range<usize>, by: i64| cells.start as i64 + by..cells.end as i64 + by;
    (moved(&part.columns, x), moved(&part.rows, y))
}

pub(super) struct Store {
    lattice: Lattice,
    tiles: Vec<Tile>,
    indices: HashMap<(i64, i64), usize>,
    /// The tiles that have awake cells.
    awake: Vec<usize>,
    max_tiles: usize,
    /// How many tiles were left when the empty ones were last dropped.
    kept: usize,
}

impl Store {
    pub fn new(lattice: Lattice, budget_bytes: usize) -> Self {
        let tile_bytes = 2 * lattice.side * lattice.pitch() + 2 * size_of::<Tile>();
        Self {
            lattice,
            tiles: Vec::new(),
            indices: HashMap::new(),
            awake: Vec::new(),
            max_tiles: budget_bytes / tile_bytes,
            kept: 0,
        }
    }

    pub fn lattice(&self) -> &Lattice {
        &self.lattice
    }

    fn buffer_bytes(&self) -> usize {
        self.lattice.side * self.lattice.pitch()
    }

    pub fn capacity(&self) -> usize {
        self.tiles.len() * self.buffer_bytes()
    }

    /// Puts a pattern into the first buffers.
    pub fn load(&mut self, pattern: &Pattern) -> Result<(), OutOfMemory> {
        // A tile meets no more leaves than this.
        let leaves_per_tile = (self.lattice.side / 16 + 2).pow(2);
        if pattern.leaves() as usize / leaves_per_tile > self.max_tiles {
            return Err(OutOfMemory);
        }
        let mut outcome = Ok(());
        pattern.for_each_leaf(|x, y, leaf| {
            outcome = outcome.and_then(|()| self.add_leaf(x, y, &leaf.states()));
        });
        outcome
    }

    /// Adds 16×16 cells to the first buffers. Those of them that lie outside the grid are 0.
    fn add_leaf(&mut self, x: i64, y: i64, states: &[[u8; 16]; 16]) -> Result<(), OutOfMemory> {
        let (across, down) = (self.lattice.columns.clone(), self.lattice.rows.clone());
        let (pitch, mut top) = (self.lattice.pitch(), 0);
        for row in down.spans(y..y + 16) {
            let (rows, mut left) = (&states[top..top + row.length], 0);
            for column in across.spans(x..x + 16) {
                let part = || rows.iter().map(|row| &row[left..left + column.length]);
                if let Some(place) = column.tile.zip(row.tile)
                    && part().flatten().any(|&state| state != 0)
                {
                    let index = self.find_or_create(place)?;
                    let cells = self.tiles[index].buffers[0].cells_mut();
                    for (y, states) in (row.start..).zip(part()) {
                        cells[y * pitch + column.start..][..column.length].copy_from_slice(states);
                    }
                }
                left += column.length;
            }
            top += row.length;
        }
        Ok(())
    }

    #[inline]
    fn find_or_create(&mut self, place: (i64, i64)) -> Result<usize, OutOfMemory> {
        if let Some(&index) = self.indices.get(&place) {
            return Ok(index);
        }
        if self.tiles.len() >= self.max_tiles {
            return Err(OutOfMemory);
        }
        let bytes = self.buffer_bytes();
        self.tiles.push(Tile {
            place,
            buffers: [Buffer::new(bytes)?, Buffer::new(bytes)?],
            awake: None,
        });
        self.indices.insert(place, self.tiles.len() - 1);
        Ok(self.tiles.len() - 1)
    }

    /// The cells of the tile that a column and a row lie in, from where they meet, unless all are 0.
    #[inline]
    pub fn cells_at(&self, phase: usize, column: Span, row: Span) -> Option<&[u8]> {
        let tile = &self.tiles[*self.indices.get(&column.tile.zip(row.tile)?)?];
        Some(&tile.buffers[phase].cells()[row.start * self.lattice.pitch() + column.start..])
    }

    pub fn state(&self, phase: usize, (x, y): (i64, i64)) -> u8 {
        let (columns, rows) = (&self.lattice.columns, &self.lattice.rows);
        let spans = columns.spans(x..x + 1).zip(rows.spans(y..y + 1)).next();
        let cells = spans.and_then(|(column, row)| self.cells_at(phase, column, row));
        cells.map_or(0, |cells| cells[0])
    }

    /// Wakes the cells that are within range of `changed`.
    pub fn wake_around(&mut self, changed: &Area) -> Result<(), OutOfMemory> {
        let area = self.lattice.with_border(changed);
        // Being neighbours is mutual: the cells that see these across an edge are seen by them.
        for [_, (x, y)] in self.lattice.across_twisted_edges(&area) {
            self.wake((x..x + 1, y..y + 1))?;
        }
        self.wake(area)
    }

    fn wake(&mut self, (columns, rows): Area) -> Result<(), OutOfMemory> {
        let (across, down) = (self.lattice.columns.clone(), self.lattice.rows.clone());
        for row in down.spans(rows) {
            for column in across.spans(columns.clone()) {
                let Some(place) = column.tile.zip(row.tile) else {
                    continue;
                };
                let index = self.find_or_create(place)?;
                let awake = &mut self.tiles[index].awake;
                self.awake.extend(awake.is_none().then_some(index));
                let [columns, rows] = [column, row].map(|it| it.start..it.start + it.length);
                Part { columns, rows }.add_to(awake);
            }
        }
        Ok(())
    }

    /// Takes the awake cells, with their tiles' buffers for the `next` phase, which must be put back.
    pub fn take_awake(&mut self, next: usize) -> impl Iterator<Item = Awake> {
        let (tiles, lattice) = (&mut self.tiles, &self.lattice);
        self.awake.drain(..).filter_map(move |index| {
            let tile = &mut tiles[index];
            Some(Awake {
                index,
                corner: lattice.corner(tile.place),
                part: tile.awake.take()?,
                buffer: take(&mut tile.buffers[next]),
            })
        })
    }

    pub fn put_back(&mut self, awake: Awake, next: usize) {
        self.tiles[awake.index].buffers[next] = awake.buffer;
    }

    /// Drops the empty tiles if their number may have doubled, or if waking around so many `changes`
    /// may meet the limit. Returns the fuel that this took.
    pub fn drop_empty_tiles_if_due(&mut self, changes: usize) -> usize {
        let (count, pitch) = (self.tiles.len(), self.lattice.pitch());
        let is_crowded = count > self.kept && count + 8 * changes > self.max_tiles;
        if count <= 2 * self.kept + SPARE_BYTES / self.buffer_bytes() && !is_crowded {
            return 0;
        }
        let fuel = self.capacity() / CELLS_SCANNED_PER_FUEL;
        let has_cells = |buffer: &Buffer| buffer.summary(pitch).population > 0;
        (self.tiles).retain(|tile| tile.awake.is_some() || tile.buffers.iter().any(has_cells));
        self.indices.clear();
        self.awake.clear();
        for (index, tile) in self.tiles.iter().enumerate() {
            self.indices.insert(tile.place, index);
            self.awake.extend(tile.awake.is_some().then_some(index));
        }
        self.kept = self.tiles.len();
        fuel
    }

    pub fn population(&self, phase: usize) -> u64 {
        let count = |tile: &Tile| tile.buffers[phase].summary(self.lattice.pitch()).population;
        self.tiles.iter().map(count).sum()
    }

    /// For each tile that has cells, the rectangle around them.
    pub fn occupied_areas(&self, phase: usize) -> impl Iterator<Item = Area> {
        self.tiles.iter().filter_map(move |tile| {
            let summary = tile.buffers[phase].summary(self.lattice.pitch());
            let corner = self.lattice.corner(tile.place);
            Some(area_of(corner, summary.bounds.as_ref()?))
        })
    }

    /// Visits patches with so many `planes` that hold all the cells in `area`.
    pub fn for_each_patch(
        &self,
        phase: usize,
        planes: usize,
        (columns, rows): &Area,
        mut visit: impl FnMut(Patch<'_>),
    ) {
        let (pitch, side) = (self.lattice.pitch(), self.lattice.side as i64);
        let overlaps =
            |at: i64, size, range: &Range<i64>| at + size > range.start && at < range.end;
        for tile in &self.tiles {
            let (buffer, (left, top)) = (&tile.buffers[phase], self.lattice.corner(tile.place));
            if !overlaps(left, side, columns) || !overlaps(top, side, rows) {
                continue;
            }
            let Some(bounds) = &buffer.summary(pitch).bounds else {
                continue;
            };
            for row in bounds.rows.clone().step_by(32) {
                for column in (bounds.columns.start / 32 * 32..bounds.columns.end).step_by(32) {
                    let (x, y) = (left + column as i64, top + row as i64);
                    if overlaps(x, 32, columns) && overlaps(y, 32, rows) {
                        let cells = &buffer.cells()[row * pitch..bounds.rows.end * pitch];
                        let bits = bit_planes(&cells[column..], pitch, planes);
                        let planes = &bits[..planes];
                        visit(Patch { x, y, planes });
                    }
                }
            }
        }
    }
}

/// The first 32 cells of up to 32 rows, as bit planes.
fn bit_planes(cells: &[u8], pitch: usize, count: usize) -> [[u32; 32]; MAX_PLANES] {
    let mut planes = [[0; 32]; MAX_PLANES];
    for (y, row) in cells.chunks(pitch).take(32).enumerate() {
        let words: [u64; 4] = bytemuck::pod_read_unaligned(&row[..32]);
        for (bit, plane) in planes[..count].iter_mut().enumerate() {
            plane[y] = u32::from_le_bytes(words.map(|it| bits_of_bytes(u64::from_le(it) >> bit)));
        }
    }
    planes
}
