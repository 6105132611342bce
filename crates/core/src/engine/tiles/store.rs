//! The storage of tiles: parallel arrays, linked by index so that a step never hashes.

use std::hash::BuildHasher;
use std::ops::Range;

use hashbrown::{DefaultHashBuilder, HashTable};

use super::block::{Block, MAX_SPAN, ROW_MASK, SIDE};
use crate::engine::OutOfMemory;
use crate::engine::memory::{reserve_exactly, reserve_towards};
use crate::rule::Grid;

pub(super) type TileId = u32;
/// A tile's neighbour beside it, the one above or below it, and the diagonal one.
pub(super) type Links = [TileId; 3];

/// Stands for every tile that does not exist. It is always empty, and never computed.
pub(super) const NO_TILE: TileId = 0;
const LINK_OFFSETS: [(i64, i64); 3] = [(1, 0), (0, 1), (1, 1)];

pub(super) struct Store {
    /// The cells of each phase. Each tile's planes lie side by side.
    blocks: [Vec<Block>; 2],
    planes: usize,
    /// Each tile's neighbours, by the phase that a step reads: east and south for the even one,
    /// west and north for the odd.
    links: [Vec<Links>; 2],
    /// Column and row on the lattice of tiles.
    positions: Vec<(i64, i64)>,
    /// Finds a tile by its position.
    index: HashTable<TileId>,
    hasher: DefaultHashBuilder,
    /// The tiles that are outside the grid or within a step of its edge.
    edge_tiles: Vec<TileId>,
    grid: Grid,
    limit: usize,
    /// With fewer tiles than this, the empty ones are not removed.
    min_to_compact: usize,
    compact_at: usize,
}

impl Store {
    pub fn new(grid: Grid, planes: usize, limit: usize, min_to_compact: usize) -> Self {
        Self {
            blocks: [
                vec![Block::default(); planes],
                vec![Block::default(); planes],
            ],
            planes,
            links: [vec![[NO_TILE; 3]], vec![[NO_TILE; 3]]],
            positions: vec![(0, 0)],
            index: HashTable::new(),
            hasher: DefaultHashBuilder::default(),
            edge_tiles: Vec::new(),
            grid,
            limit: limit.min(TileId::MAX as usize),
            min_to_compact,
            compact_at: min_to_compact,
        }
    }

    /// Tries to allocate room for about this many tiles at once, to avoid growing step by step.
    pub fn reserve(&mut self, tiles: usize) {
        let tiles = tiles.min(self.limit / 2);
        for blocks in &mut self.blocks {
            let _ = reserve_exactly(blocks, (tiles + 1) * self.planes);
        }
        for links in &mut self.links {
            let _ = reserve_exactly(links, tiles + 1);
        }
        let _ = reserve_exactly(&mut self.positions, tiles + 1);
        let _ = self.reserve_in_index(tiles);
        self.compact_at = self.min_to_compact.max(2 * tiles);
    }

    /// Becomes a copy of a store with the same grid, planes and limits, and keeps its own memory.
    pub fn copy_from(&mut self, other: &Self) {
        for phase in [0, 1] {
            self.blocks[phase].clone_from(&other.blocks[phase]);
            self.links[phase].clone_from(&other.links[phase]);
        }
        self.positions.clone_from(&other.positions);
        self.index.clone_from(&other.index);
        self.hasher.clone_from(&other.hasher);
        self.edge_tiles.clone_from(&other.edge_tiles);
        self.compact_at = other.compact_at;
    }

    pub fn len(&self) -> usize {
        self.positions.len()
    }

    pub fn ids(&self) -> Range<TileId> {
        1..self.len() as TileId
    }

    pub fn edge_tiles(&self) -> &[TileId] {
        &self.edge_tiles
    }

    #[inline(always)]
    pub fn planes(&self, phase: usize, tile: TileId) -> &[Block] {
        &self.blocks[phase][tile as usize * self.planes..][..self.planes]
    }

    pub fn planes_mut(&mut self, phase: usize, tile: TileId) -> &mut [Block] {
        &mut self.blocks[phase][tile as usize * self.planes..][..self.planes]
    }

    /// The tile's cells whose state is not 0.
    pub fn occupied(&self, phase: usize, tile: TileId) -> Block {
        Block::union(self.planes(phase, tile))
    }

