//! Tables, trees and looks.

use proptest::prelude::*;

use super::masks::Masks;
use crate::Rule;
use crate::format::read_rule_file;
use crate::testing::{self, rule_from_text, seeded};

const SETTINGS: &str = "n_states:4\nneighborhood:vonNeumann\n";
/// Each cell keeps its state.
const TREE: &str =
    "num_states=2\nnum_neighbors=4\nnum_nodes=5\n1 0 1\n2 0 0\n3 1 1\n4 2 2\n5 3 3\n";

/// A von Neumann table of four states. Its `lines` start at line 6.
fn table(symmetry: &str, lines: &str) -> String {
    format!("@RULE T\n@TABLE\n{SETTINGS}symmetries:{symmetry}\n{lines}")
}

fn next(rule: &Rule, [cell, north, east, south, west]: [u8; 5]) -> u8 {
    rule.next_state([0, north, 0, west, cell, east, 0, south, 0], false)
}

#[track_caller]
fn assert_fault(text: &str, words: &str) {
    let message = read_rule_file(text.as_bytes()).unwrap_err().to_string();
    assert!(message.contains(words), "{message}");
}

#[test]
fn the_first_row_that_matches_wins_and_other_cells_stay() {
    let rule = rule_from_text(&table("none", "1,2,0,0,0,3\n1,2,0,0,0,2 # never"));
    assert_eq!(next(&rule, [1, 2, 0, 0, 0]), 3);
    assert_eq!(next(&rule, [1, 0, 2, 0, 0]), 1);
    let square = [0, 2, 0, 0, 1, 0, 0, 0, 0];
    assert_eq!(rule.matching_row(square), Some(Some((6, "1,2,0,0,0,3"))));
    assert_eq!(rule.matching_row([0; 9]), Some(None));
}

#[test]
fn a_repeated_variable_has_one_value_and_the_first_name_changes_fastest() {
    let same = rule_from_text(&table("none", "var a={1,2}\n0,a,a,0,0,a"));
    assert_eq!(next(&same, [0, 2, 2, 0, 0]), 2);
    assert_eq!(next(&same, [0, 1, 2, 0, 0]), 0);
    // Both (a, b) = (2, 1) and (1, 2) match, and the former is tried first.
    let tie = rule_from_text(&table("rotate4", "var b={1,2}\nvar a={1,2}\n0,a,b,a,b,a"));
    assert_eq!(next(&tie, [0, 1, 2, 1, 2]), 2);
}

#[test]
fn a_row_may_be_digits_until_the_first_variable() {
    let rule = rule_from_text(&table("rotate4", "010002"));
    assert_eq!(next(&rule, [0, 0, 0, 1, 0]), 2);
    assert_fault(&table("none", "var a={1}\n010002"), "line 7");
}

#[test]
fn a_tree_looks_north_west_east_south_and_then_at_the_cell() {
    // Each cell takes the state of the one to its west.
    let nodes = "1 0 0\n1 1 1\n2 0 0\n2 1 1\n3 2 2\n3 3 3\n4 4 5 \n5 6 6";
    let text = format!("@RULE T\n@TREE\nnum_states=2\nnum_neighbors=4\nnum_nodes=8\n{nodes}");
    let rule = rule_from_text(&text);
    assert_eq!(next(&rule, [0, 0, 0, 0, 1]), 1);
    assert_eq!(next(&rule, [1, 1, 1, 1, 0]), 0);
}

#[test]
fn later_colours_win_and_lines_that_do_not_fit_are_skipped() {
    let looks =
        "@COLORS\n0 0 0 200 100 0\n2 1 2 3 grey\n9 1 1 1\nx\n@NAMES\n1 <b>head</b> \n7 none";
    let rule = rule_from_text(&table("none", looks));
    assert_eq!(
        rule.colours().unwrap()[1..],
        [[0, 0, 0], [1, 2, 3], [200, 100, 0]]
    );
    assert_eq!(rule.state_name(1), Some("<b>head</b>"));
    assert_eq!((rule.state_name(2), rule.state_name(7)), (None, None));
}

