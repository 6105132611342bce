//! A rectangle of the grid that advances by itself: all of a small grid, or a part of a large one.

use std::ops::Range;

use super::halo::Halo;
use super::layout::{Bitmap, Layout, Region, Words};
use super::sweep::Sweep;
use super::update::{Update, UpdateKind};
use crate::engine::kernel::States;
use crate::engine::{OutOfMemory, Stepper};
use crate::pattern::{Patch, Pattern};
use crate::rule::Area;

/// The layout and the halo, which are the same for all chunks of a grid.
pub(super) struct Geometry {
    pub layout: Layout,
    pub halo: Halo,
}

pub(super) struct Chunk {
    /// The place of its top-left cell on the plane.
    corner: (i64, i64),
    /// The cells that belong to this chunk. The rest are its margins.
    pub own: Region,
    live: Words,
    /// The bit planes of the states. Empty under a plain two-state rule, which needs only `live`.
    planes: Vec<Words>,
    /// The cells next to a wall of a history rule.
    beside_walls: Option<Words>,
}

impl Chunk {
    pub fn new(
        geometry: &Geometry,
        corner: (i64, i64),
        own: Region,
        states: States,
    ) -> Result<Self, OutOfMemory> {
        let blank = || Words::zeroed(geometry.layout.words());
        let plane_count = if states == States::Plain {
            0
        } else {
            states.planes()
        };
        Ok(Self {
            corner,
            own,
            live: blank()?,
            planes: (0..plane_count)
                .map(|_| blank())
                .collect::<Result<_, _>>()?,
            beside_walls: states.beside_walls().map(|_| blank()).transpose()?,
        })
    }

    /// Where its own cells lie on the plane.
    pub fn area(&self) -> Area {
        let place = |own: &Range<usize>, at: i64| at + own.start as i64..at + own.end as i64;
        (
            place(&self.own[0], self.corner.0),
            place(&self.own[1], self.corner.1),
        )
    }

    /// How many arrays a generation passes over.
    pub fn arrays(&self) -> usize {
        1 + self.planes.len()
    }

    /// Takes its own cells from a pattern that fits the rule and the grid.
    pub fn load(&mut self, layout: &Layout, pattern: &Pattern) {
        let (left, top) = self.corner;
        let area = self.area();
        for (plane, words) in self.states_mut().iter_mut().enumerate() {
            let mut bitmap = Bitmap::new(layout);
            pattern.for_each_leaf_in(&area, |x, y, leaf| {
                bitmap.add_leaf(x - left, y - top, &leaf.plane(plane));
            });
            layout.scatter(&bitmap, words);
        }
    }

    /// Recomputes `live` and `beside_walls`, after the states have been loaded or their margins
    /// refreshed.
    pub fn prepare(&mut self, geometry: &Geometry, stepper: &Stepper) {
        if let Some(kernel) = stepper.states.beside_walls() {
            self.update(geometry, stepper, stepper.states, UpdateKind::WriteWalls);
            stepper
                .instructions
                .run(self.sweep(geometry, stepper.states, 1), &kernel);
            if let Some(beside_walls) = &mut self.beside_walls {
                std::mem::swap(beside_walls, &mut self.live);
            }
        }
        if !self.planes.is_empty() {
            self.update(geometry, stepper, stepper.states, UpdateKind::WriteLive);
        }
    }

    pub fn advance(&mut self, geometry: &Geometry, stepper: &Stepper, generations: u64) {
        let mut states = stepper.states;
        if self.planes.is_empty() {
            return stepper.run(self.sweep(geometry, states, generations));
        }
        for _ in 0..generations {
            stepper.run(self.sweep(geometry, states, 1));
            self.update(geometry, stepper, states, UpdateKind::Advance);
            states.add_generations(1);
        }
    }

    /// The arrays that hold the cells' states.
    pub fn states(&self) -> &[Words] {
        if self.planes.is_empty() {
            std::slice::from_ref(&self.live)
        } else {
            &self.planes
        }
    }

    pub fn states_mut(&mut self) -> &mut [Words] {
        if self.planes.is_empty() {
            std::slice::from_mut(&mut self.live)
        } else {
            &mut self.planes
        }
    }

    /// Visits its own cells in `rows`, if it has any in `columns`.
    pub fn for_each_patch(
        &self,
        layout: &Layout,
        (columns, rows): &Area,
        mut visit: impl FnMut(Patch<'_>),
    ) {
        let (left, top) = self.corner;
        let within = |own: &Range<usize>, wanted: &Range<i64>, start: i64| {
            let index = |at: i64| {
                at.saturating_sub(start)
                    .clamp(own.start as i64, own.end as i64)
            };
            index(wanted.start) as usize..index(wanted.end) as usize
        };
        if !within(&self.own[0], columns, left).is_empty() {
            let part = [self.own[0].clone(), within(&self.own[1], rows, top)];
            layout.gather(self.states(), &part, |patch| {
                let (x, y) = (patch.x + left, patch.y + top);
                visit(Patch { x, y, ..patch });
            });
        }
    }

    fn sweep<'a>(
        &'a mut self,
        geometry: &'a Geometry,
        states: States,
        generations: u64,
    ) -> Sweep<'a> {
        Sweep {
            layout: &geometry.layout,
            halo: &geometry.halo,
            words: &mut self.live,
            outside: if states.is_inverted() { u32::MAX } else { 0 },
            generations,
        }
    }

    fn update(&mut self, geometry: &Geometry, stepper: &Stepper, states: States, kind: UpdateKind) {
        stepper.instructions.run_simd(Update {
            layout: &geometry.layout,
            live: &mut self.live,
            planes: &mut self.planes,
            beside_walls: self.beside_walls.as_ref(),
            states,
            kind,
        });
    }
}