    pub fn has_cells(&self, phase: usize, tile: TileId) -> bool {
        self.planes(phase, tile)
            .iter()
            .any(|block| !block.is_empty())
    }

    /// The number of the tile's cells whose state is not 0.
    #[inline(always)]
    pub fn population(&self, phase: usize, tile: TileId) -> u32 {
        match self.planes(phase, tile) {
            [only] => only.population(),
            planes => Block::union(planes).population(),
        }
    }

    /// The blocks that a step from `phase` reads, those that it writes, and its links.
    pub fn for_step(&mut self, phase: usize) -> (&[Block], &mut [Block], &[Links]) {
        let [even, odd] = &mut self.blocks;
        let (from, to) = if phase == 0 { (even, odd) } else { (odd, even) };
        (from, to, &self.links[phase])
    }

    /// The tile's top-left cell.
    pub fn corner(&self, phase: usize, tile: TileId) -> (i64, i64) {
        corner(phase, self.positions[tile as usize])
    }

    /// The top-left cell of every tile, from [`NO_TILE`] on.
    #[inline(always)]
    pub fn corners(&self, phase: usize) -> impl Iterator<Item = (i64, i64)> {
        self.positions.iter().map(move |&at| corner(phase, at))
    }

    /// The tile that holds the cell (x, y), made if need be, and the cell's place in it.
    pub fn locate(
        &mut self,
        phase: usize,
        x: i64,
        y: i64,
    ) -> Result<(TileId, usize, usize), OutOfMemory> {
        let (x, y) = (x - shift(phase), y - shift(phase));
        let tile = self.tile_at(x.div_euclid(SIDE), y.div_euclid(SIDE))?;
        Ok((
            tile,
            x.rem_euclid(SIDE) as usize,
            y.rem_euclid(SIDE) as usize,
        ))
    }

    /// Adds one plane of 16×16 cells to the even phase.
    pub fn add_leaf(
        &mut self,
        x: i64,
        y: i64,
        plane: usize,
        rows: &[u16; 16],
    ) -> Result<(), OutOfMemory> {
        let (left, top) = (x.rem_euclid(SIDE), y.rem_euclid(SIDE) as usize);
        let (upper, lower) = rows.split_at(rows.len().min(SIDE as usize - top));
        for (rows, south, top) in [(upper, 0, top), (lower, 1, 0)] {
            let columns = rows.iter().fold(0, |all, row| all | row);
            for east in [0, 1] {
                let part = |row: u16| (u64::from(row) << left >> (SIDE * east)) as u32 & ROW_MASK;
                if part(columns) != 0 {
                    let tile =
                        self.tile_at(x.div_euclid(SIDE) + east, y.div_euclid(SIDE) + south)?;
                    for (y, &row) in (top..).zip(rows) {
                        *self.planes_mut(0, tile)[plane].row_mut(y) |= part(row);
                    }
                }
            }
        }
        Ok(())
    }

    /// The neighbour whose window, in a step from `phase`, sees `tile`. Made if need be.
    pub fn neighbour(
        &mut self,
        phase: usize,
        tile: TileId,
        link: usize,
    ) -> Result<TileId, OutOfMemory> {
        let known = self.links[1 - phase][tile as usize][link];
        if known != NO_TILE {
            return Ok(known);
        }
        let ((column, row), (dx, dy)) = (self.positions[tile as usize], LINK_OFFSETS[link]);
        let sign = if phase == 0 { -1 } else { 1 };
        self.tile_at(column + sign * dx, row + sign * dy)
    }

    /// The tile in a column and row of the lattice, made if need be.
    pub fn tile_at(&mut self, column: i64, row: i64) -> Result<TileId, OutOfMemory> {
        let known = self.find((column, row));
        if known != NO_TILE {
            return Ok(known);
        }
        self.reserve_one()?;
        let tile = self.len() as TileId;
        for (phase, sign) in [(0, 1), (1, -1)] {
            let mut links = [NO_TILE; 3];
            for (link, (dx, dy)) in LINK_OFFSETS.into_iter().enumerate() {
                links[link] = self.find((column + sign * dx, row + sign * dy));
                if links[link] != NO_TILE {
                    self.links[1 - phase][links[link] as usize][link] = tile;
                }
            }
            self.links[phase].push(links);
            self.blocks[phase].extend(std::iter::repeat_n(Block::default(), self.planes));
        }
        self.positions.push((column, row));
        let hash = |&tile: &TileId| self.hasher.hash_one(self.positions[tile as usize]);
        self.index.insert_unique(hash(&tile), tile, hash);
        if self.is_near_edge(column, row) {
            self.edge_tiles.push(tile);
        }
        Ok(tile)
    }

