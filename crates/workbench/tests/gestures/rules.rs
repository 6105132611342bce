use lifeloom_core::Rule;
use lifeloom_workbench::protocol::{
    Cell, Command, Decimal, Notice, Preset, RuleFamily, RuleMistake,
};

use crate::user::{GLIDER, User, set_rule};

const EVERY_HISTORY_STATE: &[u8] = b"x = 7, y = 1, rule = LifeHistory\n.ABCDEF!";

fn would_drop(outside: u32, stateless: u32) -> Notice {
    Notice::RuleWouldDrop {
        outside: Decimal(outside.into()),
        stateless: Decimal(stateless.into()),
    }
}

#[test]
fn a_new_rule_keeps_the_cells_and_is_shown_in_canonical_form() {
    let mut user = User::with_file(b"3o2$3o!");
    assert_eq!(user.set_rule(" 23/36 ").text, "B36/S23");
    user.expect(&["OOO", "...", "OOO"]);
    user.send(Command::Step);
    // The middle cell has six neighbours, so it is born in HighLife and not in Life.
    user.expect_at(Cell::new(1, -1), &["O"; 5]);
}

#[test]
fn every_mistake_is_named_and_changes_nothing() {
    use RuleMistake::*;
    let mut user = User::with_file(GLIDER);
    let before = user.status();
    for (text, mistake) in [
        ("", UnknownNotation),
        (
            "Codd",
            NoSuchFile {
                file: "Codd.rule".into(),
                folders: Vec::new(),
            },
        ),
        ("R5,C0,M1,S34..58", LargerThanLife),
        ("R501,C2,S2,B3", RangeTooLarge { most: 500 }),
        ("R2,C2,S2,B3,NQ", NoSuchShape),
        (
            "R2,C2,S2,B3,N@ff",
            DigitCount {
                expected: 6,
                found: 2,
            },
        ),
        ("R2,C2,S2,B3:K20*,20", TwistedGrid),
        ("B7/S2H", CountTooHigh { count: 7, most: 6 }),
        (
            "B2z/S",
            NoSuchLetter {
                count: 2,
                letter: 'z',
            },
        ),
        ("B2a2c/S", RepeatedCount { count: 2 }),
        ("B2a/S2V", LettersNeedMoore),
        ("B0/S2/3", BirthFromNothing),
        ("23/3/257", StateCount),
        ("MAPabc", MalformedMap),
        ("W31", WolframNumber),
        ("B3/S23:X5", MalformedGrid),
        ("B3/S23:T2000000001,5", GridTooLarge),
        ("B3/S23:C0,5", EndlessGrid),
        ("B3/S23:T5+1,5+1", MisplacedShift),
        ("B3/S23:S5,6", UnequalSphere),
    ] {
        assert_eq!(user.refusal(set_rule(text)), Notice::BadRule { mistake });
    }
    assert_eq!(user.status(), before);
}

#[test]
fn the_page_offers_every_rule_that_has_a_name_and_each_offer_is_canonical() {
    let source = std::fs::read_to_string("../page/playground/board/named-rules.js").unwrap();
    // Each entry is `["rule.NAME", "TEXT"]`.
    let entries = source.split("[\"rule.").skip(1);
    let offered = Vec::from_iter(entries.filter_map(|entry| entry.split('"').nth(2)));
    for (name, rule) in Rule::named() {
        assert!(offered.contains(&&*rule.to_string()), "{name}");
    }
    let mut user = User::at_empty_plane();
    for text in offered {
        assert_eq!(user.set_rule(text).text, text);
    }
}

#[test]
fn a_smaller_grid_drops_cells_only_when_the_user_agrees() {
    let mut user = User::with_file(b"5o!");
    assert_eq!(user.refusal(set_rule("B3/S23:T4,4")), would_drop(3, 0));
    assert_eq!(user.status().grid, None);
    user.expect(&["OOOOO"]);
    assert_eq!(user.insist_on_rule("B3/S23:T4,4").suffix, ":T4,4");
    user.expect(&["OO"]);
}

#[test]
fn fewer_states_drop_cells_only_when_the_user_agrees() {
    let mut user = User::with_file(b"x = 3, y = 1, rule = 345/2/4\nABC!");
    assert_eq!(user.set_rule("345/2/5").states, 5);
    assert_eq!(user.refusal(set_rule("Brian's Brain")), would_drop(0, 1));
    assert_eq!(user.refusal(set_rule("Life:P4,4")), would_drop(1, 1));
    user.expect(&["O23"]);
    assert_eq!(user.insist_on_rule("Life").family, RuleFamily::TwoState);
    user.expect(&["O"]);
}

#[test]
fn the_marks_on_live_cells_are_not_lost_silently_either() {
    let mut user = User::with_file(b"x = 2, y = 1, rule = LifeHistory\nCE!");
    assert_eq!(user.refusal(set_rule("Life")), would_drop(0, 0));
    user.insist_on_rule("Life");
    user.expect(&["OO"]);
}

#[test]
fn the_past_is_not_replayed_under_a_rule_that_came_later() {
    let mut user = User::with_file(GLIDER);
    user.go_to("8");
    user.set_rule("B3/S23");
    user.go_to("4");
    user.set_rule("Seeds");
    user.send(Command::Back);
    assert_eq!(
        (user.status().rule.text, user.population()),
        ("B3/S23".into(), 5)
    );
}

#[test]
fn a_running_board_runs_on_under_its_new_rule() {
    let mut user = User::at(Preset::Plane);
    user.set_rule("B/S");
    user.wait(100);
    assert_eq!((user.generation(), user.population()), ("1".into(), 0));
}

#[test]
fn a_classic_board_takes_any_rule_and_keeps_its_walls() {
    let mut user = User::at_table(3, 2);
    let mistake = RuleMistake::GridIsFixed;
    assert_eq!(
        user.refusal(set_rule("Seeds:T3,2")),
        Notice::BadRule { mistake }
    );
    assert_eq!(user.set_rule("Seeds").suffix, "");
    user.stroke(&[(0, 0), (1, 0)]);
    user.grow(4, 2);
    user.send(Command::Step);
    user.expect(&["....", "OO.."]);
    user.open(Preset::Stones);
    assert_eq!(user.status().rule.text, "B3/S23");
}

#[test]
fn a_stroke_that_starts_on_a_dying_cell_draws_and_can_be_taken_back() {
    let mut user = User::with_file(b"x = 4, y = 2, rule = 345/2/4\nB.CA$CB!");
    user.hold(&[(0, 0), (3, 0)]);
    user.expect(&["OOOO", "32.."]);
    user.send(Command::CancelStroke);
    user.expect(&["2.3O", "32.."]);
    user.stroke(&[(3, 0), (0, 0)]);
    user.expect(&["....", "32.."]);
}

#[test]
fn drawing_spares_marks_and_walls_and_erasing_takes_them() {
    let mut user = User::with_file(EVERY_HISTORY_STATE);
    user.stroke(&[(2, 0), (6, 0)]);
    user.expect(&[".OO3356"]);
    user.stroke(&[(6, 0), (2, 0)]);
    user.expect(&[".O....."]);
}

#[test]
fn a_stroke_over_hexagons_leaves_no_gap_in_any_direction() {
    let mut user = User::at_empty_plane();
    assert!(user.set_rule("B2/S34H").hexagonal);
    user.stroke(&[(0, 2), (2, 0)]);
    user.stroke(&[(4, 0), (6, 2)]);
    user.expect(&["..O.O..", ".OO..O.", "OO....O"]);
}
