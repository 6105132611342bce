use lifeloom_core::BigInt;
use lifeloom_workbench::protocol::{
    Area, Cell, Command, Decimal, Event, Notice, PasteMode, Symmetry, Tool, Turn,
};

use crate::user::{GLIDER, User, area, view};

fn transform(turn: Turn) -> Command {
    Command::Transform { turn }
}

fn move_paste(centre: Cell) -> Command {
    Command::MovePaste { centre }
}

fn place_paste(mode: PasteMode) -> Command {
    Command::PlacePaste { mode, keep: false }
}

fn fill(percent: u32, symmetry: Symmetry) -> Command {
    Command::Fill {
        percent,
        symmetry,
        seed: None,
    }
}

#[test]
fn a_shape_follows_the_pointer_and_only_its_last_form_stays() {
    for (tool, rows) in [
        (Tool::Line, ["OO..", "..OO", "...."]),
        (Tool::Rectangle, ["OOOO", "OOOO", "...."]),
    ] {
        let mut user = User::at_empty_plane();
        user.use_tool(tool, None, &[(3, 1), (-9, 40), (0, 0)]);
        user.expect(&rows);
    }
    let mut user = User::at_empty_plane();
    user.use_tool(Tool::Rectangle, None, &[(0, 0), (3, 2)]);
    user.expect(&["OOOO", "O..O", "OOOO"]);
    user.use_tool(Tool::FilledRectangle, Some(0), &[(2, 5), (9, 1)]);
    user.use_tool(Tool::Erase, None, &[(1, 1), (1, 0)]);
    user.expect(&["O.OO", "O...", "OO.."]);
}

#[test]
fn any_state_can_be_drawn_and_drawing_it_again_erases() {
    let mut user = User::with_file(b"x = 3, y = 1, rule = 345/2/4\n3A!");
    user.use_tool(Tool::Draw, Some(3), &[(1, 0), (3, 0)]);
    user.expect(&["O333"]);
    user.use_tool(Tool::Draw, Some(3), &[(2, 0)]);
    user.expect(&["O3.3"]);
    let (cell, tool, state) = (Cell::new(0, 0), Tool::Draw, Some(4));
    let refusal = user.refusal(Command::Press { cell, tool, state });
    assert!(matches!(refusal, Notice::BadMessage { .. }));
}

#[test]
fn dragging_a_selection_carries_its_cells_and_a_click_outside_drops_it() {
    let mut user = User::with_file(b"2obo$o!");
    user.use_tool(Tool::Select, None, &[(1, 1), (0, 0)]);
    assert_eq!(user.status().selection, Some(area(0, 0, 2, 2)));
    user.hold_tool(Tool::Select, None, &[(1, 0), (3, 0)]);
    assert_eq!(user.pixels(4, 2), [0, 0, 1, 1, 0, 0, 1, 0]);
    user.drag(2, 1);
    user.send(Command::Release);
    user.expect(&["...O", ".OO.", ".O.."]);
    assert_eq!(user.status().selection, Some(area(1, 1, 2, 2)));

    user.send(Command::Undo);
    user.expect(&["OO.O", "O..."]);
    assert_eq!(user.status().selection, Some(area(0, 0, 2, 2)));
    user.use_tool(Tool::Select, None, &[(7, 7)]);
    assert_eq!(user.status().selection, None);
}

#[test]
fn a_selection_turns_about_its_centre_and_four_turns_bring_it_back() {
    let mut user = User::with_file(b"$3o$o!");
    user.select(0, 1, 3, 2);
    user.send(transform(Turn::Clockwise));
    user.expect(&["..", "OO", ".O", ".O"]);
    for _ in 0..3 {
        user.send(transform(Turn::Clockwise));
    }
    user.expect(&["...", "OOO", "O.."]);
    user.send(transform(Turn::FlipX));
    user.send(transform(Turn::FlipY));
    user.expect(&["...", "..O", "OOO"]);
}

