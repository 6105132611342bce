//! Lifeloom's cells against those of Golly's batch program, `bgolly`, which must be installed.

use std::path::PathBuf;

use lifeloom_core::{Family, Rule, format};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::shell::Shell;

#[track_caller]
fn assert_soup_agrees(size: &str, rule: &str, generations: u32) {
    let shell = Shell::new();
    shell.output(&format!(
        "random {size} --seed {generations} --rule {rule} -o soup.rle"
    ));
    shell.output(&format!("run soup.rle -g {generations} -o ours.rle"));
    shell.bgolly(
        &format!("-q -q -m {generations} -o golly.rle soup.rle"),
        &[],
    );
    assert!(
        !shell.pattern_at_origin("golly.rle").is_empty(),
        "{rule} died out, which proves little"
    );
    assert_eq!(
        shell.pattern_at_origin("ours.rle"),
        shell.pattern_at_origin("golly.rle"),
        "{rule}"
    );
}

#[test]
fn soups_on_the_plane_give_gollys_cells() {
    assert_soup_agrees("300x200", "B3/S23", 5001);
    assert_soup_agrees("150x150", "B36/S23", 1502);
    assert_soup_agrees("150x150", "B3678/S34678", 303);
    assert_soup_agrees("9x9", "B1357/S02468", 101);
    assert_soup_agrees("20x20", "B2/S", 150);
}

#[test]
fn soups_in_dense_grids_give_gollys_cells() {
    assert_soup_agrees("131x77", "B3/S23:T131,77", 501);
    assert_soup_agrees("131x77", "B3/S23:P131,77", 502);
    assert_soup_agrees("256x256", "B36/S23:T256,256", 200);
    assert_soup_agrees("3x50", "B34/S34:T3,50", 40);
}

#[test]
fn soups_in_sparse_grids_give_gollys_cells() {
    assert_soup_agrees("60x45", "B3/S23:T20001,45", 700);
    assert_soup_agrees("45x60", "B3/S23:P45,20001", 701);
    // It fills the grid, and so moves to the dense layout on the way.
    assert_soup_agrees("9x9", "B2/S:T700,700", 1500);
    assert_soup_agrees("60x50", "B3/S23:T0,50", 300);
}

/// Golly knows a hexagonal rule with letters only by its table.
#[test]
fn a_hexagonal_rule_with_letters_gives_the_cells_of_its_map_in_golly() {
    let shell = Shell::new();
    shell.output("random 60x60 --seed 1 --rule MAPFAMgVwhXAP4AP4B+gH4A6A -o soup.rle");
    shell.bgolly("-q -q -m 50 -o golly.rle soup.rle", &[]);
    shell.output("run soup.rle -g 50 --rule B2o/S2m34H -o ours.rle");
    let gollys = shell.pattern_at_origin("golly.rle");
    assert!(!gollys.is_empty());
    assert_eq!(shell.pattern_at_origin("ours.rle"), gollys);
}

/// Spellings that both programs take, of rules of every family.
fn rules() -> impl Strategy<Value = String> {
    let list = "(1[ce]?)?(2-?[aceikn])?(3-?[aceij]?[knqry])?(4-?[aceijk]?[nqrtwyz])?(5-?[aceijknqry])?(6[aceikn]?)?(7[ce]?)?8?";
    // Golly refuses a count of states after B0, and bit 0 of a map is B0.
    let generations = "/([3-9]|17|40|256)";
    prop_oneof![
        "B0?1?2?3?4?5?6?7?8?/S0?1?2?3?4?5?6?7?8?",
        "B0?1?2?3?4?5?6?/S0?1?2?3?4?5?6?H|B0?1?2?3?4?/S0?1?2?3?4?V",
        ("0?", list, "0?", list)
            .prop_map(|(b0, birth, s0, survival)| format!("B{b0}{birth}/S{s0}{survival}")),
        "MAP([A-Za-z0-9+/]{86}|[A-Za-z0-9+/]{22}|[A-Za-z0-9+/]{6})",
        (0..128).prop_map(|half| format!("W{}", 2 * half)),
        (list, list, generations)
            .prop_map(|(survival, birth, states)| format!("{survival}/{birth}{states}")),
        ("0?1?2?3?4?/1?2?3?4?", generations, "[HV]?")
            .prop_map(|(lists, states, letter)| lists + &states + &letter),
        (
            "MAP[A-Za-f]([A-Za-z0-9+]{85}|[A-Za-z0-9+]{21}|[A-Za-z0-9+]{5})",
            generations
        )
            .prop_map(|(map, states)| map + &states),
        "LifeHistory|WireWorld|Langtons-Ant|JvN29|Nobili32|Hutton32",
    ]
}

