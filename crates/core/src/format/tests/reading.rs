//! What each format means.

use proptest::prelude::*;

use super::*;
use crate::testing::{cells_of, seeded};

#[test]
fn a_glider_reads_the_same_however_it_is_written() {
    let files = [
        "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!",
        "x=3,y=3\r\nbob$2bo$3o",
        "\n\n  X = 0, Y = -1, Rule = b3s23,\r  bo$ 2bo$\r#C between rows\r3o! 9o$o",
        "x = 3, y = 3, rule = B3 / S23 bo$2bo$3o!",
        "x = 1000000000000000000000, y = 1\n.A$2.x$0\n3o!",
        "#P 5 7\nx = 3, y = 3\nbo$2bo$3o!",
        "#C a comment first\n#CXRLE Pos=9,9\nbo$2bo$3o!",
        "bo$2bo$3o!",
        "#C no header, and the letters for many states\n.A$2.A$3A!",
        "\u{feff}bo$2bo$3o!\n\u{1a}",
        "!Name: Glider\n.O.\n..O\nOOO\n",
        "!\n *\n..o\n! between rows\n3O",
        "\n.*\n, X\nOOO\n\t\t",
        "#C drawn by hand\n.O\n..O\nOOO",
        "x = 3, y = 3\nbz$2bz$3z!",
        "x=3, y=3, h=-1, v=-1, rule=Life\nbo$2bo$3o!",
        ".#.\n..#\n###",
        "!Name: Glider\n. # .\n. . #\n# # #",
        "010\n001\n111",
        "# from an array\n0,1,0\n0,0,1\n1,1,1",
    ];
    for text in files {
        let document = document(text);
        assert_eq!(document.pattern, draw(GLIDER), "{text:?}");
        assert_eq!(document.rule, Rule::default(), "{text:?}");
    }
}

#[test]
fn a_row_of_a_picture_in_hashes_is_not_a_comment() {
    assert_eq!(document("###\n#..\n.#.").pattern, draw("OOO\nO\n.O"));
    assert_eq!(document("##\n##").pattern, draw("OO\nOO"));
    assert_eq!(document("###\n.O\nOO").pattern, draw(".O\nOO"));
    assert!(error_message("####").starts_with("there is no pattern here"));
    assert!(error_message("1001").contains("this is not a pattern"));
}

#[test]
fn a_count_may_be_split_by_a_line_end() {
    assert_eq!(
        document("x = 0, y = 0\n1\n2\no!").pattern,
        draw("OOOOOOOOOOOO")
    );
}

#[test]
fn empty_lines_and_cursor_commands_are_rows_in_plaintext() {
    assert_eq!(document("!\n\nO\n9k@!\n2.2O").pattern, draw("\nO\n\n..OO"));
}

#[test]
fn the_header_overrides_an_old_style_rule_line() {
    let rule = |text| document(text).rule.to_string();
    assert_eq!(rule("#r 23/36\nx = 1, y = 1\no!"), "B36/S23");
    assert_eq!(rule("#r 23/36\nx = 1, y = 1, rule = B2/S\no!"), "B2/S");
    assert_eq!(rule("x = 1, y = 1, rule = B36 / S23\no!"), "B36/S23");
    assert_eq!(rule("x = 1, y = 1, rule = B36/S23, gen = 4\no!"), "B36/S23");
    assert_eq!(rule("x = 1, y = 1, gen = 4, rule = B36/S23\no!"), "B36/S23");
}

#[test]
fn a_given_rule_replaces_even_an_unknown_one() {
    let rule = "B36/S23".parse().unwrap();
    let reading = read_with_rule(b"x = 1, y = 1, rule = Mystery\no!", &rule).unwrap();
    assert_eq!(reading.document, Document::new(draw("O"), rule));
}

