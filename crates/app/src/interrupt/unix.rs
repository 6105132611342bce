//! Catching signals, and ending by one, on Linux and macOS.

use std::ffi::c_int;
use std::mem::MaybeUninit;
use std::{io, process, ptr, thread};

use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

use super::{EXIT_STATUS, Signal};

/// Calls `handle` for each signal from now on.
pub fn catch(handle: fn(Signal)) -> io::Result<()> {
    // `nohup` starts a program with `SIGHUP` ignored, and it must stay so.
    let others = [SIGTERM, SIGHUP].into_iter();
    let mut numbers = others.filter(|&number| !is_ignored(number)).chain([SIGINT]);
    // They are caught only once the thread exists, or its failure would leave them ignored.
    let mut signals = Signals::new([0; 0])?;
    let caught = signals.handle();
    thread::Builder::new()
        .name("signals".into())
        .spawn(move || {
            for number in &mut signals {
                handle(match number {
                    SIGTERM => Signal::Terminate,
                    SIGHUP => Signal::HangUp,
                    _ => Signal::CtrlC,
                });
            }
        })?;
    numbers.try_for_each(|number| caught.add_signal(number))
}

/// Ends the program: with its own status after Ctrl-C, and otherwise as the signal would have.
pub fn exit(signal: Signal) {
    let _ = match signal {
        Signal::CtrlC => Ok(()),
        Signal::Terminate => emulate_default_handler(SIGTERM),
        Signal::HangUp => emulate_default_handler(SIGHUP),
    };
    process::exit(EXIT_STATUS.into());
}

#[expect(
    unsafe_code,
    reason = "no library offers this question as a safe function"
)]
fn is_ignored(number: c_int) -> bool {
    let mut action = MaybeUninit::<libc::sigaction>::zeroed();
    // SAFETY: Without a new action, the call only writes the present one to `action`. That is a C
    // structure for which all zeros are valid too.
    let action = unsafe {
        libc::sigaction(number, ptr::null(), action.as_mut_ptr());
        action.assume_init()
    };
    action.sa_sigaction == libc::SIG_IGN
}
