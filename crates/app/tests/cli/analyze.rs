//! `lifeloom analyze`, and its apgcodes beside lifelib's.

use std::collections::BTreeMap;
use std::{env, fs};

use lifeloom_core::analysis::Survey;
use lifeloom_core::format::{self, Format};
use lifeloom_core::{Document, Rule};
use serde_json::json;

use crate::shell::Shell;

#[test]
fn a_verdict_is_one_line_of_words() {
    let shell = Shell::new();
    for (arguments, line) in [
        ("block", "still life: block (xs4_33)"),
        ("xp2_7", "oscillator, period 2: blinker (xp2_7)"),
        (
            "glider",
            "spaceship, period 4, c/4 diagonal, moving by (1, 1): glider (xq4_153)",
        ),
        (
            "gosper-glider-gun",
            "gun, period 30: emits 1 glider in each period",
        ),
        (
            "blinker-puffer",
            "puffer, period 8, c/2 orthogonal, moving by (4, 0): leaves 1 blinker in each period",
        ),
        ("diehard", "dies at generation 130"),
        (
            "r-pentomino",
            "settles at generation 1,103: 8 blocks, 6 gliders, 4 beehives, 4 blinkers, 1 boat, \
             1 loaf, 1 ship",
        ),
        ("snowflake", "grows for ever"),
        (
            "acorn --limit 1e3",
            "unknown: nothing was proved by generation 1,000",
        ),
        ("r-pentomino --rule B/S012345678", "still life: xs5_172"),
    ] {
        assert_eq!(
            shell.output(&format!("analyze {arguments}")),
            format!("{line}\n")
        );
    }
}

#[test]
fn json_has_every_field_whatever_the_kind() {
    let shell = Shell::new();
    assert_eq!(
        shell.with_input("bo$2bo$3o!").json("analyze -"),
        json!({
            "kind": "spaceship", "period": 4, "dx": 1, "dy": 1, "settles_at": "0",
            "apgcode": "xq4_153", "name": "glider",
            "objects": [{"apgcode": "xq4_153", "name": "glider", "count": 1}],
            "other_cells": "0", "emits": [], "rule": "B3/S23", "generations_run": "0",
            "warnings": [],
        })
    );
    assert_eq!(
        shell.json("analyze acorn --limit 100"),
        json!({
            "kind": "unknown", "period": null, "dx": null, "dy": null, "settles_at": null,
            "apgcode": null, "name": null, "objects": [],
            "other_cells": "0", "emits": [], "rule": "B3/S23", "generations_run": "100",
            "warnings": [],
        })
    );
    let gun = shell.json("analyze simkin-glider-gun");
    assert_eq!((&gun["kind"], &gun["period"]), (&json!("gun"), &json!(120)));
    assert_eq!(
        gun["emits"],
        json!([{"apgcode": "xq4_153", "name": "glider", "count": 1}])
    );
}

#[test]
fn a_missing_pattern_is_an_error() {
    let message = Shell::new().failure("analyze acron");
    assert!(
        message.ends_with("did you mean the library's acorn?"),
        "{message}"
    );
}

/// Some of Golly's stamp collections.
const COLLECTIONS: [&str; 7] = [
    "Still-Lifes/eaters",
    "Still-Lifes/random",
    "Oscillators/billiard-table",
    "Oscillators/low-period",
    "Oscillators/DRH-oscillators",
    "Spaceships/orthogonal",
    "Spaceships/diagonal",
];

/// Prints lifelib's apgcode of each RLE file in `objects.txt`, to `codes.txt`.
const LIFELIB_SCRIPT: &str = "
import lifelib
tree = lifelib.load_rules('b3s23').lifetree()
with open('codes.txt', 'w') as codes:
    for rle in open('objects.txt').read().split('!')[:-1]:
        print(tree.pattern(rle.strip() + '!').apgcode, file=codes)
";

#[test]
#[ignore = "needs LIFELIB_PYTHON, the path of a Python that has python-lifelib"]
fn apgcodes_agree_with_lifelib() {
    let python = env::var("LIFELIB_PYTHON").expect("LIFELIB_PYTHON is not set");
    let mut objects = BTreeMap::new();
    for collection in COLLECTIONS {
        let file = fs::read(format!("/usr/share/golly/Patterns/Life/{collection}.rle"));
        let board = format::read(&file.unwrap()).unwrap().document;
        for object in Survey::new(&board).advance(u64::MAX).unwrap() {
            objects.entry(object.apgcode().to_owned()).or_insert(object);
        }
    }
    // lifelib writes no code for a very large object.
    objects.retain(|apgcode, _| apgcode.len() < 200);
    println!("{} different objects", objects.len());
    assert!(objects.len() >= 300);

    let (shell, mut files) = (Shell::new(), Vec::new());
    for object in objects.values() {
        let document = Document::new(object.cells().clone(), Rule::default());
        format::write(&document, Format::Rle, &mut files).unwrap();
    }
    shell.write("objects.txt", files);
    shell.write("codes.py", LIFELIB_SCRIPT);
    let output = shell.command(&python, "codes.py").output().unwrap();
    assert!(output.status.success(), "{output:?}");
    assert_eq!(
        Vec::from_iter(objects.keys()),
        Vec::from_iter(shell.read("codes.txt").lines())
    );
}
