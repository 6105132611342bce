//! Files as editors save them and people paste them: encodings, line ends, look-alike characters,
//! titles and code blocks.

use super::*;

/// A glider in each format, with the rule B36/S23 where the format can name one.
const CLEAN_FILES: [&str; 10] = [
    "#CXRLE Pos=-3,4 Gen=9\n#C Flies.\nx = 3, y = 3, rule = B36/S23\nbo$2bo$\n3o!\n",
    "bo$2bo$3o!\n",
    "!Name: Glider\n.O.\n..O\nOOO\n",
    "!\n.O\n2.O\n3O\n",
    ".*.\n..*\n***\n",
    "#Life 1.05\n#R 23/36\n#P -1 -1\n.*\n..*\n***\n",
    "#Life 1.06\n0 -1\n1 0\n-1 1\n0 1\n1 1\n",
    "[M2] (any)\n#R B36/S23\n#G 7\n.*$..*$***$\n4 0 0 0 1\n",
    "#MCell 4.20\n#RULE 23/36\n#BOARD 9x9\n#WRAP 1\n#L .A$..A$\n#L 3A\n",
    "xq4_153\n",
];

#[track_caller]
fn assert_reads_like_the_clean_file<T: AsRef<[u8]>>(change: impl Fn(&str) -> T) {
    let contents = |file: Document| (file.pattern, file.rule, file.generation);
    for clean in CLEAN_FILES {
        let changed = change(clean);
        let shown = String::from_utf8_lossy(changed.as_ref());
        let reading = read(changed.as_ref()).unwrap_or_else(|error| panic!("{shown:?}: {error}"));
        assert_eq!(
            reading.document.pattern.population(),
            5u8.into(),
            "{shown:?}"
        );
        assert_eq!(
            contents(reading.document),
            contents(document(clean)),
            "{shown:?}"
        );
    }
}

#[test]
fn line_ends_do_not_matter() {
    for end in ["\r\n", "\r", "\r\r\n", " \t\n", "\u{2028}"] {
        assert_reads_like_the_clean_file(|text| text.replace('\n', end));
    }
    assert_reads_like_the_clean_file(|text| text.trim_end().to_owned());
    assert_reads_like_the_clean_file(|text| format!("\n \n{text}\n\n\u{1a}"));
}

#[test]
fn encodings_do_not_matter() {
    let marked = |text: &str| format!("\u{feff}{text}");
    assert_reads_like_the_clean_file(marked);
    assert_reads_like_the_clean_file(|text| gzip(marked(text)));
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        assert_reads_like_the_clean_file(|text| {
            Vec::from_iter(marked(text).encode_utf16().flat_map(order))
        });
    }
    for order in [u32::to_le_bytes, u32::to_be_bytes] {
        assert_reads_like_the_clean_file(|text| {
            Vec::from_iter(marked(text).chars().flat_map(|c| order(c.into())))
        });
    }
}

#[test]
fn indentation_does_not_matter() {
    for indent in ["    ", "\t", "\u{a0}\u{a0}", "\u{3000}", "\u{200b}"] {
        assert_reads_like_the_clean_file(|text| {
            String::from_iter(text.lines().map(|line| format!("{indent}{line}\n")))
        });
    }
}

#[test]
fn characters_that_look_like_ascii_are_read_as_ascii() {
    let full_width = |c: char| match c {
        '!'..='~' => char::from_u32(u32::from(c) + 0xfee0).unwrap(),
        _ => c,
    };
    assert_reads_like_the_clean_file(|text| String::from_iter(text.chars().map(full_width)));
    assert_reads_like_the_clean_file(|text| text.replace(' ', "\u{a0}").replace('-', "−"));
    assert_reads_like_the_clean_file(|text| {
        Vec::from_iter(
            text.bytes()
                .map(|byte| if byte == b' ' { 0xa0 } else { byte }),
        )
    });
    assert_eq!(document("!\n…O").pattern, draw("...O"));
}

#[test]
fn prose_keeps_its_own_punctuation() {
    let glider = document("#N 滑翔机（小）\nx＝3，y＝3\nbo$2bo$3o!\n你好，世界！");
    assert_eq!(glider.name.unwrap(), "滑翔机（小）");
    assert_eq!(glider.comments, ["你好，世界！"]);
}