/// A grid's suffix, or none, with a size for a soup that fills it.
pub fn grids() -> impl Strategy<Value = (String, u32, u32)> {
    let shapes = "|:Pw,h|:Tw,h|:T0,h|:Pw,0|:Tw[+-][1-5],h|:Tw,h[+-][1-5]|:Kw\\*(\\+[12])?,h|:Kw,h\\*(-1)?|:Cw,h|:Sw";
    (shapes, 6..45u32, 6..45u32).prop_map(|(shape, width, height)| {
        let height = if shape == ":Sw" { width } else { height };
        (
            shape
                .replace('w', &width.to_string())
                .replace('h', &height.to_string()),
            width,
            height,
        )
    })
}

/// Rows of RLE in which `choices` pick the states: mostly 0 and 1, and the others that there are.
pub fn soup(choices: &[u8], width: u32, height: u32, states: u16) -> String {
    let cell = |&choice: &u8| match choice {
        ..130 => '.',
        130..230 => 'A',
        _ => char::from(b'A' + choice % (states - 1).min(24) as u8),
    };
    let row = |row: &[u8]| String::from_iter(row.iter().map(cell));
    Vec::from_iter(
        choices
            .chunks(width as usize)
            .take(height as usize)
            .map(row),
    )
    .join("$\n")
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400, rng_seed: RngSeed::Fixed(1970), failure_persistence: None, max_shrink_iters: 0,
        ..ProptestConfig::default()
    })]

    #[test]
    fn rules_of_every_family_on_every_grid_give_gollys_cells(
        spelling in rules(), (grid, width, height) in grids(), start in 0..2u32, generations in 1..40u32,
        choices in prop::collection::vec(any::<u8>(), 45 * 45),
    ) {
        let rule: Rule = spelling.parse().unwrap();
        let (shell, body) = (Shell::new(), soup(&choices, width, height, rule.states()));
        let header = format!("#CXRLE Gen={start}\nx = {width}, y = {height}, rule = {spelling}{grid}");
        shell.write("soup.rle", format!("{header}\n{body}!\n"));
        let end = start + generations;
        bgolly_under(&shell, &rule, &format!("-q -q -m {end} -i 1 -o golly.rle"), "soup.rle");
        shell.output(&format!("run soup.rle -g {generations} -o ours.rle"));
        prop_assert_eq!(shell.pattern_at_origin("ours.rle"), shell.pattern_at_origin("golly.rle"), "{}", header);
    }
}

/// Golly's collection, as Debian installs it. `GOLLY_PATTERNS` names another place.
pub fn collection() -> PathBuf {
    std::env::var_os("GOLLY_PATTERNS").map_or("/usr/share/golly/Patterns".into(), PathBuf::from)
}

/// Runs bgolly on the file `name`, with the algorithm and the rule tables that `rule` needs.
#[track_caller]
pub fn bgolly_under(shell: &Shell, rule: &Rule, arguments: &str, name: &str) {
    let text = rule.to_string();
    let is_von_neumanns = ["JvN29", "Nobili32", "Hutton32"]
        .iter()
        .any(|it| text.starts_with(it));
    let algorithm = match rule.family() {
        _ if is_von_neumanns => "JvN",
        _ if text.starts_with('R') && rule.family() != Family::File => "Larger than Life",
        Family::Generations => "Generations",
        Family::History | Family::File => "RuleLoader",
        _ => "QuickLife",
    };
    let tables = collection().join("../Rules/");
    let last = [&*tables, "-a".as_ref(), algorithm.as_ref(), name.as_ref()];
    shell.bgolly(&format!("{arguments} -s"), &last);
}

#[test]
fn gollys_hashlife_patterns_give_gollys_cells() {
    let shell = Shell::new();
    let mut compared = 0;
    for entry in std::fs::read_dir(collection().join("HashLife")).unwrap() {
        let path = entry.unwrap().path();
        let start = std::fs::read(&path)
            .ok()
            .and_then(|bytes| format::read(&bytes).ok());
        let Some(start) = start.filter(|start| start.document.rule == Rule::default()) else {
            continue;
        };
        let (generations, end) = (1000, start.document.generation + 1000u32);
        shell.bgolly(&format!("-a HashLife -q -q -m {end} -o golly.mc"), &[&path]);
        let mut lifeloom = shell.lifeloom(&format!("run -g {generations} -o ours.mc"));
        assert!(lifeloom.arg(&path).output().unwrap().status.success());
        assert_eq!(
            shell.document("ours.mc").pattern,
            shell.document("golly.mc").pattern,
            "{path:?}"
        );
        compared += 1;
    }
    assert!(compared >= 20, "only {compared} patterns were found");
}