#[test]
fn positions_generations_and_runs_are_exact_past_32_bits() {
    let far =
        document("#CXRLE Pos=-100000000000000000000,5000000000\n#CXRLE Gen=1,000\n4294967299o!");
    let corner = Point::new(-10i128.pow(20), 5_000_000_000u64);
    assert_eq!(
        far.pattern.bounds(),
        Some(Rect::new(corner, 4_294_967_299u64, 1u8))
    );
    assert_eq!(far.pattern.population(), 4_294_967_299u64.into());
    assert_eq!(far.generation, 1000u32.into());
}

#[test]
fn in_a_grid_the_header_size_places_the_body() {
    let corner = |header: &str| {
        document(format!("{header}\no!"))
            .pattern
            .bounds()
            .unwrap()
            .corner()
    };
    assert_eq!(
        corner("x = 5, y = 3, rule = B3/S23:T10,9"),
        Point::new(-2, -1)
    );
    assert_eq!(
        corner("x = 0, y = 3, rule = B3/S23:T10,9"),
        Point::new(-5, -4)
    );
    assert_eq!(
        corner("x = 11, y = 3, rule = B3/S23:P10,0"),
        Point::new(-5, 0)
    );
    assert_eq!(
        corner("#CXRLE Pos=1,2\nx = 5, y = 3, rule = B3/S23:T10,9"),
        Point::new(1, 2)
    );
}

#[test]
fn a_macrocell_root_has_its_south_east_quarter_at_0_1() {
    let at = |x, y| draw(GLIDER).translated(&Point::new(x, y)).unwrap();
    let pictures = document("[M2] (any)\n#R 23/36\n#G 7\n#N Glider\n.*$..*$***$\n\n4 0 0 0 1\n");
    assert_eq!(
        (pictures.pattern, pictures.generation),
        (at(0, 1), 7u8.into())
    );
    assert_eq!(
        (pictures.rule.to_string(), pictures.name),
        ("B36/S23".into(), Some("Glider".into()))
    );
    assert_eq!(document("[M2]\n.*$..*$***$").pattern, at(-4, -3));
    assert_eq!(
        document("[M2]\n.*$..*$***$\n4 1 0 0 0\n5 0 2 0 0\n6 0 0 3 0").pattern,
        at(-16, 1)
    );
    let states = "[M2]\n1 0 1 0 0\n1 0 0 1 0\n1 1 1 0 0\n1 1 0 0 0\n2 1 2 3 4";
    assert_eq!(document(states).pattern, at(-2, -1));
    assert_eq!(document("[M2]").pattern, Pattern::default());
}

#[test]
fn gzip_members_in_a_row_are_one_text() {
    assert_eq!(
        document([gzip("bo$2b"), gzip("o$3o!")].concat()).pattern,
        draw(GLIDER)
    );
}

#[test]
fn life_105_places_its_blocks_and_skips_empty_lines() {
    let blocks = document("#Life 1.05\n#D Two.\n#R 23/36\n#P -1 -2\n.*\n\n.\n#P\nO\n#P +3 -2\n*");
    assert_eq!(blocks.pattern, draw_at(-1, -2, ".O..O\n\nO"));
    assert_eq!(
        (blocks.rule.to_string(), blocks.comments),
        ("B36/S23".into(), vec!["Two.".into()])
    );
    assert_eq!(
        document("#Life 1.05\n#R 23/36\n#N\n*").rule,
        Rule::default()
    );
    assert_eq!(
        document("#C no signature\n#P 5 7\n**").pattern,
        draw_at(5, 7, "OO")
    );
}

#[test]
fn life_106_takes_cells_in_any_order_even_twice() {
    for text in ["#Life 1.06\n+6 -9\n5 -10\n6 -9", "6, -9\n5, -10"] {
        assert_eq!(document(text).pattern, draw_at(5, -10, "O\n.O"));
    }
}

