//! A board's timeline: every generation that it has passed through.
//!
//! Between two edits the rule alone decides, so only *keyframes* are kept: the cells as each edit
//! left them. Any generation is replayed from the keyframe before it.
//! [`Checkpoints`] only shorten that replay, and may be dropped at any time.
//!
//! ```text
//! start        edit          edit                    end
//!   ●────────────●──────◦──────●───────◦─────◦────────┤      ● keyframe   ◦ checkpoint
//! ```
//!
//! Keyframes never change and are shared, so a copy of the timeline with a generation is a whole
//! state of the board. That is all that a step to undo holds.

mod checkpoints;
mod graph;

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use lifeloom_core::{BigUint, Document, Pattern, Rule};

use crate::protocol::Verdict;
pub(crate) use checkpoints::Checkpoints;
pub(crate) use graph::Samples;

const MAX_KEYFRAMES: usize = 1000;

/// What made a keyframe.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Cause {
    /// The user changed the cells or the rule, or opened them.
    Edit,
    /// Random made a soup, which the next Random may replace.
    Random,
    /// The table board's walls moved out with the window. That is not shown as an edit.
    Growth,
}

/// The board as an edit left it, with the populations that followed and its cached analysis.
pub(crate) struct Keyframe {
    pub generation: BigUint,
    pub cells: Pattern,
    pub rule: Rule,
    pub cause: Cause,
    pub samples: RefCell<Samples>,
    pub verdict: OnceCell<Verdict>,
    /// Whether these are the cells of the library entry that names the board.
    pub is_library_pattern: OnceCell<bool>,
    /// The memory that the cells do not share with those of the keyframe before.
    bytes: usize,
}

impl Keyframe {
    pub fn document(&self) -> Document {
        self.document_at(&self.generation, self.cells.clone())
    }

    /// The cells of a later generation, under this keyframe's rule.
    pub fn document_at(&self, generation: &BigUint, cells: Pattern) -> Document {
        let mut document = Document::new(cells, self.rule.clone());
        document.generation = generation.clone();
        document
    }
}

#[derive(Clone)]
pub(crate) struct Timeline {
    /// Never empty, and in rising order of generation.
    keyframes: Vec<Rc<Keyframe>>,
    end: BigUint,
}

impl Timeline {
    pub fn new(generation: BigUint, cells: Pattern, rule: Rule, cause: Cause) -> Self {
        let mut timeline = Self {
            keyframes: Vec::new(),
            end: BigUint::ZERO,
        };
        timeline.add_edit(generation, cells, rule, cause, usize::MAX);
        timeline
    }

    pub fn keyframes(&self) -> &[Rc<Keyframe>] {
        &self.keyframes
    }

    pub fn last_keyframe(&self) -> &Rc<Keyframe> {
        &self.keyframes[self.keyframes.len() - 1]
    }

    pub fn start(&self) -> &BigUint {
        &self.keyframes[0].generation
    }

    pub fn end(&self) -> &BigUint {
        &self.end
    }

    /// The keyframe that `generation` is replayed from; the first one for a generation before it.
    pub fn keyframe_at(&self, generation: &BigUint) -> &Rc<Keyframe> {
        let begun = (self.keyframes).partition_point(|keyframe| keyframe.generation <= *generation);
        &self.keyframes[begun.saturating_sub(1)]
    }

    /// Notes that the board has got as far as `generation`.
    pub fn extend_to(&mut self, generation: &BigUint) {
        if *generation > self.end {
            self.end.clone_from(generation);
        }
    }

    /// Records an edit, in place of whatever came at or after its generation. The oldest keyframes
    /// are forgotten if the rest would not fit in the budget.
    pub fn add_edit(
        &mut self,
        generation: BigUint,
        cells: Pattern,
        rule: Rule,
        cause: Cause,
        budget_bytes: usize,
    ) {
        (self.keyframes).retain(|keyframe| keyframe.generation < generation);
        let before = self.keyframes.last();
        self.end.clone_from(&generation);
        self.keyframes.push(Rc::new(Keyframe {
            bytes: before.map_or(0, |before| cells.bytes_apart_from(&before.cells)),
            samples: RefCell::new(Samples::starting_with(&cells.population())),
            verdict: OnceCell::new(),
            is_library_pattern: OnceCell::new(),
            generation,
            cells,
            rule,
            cause,
        }));

        let mut bytes = 0;
        let fits = |keyframe: &&Rc<Keyframe>| {
            let fits = bytes <= budget_bytes;
            bytes += keyframe.bytes;
            fits
        };
        let newest_first = self.keyframes.iter().rev().take(MAX_KEYFRAMES);
        let kept = newest_first.take_while(fits).count();
        self.keyframes.drain(..self.keyframes.len() - kept);
    }

    /// Whether any keyframe has a cell, so that a new timeline in this one's place would lose it.
    pub fn has_cells(&self) -> bool {
        (self.keyframes.iter()).any(|keyframe| !keyframe.cells.is_empty())
    }

    /// Whether the user has changed the cells or the rule after the start.
    pub fn has_later_edits(&self) -> bool {
        (self.keyframes[1..].iter()).any(|keyframe| keyframe.cause != Cause::Growth)
    }

    pub fn has_same_edits(&self, other: &Self) -> bool {
        Rc::ptr_eq(self.last_keyframe(), other.last_keyframe())
    }

    /// The memory that this timeline does not share with `other`.
    pub fn bytes_apart_from(&self, other: &Self) -> usize {
        let mut similar = &other.last_keyframe().cells;
        let mut bytes = size_of_val(&self.keyframes[..]);
        for keyframe in self.keyframes.iter().rev() {
            if !Rc::ptr_eq(keyframe, other.keyframe_at(&keyframe.generation)) {
                bytes += keyframe.cells.bytes_apart_from(similar);
                similar = &keyframe.cells;
            }
        }
        bytes
    }
}
