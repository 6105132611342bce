//! Giving rule files to the page, and taking them along in boards, links and copies.

use lifeloom_core::format::RuleLibrary;
use lifeloom_workbench::Settings;
use lifeloom_workbench::protocol::FileIntent::{KeepRule, Open};
use lifeloom_workbench::protocol::{
    Cell, Command, Event, FileFormat, FileProblem, Notice, PasteMode, Preset, RuleFamily,
    RuleFileFault, RuleMistake, Source, Tool,
};

use crate::sharing::{share, visit};
use crate::user::{FUSE, GLIDER, SPARK_RULE, User, notices, open, set_rule};

fn with_fuse() -> User {
    User::with_file(format!("{FUSE}{SPARK_RULE}").as_bytes())
}

/// Another rule of the same name, whose sparks leave no ash.
fn clean_spark() -> String {
    SPARK_RULE.replace("2,a,b,c,d,3", "2,a,b,c,d,0")
}

/// A user of a host that has `Spark.rule` in a folder.
fn with_folder() -> User {
    let mut rules = RuleLibrary::default();
    rules.add_folder("/my/rules", |file| {
        Ok((file == "Spark.rule").then(|| SPARK_RULE.into()))
    });
    User::with(Settings::new(1, 256 << 20).with_rules(rules), Preset::Plane)
}

#[track_caller]
fn mistake(events: &[Event]) -> RuleMistake {
    match &notices(events)[..] {
        [Notice::MissingRule { mistake, .. } | Notice::BadRuleFile { mistake, .. }] => {
            mistake.clone()
        }
        _ => panic!("expected a missing or faulty file, got {events:?}"),
    }
}

fn missing(file: &str, folders: &[&str]) -> RuleMistake {
    RuleMistake::NoSuchFile {
        file: file.into(),
        folders: folders.iter().map(|&it| it.into()).collect(),
    }
}

fn stored_text(user: &User) -> String {
    user.store.borrow().files[&user.board.parse().unwrap()]
        .0
        .clone()
}

#[test]
fn a_rule_file_may_stand_below_its_pattern_or_above_it() {
    for text in [
        format!("{FUSE}\n{SPARK_RULE}"),
        format!("{SPARK_RULE}\n#C A fuse\n{FUSE}"),
    ] {
        User::with_file(text.as_bytes()).expect_fuse_to_burn();
        User::with_file(text.replace('\n', "\r\n").as_bytes()).expect_fuse_to_burn();
    }
}

#[test]
fn the_page_is_told_the_colours_and_the_names_of_the_states() {
    let rule = with_fuse().status().rule;
    assert_eq!((rule.family, rule.has_file), (RuleFamily::File, true));
    assert_eq!(rule.colours[1..], [[200, 120, 40], [255, 0, 0], [255; 3]]);
    assert_eq!(rule.state_names, ["", "fuse", "<b>spark</b>", ""]);
}

#[test]
fn a_pattern_names_its_missing_rule_file_and_opens_when_that_is_given() {
    let mut user = User::with_file(GLIDER);
    assert_eq!(
        mistake(&user.give(Open, "My fuse", FUSE)),
        missing("Spark.rule", &[])
    );
    let other = SPARK_RULE.replace("Spark", "Other");
    let name = "Other".into();
    assert_eq!(
        user.give(KeepRule, "Other.rule", &other),
        [Event::RuleFileKept { name }]
    );
    user.expect(&[".O.", "..O", "OOO"]);

    let events = user.give(Open, "Spark (1).rule", SPARK_RULE);
    let [Event::Opened { board, .. }] = &events[..] else {
        panic!("{events:?}")
    };
    assert_eq!(board.name.as_deref(), Some("My fuse"));
    user.expect_fuse_to_burn();
}

#[test]
fn a_pattern_that_has_more_states_than_the_given_rule_is_refused() {
    let mut user = User::with_file(GLIDER);
    user.import(b"x = 1, y = 1, rule = Spark\nE!");
    let refusal = notices(&user.import(SPARK_RULE.as_bytes()));
    let state = FileProblem::NoSuchState { state: 5 };
    assert!(matches!(&refusal[..], [Notice::BadFile { problem, .. }] if *problem == state));
}

#[test]
fn a_bare_table_is_known_by_its_name_and_may_share_colours() {
    let mut user = User::with_file(GLIDER);
    let (_, table) = SPARK_RULE.split_once("@TABLE\n").unwrap();
    let (table, looks) = table.split_at(table.find("@COLORS").unwrap());
    user.give(
        KeepRule,
        "Spark-shared.rule",
        &format!("@RULE Spark-shared\n{looks}"),
    );
    user.give(KeepRule, "Spark-old.table", table);
    user.import(FUSE.replace("Spark", "Spark-old").as_bytes());
    user.expect_fuse_to_burn();
}

