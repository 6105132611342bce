//! The cells that one frame shows.

use std::ops::Range;

use num_bigint::BigInt;
use num_traits::ToPrimitive;

use super::frames::Camera;
use super::layout::Layout;
use super::palette::{EMPTY, OUTSIDE_GRID, Palette};
use crate::pattern::{Point, Viewport};
use crate::universe::Universe;

/// The shade of every cell that touches the picture, and of a ring of cells around those.
pub(super) struct Scene {
    /// Row by row.
    pub shades: Vec<u8>,
    pub columns: usize,
    /// Where the picture's top left is, in pixels from that of the first cell.
    pub origin: (i64, i64),
}

impl Scene {
    pub fn new(
        universe: &mut Universe,
        camera: &Camera,
        layout: &Layout,
        palette: &Palette,
    ) -> Self {
        let (lattice, scale_log2) = (layout.lattice, layout.scale_log2);
        let (parts_x, parts_y) = camera.parts;
        let rounded = |parts: i64| (2 * parts + camera.per_cell).div_euclid(2 * camera.per_cell);
        let (mut left, mut top) = layout.origin;
        if scale_log2 == 0 {
            left += rounded(parts_x * lattice.side - parts_y * lattice.shift);
            top += rounded(parts_y * lattice.pitch);
        }

        let row_at = |y: i64| y.div_euclid(lattice.pitch);
        let column_at = |x: i64, row: i64| (x + row * lattice.shift).div_euclid(lattice.side);
        let rows = row_at(top) - 1..row_at(top + i64::from(layout.height)) + 2;
        let right = left + i64::from(layout.width);
        let columns = column_at(left, rows.start) - 1..column_at(right, rows.end) + 2;
        let first = Point::new(
            BigInt::from(columns.start) << scale_log2,
            BigInt::from(rows.start) << scale_log2,
        );
        let corner = layout.area.translated(&camera.cells).translated(&first);
        let count = |range: &Range<i64>| (range.end - range.start) as u32;
        let viewport = Viewport::new(corner.corner(), count(&columns), count(&rows), scale_log2);

        let mut shades = universe.raster(&viewport);
        for byte in &mut shades {
            *byte = palette.shade_of[usize::from(*byte)];
        }
        let mut scene = Self {
            shades,
            columns: viewport.width() as usize,
            origin: (
                left - columns.start * lattice.side + rows.start * lattice.shift,
                top - rows.start * lattice.pitch,
            ),
        };
        scene.mark_outside_grid(universe, &viewport);
        scene
    }

    pub fn rows(&self) -> impl Iterator<Item = &[u8]> {
        self.shades.chunks(self.columns)
    }

    fn mark_outside_grid(&mut self, universe: &Universe, viewport: &Viewport) {
        let (grid, corner) = (universe.rule().grid(), viewport.corner());
        let within = |side: u32, cells: Range<i64>, first: &BigInt| {
            let block = |cell: i64| {
                let block = (cell - first) >> viewport.scale_log2();
                let block = block.clamp((-1).into(), Viewport::MAX_SIDE.into());
                block.to_isize().unwrap_or_default()
            };
            match side {
                0 => 0..=isize::MAX,
                _ => block(cells.start)..=block(cells.end - 1),
            }
        };
        let columns = within(grid.width(), grid.columns(), &corner.x);
        let rows = within(grid.height(), grid.rows(), &corner.y);
        for (row, shades) in (0..).zip(self.shades.chunks_mut(self.columns)) {
            for (column, shade) in (0..).zip(shades) {
                if *shade == EMPTY && !(rows.contains(&row) && columns.contains(&column)) {
                    *shade = OUTSIDE_GRID;
                }
            }
        }
    }
}
