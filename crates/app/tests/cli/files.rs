//! Files passed between Lifeloom and bgolly, and inputs on which other Life programs have failed.

use std::fs::File;

use lifeloom_core::{Document, Pattern, Point, Universe, format};
use serde_json::json;

use crate::shell::Shell;

/// What bgolly makes of a file. Its macrocell output keeps the position.
#[track_caller]
fn as_golly_reads(shell: &Shell, name: &str, algorithm: &str) -> Document {
    shell.bgolly(&format!("-a {algorithm} -m 0 -o golly.mc {name}"), &[]);
    as_we_read(shell, "golly.mc")
}

fn as_we_read(shell: &Shell, name: &str) -> Document {
    let document = shell.document(name);
    assert!(!document.pattern.is_empty(), "{name}");
    let mut bare = Document::new(document.pattern, document.rule);
    bare.generation = document.generation;
    bare
}

#[test]
fn every_format_puts_its_cells_where_golly_does() {
    let files = [
        (
            "HashLife",
            "#Life 1.05\n#D two blocks\n#R 23/36\n#P -9 4\n.*\n\n.\n**\n#P\n*\n#P 30 -2\n***\n",
        ),
        ("HashLife", "#Life 1.05\n#R 2/2\n#N\n*.*\n"),
        ("HashLife", "#Life 1.06\n12 -70\n-3 5\n12 -70\n"),
        ("HashLife", "#P 3 4\n.**\n**\n"),
        ("HashLife", "! dblife\n23.O4.4O\n2k3h@!\n\n.2O\n"),
        ("HashLife", ".O,*\n$X\n"),
        (
            "HashLife",
            "#MCell 4.20\n#GAME Life\n#RULE 23/3\n#BOARD 21x10\n#WRAP 1\n#L $$3.A$4.A$..3A\n#L .A\n",
        ),
        (
            "HashLife",
            "#MCell 4.20\n#RULE 23/3\n#BOARD 20x11\n#WRAP 0\n#L .A$3A\n",
        ),
        ("HashLife", "#MCell 4.20\n#RULE 23/36\n#L $.A$3A\n"),
        (
            "Generations",
            "#MCell 4.20\n#GAME Generations\n#RULE 345/2/200\n#BOARD 30x30\n#WRAP 1\n#L A2aB.X$gC\n",
        ),
        (
            "Generations",
            "#CXRLE Pos=-40,3\nx = 0, y = 0, rule = 345/2/256\n.A300pA$2yO.X!\n",
        ),
    ];
    let shell = Shell::new();
    for (algorithm, text) in files {
        shell.write("file", text);
        assert_eq!(
            as_we_read(&shell, "file"),
            as_golly_reads(&shell, "file", algorithm),
            "{text}"
        );
    }
}

#[test]
fn golly_reads_what_every_writer_writes() {
    let cases = [
        (
            "HashLife",
            "#N A name\n#C A comment\nx = 0, y = 0\n3o40bo2$b2o!",
            &["rle", "mc", "cells", "lif"][..],
        ),
        (
            "HashLife",
            "x = 5, y = 2, rule = B36/S23:T20,9\n3obo$bo!",
            &["rle", "mc", "lif", "rle.gz"],
        ),
        (
            "Generations",
            "#CXRLE Pos=-9,70 Gen=5\nx = 0, y = 0, rule = 2/3/256\nA.X$3pAyO!",
            &["rle", "mc"],
        ),
    ];
    let shell = Shell::new();
    for (algorithm, text, suffixes) in cases {
        shell.write("start", text);
        for name in suffixes.iter().map(|suffix| format!("out.{suffix}")) {
            shell.output(&format!("convert start {name}"));
            assert_eq!(
                as_golly_reads(&shell, &name, algorithm),
                as_we_read(&shell, "start"),
                "{name}"
            );
        }
    }
}

#[test]
fn a_file_past_the_size_limit_is_refused_unread() {
    let shell = Shell::new();
    let file = File::create(shell.path("huge.rle")).unwrap();
    file.set_len(format::MAX_FILE_BYTES as u64 + 1).unwrap();
    assert!(
        shell
            .failure("run huge.rle -g 0")
            .ends_with("larger than the limit of 512 MiB")
    );
}

/// The population and the bounding box, as x, y, width and height.
fn after(generations: u64, text: &str) -> (u64, [i64; 4]) {
    let report = Shell::new()
        .with_input(text)
        .json(&format!("run - -g {generations}"));
    let side = |name: &str| report["bounds"][name].as_str().unwrap().parse().unwrap();
    let population = report["population"].as_str().unwrap().parse().unwrap();
    (population, ["x", "y", "width", "height"].map(side))
}