#[test]
fn a_faulty_rule_file_gets_its_line_and_its_cause_and_is_not_kept() {
    let mut user = with_fuse();
    let faulty = SPARK_RULE.replace("2,a,b,c,d,3", "2,a,b,c,z,3");
    let fault = |file: &str, line| RuleMistake::FaultyFile {
        file: file.into(),
        line: Some(line),
        fault: RuleFileFault::UnknownVariable { word: "z".into() },
    };
    assert_eq!(
        mistake(&user.import(faulty.as_bytes())),
        fault("Spark.rule", 14)
    );
    assert_eq!(
        mistake(&user.paste(&format!("{FUSE}{faulty}"))),
        fault("@RULE", 16)
    );
    user.import(FUSE.as_bytes());
    user.expect_fuse_to_burn();
}

#[test]
fn a_rule_file_by_itself_opens_an_empty_board_to_draw_on() {
    let mut user = User::with_file(GLIDER);
    assert!(matches!(user.paste(SPARK_RULE)[..], [Event::Opened { .. }]));
    user.stroke(&[(0, 0), (4, 0)]);
    user.use_tool(Tool::Draw, Some(2), &[(0, 0)]);
    user.expect_fuse_to_burn();
    assert_eq!(user.saved_populations(), [5, 5]);
}

#[test]
fn an_empty_table_board_takes_a_rule_file_and_keeps_its_grid() {
    let mut user = User::at_table(9, 7);
    assert!(matches!(
        user.paste(SPARK_RULE)[..],
        [Event::RuleChanged { .. }]
    ));
    assert_eq!(
        (user.status().rule.text, user.grid_size()),
        ("Spark".into(), (9, 7))
    );
}

#[test]
fn a_new_version_of_the_boards_rule_keeps_its_cells_and_can_be_undone() {
    for is_chosen_in_dialog in [false, true] {
        let mut user = with_fuse();
        if is_chosen_in_dialog {
            user.give(KeepRule, "Spark.rule", &clean_spark());
            user.act(set_rule("Spark"));
        } else {
            user.give(Open, "Spark.rule", &clean_spark());
        }
        user.go_to("2");
        user.expect(&["..2OO"]);
        user.send(Command::Undo);
        user.send(Command::Undo);
        user.expect_fuse_to_burn();
    }
}

#[test]
fn a_new_version_of_the_rule_runs_from_the_last_edit_and_says_so() {
    let mut user = with_fuse();
    user.go_to("3");
    let generation = 0.into();
    let events = user.import(clean_spark().as_bytes());
    assert_eq!(notices(&events), [Notice::NewRuleVersion { generation }]);
    user.go_to("1");
    user.send(Command::Reset);
    user.go_to("2");
    user.expect(&["..2OO"]);
}

#[test]
fn a_new_version_that_lacks_a_state_of_the_board_is_refused() {
    let mut user = with_fuse();
    let events =
        user.import(b"@RULE Spark\n@TABLE\nn_states:2\nneighborhood:Moore\nsymmetries:none");
    assert!(matches!(
        notices(&events)[..],
        [Notice::RuleWouldDrop { .. }]
    ));
    user.expect_fuse_to_burn();
}

#[test]
fn applying_the_boards_rule_again_reads_its_file_again() {
    let mut user = with_folder();
    user.import(format!("{FUSE}{}", clean_spark()).as_bytes());
    user.act(set_rule("Spark"));
    user.expect_fuse_to_burn();
}

#[test]
fn a_boards_rule_can_be_named_with_another_grid_and_after_another_rule() {
    let mut user = with_fuse().reopened();
    assert_eq!(user.set_rule("Spark：T20,20").suffix, ":T20,20");
    user.insist_on_rule("Life");
    user.set_rule("Spark");
    user.use_tool(Tool::Draw, Some(2), &[(0, 0)]);
    user.expect_fuse_to_burn();
}

#[test]
fn the_hosts_folders_are_searched_and_named() {
    let mut user = with_folder();
    let events = user.import(b"x = 1, y = 1, rule = Codd\nA!");
    assert_eq!(mistake(&events), missing("Codd.rule", &["/my/rules"]));
    user.import(FUSE.as_bytes());
    user.expect_fuse_to_burn();
}

