//! Numbers the edits that a pane shows, so that the page can tell when its cells have changed.
//!
//! The number follows from the board's state and not from commands, so a new command needs no
//! entry here.

use std::rc::{Rc, Weak};

use crate::board::Board;
use crate::timeline::Keyframe;

#[derive(Default)]
pub(super) struct Revision {
    number: u32,
    /// Every edit makes a keyframe, and no two boards share one.
    last_edit: Weak<Keyframe>,
    has_gesture: bool,
    has_paste: bool,
}

impl Revision {
    pub fn number(&self) -> u32 {
        self.number
    }

    pub fn update(&mut self, board: &Board, has_paste: bool) {
        let (last_edit, has_gesture) = (board.timeline().last_keyframe(), board.has_gesture());
        if (self.last_edit.as_ptr(), self.has_gesture, self.has_paste)
            != (Rc::as_ptr(last_edit), has_gesture, has_paste)
        {
            *self = Self {
                number: self.number.wrapping_add(1),
                last_edit: Rc::downgrade(last_edit),
                has_gesture,
                has_paste,
            };
        }
    }
}
