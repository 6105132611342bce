use std::time::Duration;

use lifeloom_core::{BigUint, format};
use lifeloom_workbench::Settings;
use lifeloom_workbench::protocol::{
    Cell, Command, Decimal, Event, Notice, Preset, Source, Symmetry,
};

use crate::user::{GLIDER, R_PENTOMINO, User, go_to, open, press, view};

#[test]
fn four_steps_move_a_glider_one_cell_down_and_right() {
    let mut user = User::with_file(GLIDER);
    for _ in 0..4 {
        user.send(Command::Step);
    }
    user.wait(1000);
    assert_eq!(user.generation(), "4");
    user.expect(&["....", "..O.", "...O", ".OOO"]);
}

#[test]
fn steps_that_come_faster_than_the_engine_add_up() {
    let mut user = User::at_empty_plane();
    user.set_rule("B2-a/S12-k");
    user.select(0, 0, 4096, 4096);
    let (percent, symmetry, seed) = (50, Symmetry::None, None);
    user.send(Command::Fill {
        percent,
        symmetry,
        seed,
    });
    for _ in 0..3 {
        user.send(Command::Step);
    }
    user.wait(0);
    assert_eq!(user.generation(), "3");
}

#[test]
fn pause_holds_the_generation_and_start_answers_at_once() {
    let mut user = User::at(Preset::Plane);
    user.wait(1000);
    user.send(Command::Toggle);
    user.wait(1000);
    assert_eq!(
        (user.generation(), user.status().running),
        ("10".into(), false)
    );
    assert_eq!(user.workbench.time_until_work(Duration::ZERO), None);
    user.send(Command::Toggle);
    user.wait(0);
    assert_eq!(
        (user.generation(), user.status().running),
        ("11".into(), true)
    );
}

#[test]
fn step_pauses_a_running_board() {
    let mut user = User::at(Preset::Plane);
    user.wait(200);
    user.send(Command::Step);
    user.wait(1000);
    assert_eq!(user.generation(), "3");
}

#[test]
fn speeds_rise_from_one_generation_a_second_to_huge_jumps() {
    let mut user = User::at_empty_plane();
    let top = user.status().speed.top_level;
    let rates: Vec<f64> = (0..=top)
        .map(|level| {
            user.send(Command::SetSpeed { level });
            let speed = user.status().speed;
            2f64.powi(speed.jump_log2 as i32) * 1000.0 / f64::from(speed.interval_ms)
        })
        .collect();
    assert_eq!(rates[0], 1.0);
    assert!(rates.is_sorted_by(|slower, faster| slower < faster));
    assert!(rates[top as usize] > 1e30);

    user.send(Command::SetSpeed { level: u32::MAX });
    assert_eq!(user.status().speed.level, top);
}

#[test]
fn a_big_step_is_one_jump_of_the_chosen_speed() {
    let mut user = User::with_file(GLIDER);
    user.send(Command::SetSpeed { level: 11 });
    assert_eq!(user.status().speed.jump_log2, 5);
    user.send(Command::BigStep);
    user.wait(1000);
    assert_eq!(user.generation(), "32");
    user.expect_at(Cell::new(8, 8), &[".O.", "..O", "OOO"]);
}

#[test]
fn the_r_pentomino_has_116_cells_at_generation_1103() {
    let mut user = User::with_file(R_PENTOMINO);
    user.go_to(" 1,103 ");
    user.wait(1000);
    assert_eq!((user.generation(), user.population()), ("1103".into(), 116));
    assert_eq!(user.status().seek, None);
}

#[test]
fn a_seek_shows_its_ends_and_can_be_stopped_on_the_way() {
    let mut user = User::with_file(R_PENTOMINO);
    user.send(go_to("1e30"));
    user.workbench.work(Duration::ZERO, 100);
    let seek = user.status().seek.unwrap();
    assert_eq!(
        (seek.from, seek.to),
        (Decimal(0.into()), BigUint::from(10u8).pow(30).into())
    );

    user.send(Command::Pause);
    let reached = user.generation();
    user.wait(1000);
    assert_eq!((user.generation(), user.status().seek), (reached, None));
    user.go_to("1103");
    assert_eq!(user.population(), 116);
}

#[test]
fn text_that_is_no_generation_is_refused_and_the_board_runs_on() {
    let mut user = User::at(Preset::Plane);
    for text in ["", "soon", "-1", "1.5", "9^9^9", "2^99999999999"] {
        assert_eq!(user.refusal(go_to(text)), Notice::BadGeneration, "{text}");
    }
    user.wait(100);
    assert_eq!(user.generation(), "1");
}

#[test]
fn the_gun_has_166_666_666_713_cells_at_generation_ten_to_the_12() {
    let mut user = User::at(Preset::Plane);
    user.go_to("10^12");
    assert_eq!(user.population(), 166_666_666_713);
}

#[test]
fn a_board_that_outgrows_its_memory_pauses_at_its_last_good_generation() {
    // Under this rule the cells spread as chaos for ever.
    let seeds = format::read(b"x = 4, y = 3, rule = B2/S\n2o$2bo$ob2o!")
        .unwrap()
        .document;
    let settings = Settings::new(1, 1 << 20).with_document(seeds.clone());
    let mut user = User::with(settings, Preset::Plane);
    user.act(open(Source::Home));
    user.send(go_to("1e9"));
    let mut events = Vec::new();
    while user.workbench.time_until_work(Duration::ZERO).is_some() {
        events.extend(user.workbench.work(Duration::ZERO, 1 << 20));
    }
    let notice = Notice::OutOfMemory { limit_mib: 1 };
    assert_eq!(events, [Event::Notice { notice }]);

    let mut roomy = User::with(
        Settings::new(1, 1 << 28).with_document(seeds),
        Preset::Plane,
    );
    roomy.act(open(Source::Home));
    roomy.go_to(&user.generation());
    assert_eq!(user.population(), roomy.population());
    assert!(user.population() > 1000);
}

#[test]
fn a_host_with_a_short_reach_refuses_whatever_would_pass_it() {
    let mut user = User::with(
        Settings::new(1, 1 << 24).with_coordinate_bits(20),
        Preset::Plane,
    );
    let cell = Cell::new(0, -(1 << 20));
    user.send(Command::SetView {
        view: Some(view(cell.clone(), 9, 9)),
    });
    for command in [go_to("2^20"), press(cell), Command::Random] {
        assert_eq!(user.refusal(command), Notice::TooFar);
    }
    let notice = Notice::TooFar;
    assert_eq!(
        user.workbench.import(b"o2000000bo!"),
        [Event::Notice { notice }]
    );
    user.go_to("30");
    assert_eq!(user.population(), 41);
}
