//! Random edits, runs, scrubs and undos, against a model that stores every generation whole.
//! After each, the stored board must open as the model has it.

use std::collections::BTreeSet;

use lifeloom_workbench::protocol::{Cell, Command, PasteMode, SaveState, Source, Tool, Turn};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::user::{R_PENTOMINO, User, open, view};

type Place = (i64, i64);
type Cells = BTreeSet<Place>;
/// No cell gets this far from the origin.
const REACH: i64 = 200;

#[derive(Clone, Debug)]
enum Action {
    Click(Place),
    Solid(Place, Place),
    ClearOutside(Place, Place),
    Move(Place, Place, Place),
    Flip(Place, Place),
    Xor(Place, Place, Place),
    Rule(bool),
    Clear,
    Load,
    Run(usize),
    GoTo(usize),
    /// Undoes two steps, and goes to the generation that was showing.
    Retrace,
    Back,
    Scrub(usize),
    Reset,
    Undo,
    Redo,
}

#[derive(Clone, PartialEq)]
struct Moment {
    cells: Cells,
    is_highlife: bool,
    /// The number of the edit that made it, if one did.
    edit: Option<usize>,
}

#[derive(Clone)]
struct Board {
    moments: Vec<Moment>,
    at: usize,
}

struct Model {
    board: Board,
    undo: Vec<Board>,
    redo: Vec<Board>,
    edits: usize,
    is_scrubbing: bool,
}

fn next(moment: &Moment) -> Moment {
    let around = |&(x, y): &Place| (0..9).map(move |i| (x + i % 3 - 1, y + i / 3 - 1));
    let lives = |cell: &Place| {
        let is_live = moment.cells.contains(cell);
        match around(cell)
            .filter(|it| it != cell && moment.cells.contains(it))
            .count()
        {
            2 => is_live,
            3 => true,
            6 => moment.is_highlife && !is_live,
            _ => false,
        }
    };
    let cells = moment.cells.iter().flat_map(around).filter(lives).collect();
    Moment {
        cells,
        edit: None,
        ..*moment
    }
}

fn rectangle((left, top): Place, (width, height): Place) -> Cells {
    (0..width * height)
        .map(|i| (left + i % width, top + i / width))
        .collect()
}

fn moved(cells: &Cells, by: Place) -> Cells {
    cells.iter().map(|(x, y)| (x + by.0, y + by.1)).collect()
}

impl Model {
    fn r_pentomino(edit: usize) -> Board {
        let cells = [(1, 0), (2, 0), (0, 1), (1, 1), (1, 2)].into();
        let moments = vec![Moment {
            cells,
            is_highlife: false,
            edit: Some(edit),
        }];
        Board { moments, at: 0 }
    }

    fn now(&self) -> &Moment {
        &self.board.moments[self.board.at]
    }

    fn step(&mut self, board: Board) {
        self.undo.push(std::mem::replace(&mut self.board, board));
        self.redo.clear();
        self.is_scrubbing = false;
    }

    fn go(&mut self, at: usize) {
        let mut moments = self.board.moments.clone();
        while moments.len() <= at {
            moments.push(next(&moments[moments.len() - 1]));
        }
        if at != self.board.at {
            self.step(Board { moments, at });
        }
    }

    fn edit_at(&mut self, at: usize, cells: Cells, is_highlife: bool) {
        self.edits += 1;
        let mut moments = self.board.moments[..at].to_vec();
        moments.push(Moment {
            cells,
            is_highlife,
            edit: Some(self.edits),
        });
        self.step(Board { moments, at });
    }

    fn edit(&mut self, cells: Cells) {
        if cells != self.now().cells {
            self.edit_at(self.board.at, cells, self.now().is_highlife);
        }
    }

