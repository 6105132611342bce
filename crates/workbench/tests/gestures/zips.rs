//! Opening the patterns of a zip.

use flate2::Crc;
use lifeloom_workbench::protocol::{Command, Event, FileProblem, Notice};

use crate::user::{FUSE, GLIDER, SPARK_RULE, User, notices};

/// A zip of stored members, as PKWARE's APPNOTE lays it out.
fn zip(members: &[(&str, &str)]) -> Vec<u8> {
    let [two, four] =
        [2, 4].map(|bytes| move |number: usize| number.to_le_bytes()[..bytes].to_vec());
    let (mut zip, mut directory) = (Vec::new(), Vec::new());
    for (path, text) in members {
        let mut crc = Crc::new();
        crc.update(text.as_bytes());
        let (path, text, size) = (path.as_bytes(), text.as_bytes(), four(text.len()));
        let header = [
            &two(20)[..],
            &[0; 8],
            &four(crc.sum() as usize),
            &size,
            &size,
            &two(path.len()),
            &[0; 2],
        ]
        .concat();
        directory.extend(
            [
                b"PK\x01\x02\x14\0",
                &header[..],
                &[0; 10],
                &four(zip.len()),
                path,
            ]
            .concat(),
        );
        zip.extend([b"PK\x03\x04", &header[..], path, text].concat());
    }
    let (count, size, start) = (two(members.len()), four(directory.len()), four(zip.len()));
    [
        &zip[..],
        &directory,
        b"PK\x05\x06\0\0\0\0",
        &count,
        &count,
        &size,
        &start,
        &[0; 2],
    ]
    .concat()
}

fn choose(index: u32) -> Command {
    Command::ChooseFromZip { index }
}

#[test]
fn the_only_pattern_of_a_zip_opens_under_the_zips_rule() {
    let file = zip(&[
        ("fuse.rle", FUSE),
        ("Rules/Spark.rule", SPARK_RULE),
        ("ReadMe", "3o!"),
    ]);
    let mut user = User::with_file(&file);
    user.reopened().expect_fuse_to_burn();
    user.expect_fuse_to_burn();
}

#[test]
fn one_of_several_patterns_is_chosen_and_names_its_board() {
    let mut user = User::with_file(GLIDER);
    let file = zip(&[
        ("more/fuse.rle", FUSE),
        ("blinker.rle", "3o!"),
        ("Spark.rule", SPARK_RULE),
    ]);
    let paths = vec!["blinker.rle".into(), "more/fuse.rle".into()];
    assert_eq!(user.import(&file), [Event::ZipListed { paths }]);
    assert_eq!(user.refusal(choose(2)), Notice::NoSuchBoard);
    user.expect(&[".O.", "..O", "OOO"]);

    let events = user.act(choose(1));
    let [Event::Opened { board, .. }] = &events[..] else {
        panic!("{events:?}")
    };
    assert_eq!(board.name.as_deref(), Some("fuse"));
    user.expect_fuse_to_burn();
}

#[test]
fn after_a_refusal_another_pattern_can_be_chosen_or_the_rule_be_given() {
    let mut user = User::with_file(GLIDER);
    user.import(&zip(&[("a.rle", "x = 1, y = 1\n0o!"), ("b.rle", FUSE)]));
    assert!(matches!(user.refusal(choose(0)), Notice::BadFile { .. }));
    assert!(matches!(
        user.refusal(choose(1)),
        Notice::MissingRule { .. }
    ));
    user.import(SPARK_RULE.as_bytes());
    user.expect_fuse_to_burn();
}

#[test]
fn a_zip_that_is_cut_off_or_has_no_pattern_is_refused() {
    let mut user = User::with_file(GLIDER);
    let whole = zip(&[("notes.txt", "Hello")]);
    for (file, expected) in [
        (&whole[..], FileProblem::ZipArchive),
        (&whole[..40], FileProblem::Damaged),
    ] {
        let refusal = notices(&user.import(file));
        assert!(matches!(&refusal[..], [Notice::BadFile { problem, .. }] if *problem == expected));
    }
}
