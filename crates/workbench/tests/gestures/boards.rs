use lifeloom_core::format;
use lifeloom_workbench::protocol::{
    Arrival, Cell, Command, Event, Notice, Preset, Source, Stamp, View,
};
use lifeloom_workbench::{Settings, Workbench};

use crate::user::{GLIDER, User, open, view};

fn stamp(stamp: Stamp) -> Command {
    Command::Stamp { stamp }
}

#[test]
fn the_plane_opens_on_a_gun_that_makes_a_glider_every_three_seconds() {
    let mut user = User::at(Preset::Plane);
    assert_eq!(user.population(), 36);
    user.wait(6000);
    assert_eq!(
        (user.generation(), user.population()),
        ("60".into(), 36 + 2 * 5)
    );
}

#[test]
fn a_user_who_wants_less_motion_gets_a_paused_board() {
    let mut workbench = Workbench::new(Settings::new(1, 1 << 20));
    workbench.handle(Command::Open {
        source: Source::Preset {
            preset: Preset::Stones,
        },
        resume: None,
        paused: true,
    });
    assert!(!workbench.frame(None).unwrap().status.running);
}

#[test]
fn a_pattern_from_the_command_line_opens_paused_on_the_plane() {
    let document = format::read(GLIDER).unwrap().document;
    let mut user = User::with(
        Settings::new(1, 1 << 24).with_document(document),
        Preset::Table,
    );
    user.expect(&["."]);
    user.act(open(Source::Home));
    user.wait(1000);
    user.expect(&[".O.", "..O", "OOO"]);
}

#[test]
fn a_fifth_of_the_stones_start_alive() {
    let boards = 50;
    let start =
        |seed: u64| User::with(Settings::new(100 * seed, 1 << 24), Preset::Stones).population();
    let share = (0..boards).map(start).sum::<u64>() as f64 / (boards * 32 * 32) as f64;
    assert!((0.19..0.21).contains(&share), "{share}");
}

#[test]
fn the_stones_step_every_120_ms_on_a_grid_that_never_grows() {
    let mut user = User::at(Preset::Stones);
    user.grow(99, 99);
    assert_eq!(user.grid_size(), (32, 32));
    user.wait(1199);
    assert_eq!(user.generation(), "9");
    user.wait(1);
    assert_eq!(user.generation(), "10");
}

#[test]
fn cells_beyond_the_wall_are_always_dead() {
    let mut user = User::at_table(4, 3);
    user.stroke(&[(0, 0), (2, 0)]);
    user.send(Command::Step);
    user.expect(&[".O..", ".O..", "...."]);
    user.send(Command::Step);
    user.expect(&["....", "....", "...."]);
}

#[test]
fn the_table_grows_but_never_shrinks_and_its_cells_stay_put() {
    let mut user = User::at_table(3, 2);
    user.stroke(&[(0, 0), (2, 0), (2, 1)]);
    for (columns, rows, size) in [(4, 1, (4, 2)), (2, 7, (4, 7)), (u32::MAX, 8, (1024, 8))] {
        user.grow(columns, rows);
        assert_eq!(user.grid_size(), size);
        user.expect(&["OOO", "..O"]);
    }
}

#[test]
fn the_glider_button_makes_room_for_a_glider_that_goes_down_and_right() {
    let mut user = User::at_table(2, 2);
    user.send(stamp(Stamp::Glider));
    user.expect_at(Cell::new(1, 5), &[".O.", "..O", "OOO"]);
    user.go_to("8");
    user.expect_at(Cell::new(3, 7), &[".O.", "..O", "OOO"]);
}

#[test]
fn the_glider_and_the_gun_work_side_by_side_in_the_room_that_they_make() {
    let mut user = User::at_table(2, 2);
    user.send(stamp(Stamp::Glider));
    user.send(stamp(Stamp::GosperGliderGun));
    assert_eq!(user.population(), 5 + 36);
    user.go_to("60");
    assert_eq!(user.population(), 5 + 36 + 2 * 5);
}

