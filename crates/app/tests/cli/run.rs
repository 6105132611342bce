//! `lifeloom run`.

use serde_json::json;

use crate::shell::Shell;

const GLIDER: &str = "#N Glider\n#C It flies.\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n";
const R_PENTOMINO: &str = "x = 3, y = 3\nb2o$2o$bo!";

#[test]
fn the_r_pentomino_settles_into_116_cells() {
    let shell = Shell::new().with_input(R_PENTOMINO);
    let expected = json!({
        "rule": "B3/S23", "generation": "1103", "population": "116", "engine": "tiles",
        "bounds": {"x": "-240", "y": "-258", "width": "501", "height": "525"},
        "warnings": [],
    });
    assert_eq!(shell.json("run - -g 1103 --engine tiles"), expected);
    assert_eq!(
        shell.output("run - -g 1,103"),
        "generation 1,103: 116 cells in a 501 × 525 box at (-240, -258), rule B3/S23\n"
    );
}

#[test]
fn diehard_leaves_nothing_after_130_generations() {
    let shell = Shell::new().with_input("6bo$2o$bo3b3o!");
    assert_eq!(shell.json("run - -g 129")["population"], "2");
    assert_eq!(shell.json("run - -g 130")["bounds"], json!(null));
}

#[test]
fn a_saved_run_keeps_its_description_and_can_be_continued() {
    let shell = Shell::new();
    shell.write("glider.rle", GLIDER);
    shell.output("run glider.rle -g 4 -o glider.rle");
    shell.output("run glider.rle -g 8 -o glider.rle");
    assert_eq!(
        shell.read("glider.rle"),
        format!("#CXRLE Pos=3,3 Gen=12\n{GLIDER}")
    );
    assert_eq!(shell.file_names(), ["glider.rle"]);
}

#[test]
fn a_glider_comes_round_a_torus() {
    let shell = Shell::new().with_input(GLIDER);
    let saved = shell.output("run - -g 28 --rule b3s23:t7 -o -");
    assert!(saved.starts_with("#CXRLE Pos=-1,-1 Gen=28\n"), "{saved}");
    assert!(
        saved.ends_with("rule = B3/S23:T7,7\nbo$2bo$3o!\n"),
        "{saved}"
    );
}

#[test]
fn plaintext_says_what_it_cannot_hold() {
    let shell = Shell::new().with_input(GLIDER);
    let warning = String::from_utf8(shell.call("run - -g 4 -o g.cells").stderr).unwrap();
    assert!(
        warning.contains("cannot hold the position or the generation"),
        "{warning}"
    );
    assert_eq!(
        shell.read("g.cells"),
        "!Name: Glider\n! It flies.\n.O\n..O\nOOO\n"
    );
}

#[test]
fn bad_input_gets_one_line_with_the_place_and_the_cause() {
    let shell = Shell::new().with_input(GLIDER);
    shell.write("cut.rle", "x = 3, y = 3\nbo$2bo$3");
    let cases = [
        ("run missing.rle -g 1", "error: cannot read missing.rle: "),
        ("run . -g 1", "error: cannot read .: "),
        (
            "run cut.rle -g 1",
            "error: cut.rle: line 2, column 9: the text ends after a count",
        ),
        (
            "run - -g 1 --rule B9/S",
            "error: cannot use the rule \"B9/S\": a cell cannot have 9",
        ),
        (
            "run - -g 1 -o no/such/folder.rle",
            "error: cannot write no/such/folder.rle: ",
        ),
        (
            "run - -g 1 -o glider.doc",
            "error: cannot write glider.doc: end its name with",
        ),
    ];
    for (arguments, start) in cases {
        let message = shell.failure(arguments);
        assert!(message.starts_with(start), "{message}");
    }
}

#[test]
fn a_failed_save_leaves_the_old_file_whole() {
    let shell = Shell::new().with_input("o1000000$1000000bo!");
    shell.write("out.cells", "precious");
    shell.failure("convert - out.cells");
    assert_eq!(shell.read("out.cells"), "precious");
    assert_eq!(shell.file_names(), ["out.cells"]);
}

#[cfg(unix)]
#[test]
fn a_broken_link_is_not_taken_for_the_library_entry_of_its_name() {
    let shell = Shell::new();
    shell.script("ln -s nowhere toad");
    shell.assert_fails("run toad -g 0", "cannot read toad");
}

#[test]
fn what_is_not_gzipped_is_not_given_a_name_that_says_so() {
    for arguments in [
        "census --soups 1 -o a.json.gz",
        "render acorn -f svg -o a.svg.gz",
    ] {
        Shell::new().assert_fails(arguments, "leave out the .gz");
    }
}

#[test]
fn a_bad_call_exits_2() {
    let shell = Shell::new().with_input(GLIDER);
    for arguments in [
        "run -",
        "run - -g many",
        "run - -g 1 --colour",
        "fly",
        "run - -g 1 -o - --json",
        "run - -g 2 -o - --every 1",
        "render - -o - -f svg --json",
    ] {
        assert_eq!(shell.call(arguments).status.code(), Some(2), "{arguments}");
    }
}
