//! `lifeloom render` as a command.
//! Chromium reads its pictures back in `tests/browser/render-command.spec.js`.

use std::fs;

use serde_json::json;

use crate::shell::Shell;

#[test]
fn the_suffix_chooses_the_format_and_a_line_describes_the_picture() {
    let shell = Shell::new();
    let cases: [(&str, &[u8], &str); 3] = [
        ("a.png", b"\x89PNG", "70 × 70 pixels, generation 1,000"),
        ("a.SVG", b"<svg ", "70 × 70 pixels, generation 1,000"),
        ("a.gif", b"GIF89a", "loop of 4 frames from generation 1,000"),
    ];
    for (name, signature, words) in cases {
        let line = shell.output(&format!("render glider -g 1e3 --cell 10 -o {name}"));
        assert!(line.starts_with(name) && line.contains(words), "{line}");
        assert!(fs::read(shell.path(name)).unwrap().starts_with(signature));
    }
    assert_eq!(shell.file_names(), ["a.SVG", "a.gif", "a.png"]);
}

#[test]
fn json_says_which_cells_the_picture_shows() {
    let shell = Shell::new().with_input("bo$2bo$3o!");
    let report = shell.json("render - -g 4e20 --cell 3 --margin 1 -o far.png");
    // A glider moves one cell in four generations.
    let corner = "99999999999999999999";
    let expected = json!({
        "format": "png", "width": 15, "height": 15, "frames": 1, "seamless": false,
        "generation": "400000000000000000000",
        "area": {"x": corner, "y": corner, "width": "5", "height": "5"},
        "warnings": [],
    });
    assert_eq!(report, expected);
}

#[test]
fn standard_output_gets_the_picture_and_nothing_else() {
    let shell = Shell::new();
    shell.output("render pulsar --area -3,-3,9,9 -o file.svg");
    let piped = shell.output("render pulsar --area -3,-3,9,9 --format svg -o -");
    assert_eq!(piped, shell.read("file.svg"));
}

#[test]
fn a_refusal_is_one_line_and_leaves_the_old_file_alone() {
    let shell = Shell::new();
    shell.write("old.gif", "old");
    shell.write("seed.rle", "x = 2, y = 3, rule = B2/S\n2o$bo$o!");
    // The seed explodes, so each of these would take for ever if it were run first.
    let cases = [
        ("-o a.jpg", "end its name with .png, .svg or .gif"),
        ("-o -", "--format"),
        ("-o missing/a.png", "cannot write missing/a.png"),
        ("-o a.png --frames 9", "only a .gif has frames"),
        ("-o old.gif --frames 2001", "from 1 to 2000"),
        ("-o old.gif --cell 0", "from 1 to 256"),
        ("-o old.gif --size 9000", "from 16 to 8192"),
        ("-o old.gif --area 0,0,0,9", "at least one cell"),
        ("-o old.gif --memory 4M", "does not fit in 4 MiB"),
    ];
    for (options, words) in cases {
        shell.assert_fails(&format!("render seed.rle -g 1e9 {options}"), words);
    }
    shell.assert_fails(
        "render gosper-glider-gun -g 1e12 --cell 1 -o old.gif",
        "over 8192 pixels",
    );
    assert_eq!(shell.file_names(), ["old.gif", "seed.rle"]);
    assert_eq!(shell.read("old.gif"), "old");
}

#[cfg(target_os = "linux")]
#[test]
fn ctrl_c_leaves_no_picture() {
    use rustix::process::{Pid, Signal, kill_process};

    let shell = Shell::new();
    let child = shell
        .lifeloom("render rule-30 --frames 2000 --step 1000 -o long.gif")
        .spawn()
        .unwrap();
    // The program prints nothing until it is done, but Linux shows a mask of the signals it catches.
    let is_listening = || {
        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
        let mask = status.lines().find_map(|line| line.strip_prefix("SigCgt:"));
        let mask = u128::from_str_radix(mask.unwrap().trim(), 16).unwrap();
        mask >> (Signal::INT.as_raw() - 1) & 1 == 1
    };
    for _ in (0..10_000).take_while(|_| !is_listening()) {
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    kill_process(Pid::from_child(&child), Signal::INT).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(130));
    assert_eq!(output.stderr, b"stopped, and wrote no picture\n");
    assert!(shell.file_names().is_empty());
}