#[test]
fn clear_empties_pauses_and_returns_to_generation_zero() {
    let mut user = User::at(Preset::Stones);
    user.wait(500);
    user.send(Command::Clear);
    user.wait(500);
    assert_eq!((user.generation(), user.population()), ("0".into(), 0));
}

#[test]
fn random_fills_the_view_with_another_soup_each_time() {
    let mut user = User::at(Preset::Plane);
    let window = view(Cell::new(1000, -70), 40, 30);
    user.send(Command::SetView {
        view: Some(window.clone()),
    });
    let mut soup = || {
        user.send(Command::Random);
        let frame = user.workbench.frame(Some(&window)).unwrap();
        let in_view = frame.pixels.iter().filter(|&&state| state == 1).count();
        assert_eq!(frame.status.population.0, in_view.into());
        assert!((300..420).contains(&in_view), "{in_view}");
        frame.pixels
    };
    assert_ne!(soup(), soup());
}

#[test]
fn random_in_a_vast_view_fills_only_its_middle() {
    let mut user = User::at(Preset::Plane);
    let vast = View {
        scale_log2: 40,
        ..view(Cell::new(0, 0), 100, 100)
    };
    user.send(Command::SetView { view: Some(vast) });
    user.send(Command::Random);
    let [Event::Reveal { area: Some(area) }] = &user.workbench.handle(Command::Fit)[..] else {
        panic!("no area to reveal");
    };
    let start = (50i64 << 40) - 1024;
    assert_eq!(
        (&area.corner, &area.width.0),
        (&Cell::new(start, start), &2048.into())
    );
}

#[test]
fn zoomed_out_a_pixel_tells_how_full_it_is() {
    let mut user = User::with_file(b"#CXRLE Pos=0,1\n4o$2obo!");
    let far = View {
        scale_log2: 1,
        ..view(Cell::new(1, 2), 3, 1)
    };
    let frame = user.workbench.frame(Some(&far)).unwrap();
    assert_eq!(frame.status.view.corner, Cell::new(0, 1));
    assert_eq!(frame.pixels, [255, 192, 0]);
}

#[test]
fn a_board_waits_as_it_was_left_while_another_is_showing() {
    let mut user = User::at_table(3, 1);
    user.stroke(&[(0, 0), (1, 0)]);
    user.send(Command::Run);
    user.open(Preset::Stones);
    user.wait(1000);
    assert!(matches!(
        user.act(Command::Undo)[..],
        [Event::Opened {
            arrival: Arrival::Again,
            ..
        }]
    ));
    user.expect(&["OO."]);
}

#[test]
fn a_file_opens_on_the_plane_with_its_name_and_generation() {
    let mut user = User::at_table(3, 3);
    let events = user
        .workbench
        .import(b"#CXRLE Gen=40\n#N <b>Hi</b>\nx = 3, y = 1\n3o!");
    let [Event::Opened { board, .. }] = &events[..] else {
        panic!("{events:?}");
    };
    assert_eq!(
        (
            board.preset,
            board.name.as_deref(),
            user.generation().as_str()
        ),
        (Preset::Plane, Some("<b>Hi</b>"), "40")
    );
    user.expect(&["OOO"]);
}

#[test]
fn a_bad_file_leaves_the_board_as_it_was() {
    let mut user = User::with_file(GLIDER);
    for file in [
        &b""[..],
        b"x = 1, y = 1, rule = B9\no!",
        b"\xff\x00\x01",
        b"x = 3, y = 1\n3k!",
    ] {
        let events = user.workbench.import(file);
        assert!(matches!(
            events[..],
            [Event::Notice {
                notice: Notice::BadFile { .. }
            }]
        ));
    }
    user.expect(&[".O.", "..O", "OOO"]);
}
