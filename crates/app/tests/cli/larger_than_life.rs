//! Larger than Life, against bgolly and published figures.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::golly::{bgolly_under, collection};
use crate::shell::Shell;

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 60, rng_seed: RngSeed::Fixed(1970), failure_persistence: None, max_shrink_iters: 0,
        ..ProptestConfig::default()
    })]

    /// Golly 3.3 has these three neighbourhoods. The larger ranges need counts of 16 and 32 bits.
    #[test]
    fn soups_of_any_range_give_gollys_cells(
        range in prop_oneof![8 => 1..20u32, 1 => 128..150u32], shape in "[MNC]", states in "[0037]",
        middle in 0..2u32, grid in "|:P|:T", shares in prop::array::uniform4(0.0..1.0f64),
    ) {
        let (shell, side) = (Shell::new(), 60 + 3 * range);
        let size = f64::from(range * range) * match &*shape { "M" => 4.0, "C" => 3.0, _ => 2.0 };
        let count = |at: usize, least: f64| (size * (least + 0.2 * shares[at])).ceil();
        let lists = format!("S{}..{},B{}..{}", count(0, 0.1), count(1, 0.5), count(2, 0.1), count(3, 0.3));
        let grid = if grid.is_empty() { grid } else { format!("{grid}{},{side}", side + 7) };
        let rule = format!("R{range},C{states},M{middle},{lists},N{shape}{grid}");
        shell.output(&format!("random {side}x{side} --seed 1 --rule {rule} -o soup.rle"));
        bgolly_under(&shell, &rule.parse().unwrap(), "-q -q -m 6 -o golly.rle", "soup.rle");
        shell.output("run soup.rle -g 6 -o ours.rle");
        prop_assert_eq!(shell.pattern_at_origin("ours.rle"), shell.pattern_at_origin("golly.rle"), "{}", rule);
    }
}

#[test]
fn bosco_has_period_166_and_its_bug_is_a_spaceship() {
    let shell = Shell::new();
    let bosco = std::fs::read(collection().join("Larger-than-Life/Bosco.mcl")).unwrap();
    shell.write("bosco.mcl", bosco);
    assert_eq!(shell.json("analyze bosco.mcl")["period"], 166);
    let bug = shell.json("analyze boscos-bug");
    assert_eq!(
        (&bug["kind"], &bug["period"]),
        (&"spaceship".into(), &10.into())
    );
}

#[test]
fn hashlife_and_the_census_refuse_it() {
    let shell = Shell::new();
    shell.assert_fails("run boscos-bug -g 1 --engine hashlife", "Larger than Life");
    shell.assert_fails("census --soups 1 --rule 5,34,45,34,58", "Larger than Life");
}
