//! Where a pattern's rule file is found, and when it is written with the pattern.

use super::*;

const CELL: &str = "x = 1, y = 1, rule = Fade\nA!\n";

/// Folders called 1, 2 and so on, with these files.
fn folders(folders: &[&[(&str, &str)]]) -> ReadOptions {
    let mut options = ReadOptions::default();
    for (number, files) in (1..).zip(folders) {
        let files = Vec::from_iter(files.iter().map(|it| (it.0.to_owned(), it.1.to_owned())));
        options.rules.add_folder(&number.to_string(), move |name| {
            let file = files.iter().find(|file| file.0 == name);
            Ok(file.map(|file| file.1.clone().into_bytes()))
        });
    }
    options
}

fn rule_of(text: &str, options: &ReadOptions) -> Result<Rule, String> {
    let reading = read_with(text.as_bytes(), options).map_err(|error| error.to_string())?;
    Ok(reading.document.rule)
}

#[test]
fn the_patterns_own_rule_file_comes_first_and_then_each_folder() {
    let (second, third) = (fade_rule(2), fade_rule(3));
    let options = folders(&[&[], &[("Fade.rule", &second)], &[("Fade.rule", &third)]]);
    assert_eq!(lone_cell_under(&rule_of(CELL, &options).unwrap()), 2);
    let post = format!("{CELL}\n{}", fade_rule(4));
    assert_eq!(lone_cell_under(&rule_of(&post, &options).unwrap()), 4);
    assert_eq!(lone_cell_under(&document(gzip(&post)).rule), 4);
    assert_eq!(
        lone_cell_under(&document(post.replace('\n', "\r\n")).rule),
        4
    );
}

#[test]
fn a_rule_file_may_stand_anywhere_in_a_post() {
    let rule = fade_rule(4).replace("@TABLE", "An example:\nx = 2, y = 1\n2o!\n@TABLE") + "\n";
    let cell = format!("#CXRLE Gen=7\n{CELL}");
    for post in [
        format!("{rule}{cell}"),
        format!("Try this rule.\n{rule}\n{cell}"),
        format!("[code]{rule}{cell}[/code]"),
        format!("[code]{cell}{rule}[/code]"),
        format!("[code]\n{cell}[/code]\nThe rule:\n[code]\n{rule}[/code]"),
        format!("The rule:\n```\n{rule}```\nA cell:\n```\n{cell}```"),
        format!("[code]{rule}[/code]\n{cell}"),
    ] {
        let Reading {
            document, warnings, ..
        } = read(post.as_bytes()).expect(&post);
        let found = (
            lone_cell_under(&document.rule),
            document.generation,
            warnings,
        );
        assert_eq!(found, (4, 7u8.into(), vec![]), "{post}");
        assert_eq!(document.pattern.population(), 1u8.into());
    }
    for text in [format!("[code]{}[/code]", fade_rule(4)), rule] {
        assert_eq!(
            read(text.as_bytes()).unwrap_err().problem,
            Problem::RuleFile
        );
    }
}

#[test]
fn a_rule_that_is_asked_for_is_the_callers_file_before_the_patterns_and_that_before_a_folders() {
    let post = format!("{CELL}{}", fade_rule(4));
    let mut options = folders(&[&[("Fade.rule", &fade_rule(2))]]);
    options.rule = Some("Fade:T9,9".into());
    assert_eq!(lone_cell_under(&rule_of(&post, &options).unwrap()), 4);
    options.rules.add_file("Fade.rule", fade_rule(3).into());
    assert_eq!(lone_cell_under(&rule_of(&post, &options).unwrap()), 3);
}

#[test]
fn a_file_of_colours_restyles_a_built_in_rule() {
    let options = folders(&[&[("WireWorld.rule", "@RULE WireWorld\n@COLORS\n3 0 255 0")]]);
    let rule = options.rules.parse("WireWorld").unwrap();
    assert_eq!(rule.colours().unwrap()[3], [0, 255, 0]);
    assert_eq!(lone_cell_under(&rule), 2);
}

#[test]
fn a_rule_file_that_the_pattern_does_not_name_is_ignored() {
    let reading = read(format!("x = 1, y = 1\no!\n{}", fade_rule(9)).as_bytes()).unwrap();
    assert_eq!(
        (reading.document.rule, reading.warnings),
        (Rule::default(), vec![])
    );
}

#[test]
fn a_missing_rule_file_is_named_with_where_it_was_looked_for() {
    let message = rule_of(CELL, &folders(&[&[], &[]])).unwrap_err();
    assert!(
        message.ends_with("Fade.rule is not in 1, or 2"),
        "{message}"
    );
}

#[test]
fn a_faults_line_is_counted_in_the_file_that_holds_it() {
    let in_folder = rule_of(CELL, &folders(&[&[("Fade.rule", &fade_rule(9))]])).unwrap_err();
    assert!(in_folder.contains("1/Fade.rule, line 6:"), "{in_folder}");
    let attached = error_message(format!("{CELL}{}", fade_rule(9)));
    assert!(
        attached.contains("line 8: there is no state 9"),
        "{attached}"
    );
}

#[test]
fn looks_come_from_an_earlier_file_without_a_table_or_from_a_shared_file() {
    let (own, shared) = (
        "@RULE Fade-b\n@COLORS\n1 1 2 3",
        "@COLORS\n1 9 9 9\n@NAMES\n1 head",
    );
    let later = [
        ("Fade-b.rule", &*fade_rule(2)),
        ("Fade-shared.rule", shared),
    ];
    let rule = (folders(&[&[("Fade-b.rule", own)], &later])
        .rules
        .parse("Fade-b"))
    .unwrap();
    assert_eq!(rule.colours().unwrap()[1], [1, 2, 3]);
    assert_eq!(rule.state_name(1), Some("head"));
}

#[test]
fn an_old_table_file_is_a_bare_table() {
    let table = fade_rule(5).replace("@RULE Fade\n@TABLE\n", "");
    let rule = rule_of(CELL, &folders(&[&[("Fade.table", &table)]])).unwrap();
    assert_eq!(lone_cell_under(&rule), 5);
}

#[test]
fn a_rule_file_is_written_after_a_pattern_unless_a_folder_has_it() {
    let options = folders(&[&[("Fade.rule", &fade_rule(2))]]);
    let mut cell = read_with(CELL.as_bytes(), &options).unwrap().document;
    assert!(!written(&cell, Format::Rle).0.contains("@RULE"));
    cell.rule = cell.rule.with_file_attached();
    for format in [Format::Rle, Format::Macrocell] {
        let copy = document(written(&cell, format).0);
        assert_eq!((&copy.rule, &copy.pattern), (&cell.rule, &cell.pattern));
    }
}
