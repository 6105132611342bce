//! Turning cells into pixels. A tree is cut off at the edge of the view and at the size of one
//! pixel, so the cost depends on the number of pixels and not of cells.

use hashbrown::HashMap;
use num_bigint::{BigInt, BigUint};
use num_traits::ToPrimitive;

use super::{LATTICE_Y, MAX_LEVEL, Patch, Point, Quadtree};
use crate::bits::bytes_of_bits;
use crate::rule::Area;

/// A rectangle of the plane, seen at a scale where a pixel is 2^`scale_log2` cells square.
///
/// Its raster is `width` × `height` bytes, row by row. At scale 0 a byte is a cell's state. At a
/// larger scale it is a density, rounded up: 0 for no live cell, 255 for all of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Viewport {
    corner: Point,
    width: u32,
    height: u32,
    scale_log2: u32,
}

impl Viewport {
    /// The most pixels that a side can have. A larger one is cut to this.
    pub const MAX_SIDE: u32 = 1 << 14;

    /// A view whose top-left pixel holds the cell at `corner`.
    ///
    /// Pixels lie on a fixed lattice: they start at columns that are multiples of their size, and
    /// at rows that are 1 more than such a multiple.
    pub fn new(corner: Point, width: u32, height: u32, scale_log2: u32) -> Self {
        let scale_log2 = scale_log2.min(MAX_LEVEL);
        let snap = |at: BigInt| at >> scale_log2 << scale_log2;
        let corner = corner.on_lattice();
        Self {
            corner: Point::new(snap(corner.x), snap(corner.y) + LATTICE_Y),
            width: width.min(Self::MAX_SIDE),
            height: height.min(Self::MAX_SIDE),
            scale_log2,
        }
    }

    /// The top-left cell of the top-left pixel.
    pub fn corner(&self) -> &Point {
        &self.corner
    }

    /// The width in pixels.
    pub fn width(&self) -> u32 {
        self.width
    }

    /// The height in pixels.
    pub fn height(&self) -> u32 {
        self.height
    }

    /// A pixel is two to this power cells square.
    pub fn scale_log2(&self) -> u32 {
        self.scale_log2
    }
}

/// A raster being painted, either from one tree or from patches.
pub(crate) struct Canvas {
    /// The top-left pixel's position on the lattice, in pixels.
    origin: Point,
    /// `origin` in machine integers. If it does not fit, this is far outside any patch.
    near_origin: (i128, i128),
    width: i64,
    height: i64,
    scale: u32,
    pixels: Vec<u8>,
    /// The live cells of each pixel, when zoomed out and painted in parts. Allocated on first use.
    counts: Vec<u32>,
}

impl Canvas {
    pub fn new(view: &Viewport) -> Self {
        let scale = view.scale_log2;
        let corner = view.corner.on_lattice();
        let origin = Point::new(corner.x >> scale, corner.y >> scale);
        let near = |at: &BigInt| at.to_i64().unwrap_or(i64::MAX).into();
        Self {
            near_origin: (near(&origin.x), near(&origin.y)),
            origin,
            width: view.width.into(),
            height: view.height.into(),
            scale,
            pixels: vec![0; view.width as usize * view.height as usize],
            counts: Vec::new(),
        }
    }

    /// The columns and the rows of cells that the view shows, clamped to `i64`.
    pub fn visible(&self) -> Area {
        let cell = |pixel: i128| {
            let cell = pixel.saturating_mul(1 << self.scale.min(63));
            cell.clamp(i64::MIN.into(), (i64::MAX - 1).into()) as i64
        };
        let (x, y) = self.near_origin;
        let columns = cell(x)..cell(x + i128::from(self.width));
        let rows = cell(y) + LATTICE_Y..cell(y + i128::from(self.height)) + LATTICE_Y;
        (columns, rows)
    }

    pub fn paint_patch(&mut self, patch: Patch<'_>) {
        // Past 2^62 cells a pixel, all near cells fall in the same four pixels.
        let scale = self.scale.min(63);
        let relative = |cell: i64, origin: i128| i128::from(cell) - (origin << scale);
        let x = relative(patch.x, self.near_origin.0);
        let y = relative(patch.y - LATTICE_Y, self.near_origin.1);
        if self.scale > 0 {
            return self.paint_rows(x, y, &patch.occupied(), 1);
        }
        for (index, rows) in patch.planes.iter().enumerate() {
            self.paint_rows(x, y, rows, 1 << index);
        }
    }

    /// Paints rows whose first cell is (x, y) cells from the view's corner. At scale 0 it sets
    /// `bit` in their states.
    fn paint_rows(&mut self, x: i128, y: i128, rows: &[u32], bit: u8) {
        let scale = self.scale.min(63);
        let below = |limit: i128| ((1u64 << limit.clamp(0, 32)) - 1) as u32;
        let in_view = below((i128::from(self.width) << scale) - x) & !below(-x);
        if in_view == 0 {
            return;
        }
        if scale > 0 && self.counts.is_empty() {
            self.counts = vec![0; self.pixels.len()];
        }
        let (first, phase) = ((x >> scale) as i64, x as u64 & ((1 << scale) - 1));
        let row_at = |y: i128| y.clamp(0, rows.len() as i128) as usize;
        let shown = row_at(-y)..row_at((i128::from(self.height) << scale) - y);
        // From here on every number is small.
        let (top, top_phase) = ((y >> scale) as i64, y as u64 & ((1 << scale) - 1));
        for (index, &row) in shown.clone().zip(&rows[shown]) {
            let start = (top + ((top_phase + index as u64) >> scale) as i64) * self.width + first;
            let mut cells = row & in_view;
            if scale == 0 && self.paint_whole_row(start, cells, bit) {
                continue;
            }
            while cells != 0 {
                let pixel = (phase + u64::from(cells.trailing_zeros())) >> scale;
                let index = (start + pixel as i64) as usize;
                if scale == 0 {
                    self.pixels[index] |= bit;
                    cells &= cells - 1;
                } else {
                    let end = (pixel << scale | ((1 << scale) - 1)) - phase;
                    let share = cells & ((2u64 << end.min(31)) - 1) as u32;
                    self.counts[index] = self.counts[index].saturating_add(share.count_ones());
                    cells ^= share;
                }
            }
        }
    }

