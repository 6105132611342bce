//! Clear and Random never cost the user a board.

use lifeloom_workbench::protocol::{Cell, Command, Preset, Source};

use crate::user::{GLIDER, User, open, rename, view};

fn look_at_origin(user: &mut User) {
    let view = Some(view(Cell::new(0, 0), 20, 20));
    user.send(Command::SetView { view });
}

#[test]
fn clear_and_random_leave_a_saved_board_in_my_boards() {
    for (command, name) in [Command::Clear, Command::Random]
        .into_iter()
        .flat_map(|it| [(it.clone(), None), (it, Some("Mine"))])
    {
        let title = name.map_or(String::new(), |name| format!("#N {name}\n"));
        let file = format!("{title}x = 3, y = 1, rule = B36/S23:T9,9\n3o!");
        let mut user = User::with_file(file.as_bytes());
        user.send(command);
        let rule = user.status().rule;
        assert_eq!(rule.text + &rule.suffix, "B36/S23:T9,9");
        let [new, old] = user.my_boards().try_into().unwrap();
        assert_eq!((new.name, old.name.as_deref()), (None, name));
        assert_eq!(old.population, 3.into());
        user.act(Command::Undo);
        assert_eq!(user.population(), 3);
    }
}

#[test]
fn clear_keeps_a_drawing_that_has_died_out() {
    let mut user = User::with_file(b"2o!");
    user.send(Command::Step);
    user.send(Command::Clear);
    let board = user.my_boards().remove(1).id;
    user.act(open(Source::Saved { board }));
    user.send(Command::Reset);
    user.expect(&["OO"]);
}

#[test]
fn random_replaces_its_own_soup_until_that_is_edited_or_named() {
    let mut user = User::with_file(GLIDER);
    look_at_origin(&mut user);
    let boards_after_random = |user: &mut User| {
        user.send(Command::Random);
        user.my_boards().len()
    };
    assert_eq!(boards_after_random(&mut user), 2);
    user.go_to("5");
    assert_eq!(boards_after_random(&mut user), 2);
    user.stroke(&[(50, 50)]);
    assert_eq!(boards_after_random(&mut user), 3);
    user.act(rename(&user.board.clone(), "A fine soup"));
    assert_eq!(boards_after_random(&mut user), 4);
}

#[test]
fn a_board_with_nothing_to_lose_is_used_again() {
    let mut user = User::at(Preset::Plane);
    user.send(Command::Clear);
    user.send(Command::Clear);
    user.act(rename(&user.board.clone(), "Mine"));
    look_at_origin(&mut user);
    user.send(Command::Random);
    let [board] = user.my_boards().try_into().unwrap();
    assert_eq!(board.name.as_deref(), Some("Mine"));
    assert_ne!(board.population, 0.into());
}