#[test]
fn either_letter_case_is_read_or_named_as_the_cause() {
    let is_rle = |text: &str| text.contains("bo$");
    assert_reads_like_the_clean_file(|text| {
        if is_rle(text) {
            text.into()
        } else {
            text.to_uppercase()
        }
    });
    assert_reads_like_the_clean_file(|text| {
        text.to_lowercase()
            .replace(".a$..a$", ".A$..A$")
            .replace("3a", "3A")
    });
    for text in CLEAN_FILES.into_iter().filter(|text| is_rle(text)) {
        assert!(error_message(text.to_uppercase()).ends_with("write b and o in lower case"));
    }
}

#[test]
fn a_pattern_is_found_between_the_marks_of_a_post() {
    let posts = [
        ("[code]", "[/code]"),
        ("Look at this: [CODE=rle]\n", "[/CODE] Nice, no?"),
        ("# A glider\n\nIt costs $5.\n```rle\n", "```\nOOO\n"),
        ("~~~~\n", "~~~~"),
        ("```\n", ""),
        ("Try `", "` and see."),
        ("Not `B3/S23` or `bob`, but ``", "``."),
        ("Look: ```", "``` Nice, no?"),
        ("Look: ```rle\n", "```"),
        ("...\n!!! NEW !!!\n<ann> [code]", "[/code]"),
    ];
    for (before, after) in posts {
        assert_reads_like_the_clean_file(|text| format!("{before}{text}{after}"));
    }
    for text in ["`bo$2bo$3o!`", "```bo$2bo$3o!```", "Try `bo$2bo$3o`."] {
        assert_eq!(document(text).pattern, draw(GLIDER));
    }
    assert!(error_message("Hi,\nsee [code]2bo$k![/code]").starts_with("line 2, column 11: "));
}

#[test]
fn a_quoted_pattern_is_read_without_the_marks() {
    for mark in ["> ", ">", "> > ", ">>> "] {
        let quoted = |text: &str| String::from_iter(text.lines().map(|it| format!("{mark}{it}\n")));
        assert_reads_like_the_clean_file(quoted);
        assert_reads_like_the_clean_file(|text| {
            let post = quoted(&format!("Look:\n\n```\n{text}```"));
            format!("> Any news?\nAnn wrote:\n{post}\nNice!")
        });
    }
    assert_eq!(document("> O\n>\n> .O").pattern, draw("O\n\n.O"));
    let damaged = "> x = 3, y = 3\n> bo$k!";
    assert!(error_message(damaged).starts_with("line 2, column 6: "));
}

#[test]
fn nothing_above_a_header_is_taken_for_cells() {
    let rle = "#CXRLE Pos=-3,4\nx = 3, y = 3, rule = B36/S23\nbo$2bo$3o!";
    let macrocell = "[M2]\n#R B36/S23\n.*$..*$***$\n4 0 0 0 1";
    for above in [
        "...",
        "!!! NEW !!!",
        "1 2",
        "bob",
        "boo!",
        "<name> look",
        "> Is there one in HighLife?",
        "it`s the `glider' in `B36/S23`",
    ] {
        for (file, x, y) in [(rle, -3, 4), (macrocell, 0, 1)] {
            let reading = read(format!("{above}\n{file}").as_bytes()).unwrap();
            assert_eq!(reading.document.pattern, draw_at(x, y, GLIDER), "{above}");
            assert_eq!(reading.document.rule.to_string(), "B36/S23");
            assert_eq!(reading.document.comments, [above]);
            assert_eq!(reading.warnings, [], "{above}");
        }
    }
}

#[test]
fn a_finished_pattern_comes_before_a_later_header_or_block() {
    for later in ["x = 1, y = 1\no!", "[code]2o![/code]", "~~~\nAnn"] {
        assert_eq!(
            document(format!("bo$2bo$3o!\n{later}")).pattern,
            draw(GLIDER)
        );
    }
}

#[test]
fn a_title_is_kept_as_a_comment() {
    for title in [
        "Glider\n",
        "Code: Select all\n\n",
        "滑翔机\n",
        "My glider\n=========\n",
    ] {
        assert_reads_like_the_clean_file(|text| format!("{title}{text}"));
    }
    let titled =
        read(b"Glider\n#C A comment that a mail program\nwrapped\nx = 3, y = 3\nbo$2bo$3o!")
            .unwrap();
    assert_eq!(
        titled.document.comments,
        ["Glider", "A comment that a mail program", "wrapped"]
    );
    assert_eq!(titled.warnings, []);
}

#[test]
fn a_damaged_row_or_header_is_never_taken_for_a_title() {
    assert!(error_message(".O?.\n..O\nOOO").starts_with("line 1, column 3: unexpected '?'"));
    for text in [
        "x 3, y = 3, rule = B36/S23\nbo$2bo$3o!",
        "bo$2bk$\n3o!",
        "xs4_33\nxp2_7",
    ] {
        assert!(
            error_message(text).starts_with("line 1, column 1: "),
            "{text}"
        );
    }
}