#[test]
fn clearing_takes_the_inside_or_the_outside_and_needs_a_selection() {
    let mut user = User::with_file(b"4o!");
    assert_eq!(user.refusal(Command::ClearInside), Notice::NothingSelected);
    user.select(1, 0, 2, 1);
    user.send(Command::ClearInside);
    user.expect(&["O..O"]);
    user.send(Command::Undo);
    user.send(Command::ClearOutside);
    user.expect(&[".OO."]);
}

#[test]
fn a_fill_has_its_density_and_symmetry_and_stays_in_the_selection() {
    let mut user = User::with_file(b"100bo!");
    user.select(0, 0, 100, 60);
    user.send(fill(10, Symmetry::TwoMirrors));
    assert!((480..720).contains(&user.population()));
    let soup = user.pixels(101, 60);
    assert_eq!(soup[100], 1);
    for turn in [Turn::FlipX, Turn::FlipY] {
        user.send(transform(turn));
        assert_eq!(user.pixels(101, 60), soup);
    }
    user.send(fill(100, Symmetry::QuarterTurn));
    assert_eq!(user.population(), 60 * 60 + 1);
    user.select(0, 0, 5000, 5000);
    let refusal = user.refusal(fill(50, Symmetry::None));
    assert!(matches!(refusal, Notice::TooLargeToFill { .. }));
}

#[test]
fn a_copy_is_rle_and_its_paste_floats_until_it_is_placed_in_any_mode() {
    for (mode, row) in [
        (PasteMode::Or, "OO..OOO"),
        (PasteMode::Xor, "OO..O.O"),
        (PasteMode::Copy, "OO..OO."),
    ] {
        let mut user = User::with_file(b"2o3b2o!");
        user.select(0, 0, 3, 1);
        let text = user.copy(Command::Copy);
        assert_eq!(text, "x = 2, y = 1, rule = B3/S23\n2o!\n");
        assert_eq!(user.paste(&text.replace('\n', "\r\n")), []);
        user.send(move_paste(Cell::new(5, 0)));
        let frame = user
            .workbench
            .frame(Some(&view(Cell::new(0, 0), 7, 1)))
            .unwrap();
        assert_eq!(frame.paste, [0, 0, 0, 0, 1, 1, 0]);
        assert_eq!(frame.status.paste, Some(area(4, 0, 3, 1)));
        user.expect(&["OO...OO"]);
        user.send(place_paste(mode));
        user.expect(&[row]);
        assert_eq!(user.status().paste, None);
    }
}

#[test]
fn a_library_pattern_can_be_turned_and_stamped_many_times() {
    let mut user = User::at_table(9, 3);
    user.send(Command::PasteFromLibrary {
        id: "glider".into(),
    });
    for x in [-3, 5] {
        user.send(Command::Nudge { x, y: 0 });
        user.send(Command::PlacePaste {
            mode: PasteMode::Or,
            keep: true,
        });
        user.send(transform(Turn::FlipX));
    }
    user.send(Command::Escape);
    assert_eq!(user.status().paste, None);
    user.expect(&[".O....O..", "..O..O...", "OOO..OOO."]);
}

#[test]
fn cells_pushed_over_a_wall_are_reported_and_undo_brings_them_back() {
    let mut user = User::at_table(3, 1);
    user.stroke(&[(0, 0), (2, 0)]);
    user.send(Command::SelectAll);
    let cells = Decimal(2.into());
    assert_eq!(
        user.refusal(Command::Nudge { x: 2, y: 0 }),
        Notice::FellOutside { cells }
    );
    assert_eq!(user.status().selection, Some(area(2, 0, 1, 1)));
    user.send(Command::Undo);
    user.expect(&["OOO"]);
}

#[test]
fn a_paste_from_another_rule_keeps_its_live_cells_and_says_so() {
    let mut user = User::with_file(GLIDER);
    let notice = Notice::PasteHasOtherRule {
        rule: "LifeHistory".into(),
    };
    assert_eq!(
        user.paste("x = 3, y = 1, rule = LifeHistory\nABC!"),
        [Event::Notice { notice }]
    );
    user.send(move_paste(Cell::new(5, 0)));
    user.send(place_paste(PasteMode::Or));
    user.expect(&[".O..O.O", "..O....", "OOO...."]);
}

