//! `lifeloom convert`.

use crate::shell::Shell;

const GLIDER: &str = "#CXRLE Pos=-7,9 Gen=40\n#N Glider\n#O Richard Guy\n#C It flies.\n\
                      x = 3, y = 3, rule = B36/S23\nbo$2bo$3o!\n";

/// What a conversion that must succeed says on standard error.
#[track_caller]
fn stderr_of(shell: &Shell, arguments: &str) -> String {
    let output = shell.call(arguments);
    assert!(output.status.success(), "{arguments}: {output:?}");
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn rle_and_macrocell_keep_everything_and_say_nothing() {
    let shell = Shell::new();
    assert_eq!(
        stderr_of(&shell.with_input(GLIDER), "convert - a.mc.gz"),
        ""
    );
    assert_eq!(stderr_of(&shell, "convert a.mc.gz b.RLE"), "");
    assert_eq!(shell.read("b.RLE"), GLIDER);
}

#[test]
fn life_106_loses_only_the_generation() {
    let shell = Shell::new();
    assert_eq!(
        stderr_of(&shell.with_input(GLIDER), "convert - a.lif"),
        "warning: a.lif: Life 1.06 cannot hold the generation; .rle can\n"
    );
    assert_eq!(
        shell.output("convert a.lif -"),
        GLIDER.replace(" Gen=40", "")
    );
}

#[test]
fn plaintext_says_that_it_loses_states() {
    let shell = Shell::new().with_input("x = 2, y = 1, rule = /2/3\nAB!");
    let message = stderr_of(&shell, "convert - a.cells");
    assert!(
        message.contains("cannot hold the rule or the states above 1"),
        "{message}"
    );
}

#[test]
fn the_format_option_overrides_the_suffix() {
    let shell = Shell::new().with_input("2o!");
    assert_eq!(
        shell.output("convert - - --format life106"),
        "#Life 1.06\n0 0\n1 0\n"
    );
    shell.output("convert - a.dat --format cells");
    assert_eq!(shell.read("a.dat"), "!\nOO\n");
}

#[test]
fn an_apgcode_stands_for_a_pattern_unless_a_file_has_that_name() {
    let shell = Shell::new();
    assert_eq!(
        shell.output("convert xs4_33 - --format plaintext"),
        "!\nOO\nOO\n"
    );
    shell.assert_fails("convert xs4_33.rle -", "cannot read xs4_33.rle");
    shell.assert_fails("convert yl144_1_16_afb5f3db -", "holds no cells");
    shell.write("xs4_33", "3o!");
    assert_eq!(
        shell.output("convert xs4_33 - --format plaintext"),
        "!\nOOO\n"
    );
}

#[test]
fn a_file_that_cannot_be_read_leaves_no_output_behind() {
    let shell = Shell::new().with_input("x = 3, y = 3\nbo$2bo$3");
    shell.failure("convert - out.rle");
    assert_eq!(shell.file_names(), [""; 0]);
}
