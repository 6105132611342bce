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

/// Installs the Ctrl-C handler. The command must then call [`check`] regularly.
pub fn listen() -> Result<(), ctrlc::Error> {
    ctrlc::set_handler(|| {
        if IS_REQUESTED.swap(true, Ordering::Relaxed) {
            exit();
        }
    })
}

/// Makes Ctrl-C remove temporary files before it ends the program. Call this before a save: it is
/// for commands that do not [`listen`], and leaves the others as they are.
pub fn clean_up_on_exit() {
    // This fails if there is a handler already, and either kind removes the temporary files.
    let _ = ctrlc::set_handler(exit);
}

fn exit() {
    atomic::remove_temp_files(|| std::process::exit(EXIT_STATUS.into()));
}

/// Fails if Ctrl-C has been pressed.
pub fn check() -> Result<(), Interrupted> {
    match IS_REQUESTED.load(Ordering::Relaxed) {
        true => Err(Interrupted),
        false => Ok(()),
    }
}
