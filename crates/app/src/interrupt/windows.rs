//! Catching Ctrl-C on Windows, where it is a console event, as Ctrl-Break is.

use std::{io, process};

use super::{EXIT_STATUS, Signal};

/// Calls `handle` for each Ctrl-C from now on.
pub fn catch(handle: fn(Signal)) -> io::Result<()> {
    ctrlc::set_handler(move || handle(Signal::CtrlC)).map_err(io::Error::other)
}

pub fn exit(_: Signal) {
    process::exit(EXIT_STATUS.into());
}