#[test]
fn a_faulty_table_gets_its_line_and_cause() {
    for (lines, words) in [
        ("\n1,0,0,0,0,4", "line 7: there is no state 4"),
        ("1,0,0,0,1", "line 6: expected 6 entries, but found 5"),
        ("1,0,x,0,0,1", "line 6: \"x\" is not a state"),
        (
            "var a={1,2}\n1,0,0,0,0,a",
            "line 7: the new state is the variable \"a\"",
        ),
        ("var a={}", "line 6: expected a line such as var"),
        ("0,0,0,0,0,1", "line 6: empty space changes"),
        ("symmetries:rotate8", "line 6: \"rotate8\" is not allowed"),
        ("100001\nn_states:9", "line 7: expected"),
    ] {
        assert_fault(&table("none", lines), words);
    }
    assert_fault("@RULE T\n@TABLE\nn_states:257", "line 3: \"257\" is not");
    assert_fault("@RULE T\n@TABLE\nn_states:2\n100001", "line 4: expected");
    assert_fault("@RULE T\n@COLORS\n1 0 0 0", "no @TABLE and no @TREE");
}

#[test]
fn a_faulty_tree_gets_its_line_and_cause() {
    rule_from_text(&format!("@RULE T\n@TREE\n{TREE}"));
    for (right, wrong, words) in [
        ("1 0 1", "1 0 2", "line 6: there is no state 2"),
        ("1 0 1", "1 1 1", "empty space changes"),
        ("3 1 1", "3 0 1", "line 8: node 0 is not"),
        ("3 1 1", "3 1 4", "line 8: node 4 is not"),
        ("3 1 1", "3 1", "line 8: expected 2 entries"),
        ("5 3 3", "", "line 9: expected 5 nodes"),
        ("neighbors=4", "neighbors=6", "line 4: \"6\" is not"),
    ] {
        let tree = TREE.replace(right, wrong);
        assert_fault(&format!("@RULE T\n@TREE\n{tree}"), words);
    }
}

#[test]
fn a_table_past_a_limit_is_refused() {
    let states = Vec::from_iter((0..256).map(|state| state.to_string())).join(",");
    let variables = ["a", "b", "c", "d"].map(|name| format!("var {name}={{{states}}}\n"));
    let settings = "@RULE T\n@TABLE\nn_states:256\nneighborhood:Moore\nsymmetries:none\n";
    let bound = format!("{settings}{}1,a,b,c,d,a,b,c,d,0", variables.concat());
    assert_fault(&bound, "line 10: the table is too complex");
    assert_fault(&table("none", &"100002\n".repeat(250_001)), "250000 rows");
    assert_fault(&table("none", &"#".repeat(8 << 20)), "limit of 8 MiB");
}

#[test]
fn a_wire_becomes_a_head_next_to_one_or_two_heads() {
    let rule: Rule = "WireWorld".parse().unwrap();
    for number in 0..1u32 << 18 {
        let square: [u8; 9] = std::array::from_fn(|at| (number >> (2 * at) & 3) as u8);
        let heads = square.iter().filter(|&&state| state == 1).count();
        let expected = [0, 2, 3, if matches!(heads, 1 | 2) { 1 } else { 3 }];
        assert_eq!(
            rule.next_state(square, false),
            expected[usize::from(square[4])]
        );
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn trees_and_masks_give_what_the_first_matching_row_does(
        rule in testing::file_rules(), squares in prop::collection::vec(any::<[u8; 9]>(), 100),
    ) {
        let table = rule.file().unwrap().table.as_ref().unwrap();
        let masks = Masks::new(table);
        for square in squares {
            // Most rows ask for low states.
            let state = |pick: u8| if pick < 128 { pick % 2 } else { pick % rule.states() as u8 };
            let square = square.map(state);
            let expected = table.first_match(square).map_or(square[4], |(_, state)| state);
            prop_assert_eq!(rule.next_state(square, false), expected, "{:?}", square);
            prop_assert!(masks.as_ref().is_none_or(|masks| masks.next_state(square) == expected));
        }
        prop_assert_eq!(&rule_from_text(rule.file_text().unwrap()), &rule);
    }
}