#[test]
fn a_rule_from_a_folder_travels_to_tabs_that_lack_the_folder() {
    let mut user = with_folder();
    user.import(FUSE.as_bytes());
    user.reopened().expect_fuse_to_burn();

    let link = share(&mut user).unwrap();
    assert!(link.address.contains("#v2."));
    visit(&link.address).0.expect_fuse_to_burn();
    User::with_file(link.file.as_bytes()).expect_fuse_to_burn();
    User::with_file(user.copy(Command::Copy).as_bytes()).expect_fuse_to_burn();
    for format in [FileFormat::Rle, FileFormat::Macrocell] {
        let events = user.act(Command::Export {
            format,
            max_bytes: None,
        });
        let [
            Event::Exported {
                text: Some(text), ..
            },
        ] = &events[..]
        else {
            panic!("{events:?}")
        };
        User::with_file(text.as_bytes()).expect_fuse_to_burn();
    }

    let events = user.act(Command::ExportBoards);
    let [Event::BoardsExported { text, .. }] = &events[..] else {
        panic!("{events:?}")
    };
    let mut stranger = User::at(Preset::Plane);
    stranger.import(text.as_bytes());
    stranger.act(open(Source::Home));
    stranger.expect_fuse_to_burn();
}

#[test]
fn a_paste_keeps_its_states_under_the_boards_own_rule() {
    for text in ["x = 2, y = 1, rule = Spark\nCB!", "x = 2, y = 1\nCB!"] {
        let mut user = with_fuse().reopened();
        assert_eq!(user.paste(text), []);
        user.send(Command::MovePaste {
            centre: Cell::new(1, 1),
        });
        user.send(Command::PlacePaste {
            mode: PasteMode::Or,
            keep: false,
        });
        user.expect(&["2OOOO", "32..."]);
    }
}

#[test]
fn a_saved_board_has_each_of_its_rule_files_once_and_replays_under_each() {
    let mut user = with_fuse();
    user.go_to("1");
    user.stroke(&[(5, 0)]);
    user.go_to("2");
    user.stroke(&[(6, 0)]);
    user.import(clean_spark().as_bytes());
    user.go_to("3");
    user.wait(60_000);
    assert_eq!(stored_text(&user).matches("@RULE").count(), 2);

    let mut user = user.reopened();
    user.expect(&["33.2OOO"]);
    user.send(Command::Reset);
    user.go_to("1");
    user.expect(&["32OOOO"]);
}

#[test]
fn boards_and_links_without_a_rule_file_stay_at_version_1() {
    for rule in ["WireWorld", "LifeSuper", "Bosco"] {
        let mut user = User::with_file(format!("x = 1, y = 1, rule = {rule}\nA!").as_bytes());
        assert!(stored_text(&user).starts_with(r#"{"version":1,"#));
        assert!(!stored_text(&user).contains("rule_file"));
        assert!(share(&mut user).unwrap().address.contains("#v1."));
    }
    assert!(stored_text(&with_fuse()).starts_with(r#"{"version":2,"#));
}

#[test]
fn a_board_of_version_2_opens_whole() {
    let mut user = User::at(Preset::Plane);
    let (id, file) = (
        "00000000000000a2".parse().unwrap(),
        include_str!("../fixtures/board-v2.txt"),
    );
    user.store.borrow_mut().files.insert(id, (file.into(), 1));
    user.act(open(Source::Home));
    user.expect(&["332OO"]);
    assert_eq!(user.status().rule.suffix, ":T20,10");
    user.send(Command::Reset);
    user.expect(&["2OOOO"]);
    user.expect_fuse_to_burn();
}

#[test]
fn a_board_whose_rule_file_is_damaged_or_gone_is_left_alone() {
    let file = include_str!("../fixtures/board-v2.txt");
    for (sound, damaged) in [
        ("n_states:4", "n_states:3"),
        ("rule_file\":0", "rule_file\":1"),
    ] {
        let mut user = User::at(Preset::Plane);
        let id = "00000000000000a2".parse().unwrap();
        user.store
            .borrow_mut()
            .files
            .insert(id, (file.replace(sound, damaged), 1));
        assert_eq!(
            notices(&user.act(open(Source::Home))),
            [Notice::UnreadableBoard]
        );
    }
}

#[test]
fn links_of_version_2_open() {
    for line in include_str!("../fixtures/links-v2.txt").lines() {
        visit(line.split_once(' ').unwrap().1)
            .0
            .expect_fuse_to_burn();
    }
}