    fn play(&mut self, user: &mut User, action: Action) {
        let Moment {
            cells, is_highlife, ..
        } = self.now().clone();
        let (at, last) = (self.board.at, self.board.moments.len() - 1);
        let select = |user: &mut User, corner: Place, size: Place| {
            user.select(corner.0, corner.1, size.0, size.1);
            &cells & &rectangle(corner, size)
        };
        match action {
            Action::Click(cell) => {
                user.stroke(&[cell]);
                self.edit(&cells ^ &[cell].into());
            }
            Action::Solid(corner, size) => {
                let end = (corner.0 + size.0 - 1, corner.1 + size.1 - 1);
                user.use_tool(Tool::FilledRectangle, None, &[end, corner]);
                self.edit(&cells | &rectangle(corner, size));
            }
            Action::ClearOutside(corner, size) => {
                self.edit(select(user, corner, size));
                user.send(Command::ClearOutside);
            }
            Action::Move(corner, size, by) => {
                let inside = select(user, corner, size);
                user.use_tool(
                    Tool::Select,
                    None,
                    &[corner, (corner.0 + by.0, corner.1 + by.1)],
                );
                self.edit(&(&cells - &inside) | &moved(&inside, by));
            }
            Action::Flip(corner, size) => {
                let inside = select(user, corner, size);
                user.send(Command::Transform { turn: Turn::FlipX });
                let flipped = inside
                    .iter()
                    .map(|(x, y)| (2 * corner.0 + size.0 - 1 - x, *y));
                self.edit(&(&cells - &inside) | &flipped.collect());
            }
            Action::Xor(corner, size, by) => {
                let inside = select(user, corner, size);
                user.copy(Command::Copy);
                user.send(Command::Paste);
                let centre = Cell::new(corner.0 + size.0 / 2 + by.0, corner.1 + size.1 / 2 + by.1);
                user.send(Command::MovePaste { centre });
                user.send(Command::PlacePaste {
                    mode: PasteMode::Xor,
                    keep: false,
                });
                self.edit(&cells ^ &moved(&inside, by));
            }
            Action::Rule(highlife) => {
                user.set_rule(if highlife { "B36/S23" } else { "B3/S23" });
                if highlife != is_highlife {
                    self.edit_at(at, cells, highlife);
                }
            }
            Action::Clear => {
                user.send(Command::Clear);
                if !cells.is_empty() || last > 0 {
                    self.edit_at(0, Cells::new(), is_highlife);
                }
            }
            Action::Load => {
                user.import(R_PENTOMINO);
                self.edits += 1;
                self.step(Self::r_pentomino(self.edits));
            }
            Action::Run(generations) => {
                user.send(Command::Run);
                user.wait(100 * (generations as u32 - 1));
                user.send(Command::Pause);
                self.go(at + generations);
            }
            Action::GoTo(generation) => {
                user.go_to(&generation.to_string());
                self.go(generation);
            }
            Action::Retrace => {
                for action in [Action::Undo, Action::Undo, Action::GoTo(at)] {
                    self.play(user, action);
                }
            }
            Action::Back => {
                user.send(Command::Back);
                self.go(at.saturating_sub(1));
            }
            Action::Scrub(to) => {
                user.send(Command::Scrub {
                    generation: to.to_string(),
                });
                if self.is_scrubbing {
                    self.board.at = to.min(last);
                } else {
                    self.go(to.min(last));
                    self.is_scrubbing = self.board.at != at;
                }
            }
            Action::Reset => {
                user.send(Command::Reset);
                self.go(0);
            }
            Action::Undo | Action::Redo => {
                let (command, from, to) = match action {
                    Action::Undo => (Command::Undo, &mut self.undo, &mut self.redo),
                    _ => (Command::Redo, &mut self.redo, &mut self.undo),
                };
                user.act(command);
                // A scrub that ended where it began is no step.
                from.pop_if(|board| board.at == at && board.moments == self.board.moments);
                to.extend(
                    from.pop()
                        .map(|board| std::mem::replace(&mut self.board, board)),
                );
                self.is_scrubbing = false;
            }
        }
    }

    fn check(&self, user: &mut User) {
        let side = 2 * REACH;
        let window = view(Cell::new(-REACH, -REACH), side as u32, side as u32);
        let frame = user.workbench.frame(Some(&window)).unwrap();
        let pixel = |(x, y): &Place| frame.pixels[((y + REACH) * side + x + REACH) as usize];
        assert!(self.now().cells.iter().all(|cell| pixel(cell) == 1));
        let status = frame.status;
        assert_eq!(status.population.0, self.now().cells.len().into());
        assert_eq!(status.generation.0, self.board.at.into());
        assert_eq!(status.rule.text == "B36/S23", self.now().is_highlife);
    }

    fn check_shown_and_saved(&self, user: &mut User) {
        self.check(user);
        let end = user.status().timeline.end.0;
        assert_eq!(end, (self.board.moments.len() - 1).into());
        user.wait(10);
        assert_eq!(user.status().save_state, SaveState::Saved);
        self.check(&mut user.reopened());
    }
}

fn actions() -> impl Strategy<Value = Action> {
    let (place, size) = (|| (-6..6i64, -6..6i64), || (1..9i64, 1..9i64));
    prop_oneof![
        2 => place().prop_map(Action::Click),
        2 => (place(), size()).prop_map(|(at, size)| Action::Solid(at, size)),
        1 => (place(), size()).prop_map(|(at, size)| Action::ClearOutside(at, size)),
        1 => (place(), size(), place()).prop_map(|(at, size, by)| Action::Move(at, size, by)),
        1 => (place(), size()).prop_map(|(at, size)| Action::Flip(at, size)),
        1 => (place(), size(), place()).prop_map(|(at, size, by)| Action::Xor(at, size, by)),
        1 => any::<bool>().prop_map(Action::Rule),
        1 => prop_oneof![Just(Action::Clear), Just(Action::Load), Just(Action::Reset)],
        4 => (1..9usize).prop_map(Action::Run),
        2 => (0..20usize).prop_map(Action::GoTo),
        2 => Just(Action::Retrace),
        1 => Just(Action::Back),
        3 => (0..20usize).prop_map(Action::Scrub),
        3 => Just(Action::Undo),
        2 => Just(Action::Redo),
    ]
}

fn seeded() -> ProptestConfig {
    let mut config = ProptestConfig::default();
    if config.rng_seed == RngSeed::Random {
        (config.rng_seed, config.cases) = (RngSeed::Fixed(1970), 100);
    }
    config.failure_persistence = None;
    config
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_story_matches_the_model_and_undoing_it_restores_the_start(
        story in prop::collection::vec(actions(), 1..40),
    ) {
        let mut user = User::with_file(R_PENTOMINO).come_back();
        user.act(open(Source::Home));
        let (undo, redo) = Default::default();
        let board = Model::r_pentomino(0);
        let mut model = Model { board, undo, redo, edits: 0, is_scrubbing: false };
        for action in story {
            model.play(&mut user, action);
            model.check_shown_and_saved(&mut user);
        }
        while user.status().can_undo {
            model.play(&mut user, Action::Undo);
            model.check_shown_and_saved(&mut user);
        }
        prop_assert_eq!(user.generation(), "0");
        user.expect(&[".OO", "OO.", ".O."]);
    }
}
