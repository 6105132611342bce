//! `SIGTERM` and `SIGHUP`, and how they differ from Ctrl-C.

use std::io::{self, BufRead, BufReader};
use std::os::unix::process::ExitStatusExt;
use std::process::{Command, ExitStatus};
use std::thread;
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};

use crate::shell::Shell;

/// Sends `signals` to a run that has printed its first line. Returns its status and its messages.
fn stop(mut run: Command, signals: &[Signal]) -> (ExitStatus, String) {
    let mut child = run.spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap());
    lines.read_line(&mut String::new()).unwrap();
    for &signal in signals {
        kill_process(Pid::from_child(&child), signal).unwrap();
    }
    io::copy(&mut lines, &mut io::sink()).unwrap();
    let output = child.wait_with_output().unwrap();
    (output.status, String::from_utf8(output.stderr).unwrap())
}

const ENDLESS_RUN: &str = "run glider -g 1e30 --every 4e4 --engine tiles -o last.rle";

#[test]
fn a_run_saves_and_then_ends_by_the_signal() {
    for signal in [Signal::TERM, Signal::HUP] {
        let shell = Shell::new();
        // The tests themselves may have been started with SIGHUP ignored.
        let mut run = shell.command("perl", "-e");
        run.args([
            "$SIG{HUP} = 'DEFAULT'; exec @ARGV",
            env!("CARGO_BIN_EXE_lifeloom"),
        ]);
        run.args(ENDLESS_RUN.split(' '));
        let (status, message) = stop(run, &[signal]);
        assert_eq!(status.signal(), Some(signal.as_raw()), "{message}");
        assert!(message.contains("saved it to last.rle"), "{message}");
        assert_eq!(shell.file_names(), ["last.rle"]);
        let saved = shell.document("last.rle");
        assert!(saved.generation >= 40_000u32.into());
        assert_eq!(saved.pattern.population(), 5u8.into());
    }
}

#[test]
fn under_nohup_a_hang_up_is_ignored() {
    let shell = Shell::new();
    let mut run = shell.command("nohup", "--");
    run.arg(env!("CARGO_BIN_EXE_lifeloom"))
        .args(ENDLESS_RUN.split(' '));
    let (status, message) = stop(run, &[Signal::HUP, Signal::INT]);
    assert_eq!(status.code(), Some(130), "{message}");
}

#[test]
fn an_interrupted_run_that_is_too_large_for_its_format_is_kept_as_macrocell() {
    let shell = Shell::new();
    let run = shell.lifeloom("run gosper-glider-gun -g 1e99 --every 1e12 -o gun.rle");
    let (status, message) = stop(run, &[Signal::INT]);
    assert_eq!(status.code(), Some(1), "{message}");
    assert!(message.contains("stopped at generation") && message.contains("to gun.mc"));
    assert_eq!(shell.file_names(), ["gun.mc"]);
    assert!(shell.document("gun.mc").generation >= 10u64.pow(12).into());
}

#[test]
fn a_command_with_nothing_to_keep_ends_at_once_and_leaves_no_draft() {
    let shell = Shell::new();
    // Five million cells take many seconds to list and compress.
    shell.output("run gosper-glider-gun -g 3e7 -o gun.mc");
    let mut child = shell.lifeloom("convert gun.mc new.lif.gz").spawn().unwrap();
    let is_written = |name: &String| shell.path(name).metadata().is_ok_and(|it| it.len() > 0);
    while !(shell.file_names().iter()).any(|name| name.starts_with('.') && is_written(name)) {
        assert!(child.try_wait().unwrap().is_none());
        thread::sleep(Duration::from_millis(5));
    }
    kill_process(Pid::from_child(&child), Signal::TERM).unwrap();
    assert_eq!(child.wait().unwrap().signal(), Some(Signal::TERM.as_raw()));
    assert_eq!(shell.file_names(), ["gun.mc"]);
}