#[test]
fn a_million_by_a_million_cells_can_be_cut_turned_moved_and_pasted() {
    const SIDE: i64 = 1_000_000;
    let mut user = User::at_empty_plane();
    user.use_tool(Tool::FilledRectangle, None, &[(0, 0), (SIDE - 1, SIDE - 1)]);
    user.stroke(&[(0, 0)]);
    user.select(0, 0, SIDE, SIDE / 2);
    let text = user.copy(Command::Cut);
    assert!(text.starts_with("[M2]"));
    assert_eq!(user.population(), (SIDE * SIDE / 2) as u64);
    user.paste(&text);
    user.send(transform(Turn::Clockwise));
    let far = BigInt::from(3).pow(70);
    user.send(move_paste(Cell::new(far.clone(), 0)));
    let Area { corner, .. } = user.status().paste.unwrap();
    user.send(place_paste(PasteMode::Xor));
    assert_eq!(user.population(), (SIDE * SIDE - 1) as u64);
    let top_right = Cell::new(corner.x.0 + SIDE / 2 - 2, corner.y.0);
    let frame = user.workbench.frame(Some(&view(top_right, 3, 2))).unwrap();
    assert_eq!(frame.pixels, [1, 0, 0, 1, 1, 0]);
}

#[test]
fn a_selection_passes_over_other_cells_and_leaves_them_as_they_were() {
    let mut user = User::with_file(b"2o3bo$2o3bo$5bo!");
    user.select(-1, -1, 4, 4);
    for x in [1; 8].into_iter().chain([-1; 8]) {
        user.send(Command::Nudge { x, y: 0 });
    }
    user.expect(&["OO...O", "OO...O", ".....O"]);

    user.use_tool(Tool::Select, None, &[(0, 0), (4, 0)]);
    user.use_tool(Tool::Select, None, &[(4, 0), (7, 0)]);
    user.expect(&[".....O.OO", ".....O.OO", ".....O..."]);
}

#[test]
fn advancing_changes_the_phase_of_the_selection_or_the_paste_and_of_nothing_else() {
    let mut user = User::with_file(b"bo5bo$2bo4bo$3o4bo!");
    user.select(0, 0, 3, 3);
    for _ in 0..4 {
        user.send(Command::Advance);
    }
    user.expect(&[".......O", "..O....O", "...O...O", ".OOO...."]);
    assert_eq!(user.status().selection, Some(area(0, 0, 4, 4)));
    assert_eq!(user.generation(), "0");

    user.paste("3o!");
    user.send(Command::Advance);
    user.send(move_paste(Cell::new(11, 1)));
    user.send(place_paste(PasteMode::Or));
    user.expect(&[
        ".......O...O",
        "..O....O...O",
        "...O...O...O",
        ".OOO........",
    ]);
    assert_eq!(user.status().selection, None);
}

#[test]
fn advancing_everything_is_the_same_as_running_the_board() {
    for (rule, cells, generation, steps) in [
        ("B03/S23", "2o$2o!", 1, 2),
        ("B03/S23", "2o$2o!", 2, 2),
        ("B3/S23:T8,6", "2o5bo3$7bo$7bo$7bo!", 0, 1),
        ("B3/S23:K8*,6", "3o!", 0, 1),
        ("B3/S23:P8,6", "3o!", 0, 1),
    ] {
        let file = format!("#CXRLE Pos=-4,-3\nx = 0, y = 0, rule = {rule}\n{cells}");
        let [mut advanced, mut run] = [(); 2].map(|()| User::with_file(file.as_bytes()));
        advanced.go_to(&generation.to_string());
        advanced.send(Command::SelectAll);
        advanced.send(Command::Advance);
        run.go_to(&(generation + steps).to_string());
        let window = view(Cell::new(-12, -12), 24, 24);
        let [advanced, run] =
            [advanced, run].map(|mut it| it.workbench.frame(Some(&window)).unwrap().pixels);
        assert!(
            run.contains(&1) && advanced == run,
            "{rule} at {generation}"
        );
    }
}