#[test]
fn prose_is_not_read_even_if_its_letters_could_be_cells() {
    for text in [
        "# Notes\nsorry",
        "Dear Alice,\n...",
        "A photo\n![glider](glider.png)",
    ] {
        assert_eq!(
            read(text.as_bytes()).unwrap_err().problem,
            Problem::NotAPattern,
            "{text}"
        );
    }
}

#[test]
fn cells_may_be_set_apart_by_spaces() {
    for text in [". O .\n. . O\nO O O", "!\n.\tO\n.\t.\tO\nO\tO\tO"] {
        assert_eq!(document(text).pattern, draw(GLIDER));
    }
    assert_eq!(document("O O\nO O").pattern, draw("O.O\nO.O"));
}

#[test]
fn a_doubtful_reading_gets_a_warning() {
    let cases = [
        ("Rule B36/S23\nbo$2bo$3o!", Warning::Title { line: 1 }),
        (
            "#R B36/S23\nx = 1, y = 1\no!",
            Warning::RuleIgnored { line: 1 },
        ),
        (
            "!Name: A\n!Rule: B36/S23\nO",
            Warning::RuleIgnored { line: 2 },
        ),
        ("x = 3, y = 3\nbo$2bo$", Warning::Unfinished),
        ("x = 1, y = 1\no!\nx = 2, y = 1\n2o!", Warning::MorePatterns),
        ("[code]o![/code] or [code]2o![/code]", Warning::MorePatterns),
        ("!Name: A\n\n.O\n\n..O\n\nOOO\n\n", Warning::DoubleSpaced),
        ("`2o!` or `3o!`", Warning::MorePatterns),
        ("> .O\n> ..O\nOOO", Warning::MorePatterns),
        (
            ".O\n..O\nOOO\nx = 2, y = 1\n2o!",
            Warning::Title { line: 1 },
        ),
        ("Hi\n> 3o!\nx = 2, y = 1\n2o!", Warning::Title { line: 2 }),
        (",X,\n,,X\nX,X,X", Warning::Spreadsheet),
    ];
    for (text, warning) in cases {
        assert_eq!(warnings(text), [warning], "{text}");
    }
    assert!(CLEAN_FILES.iter().all(|text| warnings(text).is_empty()));
}

#[cfg(feature = "legacy-encodings")]
#[test]
fn comments_in_gbk_and_latin_1_are_told_apart() {
    let cases = [
        (
            encoding_rs::GBK,
            [
                "滑翔机",
                "Gosper的滑翔机枪，周期30",
                "船",
                "方块",
                "8 字形",
                "兔子",
                "蛇",
            ],
        ),
        (
            encoding_rs::WINDOWS_1252,
            [
                "Größe",
                "Jürgen’s évolution",
                "Ação",
                "Wójtowicz",
                "20×20",
                "à côté",
                "Été",
            ],
        ),
    ];
    for (encoding, names) in cases {
        for name in names {
            let text = format!("#N {name}\nbo$2bo$3o!");
            assert_eq!(document(encoding.encode(&text).0).name.unwrap(), name);
        }
    }
}

#[cfg(feature = "legacy-encodings")]
#[test]
fn look_alikes_in_gbk_are_read_as_ascii() {
    for (ascii, look_alike) in [
        ("\n", "\n\u{3000}\u{3000}"),
        (",", "，"),
        (".", "。"),
        ("$", "￥"),
    ] {
        assert_reads_like_the_clean_file(|text| {
            let text = format!("\n{text}").replace(ascii, look_alike);
            encoding_rs::GBK.encode(&text).0.into_owned()
        });
    }
}

#[test]
fn utf16_reads_with_or_without_its_mark() {
    for text in ["\u{feff}#N 滑翔机\nbo$2bo$3o!", "#N 滑翔机\nbo$2bo$3o!"] {
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            let document = document(Vec::from_iter(text.encode_utf16().flat_map(order)));
            assert_eq!(document.pattern, draw(GLIDER));
            assert_eq!(document.name.as_deref(), Some("滑翔机"));
        }
    }
}

#[test]
fn a_stray_line_among_indented_rows_is_refused_at_its_place() {
    for text in ["    !\n    .O\n# ", "    .O\n    OO\n#..O"] {
        assert_eq!(read(text.as_bytes()).unwrap_err().position, Some((3, 1)));
    }
}
