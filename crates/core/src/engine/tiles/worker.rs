//! One thread's part in a step: visit the awake tiles in a range, and wake those that see a change.
//!
//! Threads write to different tiles, and each wakes into a set of its own, so they share nothing
//! that changes.

use super::block::{Block, WakeMask};
use super::set::{self, TileSet};
use super::store::{Links, NO_TILE, TileId};
use super::visit::Visit;
use crate::engine::Stepper;

/// The tiles that the next step must compute.
#[derive(Default)]
pub(super) struct Schedule {
    pub awake: TileSet,
    /// The tiles to compute that do not exist yet, each as an existing tile and a link from it.
    pub missing: Vec<(TileId, usize)>,
}

impl Schedule {
    /// Wakes the tiles that see a change to `tile`. Its `links` lead to them.
    #[inline(always)]
    pub fn wake(&mut self, tile: TileId, links: Links, wake_mask: WakeMask) {
        // Whether a change reaches a neighbour is unpredictable, so nothing here branches on that.
        let [beside, vertical, diagonal] = links;
        for (window, target) in [tile, beside, vertical, diagonal].into_iter().enumerate() {
            self.awake.insert_if(target, wake_mask.includes(window));
        }
        let first_word = &mut self.awake.words[0];
        if *first_word >> NO_TILE & 1 == 1 {
            *first_word ^= 1 << NO_TILE;
            let is_missing = |&link: &usize| wake_mask.includes(link + 1) && links[link] == NO_TILE;
            (self.missing).extend((0..3).filter(is_missing).map(|link| (tile, link)));
        }
    }

    pub fn merge(&mut self, other: &mut Self) {
        self.awake.merge(&mut other.awake);
        self.missing.append(&mut other.missing);
    }
}

/// What all threads read in a step.
pub(super) struct Step<'a> {
    pub stepper: &'a Stepper,
    pub from: &'a [Block],
    /// The links that a window is gathered by, which also lead to the tiles that see its result.
    pub links: &'a [Links],
    pub to_odd: bool,
    pub span: u32,
}

/// A range of tiles: the first, their words of the awake set, and their blocks to be written.
pub(super) type TileRange<'a> = (TileId, &'a mut [u64], &'a mut [Block]);

/// One thread's state. It is aligned to avoid false sharing of cache lines.
#[derive(Default)]
#[repr(align(128))]
pub(super) struct Worker {
    pub schedule: Schedule,
    pub visits: usize,
    /// Scratch buffers: the tiles being visited, and those that each one's change wakes.
    tiles: Vec<TileId>,
    changes: Vec<WakeMask>,
}

impl Worker {
    pub fn work(&mut self, step: &Step<'_>, (first, awake, to): TileRange<'_>) {
        self.tiles.clear();
        set::drain(awake, first, &mut self.tiles);
        self.visits += self.tiles.len();
        self.changes.resize(self.tiles.len(), WakeMask::NOTHING);
        step.stepper.run(Visit {
            from: step.from,
            to,
            first,
            links: step.links,
            tiles: &self.tiles,
            changes: &mut self.changes,
            states: step.stepper.states,
            to_odd: step.to_odd,
            span: step.span,
        });
        for (&tile, &wake_mask) in self.tiles.iter().zip(&self.changes) {
            self.schedule
                .wake(tile, step.links[tile as usize], wake_mask);
        }
    }
}
