use lifeloom_workbench::protocol::{Boundary, Cell, Command, Decimal, Event, Span, View};

use crate::user::{GLIDER, User, view};

const VAST: &str = "B3/S23:T2000000000,2000000000";

/// Left, top, width and height of what Fit shows.
fn fit(user: &mut User) -> [i64; 4] {
    let [Event::Reveal { area: Some(area) }] = &user.workbench.handle(Command::Fit)[..] else {
        panic!("no area to reveal");
    };
    [&area.corner.x, &area.corner.y, &area.width, &area.height]
        .map(|number| (&number.0).try_into().unwrap())
}

fn random_in(user: &mut User, view: View) {
    user.send(Command::SetView { view: Some(view) });
    user.send(Command::Random);
}

#[test]
fn cells_keep_their_addresses_when_a_grid_comes_and_goes() {
    let mut user = User::with_file(GLIDER);
    for rule in ["Life:K9*,20", "Life:T0,7", VAST, "B3/S23"] {
        user.set_rule(rule);
        user.expect(&[".O.", "..O", "OOO"]);
    }
}

#[test]
fn a_frame_tells_which_sides_have_edges_and_whether_they_are_walls() {
    let span = |start: i32, length| {
        Some(Span {
            start: Decimal(start.into()),
            length,
        })
    };
    let mut user = User::at_empty_plane();
    for (rule, columns, rows, joined) in [
        ("Life:P5,4", span(-2, 5), span(-2, 4), false),
        ("Life:S6", span(-3, 6), span(-3, 6), true),
        ("Life:T0,7", None, span(-3, 7), true),
        (
            "Life:P2000000000,0",
            span(-1_000_000_000, 2_000_000_000),
            None,
            false,
        ),
    ] {
        user.set_rule(rule);
        assert_eq!(
            user.status().grid,
            Some(Boundary {
                columns,
                rows,
                joined
            })
        );
    }
}

#[test]
fn a_stroke_draws_only_inside_the_grid() {
    let mut user = User::at_empty_plane();
    user.set_rule("Life:T4,0");
    user.stroke(&[(-9, 500), (9, 500)]);
    user.expect_at(Cell::new(-3, 500), &[".OOOO."]);
}

#[test]
fn fit_shows_a_short_side_whole_and_the_pattern_along_a_long_one() {
    let mut user = User::with_file(GLIDER);
    for (rule, area) in [
        ("Life:T20,10", [-10, -5, 20, 10]),
        ("Life:T0,10", [0, -5, 3, 10]),
        (VAST, [0, 0, 3, 3]),
    ] {
        user.set_rule(rule);
        assert_eq!(fit(&mut user), area);
    }
    user.send(Command::Clear);
    user.set_rule("Life:P10,0");
    assert_eq!(fit(&mut user), [-5, -1, 10, 2]);
}

#[test]
fn random_fills_a_tube_from_edge_to_edge_as_far_as_the_view_goes() {
    let mut user = User::at_empty_plane();
    user.set_rule("Life:T0,50");
    random_in(&mut user, view(Cell::new(700, 900), 60, 10));
    assert_eq!(fit(&mut user), [700, -25, 60, 50]);
    assert!((800..1000).contains(&user.population()));
}

#[test]
fn random_on_a_vast_grid_fills_the_view_or_the_nearest_part_of_the_grid() {
    let mut user = User::at_empty_plane();
    user.set_rule(VAST);
    random_in(&mut user, view(Cell::new(5_000_000_000i64, 70), 40, 40));
    assert_eq!(fit(&mut user), [999_999_960, 70, 40, 40]);
    assert_eq!(user.workbench.frame(None), None);
}

#[test]
fn a_typed_rule_keeps_the_edges_unless_it_names_others_or_only_deletes_them() {
    for (typed, expected) in [
        ("HighLife", "B36/S23:T9,8"),
        ("B36/S23", "B36/S23:T9,8"),
        ("Life", "B3/S23:T9,8"),
        ("HighLife:P9,9", "B36/S23:P9,9"),
        ("HighLife:T0,0", "B36/S23"),
        ("B3/S23", "B3/S23"),
    ] {
        let mut user = User::with_file(b"x = 3, y = 1, rule = B3/S23:T9,8\n3o!");
        let rule = user.set_rule(typed);
        assert_eq!(rule.text + &rule.suffix, expected);
    }
}