#[test]
fn a_header_without_spaces_and_padded_rows_are_rle() {
    assert_eq!(
        after(0, "x=5,y=4,rule=B3/S23\n3o2b$5b$\n5b$3b2o!"),
        (5, [0, 0, 5, 4])
    );
}

#[test]
fn life_106_is_not_recentred() {
    let blinker = "#Life 1.06\n90 -31\n90 -30\n90 -29\n";
    assert_eq!(after(0, blinker), (3, [90, -31, 1, 3]));
    assert_eq!(after(1, blinker), (3, [89, -30, 3, 1]));
}

#[test]
fn a_line_of_any_length_is_read_whole() {
    let row = "2o2b".repeat(30_000);
    assert_eq!(
        after(50, &format!("x = 0, y = 0\n{row}${row}!")),
        (120_000, [0, 0, 119_998, 2])
    );
}

#[test]
fn a_glider_never_meets_an_edge() {
    let far = 1 << 38;
    assert_eq!(
        after(4 << 38, "2o$2o4$6bo$7bo$5b3o!"),
        (9, [0, 0, far + 8, far + 8])
    );
}

#[test]
fn a_t_tetromino_becomes_a_traffic_light() {
    assert_eq!(after(9, "bo$3o!"), (12, [-2, -2, 7, 7]));
    assert_eq!(after(1000, "bo$3o!"), (12, [-3, -3, 9, 9]));
}

#[test]
fn all_cells_of_a_step_change_at_once() {
    let toad = "!\n.OOO\nOOO.\n";
    assert_eq!(after(1, toad), (6, [0, -1, 4, 4]));
    assert_eq!(after(2, toad), (6, [0, 0, 4, 2]));
}

#[test]
fn a_flashing_background_is_shown_dead() {
    let cell = "x = 1, y = 1, rule = B0/S\no!";
    assert_eq!(after(1, cell), (9, [-1, -1, 3, 3]));
    assert_eq!(after(2, cell), (1, [0, 0, 1, 1]));
}

#[test]
fn life_with_its_colours_swapped_runs_as_life() {
    let glider = "x = 3, y = 3, rule = B0123478/S01234678\nbo$2bo$3o!";
    assert_eq!(after(40, glider), (5, [10, 10, 3, 3]));
}

#[test]
fn a_warning_names_the_file_and_does_not_fail_the_run() {
    let shell = Shell::new();
    shell.write(
        "far.rle",
        "#CXRLE Pos=9,0\nx = 2, y = 1, rule = B3/S23:T6,6\n2o!",
    );
    let output = shell.call("run far.rle -g 0 --json");
    let report: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(report["bounds"], json!(null));
    assert_eq!(
        output.stderr,
        b"warning: far.rle: dropped the cells that lie outside the grid (2)\n"
    );
}

#[test]
fn a_json_result_lists_its_warnings_with_their_codes() {
    let shell = Shell::new();
    shell.write("cut.rle", "x = 3, y = 3\nbo$3o!");
    let differs = json!({
        "code": "size-differs",
        "message": "cut.rle: the header says 3 × 3, but the cells fill 3 × 2, so the text may be damaged",
    });
    for call in [
        "run cut.rle -g 0",
        "analyze cut.rle",
        "render cut.rle -o a.png",
    ] {
        assert_eq!(shell.json(call)["warnings"], json!([differs]), "{call}");
    }
    for (call, count) in [("run cut.rle -g 1", 2), ("random 4x4 --rule Seeds", 1)] {
        let warnings = shell.json(&format!("{call} -o a.cells"))["warnings"].take();
        assert_eq!(warnings.as_array().unwrap().len(), count);
        assert_eq!(warnings[count - 1]["code"], "format-loses");
    }
}

#[test]
fn cells_that_are_erased_and_put_back_run_on_at_once() {
    let glider = format::read(b"bo$2bo$3o!").unwrap().document;
    let mut universe = Universe::from_document(&glider);
    universe.advance(4u8).unwrap();
    let before = universe.pattern();
    universe.set_pattern(Pattern::default());
    universe.advance(1u8).unwrap();
    universe.set_pattern(before);
    universe.advance(4u8).unwrap();
    assert_eq!(
        Ok(universe.pattern()),
        glider.pattern.translated(&Point::new(2, 2))
    );
}