    fn reserve_one(&mut self) -> Result<(), OutOfMemory> {
        for phase in [0, 1] {
            reserve_towards(&mut self.blocks[phase], self.planes, self.limit)?;
            reserve_towards(&mut self.links[phase], 1, self.limit)?;
        }
        reserve_towards(&mut self.positions, 1, self.limit)?;
        self.reserve_in_index(1)
    }

    fn reserve_in_index(&mut self, more: usize) -> Result<(), OutOfMemory> {
        let hash = |&tile: &TileId| self.hasher.hash_one(self.positions[tile as usize]);
        self.index.try_reserve(more, hash).map_err(|_| OutOfMemory)
    }

    /// The tile at a position, or [`NO_TILE`].
    #[inline(always)]
    fn find(&self, position: (i64, i64)) -> TileId {
        let is_there = |&tile: &TileId| self.positions[tile as usize] == position;
        let found = self.index.find(self.hasher.hash_one(position), is_there);
        found.copied().unwrap_or(NO_TILE)
    }

    fn is_near_edge(&self, column: i64, row: i64) -> bool {
        let (x, y, margin) = (column * SIDE, row * SIDE, i64::from(MAX_SPAN));
        let far = shift(1) + SIDE + margin;
        !self.grid.holds(x - margin, y - margin) || !self.grid.holds(x + far, y + far)
    }

    /// The tiles whose windows overlap `tile` in `phase`, and so depend on it.
    pub fn dependents(&self, phase: usize, tile: TileId) -> Links {
        self.all_dependents(phase)[tile as usize]
    }

    /// The same for every tile.
    pub fn all_dependents(&self, phase: usize) -> &[Links] {
        &self.links[1 - phase]
    }

    /// Spaceships leave empty tiles behind. Compacting when the count has doubled keeps those to
    /// half, at a constant cost for each.
    pub fn should_compact(&self, coming: usize) -> bool {
        self.len() + coming > self.compact_at.min(self.limit)
    }

    /// Drops the tiles that are empty, other than those `in_use`, which are renumbered.
    pub fn compact<'a>(&mut self, in_use: impl Iterator<Item = &'a mut TileId>) {
        let in_use: Vec<&mut TileId> = in_use.collect();
        let has_cells = |tile| self.has_cells(0, tile) || self.has_cells(1, tile);
        let mut keep: Vec<bool> = (0..self.len() as TileId).map(has_cells).collect();
        for tile in in_use.iter().map(|tile| **tile).chain([NO_TILE]) {
            keep[tile as usize] = true;
        }
        let mut count = 0;
        let mut number = |&keep: &bool| {
            count += TileId::from(keep);
            if keep { count - 1 } else { NO_TILE }
        };
        let new_ids: Vec<TileId> = keep.iter().map(&mut number).collect();
        let renumber = |tile: &mut TileId| {
            *tile = new_ids[*tile as usize];
            *tile != NO_TILE
        };

        for phase in [0, 1] {
            retain_by(&mut self.blocks[phase], self.planes, &keep);
            retain_by(&mut self.links[phase], 1, &keep);
        }
        retain_by(&mut self.positions, 1, &keep);
        for tile in self.links.iter_mut().flatten().flatten().chain(in_use) {
            renumber(tile);
        }
        self.index.retain(renumber);
        self.edge_tiles.retain_mut(renumber);
        self.compact_at = self.min_to_compact.max(2 * self.len());
    }
}

#[inline(always)]
fn corner(phase: usize, (column, row): (i64, i64)) -> (i64, i64) {
    (column * SIDE + shift(phase), row * SIDE + shift(phase))
}

/// How far right and down a phase's lattice lies.
fn shift(phase: usize) -> i64 {
    phase as i64 * i64::from(MAX_SPAN)
}

fn retain_by<T>(items: &mut Vec<T>, per_tile: usize, keep: &[bool]) {
    let mut keep = keep
        .iter()
        .flat_map(|keep| std::iter::repeat_n(keep, per_tile));
    items.retain(|_| keep.next() == Some(&true));
}
