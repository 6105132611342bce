//! What Inspect says under the rules that do more than count eight neighbours.

use lifeloom_workbench::protocol::{Command, Fate, Inspection, Reason, Symmetry};

use crate::learning::inspect;
use crate::user::{FUSE, SPARK_RULE, User};

/// Inspects the cell at (1, 1), and checks that a step does what was said.
#[track_caller]
fn inspect_middle(rule: &str, cells: &str) -> Inspection {
    let mut user = User::with_file(format!("x = 0, y = 0, rule = {rule}\n{cells}").as_bytes());
    let seen = inspect(&mut user, 1, 1);
    user.send(Command::Step);
    assert_eq!(user.pixels(2, 2)[3], seen.next, "{rule} {cells}");
    seen
}

fn count(count: i32, living: &[(i32, i32)]) -> Option<Reason> {
    let living = living.to_vec();
    Some(Reason::Count { count, living })
}

#[test]
fn larger_than_life_gives_the_count_and_the_list_that_applies() {
    for (rule, cells, fate, reason) in [
        (
            "R2,C2,S2,B4-5,9",
            "5A!",
            Fate::Born,
            count(4, &[(4, 5), (9, 9)]),
        ),
        (
            "R2,C2,S2,B4-5,NN",
            "5A!",
            Fate::StaysEmpty,
            count(3, &[(4, 5)]),
        ),
        (
            "R2,C0,M1,S5..6,B9..9,NM",
            "5A$.A!",
            Fate::Survives,
            count(5, &[(5, 6)]),
        ),
        (
            "R1,C2,S,B3,NW9F0000003",
            "2A$.A!",
            Fate::Dies,
            count(-8, &[]),
        ),
        ("R2,C4,S2,B4", "5A$.B!", Fate::Fades, None),
    ] {
        let seen = inspect_middle(rule, cells);
        assert_eq!((seen.fate, seen.reason), (fate, reason), "{rule}");
    }
}

#[test]
fn a_count_is_in_its_list_just_when_the_cell_will_live() {
    for rule in [
        "R2,C2,S6-11,B7-9:T4,6",
        "R2,C2,S6-11,B7-9:P6,6",
        "R1,C2,S3-5,B4-5,NL:T6,6",
        "R2,C2,S5-11,B0-3,9-12:T6,6",
        "R2,C2,S12-24,B0-8:T6,6",
    ] {
        let mut user = User::at_empty_plane();
        user.set_rule(rule);
        user.send(Command::Fill {
            percent: 40,
            symmetry: Symmetry::None,
            seed: Some(1),
        });
        let (width, height) = user.grid_size();
        let (width, height) = (i64::from(width), i64::from(height));
        for _ in 0..3 {
            let foretold = Vec::from_iter((0..width * height).map(|at| {
                let seen = inspect(&mut user, at % width - width / 2, at / width - height / 2);
                let Some(Reason::Count { count, living }) = seen.reason else {
                    panic!("{seen:?}")
                };
                let is_listed = living
                    .iter()
                    .any(|&(first, last)| (first..=last).contains(&count));
                assert_eq!(u8::from(is_listed), seen.next, "{rule}");
                seen.next
            }));
            user.go_to("+1");
            assert_eq!(
                user.workbench.frame(None).unwrap().pixels,
                foretold,
                "{rule}"
            );
        }
    }
}

#[test]
fn a_table_gives_the_first_row_that_matches_and_its_line() {
    let mut user = User::with_file(format!("{FUSE}{SPARK_RULE}").as_bytes());
    let (line, text) = (13, "1,2,a,b,c,2  # a fuse catches".into());
    assert_eq!(
        inspect(&mut user, 1, 0).reason,
        Some(Reason::Row { line, text })
    );
    assert_eq!(inspect(&mut user, 2, 0).reason, Some(Reason::NoRow));
}

#[test]
fn a_tree_gives_the_neighbours_that_could_change_the_result() {
    // Each cell takes the state of the one to its north.
    let nodes = "1 0 0\n1 1 1\n2 0 0\n2 1 1\n3 2 2\n3 3 3\n4 4 4\n4 5 5\n5 6 7";
    let rule = format!("@RULE Fall\n@TREE\nnum_states=2\nnum_neighbors=4\nnum_nodes=9\n{nodes}");
    let seen = inspect_middle("Fall", &format!(".A$A!\n{rule}"));
    assert_eq!(
        (seen.next, seen.reason),
        (1, Some(Reason::Tree { deciding: vec![1] }))
    );
}

#[test]
fn super_and_investigator_name_the_neighbour_that_overrules_the_count() {
    let next_to = |state| Some(Reason::NextTo { state });
    for (rule, cells, next, fate, reason) in [
        ("LifeSuper", "3I!", 9, Fate::Born, None),
        ("LifeSuper", "A$.I!", 10, Fate::Lonely, None),
        ("LifeSuper", "2AF$.M!", 0, Fate::TouchesWall, None),
        ("LifeSuper", "AF$.H!", 0, Fate::StaysEmpty, next_to(6)),
        ("LifeSuper", "BC$.P!", 14, Fate::StaysEmpty, next_to(3)),
        ("LifeSuper", "AV$.R!", 22, Fate::StaysEmpty, next_to(22)),
        (
            "LifeSuper",
            "A$.N!",
            0,
            Fate::StaysEmpty,
            Some(Reason::OwnState),
        ),
        ("LifeInvestigator", "ADQ!", 1, Fate::Born, None),
        ("LifeInvestigator", "2AC$.A!", 0, Fate::Dies, next_to(3)),
        ("LifeInvestigator", "AI!", 1, Fate::Born, next_to(9)),
        ("LifeInvestigator", "2DO!", 0, Fate::StaysEmpty, next_to(15)),
        (
            "LifeInvestigator",
            "$.K!",
            10,
            Fate::Born,
            Some(Reason::OwnState),
        ),
    ] {
        let seen = inspect_middle(rule, cells);
        assert_eq!(
            (seen.next, seen.fate, seen.reason),
            (next, fate, reason),
            "{cells}"
        );
    }
}