#[test]
fn mcell_centres_the_cells_on_its_board() {
    let cornered = document("#MCell\n#BOARD 6x6\n#L 5$5.A");
    assert_eq!(cornered.pattern, draw("O"));
    let torus =
        document("#MCell 4.20\n#GAME Life\n#RULE 23/36\n#BOARD 10x7\n#WRAP 1\n#L .A$2.A$3\n#L A");
    assert_eq!(
        (torus.pattern, torus.rule.to_string()),
        (draw_at(-1, -1, GLIDER), "B36/S23:T10,7".into())
    );
    let named = document("#MCell\n#GAME Rules table\n#RULE 1,0,2\n#GOLLY /2/256\n#L $aAjO");
    assert_eq!(
        Vec::from_iter(cells_of(&named.pattern)),
        [((0, 1), 25), ((1, 1), 255)]
    );
}

#[test]
fn apgcodes_decode_to_their_objects() {
    let objects = [
        ("xs4_33", "OO\nOO"),
        ("xs6_696", ".O\nO.O\nO.O\n.O"),
        ("xq4_153", "OOO\n..O\n.O"),
        ("xp15_4r4z4r4", ".O\n.O\nO.O\n.O\n.O\n.O\n.O\nO.O\n.O\n.O"),
        ("xs4_1w1x1y01", "O..O...O....O"),
    ];
    for (code, picture) in objects {
        assert_eq!(document(code).pattern, draw(picture), "{code}");
    }
    assert_eq!(
        document("xp2_yz01zz2").pattern,
        draw_at(40, 0, "O").union(&draw_at(0, 11, "O"))
    );
    let pulsar = document("xp3_co9nas0san9oczgoldlo0oldlogz1047210127401").pattern;
    assert_eq!(
        pulsar.bounds(),
        Some(Rect::new(Point::default(), 13u8, 13u8))
    );
}

proptest! {
    #![proptest_config(seeded(200))]

    /// Short runs, long runs and the rest each take a different path through the reader.
    #[test]
    fn runs_of_any_length_land_where_they_are_spelled(
        runs in prop::collection::vec((prop_oneof![3 => 1..4i64, 2 => 1..70i64, 1 => 200..1100i64], 0..6u8), 0..40),
        (left, top) in (-600..600i64, -40..40i64),
        has_states: bool,
        line_length in 1..90usize,
    ) {
        let (mut x, mut y, mut body, mut cells) = (left, top, String::new(), Vec::new());
        for (length, kind) in runs {
            let state = if has_states { kind } else { kind % 2 };
            let letters = if has_states { ".ABCD$" } else { "bobob$" };
            let length = if kind == 5 { length % 9 + 1 } else { length };
            body += &if length > 1 { length.to_string() } else { String::new() };
            body += &letters[kind.into()..=kind.into()];
            if kind == 5 {
                (x, y) = (left, y + length);
                continue;
            }
            cells.extend((x..x + length).map(|x| ((x, y), state)).filter(|_| state != 0));
            x += length;
        }
        let lines = Vec::from_iter(body.as_bytes().chunks(line_length).map(String::from_utf8_lossy));
        let rule = if has_states { "/2/5" } else { "23/3" };
        let file = format!("#CXRLE Pos={left},{top}\nx = 0, y = 0, rule = {rule}\n{}!", lines.join("\n"));
        prop_assert_eq!(cells_of(&document(file).pattern), cells.into_iter().collect());
    }
}

#[test]
fn a_wide_sparse_body_keeps_every_cell_in_its_place() {
    let cells = (0..200i64).flat_map(|y| (0..100).map(move |x| ((50 * x + y % 50, y), 1)));
    let row = |y: usize| ("b".repeat(y % 50) + "o" + &"b".repeat(49 - y % 50)).repeat(100);
    let body = Vec::from_iter((0..200).map(row)).join("$\n");
    let pattern = document(format!("x = 5000, y = 200\n{body}!")).pattern;
    assert_eq!(cells_of(&pattern), cells.collect());
}
