use lifeloom_workbench::Settings;
use lifeloom_workbench::protocol::{Arrival, Command, Decimal, Event, Notice, Preset};

use crate::user::{GLIDER, R_PENTOMINO, User};

fn scrub(generation: &str) -> Command {
    Command::Scrub {
        generation: generation.into(),
    }
}

/// A glider that has run to generation 400, with a block added at generation 4.
fn glider_and_block() -> User {
    let mut user = User::with_file(GLIDER);
    user.go_to("4");
    user.stroke(&[(6, 0), (7, 0), (7, 1), (6, 1)]);
    user.go_to("400");
    user
}

#[test]
fn the_past_is_as_it_was_on_both_sides_of_an_edit() {
    let mut user = glider_and_block();
    user.send(scrub("8"));
    user.expect(&["......OO", "......OO", "...O....", "....O...", "..OOO..."]);
    user.send(scrub("4"));
    user.send(Command::Back);
    assert_eq!((user.generation(), user.population()), ("3".into(), 5));
    user.send(Command::Step);
    assert_eq!(user.population(), 9);
    user.send(scrub("9999"));
    let timeline = user.status().timeline;
    assert_eq!(
        (user.generation(), timeline.edits),
        ("400".into(), vec![10])
    );
}

#[test]
fn an_edit_in_the_past_branches_and_its_undo_brings_the_future_back() {
    let mut user = glider_and_block();
    user.go_to("2");
    user.stroke(&[(50, 50)]);
    assert_eq!(user.status().timeline.end, Decimal(2.into()));
    user.go_to("8");
    assert_eq!(user.population(), 5);
    user.send(Command::Undo);
    user.send(Command::Undo);
    user.send(scrub("400"));
    assert_eq!((user.generation(), user.population()), ("400".into(), 9));
}

#[test]
fn reset_returns_to_the_start_and_keeps_the_later_edits() {
    let mut user = glider_and_block();
    user.send(Command::Reset);
    user.send(Command::Back);
    user.expect(&[".O.", "..O", "OOO"]);
    user.go_to("8");
    assert_eq!(user.population(), 9);
    assert_eq!(user.status().timeline.end, Decimal(400.into()));
}

#[test]
fn a_whole_scrub_is_one_step_to_undo() {
    let mut user = glider_and_block();
    for generation in ["300", "17", "120"] {
        user.send(scrub(generation));
    }
    user.send(Command::Undo);
    assert_eq!(user.generation(), "400");
    user.send(Command::Redo);
    assert_eq!(user.generation(), "120");
}

#[test]
fn nothing_lies_before_the_generation_that_a_file_starts_at() {
    let mut user = User::with_file(b"#CXRLE Gen=40\nx = 3, y = 1\n3o!");
    let (generation, earliest) = ("39".into(), Decimal(40.into()));
    assert_eq!(
        user.refusal(Command::GoTo { generation }),
        Notice::BeforeStart { earliest }
    );
}

#[test]
fn the_graph_shows_the_r_pentominos_rise_and_fall() {
    let mut user = User::with_file(R_PENTOMINO);
    user.go_to("1103");
    let timeline = user.status().timeline;
    // Its published peak is 319 cells, at generation 821. The graph has one generation in 16.
    let peak = u32::try_from(timeline.peak.0).unwrap();
    assert!((280..=319).contains(&peak), "{peak}");
    let height = |population: u32| (f64::from(population * 255) / f64::from(peak)).round() as u8;
    assert_eq!(
        (timeline.graph[0], timeline.graph[128]),
        (height(5), height(116))
    );
}

#[test]
fn the_gun_can_be_scrubbed_and_stepped_back_at_any_scale() {
    let mut user = User::at(Preset::Plane);
    user.go_to("10^30");
    user.send(scrub("1000000000001"));
    user.wait(0);
    user.send(Command::Back);
    user.wait(0);
    assert_eq!(user.population(), 166_666_666_713);
}

#[test]
fn undo_crosses_a_load_a_clear_and_a_change_of_rule() {
    let mut user = User::with_file(GLIDER);
    user.set_rule("Seeds");
    user.send(Command::Clear);
    user.import(b"3o!");
    assert!(matches!(
        user.act(Command::Undo)[..],
        [Event::Opened {
            arrival: Arrival::Again,
            ..
        }]
    ));
    assert_eq!(user.population(), 0);
    user.act(Command::Undo);
    user.send(Command::Undo);
    user.expect(&[".O.", "..O", "OOO"]);
    assert_eq!(user.status().rule.text, "B3/S23");
    while user.status().can_redo {
        user.act(Command::Redo);
    }
    user.expect(&["OOO"]);
}

#[test]
fn a_table_that_grows_while_the_past_is_showing_keeps_its_future() {
    let mut user = User::at_table(3, 3);
    user.stroke(&[(0, 1), (2, 1)]);
    user.go_to("5");
    user.send(scrub("2"));
    user.grow(6, 3);
    assert_eq!(user.grid_size(), (6, 3));
    assert_eq!(user.status().timeline.end, Decimal(5.into()));
    user.stroke(&[(5, 0)]);
    user.expect(&[".....O", "OOO...", "......"]);
}

#[test]
fn past_its_budget_the_oldest_past_is_forgotten_but_never_the_last_step() {
    let mut user = User::with(Settings::new(1, 8 << 20), Preset::Table);
    user.grow(1000, 1000);
    user.send(Command::Random);
    for generation in 1..10 {
        user.go_to(&generation.to_string());
        user.stroke(&[(0, 0)]);
    }
    assert!(user.status().timeline.start.0 > 4.into());
    let population = user.population();
    user.send(Command::Clear);
    user.act(Command::Undo);
    assert_eq!(user.population(), population);
    let mut undone = 0;
    while user.status().can_undo {
        user.act(Command::Undo);
        undone += 1;
    }
    assert!(undone < 10, "{undone}");
}

#[test]
fn go_to_counts_from_the_present_after_a_plus() {
    let mut user = User::at(Preset::Plane);
    user.go_to("100");
    user.go_to("+1e3");
    assert_eq!(user.generation(), "1100");
}
