//! `lifeloom bgolly` against the real program, which must be installed.

use std::io::{BufRead, BufReader};
use std::process::Output;

use crate::shell::Shell;

const FILES: [(&str, &str); 4] = [
    ("r.rle", "#N R-pentomino\nx = 3, y = 3\nb2o$2o$bo!\n"),
    (
        "late.rle",
        "#CXRLE Pos=7,-9 Gen=997\nx = 3, y = 3\nb2o$2o$bo!\n",
    ),
    (
        "torus.rle",
        "x = 3, y = 3, rule = B3/S23:T21,12\nb2o$2o$bo!\n",
    ),
    ("pair.rle", "x = 2, y = 1\n2o!\n"),
];

fn shell() -> Shell {
    let shell = Shell::new();
    for (name, text) in FILES {
        shell.write(name, text);
    }
    shell
}

fn real(shell: &Shell, arguments: &str) -> Output {
    let output = shell.command("bgolly", arguments).output();
    output.expect("bgolly is missing: scripts/test installs it")
}

fn ours(shell: &Shell, arguments: &str) -> Output {
    shell.call(&format!("bgolly {arguments}"))
}

/// Standard output without its first line, which names the program.
fn printed(output: &Output) -> String {
    let text = String::from_utf8_lossy(&output.stdout);
    text.split_once('\n').unwrap().1.to_owned()
}

#[test]
fn every_way_of_stepping_prints_bgollys_lines() {
    let calls = [
        "-m 0 r.rle",
        "-m 1103 r.rle",
        "--generation 1,103 --hashlife r.rle",
        "-m 10 -i 4 r.rle",
        "-m 5 -i 0 r.rle",
        "-m 100 -2 r.rle",
        "-m 100 --exponential --stepsize 3 r.rle",
        "-m 1000000000000000000000 -a HashLife -M 100 r.rle",
        "-m 7 -m 11 -q r.rle",
        "-m 11 --quiet -q r.rle",
        "-m 11 -T 1000 -v -s . r.rle",
        "-m 5 late.rle",
        "-m 1010 late.rle",
        "-m 1010 -i 5 late.rle",
        "-m 5000 -2 late.rle",
        "-m 60 torus.rle",
        "-m 9 -i 1 -h torus.rle",
        "-m 9 -i 4 -q -q torus.rle",
        "-m 20 -h -i 8 -2 torus.rle",
        "-m 300 -r B2/S pair.rle",
        "-m 64 --rule B36/S23 torus.rle",
        "-m 40 -r B3/S23:P9,9 r.rle",
    ];
    let shell = shell();
    for arguments in calls {
        let (ours, real) = (ours(&shell, arguments), real(&shell, arguments));
        assert!(
            ours.status.success() && real.status.success(),
            "{arguments}: {ours:?}"
        );
        assert_eq!(printed(&ours), printed(&real), "{arguments}");
    }
}

#[test]
fn benchmark_lines_differ_only_in_their_times() {
    let shape = |output: Output| {
        let is_time = |word: &str| word.contains('.') && word.parse::<f64>().is_ok();
        let text = printed(&output).replace('\n', " / ");
        Vec::from_iter(
            text.split(' ')
                .map(|word| if is_time(word) { "time" } else { word }),
        )
        .join(" ")
    };
    let shell = shell();
    for arguments in [
        "-m 10 -b r.rle",
        "-m 10 -b -q r.rle",
        "-m 10 -b -q -q r.rle",
    ] {
        assert_eq!(
            shape(ours(&shell, arguments)),
            shape(real(&shell, arguments)),
            "{arguments}"
        );
    }
}

#[test]
fn saved_rle_is_bgollys_byte_for_byte() {
    let calls = [
        "-m 200 r.rle",
        "-m 10 -i 7 -q -q r.rle",
        "-m 100 -2 -q -q r.rle",
        "-m 1100 -q -q late.rle",
        "-m 50 -q -q torus.rle",
    ];
    for arguments in calls.map(|call| format!("-o out.rle {call}")) {
        let (here, there) = (shell(), shell());
        assert_eq!(
            ours(&here, &arguments).stderr,
            real(&there, &arguments).stderr
        );
        assert_eq!(here.read("out.rle"), there.read("out.rle"), "{arguments}");
    }
}

#[test]
fn saved_macrocell_keeps_the_position_and_the_generation() {
    let saved = |run: fn(&Shell, &str) -> Output| {
        let shell = shell();
        run(&shell, "-h -m 2000 -o out.mc.gz late.rle");
        shell.document("out.mc.gz")
    };
    assert_eq!(saved(ours), saved(real));
}

#[test]
fn without_an_end_every_step_is_saved_under_its_number() {
    let third_frame = |start: fn(&Shell) -> std::process::Command| {
        let shell = shell();
        let mut child = start(&shell).spawn().unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
        assert!(lines.any(|line| line.unwrap().starts_with("12: ")));
        child.kill().unwrap();
        child.wait().unwrap();
        shell.read("step-2.rle")
    };
    assert_eq!(
        third_frame(|shell| shell.lifeloom("bgolly -i 4 -o step.rle r.rle")),
        third_frame(|shell| shell.command("bgolly", "-i 4 -o step.rle r.rle"))
    );
}

#[test]
fn a_time_limit_ends_an_endless_run_with_success() {
    let output = ours(&shell(), "-T 1 -q -q r.rle");
    assert_eq!(
        (output.status.code(), printed(&output)),
        (Some(0), "- bgolly -T 1 -q -q r.rle\n".into())
    );
}

#[test]
fn what_fails_in_bgolly_exits_10() {
    let shell = shell();
    for arguments in [
        "-m 1",
        "-m",
        "-z r.rle",
        "-m 1 none.rle",
        "-m 1 -a Fast r.rle",
        "-m 1 -r B9 r.rle",
        "-m 1 -o out.doc r.rle",
    ] {
        let output = ours(&shell, arguments);
        assert_eq!(
            real(&shell, arguments).status.code(),
            Some(10),
            "{arguments}"
        );
        assert_eq!(output.status.code(), Some(10), "{arguments}");
        assert!(output.stderr.starts_with(b"error: "), "{output:?}");
    }
}

#[test]
fn failures_that_bgolly_passes_over_exit_10_too() {
    let shell = shell();
    shell.write("letter.txt", "Dear Alice,\nno pattern today.\n");
    for arguments in ["-m 1 letter.txt", "-m 1 -o no/such/folder.rle r.rle"] {
        assert_eq!(
            ours(&shell, arguments).status.code(),
            Some(10),
            "{arguments}"
        );
    }
}

#[cfg(unix)]
#[test]
fn a_link_named_bgolly_needs_no_subcommand() {
    let shell = shell();
    let link = shell.path("bgolly");
    std::os::unix::fs::symlink(env!("CARGO_BIN_EXE_lifeloom"), &link).unwrap();
    let output = shell
        .command(link.to_str().unwrap(), "-h -m 1103 r.rle")
        .output()
        .unwrap();
    assert!(output.stdout.starts_with(b"This is Lifeloom "));
    assert_eq!(printed(&output), printed(&real(&shell, "-h -m 1103 r.rle")));
}
