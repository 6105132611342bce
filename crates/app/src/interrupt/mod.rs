//! Ctrl-C, `SIGTERM` and `SIGHUP`. The first asks a command that listens to stop and save. Otherwise
//! they end the program at once, with no temporary file left.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "windows.rs")]
mod system;

use std::io;
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use lifeloom_files::temp_file;
use tokio::sync::Notify;

pub const EXIT_STATUS: u8 = 130;
/// The work between two checks for Ctrl-C: a few hundredths of a second.
pub const SLICE_FUEL: u64 = 1 << 20;
/// Signals this close together are one request: `timeout` sends each to the program and to its group.
const REPEAT_INTERVAL: Duration = Duration::from_millis(200);

/// Which signals the command answers by itself. It is `None` until they are caught.
static LISTENING: Mutex<Option<Listening>> = Mutex::new(None);
/// The signal that asked the command to stop, and when.
static REQUEST: OnceLock<(Signal, Instant)> = OnceLock::new();
static REQUESTED: Notify = Notify::const_new();

#[derive(Clone, Copy, PartialEq, Eq)]
#[cfg_attr(not(unix), expect(dead_code))]
enum Signal {
    CtrlC,
    Terminate,
    HangUp,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Listening {
    ToNone,
    ToCtrlC,
    ToAll,
}

/// The error of a command that stopped for a signal.
#[derive(Debug, thiserror::Error)]
#[error("interrupted")]
pub struct Interrupted;

/// Makes Ctrl-C a request to stop, and the other signals too if the command has work to save. It
/// must then call [`check`] regularly, or await [`requested`].
pub fn listen(has_work_to_save: bool) -> Result<()> {
    let signals = match has_work_to_save {
        true => Listening::ToAll,
        false => Listening::ToCtrlC,
    };
    catch(signals).context("cannot listen for Ctrl-C")
}

/// Makes a signal remove the temporary files before it ends the program. Call this before there are
/// any: it is for commands that do not [`listen`], and leaves the others as they are.
pub fn clean_up_on_exit() {
    // A save is still atomic without it.
    let _ = catch(Listening::ToNone);
}

/// Fails if the command has been asked to stop.
pub fn check() -> Result<(), Interrupted> {
    REQUEST.get().map_or(Ok(()), |_| Err(Interrupted))
}

/// Waits until the command is asked to stop.
pub async fn requested() {
    REQUESTED.notified().await;
}

/// Ends the program by `SIGTERM` or `SIGHUP` if one of those stopped the command, as whoever sent it
/// expects.
pub fn end_if_terminated() {
    if let Some(&(signal, _)) = REQUEST.get().filter(|request| request.0 != Signal::CtrlC) {
        exit(signal);
    }
}

fn catch(signals: Listening) -> io::Result<()> {
    let mut listening = listening();
    if listening.is_none() {
        system::catch(handle)?;
    }
    *listening = (*listening).max(Some(signals));
    Ok(())
}

/// Runs on a thread of its own, and not in a signal handler.
fn handle(signal: Signal) {
    let needed = match signal {
        Signal::CtrlC => Listening::ToCtrlC,
        Signal::Terminate | Signal::HangUp => Listening::ToAll,
    };
    if *listening() < Some(needed) {
        exit(signal);
    }
    let (_, first) = REQUEST.get_or_init(|| (signal, Instant::now()));
    REQUESTED.notify_one();
    // When a terminal closes, both the shell and the system send `SIGHUP`.
    if signal != Signal::HangUp && first.elapsed() > REPEAT_INTERVAL {
        exit(signal);
    }
}

fn exit(signal: Signal) {
    temp_file::remove_all(|| system::exit(signal));
}

fn listening() -> MutexGuard<'static, Option<Listening>> {
    LISTENING.lock().unwrap_or_else(PoisonError::into_inner)
}
