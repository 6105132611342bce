//! The verdict, and the run that pauses where the board settles.

use lifeloom_workbench::protocol::{Command, Event, Heading, Preset, Source, Verdict, VerdictKind};

use crate::user::{GLIDER, R_PENTOMINO, User, counts, open};

pub fn analyze(pause_when_settled: bool) -> Command {
    Command::Analyze { pause_when_settled }
}

/// The verdicts among the events. Nothing stands for one that is being worked out.
fn verdicts(events: Vec<Event>) -> Vec<Option<Verdict>> {
    let verdict = |event| match event {
        Event::Verdict { verdict } => Some(verdict.map(|verdict| *verdict)),
        _ => None,
    };
    events.into_iter().filter_map(verdict).collect()
}

#[track_caller]
pub fn await_verdict(user: &mut User) -> Verdict {
    let [Some(verdict)] = &verdicts(user.finish_jobs())[..] else {
        panic!("expected one verdict")
    };
    verdict.clone()
}

fn verdict_on(id: &str) -> Verdict {
    let mut user = User::at(Preset::Plane);
    user.act(analyze(false));
    user.act(open(Source::Library { id: id.into() }));
    await_verdict(&mut user)
}

/// Runs at a speed until the board pauses, with or without time for background jobs on the way.
fn run_until_paused(user: &mut User, level: u32, has_time_for_jobs: bool) {
    user.send(Command::SetSpeed { level });
    user.send(Command::Run);
    for _ in 0..100_000 {
        user.tick(has_time_for_jobs);
        if !user.is_moving() {
            return;
        }
    }
    panic!("the board never paused");
}

#[test]
fn the_r_pentomino_settles_at_1103_and_the_board_is_left_alone() {
    let mut user = User::with_file(R_PENTOMINO);
    assert_eq!(verdicts(user.act(analyze(false))), [None]);
    let verdict = await_verdict(&mut user);
    assert_eq!(verdict.kind, VerdictKind::Settles);
    assert_eq!(verdict.settles_at, Some(1103.into()));
    assert_eq!(
        counts(&verdict.objects),
        "8 block, 6 glider, 4 beehive, 4 blinker, 1 boat, 1 loaf, 1 ship"
    );
    assert_eq!(user.generation(), "0");
    user.expect(&[".OO", "OO.", ".O."]);
}

#[test]
fn guns_and_spaceships_get_their_published_figures() {
    let gun = verdict_on("gosper-glider-gun");
    assert_eq!((gun.kind, gun.period), (VerdictKind::Gun, Some(30.into())));
    assert_eq!(counts(&gun.objects), "1 glider");

    for (id, speed, heading) in [
        ("glider", "c/4", Heading::Diagonal),
        ("lwss", "c/2", Heading::Orthogonal),
        ("weekender", "2c/7", Heading::Orthogonal),
        ("sir-robin", "(2,1)c/6", Heading::Oblique),
    ] {
        let velocity = verdict_on(id).velocity.unwrap();
        assert_eq!((&*velocity.speed, velocity.heading), (speed, heading));
    }
}

#[test]
fn the_verdict_stays_while_the_board_runs_and_restarts_only_after_a_stroke() {
    let mut user = User::with_file(b"2o$2o!");
    user.act(analyze(false));
    let block = await_verdict(&mut user);
    assert_eq!(block.name.as_ref().unwrap().zh, "方块");
    user.go_to("500");
    user.hold(&[(20, 0), (21, 0)]);
    assert!(!user.workbench.has_jobs());

    assert_eq!(verdicts(user.act(Command::Release)), [None]);
    user.hold(&[(40, 0)]);
    assert!(!user.workbench.has_jobs());
    user.send(Command::CancelStroke);
    let verdict = await_verdict(&mut user);
    assert_eq!(verdict.from, 500.into());
    assert_eq!(verdict.settles_at, Some(501.into()));

    assert_eq!(verdicts(user.act(Command::Undo)), [Some(block)]);
    assert!(!user.workbench.has_jobs());
}

#[test]
fn what_cannot_be_proved_is_unknown_and_the_work_ends() {
    let mut user = User::with_file(b"x = 2, y = 2, rule = B2/S\n2o$o!");
    user.act(analyze(false));
    assert_eq!(await_verdict(&mut user).kind, VerdictKind::Unknown);

    let huge = user.import(b"300000o!");
    let [Some(verdict)] = &verdicts(huge)[..] else {
        panic!("expected one verdict")
    };
    assert_eq!(verdict.kind, VerdictKind::TooLarge);
    assert!(!user.workbench.has_jobs());
}

#[test]
fn a_run_pauses_exactly_where_the_board_settles_at_any_speed_and_can_go_on() {
    for level in [6, 10, 14, u32::MAX] {
        let mut user = User::with_file(R_PENTOMINO);
        user.act(analyze(true));
        run_until_paused(&mut user, level, false);
        assert_eq!((&*user.generation(), user.population()), ("1103", 116));
        assert_eq!(user.status().timeline.end, 1103.into());

        user.send(Command::Run);
        user.wait(50);
        assert!(user.is_moving() && user.generation() != "1103");
    }
}

#[test]
fn a_run_that_outpaces_its_verdict_comes_back() {
    let mut user = User::at(Preset::Plane);
    user.act(open(Source::Library { id: "lidka".into() }));
    user.act(analyze(true));
    run_until_paused(&mut user, 18, true);
    assert_eq!(user.generation(), "29055");
}

#[test]
fn only_a_run_pauses_and_only_if_asked_and_only_where_something_ends() {
    let diehard = || User::with_file(b"6bo$2o$bo3b3o!");
    let mut user = diehard();
    user.act(analyze(true));
    run_until_paused(&mut user, 12, true);
    assert_eq!((&*user.generation(), user.population()), ("130", 0));
    user.send(Command::Reset);
    user.go_to("200");
    assert_eq!(user.generation(), "200");

    for (mut user, pauses) in [(diehard(), false), (User::with_file(GLIDER), true)] {
        user.act(analyze(pauses));
        await_verdict(&mut user);
        user.send(Command::SetSpeed { level: 12 });
        user.send(Command::Run);
        user.wait(100);
        assert!(user.is_moving() && user.generation().parse::<u32>().unwrap() > 130);
    }
}
