use lifeloom_workbench::protocol::{
    Command, Event, FileFormat, FileLoss, FileProblem, Notice, Preset,
};

use crate::user::{GLIDER, User, notices, rename};

#[test]
fn a_file_opened_during_a_run_replaces_the_cells_the_rule_and_the_generation() {
    let mut user = User::at(Preset::Plane);
    user.wait(1000);
    assert_ne!(user.generation(), "0");

    user.workbench
        .import(b"#CXRLE Pos=0,1\nx = 2, y = 1, rule = B2/S\n2o!");
    user.wait(1000);
    assert_eq!(user.generation(), "0");
    user.expect(&["..", "OO"]);
    // In Life, a domino would die.
    user.go_to("1");
    user.expect(&["OO", "..", "OO"]);
}

#[test]
fn a_paste_on_an_empty_board_opens_with_its_rule() {
    let text = "x = 2, y = 1, rule = B2/S\n2o!";
    let mut user = User::at_empty_plane();
    assert!(matches!(user.paste(text)[..], [Event::Opened { .. }]));
    assert_eq!(user.status().rule.text, "B2/S");
    user.expect(&["OO"]);

    let mut user = User::at_table(4, 3);
    assert_eq!(user.paste(text), []);
    assert_eq!(user.status().rule.text, "B2/S");
    user.expect(&["....", ".OO.", "...."]);
}

#[test]
fn a_bad_paste_is_refused_with_its_place() {
    let mut user = User::with_file(GLIDER);
    let events = user.paste("x = 3, y = 1\no?o!");
    let [
        Event::Notice {
            notice: Notice::BadFile {
                problem, position, ..
            },
        },
    ] = &events[..]
    else {
        panic!("{events:?}");
    };
    assert_eq!(
        (problem, *position),
        (&FileProblem::Unexpected { found: '?' }, Some((2, 2)))
    );
    assert_eq!(user.status().paste, None);
}

#[test]
fn an_export_says_what_its_format_loses_and_when_it_is_too_long() {
    let mut user = User::with_file(b"#N Pair\nx = 2, y = 1, rule = B2/S\n2o!");
    let format = FileFormat::Plaintext;
    for (max_bytes, text, losses) in [
        (None, Some("!Name: Pair\nOO\n".into()), vec![FileLoss::Rule]),
        (Some(5), None, vec![]),
    ] {
        let events = user.act(Command::Export { format, max_bytes });
        assert_eq!(
            events,
            [Event::Exported {
                format,
                text,
                losses
            }]
        );
    }
}

#[test]
fn a_paste_that_names_no_rule_keeps_the_boards() {
    for grid in ["", ":T20,20"] {
        for (text, rule) in [
            ("2o!", "B36/S23"),
            ("x = 2, y = 1\n2o!", "B36/S23"),
            ("OO\n", "B36/S23"),
            ("x = 2, y = 1, rule = B3/S23\n2o!", "B3/S23"),
        ] {
            let mut user = User::at_empty_plane();
            user.set_rule(&format!("B36/S23{grid}"));
            assert_eq!(notices(&user.paste(text)), []);
            let status = user.status();
            assert_eq!(
                (&status.rule.text[..], &status.rule.suffix[..]),
                (rule, grid)
            );
            assert_eq!(status.population, 2.into());
        }
    }
}

#[test]
fn a_paste_fills_an_empty_named_board_with_its_phase_and_credit() {
    let mut user = User::at_empty_plane();
    user.act(rename(&user.board.clone(), "Mine"));
    user.paste("#CXRLE Gen=7\n#N Theirs\n#O Someone\nx = 2, y = 1, rule = B03/S23\n2o!");
    let [board] = user.my_boards().try_into().unwrap();
    assert_eq!(board.name.as_deref(), Some("Mine"));
    assert_eq!((board.population, board.generation), (2.into(), 7.into()));
    let (format, max_bytes) = (FileFormat::Rle, None);
    let exported = user.act(Command::Export { format, max_bytes });
    assert!(format!("{exported:?}").contains("#O Someone"));
}

#[test]
fn a_paste_on_a_board_whose_cells_have_died_does_not_replace_its_past() {
    let mut user = User::at_table(9, 9);
    user.stroke(&[(0, 0), (1, 0)]);
    user.send(Command::Step);
    user.paste("3o!");
    assert!(user.status().paste.is_some());
    user.send(Command::Reset);
    user.expect(&["OO"]);
}