    /// Sets `bit` for 32 cells, eight at a time, unless they would pass an end of the raster.
    fn paint_whole_row(&mut self, start: i64, cells: u32, bit: u8) -> bool {
        let pixels = usize::try_from(start)
            .ok()
            .and_then(|start| self.pixels.get_mut(start..start + 32));
        let Some(pixels) = pixels else { return false };
        for (pixels, cells) in pixels.as_chunks_mut().0.iter_mut().zip(cells.to_le_bytes()) {
            let ones = bytes_of_bits(cells);
            *pixels = (u64::from_le_bytes(*pixels) | (ones * u64::from(bit))).to_le_bytes();
        }
        true
    }

    pub fn paint_tree<T: Quadtree>(&mut self, tree: &T, root: Option<T::Id>, level: u32) {
        let Some(root) = root else { return };
        let half = BigInt::from(1) << (level - 1);
        let from_corner = |origin: &BigInt| -(origin << self.scale) - &half;
        let (x, y) = (from_corner(&self.origin.x), from_corner(&self.origin.y));
        let mut painter = TreePainter {
            canvas: self,
            tree,
            counts: HashMap::new(),
        };
        painter.paint_far(root, level, &x, &y);
    }

    pub fn finish(mut self) -> Vec<u8> {
        for (pixel, &count) in self.pixels.iter_mut().zip(&self.counts) {
            *pixel |= density(count.into(), self.scale);
        }
        self.pixels
    }
}

/// `count` live cells as a share of 255 of a square of side 2^`scale`, rounded up.
fn density(count: u64, scale: u32) -> u8 {
    if scale <= 24 {
        return ((count * 255 + ((1 << (2 * scale)) - 1)) >> (2 * scale)) as u8;
    }
    let shift = (2 * scale).min(100);
    ((u128::from(count) * 255 + ((1 << shift) - 1)) >> shift) as u8
}

struct TreePainter<'a, T: Quadtree> {
    canvas: &'a mut Canvas,
    tree: &'a T,
    /// The populations that are too large for [`Quadtree::count`].
    counts: HashMap<T::Id, BigUint>,
}

impl<T: Quadtree> TreePainter<'_, T> {
    /// Paints the children of a node whose corner is (x, y) cells from the view's. Only a few
    /// nodes of a level are both in view and large enough to need big integers.
    fn paint_far(&mut self, node: T::Id, level: u32, x: &BigInt, y: &BigInt) {
        let (scale, level) = (self.canvas.scale, level - 1);
        let side: BigInt = BigInt::from(1) << level;
        let overlaps = |at: &BigInt, pixels: i64| *at > -&side && at >> scale < pixels.into();
        for (quarter, child) in self.tree.children(node).into_iter().enumerate() {
            let Some(child) = child else { continue };
            let (x, y) = (x + &side * (quarter % 2), y + &side * (quarter / 2));
            if !overlaps(&x, self.canvas.width) || !overlaps(&y, self.canvas.height) {
                continue;
            }
            if level > scale + 32 {
                self.paint_far(child, level, &x, &y);
            } else if let (Some(x), Some(y)) = ((x >> scale).to_i64(), (y >> scale).to_i64()) {
                self.paint_near(child, level, x, y);
            }
        }
    }

    /// Paints a node in view whose corner is at the pixel (x, y).
    fn paint_near(&mut self, node: T::Id, level: u32, x: i64, y: i64) {
        let scale = self.canvas.scale;
        if level <= scale {
            self.canvas.pixels[(y * self.canvas.width + x) as usize] = self.density(node);
            return;
        }
        if let Some(leaf) = self.tree.leaf(node) {
            let (x, y) = (i128::from(x) << scale, i128::from(y) << scale);
            let occupied = [leaf.occupied()];
            let planes = if scale == 0 { leaf.planes() } else { &occupied };
            for (index, plane) in planes.iter().enumerate() {
                let rows = plane.map(u32::from);
                self.canvas.paint_rows(x, y, &rows, 1 << index);
            }
            return;
        }
        let side = 1 << (level - 1 - scale);
        for (quarter, child) in (0..).zip(self.tree.children(node)) {
            let (x, y) = (x + side * (quarter % 2), y + side * (quarter / 2));
            let in_view = x > -side && x < self.canvas.width && y > -side && y < self.canvas.height;
            if let Some(child) = child.filter(|_| in_view) {
                self.paint_near(child, level - 1, x, y);
            }
        }
    }

    fn density(&mut self, node: T::Id) -> u8 {
        let scale = self.canvas.scale;
        match self.tree.count(node) {
            u64::MAX => {
                let count = self.tree.exact_count(node, &mut self.counts);
                let below: BigUint = (count * 255u8 - 1u8) >> (2 * scale);
                below.to_u8().map_or(u8::MAX, |below| below + 1)
            }
            count => density(count, scale),
        }
    }
}
