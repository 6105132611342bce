//! Export all and Import all.

use lifeloom_workbench::protocol::{Command, Event, Notice, Preset, Source};
use lifeloom_workbench::storage::StoreError;

use crate::user::{GLIDER, User, notices, open};

/// A user with a blinker, and a later glider that has a name and a past.
fn collector() -> User {
    let mut user = User::with_file(b"3o!");
    user.import(&[b"#N Flier\n", GLIDER].concat());
    user.go_to("4");
    user.wait(10);
    user
}

fn export(user: &mut User) -> String {
    match &user.act(Command::ExportBoards)[..] {
        [Event::BoardsExported { text, left_out: 0 }] => text.clone(),
        events => panic!("expected a file, got {events:?}"),
    }
}

fn imported(added: u32, known: u32, damaged: u32) -> [Notice; 1] {
    [Notice::BoardsImported {
        added,
        known,
        damaged,
    }]
}

#[test]
fn every_board_arrives_in_another_browser_whole_in_order_and_once() {
    let file = export(&mut collector());
    let mut user = User::with_file(b"2o$2o!");
    assert_eq!(notices(&user.import(file.as_bytes())), imported(2, 0, 0));
    let resaved = format!("\u{feff}{}", file.replace('\n', "\r\n"));
    assert_eq!(notices(&user.import(resaved.as_bytes())), imported(0, 2, 0));
    assert_eq!(user.saved_populations(), [5, 3, 4]);

    let flier = user.my_boards().remove(0);
    assert_eq!(flier.name.as_deref(), Some("Flier"));
    user.act(open(Source::Saved { board: flier.id }));
    user.expect(&["....", "..O.", "...O", ".OOO"]);
    user.send(Command::Reset);
    user.expect(&[".O.", "..O", "OOO"]);
}

#[test]
fn work_that_could_not_be_saved_is_exported() {
    let mut user = collector();
    user.store.borrow_mut().fault = Some(StoreError::Full);
    user.import(b"2o$2o!");
    let file = export(&mut user);
    assert_eq!(
        notices(&user.import(file.as_bytes())),
        [Notice::StorageFull]
    );

    let mut user = User::at(Preset::Plane);
    user.import(file.as_bytes());
    assert_eq!(user.saved_populations(), [4, 5, 3]);
}

#[test]
fn a_damaged_file_gives_its_whole_boards_and_counts_the_others() {
    let file = export(&mut collector());
    let second = file.rfind("{\"version\"").unwrap();
    for text in [
        &file[..file.len() - 20],
        &file[..second],
        &file.replacen("[M2]", "[M3]", 1),
    ] {
        let mut user = User::at(Preset::Plane);
        assert_eq!(notices(&user.import(text.as_bytes())), imported(1, 0, 1));
    }
    let later = file.replace("boards 1", "boards 2");
    let events = User::at(Preset::Plane).import(later.as_bytes());
    assert_eq!(notices(&events), [Notice::UnreadableBoardsFile]);
}

#[test]
fn a_file_of_boards_of_version_1_opens_whole() {
    let mut user = User::at(Preset::Plane);
    let events = user.import(include_bytes!("../fixtures/boards-file-v1.txt"));
    assert_eq!(notices(&events), imported(1, 0, 0));
    user.act(open(Source::Home));
    user.expect(&["......OO", "......OO", "...O....", "....O...", "..OOO..."]);
}
