use lifeloom_core::BigInt;
use lifeloom_workbench::protocol::{Cell, Command, Notice, Preset};

use crate::user::{User, press};

#[test]
fn a_click_flips_a_cell_and_a_second_flips_it_back() {
    let mut user = User::at_table(3, 2);
    user.stroke(&[(2, 1), (2, 1), (2, 1)]);
    user.expect(&["...", "..O"]);
    user.stroke(&[(2, 1)]);
    user.expect(&["...", "..."]);
}

#[test]
fn a_fast_drag_leaves_no_gaps_in_any_direction() {
    for path in [[(0, 0), (6, 2)], [(6, 2), (0, 0)]] {
        let mut user = User::at_empty_plane();
        user.stroke(&path);
        user.expect(&["OO.....", "..OOO..", ".....OO"]);
    }
    let mut user = User::at_empty_plane();
    user.stroke(&[(1, 0), (0, 3)]);
    user.expect(&[".O", ".O", "O.", "O."]);
}

#[test]
fn on_the_table_a_drag_flips_each_cell_once_however_often_it_is_crossed() {
    let mut user = User::at_table(5, 1);
    user.stroke(&[(2, 0)]);
    user.stroke(&[(0, 0), (4, 0), (1, 0), (3, 0)]);
    user.expect(&["OO.OO"]);
}

#[test]
fn on_the_plane_the_first_cell_decides_whether_a_stroke_draws_or_erases() {
    let mut user = User::at_empty_plane();
    user.stroke(&[(2, 0)]);
    user.stroke(&[(0, 0), (3, 0)]);
    user.expect(&["OOOO.."]);
    user.stroke(&[(2, 0), (5, 0)]);
    user.expect(&["OO...."]);
}

#[test]
fn a_stroke_draws_nothing_beyond_a_wall() {
    let mut user = User::at_table(3, 1);
    user.stroke(&[(1, 0), (8, 0)]);
    user.expect(&[".OO......"]);
}

#[test]
fn a_cancelled_stroke_leaves_no_trace() {
    let mut user = User::at_empty_plane();
    user.stroke(&[(0, 0), (2, 0)]);
    user.hold(&[(1, 0), (3, 0)]);
    user.expect(&["O..."]);
    user.send(Command::CancelStroke);
    user.expect(&["OOO."]);
}

#[test]
fn a_running_board_holds_still_under_the_pointer_and_then_goes_on_without_a_burst() {
    let mut user = User::at(Preset::Plane);
    user.wait(200);
    user.hold(&[(50, 50)]);
    user.wait(5000);
    assert_eq!(user.generation(), "2");
    user.send(Command::Release);
    user.wait(150);
    assert_eq!(user.generation(), "4");
}

#[test]
fn drawing_is_exact_far_past_two_to_the_53() {
    let far = BigInt::from(1) << 200;
    let cell = |x: i32, y: i32| Cell::new(&far + x, y - &far);
    let mut user = User::at_empty_plane();
    user.send(press(cell(0, 1)));
    user.send(Command::Drag { cell: cell(2, 1) });
    user.send(Command::Release);
    user.expect_at(cell(0, 0), &["...", "OOO", "..."]);
    user.go_to("1");
    user.expect_at(cell(0, 0), &[".O.", ".O.", ".O."]);
}

#[test]
fn a_line_longer_than_any_screen_is_refused_and_the_stroke_goes_on() {
    let mut user = User::at_empty_plane();
    user.hold(&[(0, 0)]);
    for x in [
        BigInt::from(1_000_000_000),
        i64::MIN.into(),
        BigInt::from(1) << 100,
    ] {
        assert_eq!(
            user.refusal(Command::Drag {
                cell: Cell::new(x, 0)
            }),
            Notice::TooFar
        );
    }
    user.drag(2, 0);
    user.expect(&["OOO."]);
}

#[test]
fn a_press_out_of_reach_is_refused_and_does_not_hold_the_board() {
    let mut user = User::at(Preset::Plane);
    let cell = Cell::new(BigInt::from(1) << 100_000, 0);
    assert_eq!(user.refusal(press(cell)), Notice::TooFar);
    user.wait(100);
    assert_eq!(user.generation(), "1");
}
