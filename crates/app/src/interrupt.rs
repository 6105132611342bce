//! Ctrl-C: the first asks a run to stop and save, the second ends the program at once.

use std::sync::atomic::{AtomicBool, Ordering};

use lifeloom_files::atomic;

pub const EXIT_STATUS: u8 = 130;
/// The work between two checks for Ctrl-C: a few hundredths of a second.
pub const SLICE_FUEL: u64 = 1 << 20;

static IS_REQUESTED: AtomicBool = AtomicBool::new(false);

/// The error of a command that stopped for Ctrl-C.
#[derive(Debug, thiserror::Error)]
#[error("interrupted")]
pub struct Interrupted;

pub fn listen() -> Result<(), ctrlc::Error> {
    ctrlc::set_handler(|| {
        if IS_REQUESTED.swap(true, Ordering::Relaxed) {
            exit();
        }
    })
}

/// Call this before a save. In a command that does not [`listen`], the first Ctrl-C still ends the
/// program at once, but leaves no draft.
pub fn guard_drafts() {
    // This fails if there is a handler already, and either kind removes the drafts.
    let _ = ctrlc::set_handler(exit);
}

fn exit() {
    atomic::abandon_drafts(|| std::process::exit(EXIT_STATUS.into()));
}

pub fn check() -> Result<(), Interrupted> {
    match IS_REQUESTED.load(Ordering::Relaxed) {
        true => Err(Interrupted),
        false => Ok(()),
    }
}
