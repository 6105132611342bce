//! `lifeloom random`.

use crate::shell::Shell;

#[test]
fn the_seed_that_was_picked_makes_the_same_soup_again() {
    let shell = Shell::new();
    let first = shell.json("random 40x30");
    let again = shell.output(&format!(
        "random 40x30 --seed {}",
        first["seed"].as_str().unwrap()
    ));
    assert_eq!(first["rle"], again);
    let body = |seed| {
        shell
            .output(&format!("random 40x30 --seed {seed}"))
            .split_once('\n')
            .unwrap()
            .1
            .to_owned()
    };
    assert_ne!(body("one"), body("two"));
}

#[test]
fn a_full_soup_fills_its_grid() {
    let shell = Shell::new();
    shell.output("random 33x20 --density 1 --rule B3/S23:T33,20 -o soup.rle");
    let result = shell.json("run soup.rle -g 0");
    assert_eq!(result["population"], "660");
    assert_eq!(result["rule"], "B3/S23:T33,20");
}

#[test]
fn an_impossible_soup_is_refused() {
    let cases = [
        ("8x8 --density 1.5", "from 0 to 1"),
        ("8x9 --symmetry C4_4", "needs a square"),
        ("8x8 --rule B3/S23:T4,4", "does not fit"),
        ("99999x99999", "cannot have more than"),
    ];
    for (arguments, cause) in cases {
        Shell::new().assert_fails(&format!("random {arguments}"), cause);
    }
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let shell = Shell::new();
    let mut child = shell.lifeloom("random 1000x1000").spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert!(
        output.status.success() && output.stderr.is_empty(),
        "{output:?}"
    );
}
