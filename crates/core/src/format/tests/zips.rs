//! Zip files. The command line's tests read ones that another program made.

use std::io::Write;

use super::*;

const GLIDER_RLE: &[u8] = b"x = 3, y = 3\nbo$2bo$3o!";

/// A zip whose members are stored as they are.
fn zip(members: &[(&str, &[u8])]) -> Vec<u8> {
    let mut file = Vec::new();
    let mut archive = rawzip::ZipArchiveWriter::new(&mut file);
    for &(path, bytes) in members {
        let (mut entry, config) = archive.new_file(path).start().unwrap();
        let mut writer = config.wrap(&mut entry);
        writer.write_all(bytes).unwrap();
        let descriptor = writer.finish().unwrap().1;
        entry.finish(descriptor).unwrap();
    }
    archive.finish().unwrap();
    file
}

fn member(file: &[u8], name: &str) -> Result<Pattern, Problem> {
    let member = Some(name.to_owned());
    let reading = read_with(
        file,
        &ReadOptions {
            member,
            ..ReadOptions::default()
        },
    );
    Ok(reading.map_err(|error| error.problem)?.document.pattern)
}

#[test]
fn a_zips_only_pattern_opens_under_the_zips_rule_file() {
    let file = zip(&[
        ("ReadMe", GLIDER_RLE),
        ("__MACOSX/._cell", GLIDER_RLE),
        ("run.lua", GLIDER_RLE),
        ("photo.png", b"\x89PNG\r\n\x1a\n\0\0"),
        ("cell", b"x = 1, y = 1, rule = Fade\nA!"),
        ("rules/Fade.rule", fade_rule(7).as_bytes()),
    ]);
    assert_eq!(lone_cell_under(&document(file).rule), 7);
}

#[test]
fn of_rule_files_with_one_name_the_nearest_to_the_pattern_is_used() {
    let cell = b"x = 1, y = 1, rule = Fade\nA!";
    let file = zip(&[
        ("Fade.rule", fade_rule(2).as_bytes()),
        ("a/Fade.rule", fade_rule(3).as_bytes()),
        ("a/old/Fade.rule", fade_rule(4).as_bytes()),
        ("b/rules/Fade.rule", fade_rule(5).as_bytes()),
        ("a/cell.rle", cell),
        ("b/cell.rle", cell),
        ("c/cell.rle", cell),
    ]);
    for (folder, state) in [("a", 3), ("b", 5), ("c", 2)] {
        let options = ReadOptions {
            member: Some(format!("{folder}/cell.rle")),
            ..ReadOptions::default()
        };
        let rule = read_with(&file, &options).unwrap().document.rule;
        assert_eq!(lone_cell_under(&rule), state);
    }
}

#[test]
fn one_of_several_patterns_is_taken_by_its_path_or_its_name() {
    let file = zip(&[
        ("ships/glider.rle.gz", &gzip(GLIDER_RLE)),
        ("bar.cells", b"OOO"),
    ]);
    let paths = vec!["bar.cells".to_owned(), "ships/glider.rle.gz".to_owned()];
    let several = Problem::SeveralPatterns(paths.clone());
    assert_eq!(read(&file).unwrap_err().problem, several);
    assert_eq!(member(&file, "bar.cells"), Ok(draw("OOO")));
    assert_eq!(member(b"OOO", "bar.cells"), Err(Problem::NotAZip));
    assert_eq!(member(&file, "glider.rle.gz"), Ok(draw(GLIDER)));
    assert_eq!(member(&file, "ships/glider.rle.gz"), Ok(draw(GLIDER)));
    assert_eq!(
        member(&file, "x"),
        Err(Problem::NoSuchMember("x".into(), paths))
    );
}

#[test]
fn a_zip_with_any_byte_changed_or_cut_off_gives_its_cells_or_an_error() {
    let file = zip(&[("glider.rle", GLIDER_RLE)]);
    assert_eq!(read(&zip(&[])).unwrap_err().problem, Problem::ZipArchive);
    for at in 4..file.len() {
        assert_eq!(error_message(&file[..at]), "the zip is damaged or cut off");
        let mut changed = file.clone();
        changed[at] ^= 0x11;
        if let Ok(reading) = read(&changed) {
            assert_eq!(reading.document.pattern, draw(GLIDER), "{at}");
        }
    }
}

#[test]
fn a_zip_that_unpacks_past_the_limit_is_refused() {
    let spaces = gzip(vec![b' '; 1 << 20]).repeat(65);
    let file = zip(&[("a.gz", &spaces), ("b.gz", &spaces)]);
    assert_eq!(read(&file).unwrap_err().problem, Problem::ZipTooLarge);
}
