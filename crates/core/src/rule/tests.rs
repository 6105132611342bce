//! Parsing and printing rules.

use proptest::prelude::*;

use super::*;
use crate::testing::{self, seeded};

const LIFE_MAP: &str =
    "MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAAA";

fn canonical(text: &str) -> Result<String, RuleError> {
    text.parse::<Rule>().map(|rule| rule.to_string())
}

#[track_caller]
fn assert_canonical(cases: &[(&str, &str)]) {
    for &(text, expected) in cases {
        assert_eq!(canonical(text).as_deref(), Ok(expected), "{text}");
    }
}

#[test]
fn a_rule_fills_its_column_of_a_table() {
    assert_eq!(format!("[{:>8}]", Rule::default()), "[  B3/S23]");
}

#[test]
fn life_has_many_spellings() {
    let spellings = "B3/S23 b3s23 S23/B3 s23b3 B3/23 23/B3 S23/3 3/S23 23/3 B33/S32 B3/S23:T0,0 B3/S23:T \
                     life CONWAY 23/3/2 B3aceijknqry_S2aceikn3 Ｂ３／Ｓ２３ B3、S23";
    let padded = format!("{LIFE_MAP}==");
    for text in spellings
        .split(' ')
        .chain([" B3 / S23 ", "Conway’s Life", LIFE_MAP, &padded])
    {
        assert_eq!(text.parse(), Ok(Rule::default()), "{text}");
    }
}

#[test]
fn either_list_may_be_empty() {
    assert_canonical(&[
        ("B3", "B3/S"),
        ("S23", "B/S23"),
        ("/", "B/S"),
        ("/2", "B2/S"),
        ("bs", "B/S"),
    ]);
}

#[test]
fn isotropic_rules_take_their_shortest_spelling() {
    assert_canonical(&[
        ("B1-e/S", "B1c/S"),
        ("b3s2acekn34q", "B3/S2-i34q"),
        ("B23/S34-cekain", "B23/S34jqrtwyz"),
        ("B2ka6-ki/S08", "B2ak6-ik/S08"),
    ]);
}

/// Hensel's 51 classes, the two without a letter included, share the 256 arrangements out.
#[test]
fn every_arrangement_has_exactly_one_letter() {
    let mut owners = std::collections::BTreeMap::new();
    for count in 1..8 {
        for (letter, example) in hensel::letters(count) {
            for mask in hensel::orientations(example) {
                assert_eq!(mask.count_ones(), count.into());
                assert_eq!(*owners.entry(mask).or_insert(letter), letter);
            }
        }
    }
    assert_eq!(owners.len(), 254);
}

#[test]
fn hexagonal_letters_print_in_the_order_o_m_p() {
    assert_canonical(&[
        ("b2os2m34h", "B2o/S2m34H"),
        ("B12pmo/S03-m56H", "B12/S03op56H"),
        ("B4-po/S2pmH", "B4m/S2mpH"),
        ("B2o/S3p/4H", "3p/2o/4H"),
    ]);
}

/// Golly knows this rule only by its table, so a file that came with that must keep it.
#[test]
fn a_hexagonal_rule_equals_its_map_and_each_prints_as_it_was_written() {
    let spellings = ["B2o/S2m34H", "MAPFAMgVwhXAP4AP4B+gH4A6A"];
    let [letters, map] = spellings.map(|text| text.parse::<Rule>().unwrap());
    assert_eq!([letters.to_string(), map.to_string()], spellings);
    assert_eq!(std::collections::HashSet::from([letters, map]).len(), 1);
}

/// The nine classes are told apart by the gaps between their live neighbours, round the hexagon.
#[test]
fn a_hexagonal_letter_names_the_gaps_between_the_neighbours() {
    let classes: [(&str, &[usize]); 9] = [
        ("2o", &[1, 5]),
        ("2m", &[2, 4]),
        ("2p", &[3, 3]),
        ("3o", &[1, 1, 4]),
        ("3m", &[1, 2, 3]),
        ("3p", &[2, 2, 2]),
        ("4o", &[1, 1, 1, 3]),
        ("4m", &[1, 1, 2, 2]),
        ("4p", &[1, 2, 1, 2]),
    ];
    // The cells of a 3×3 square, in reading order, that lie round a hexagon.
    let ring = [1, 5, 8, 7, 3, 0];
    for (name, gaps) in classes {
        let rule: Rule = format!("B{name}/SH").parse().unwrap();
        for mask in 0..512u16 {
            let square: [u8; 9] = std::array::from_fn(|cell| (mask >> cell & 1) as u8);
            let live = Vec::from_iter((0..6).filter(|&place| square[ring[place]] == 1));
            let after = live.iter().cycle().skip(1);
            let mut found = Vec::from_iter(live.iter().zip(after).map(|(a, b)| (b + 6 - a) % 6));
            let mut is_in_class = false;
            for _ in 0..found.len() {
                found.rotate_left(1);
                is_in_class |= found == gaps || found.iter().rev().eq(gaps);
            }
            let is_born = rule.next_state(square, false) == 1;
            assert_eq!(is_born, square[4] == 0 && is_in_class, "{name}: {square:?}");
        }
    }
}

#[test]
fn other_families_have_canonical_spellings() {
    assert_canonical(&[
        ("b2s34h", "B2/S34H"),
        ("23/2v", "B2/S23V"),
        ("B2/S345/4", "345/2/4"),
        ("B2/S345/C4", "345/2/4"),
        ("b2/s345/g4", "345/2/4"),
        ("g4b2s345", "345/2/4"),
        ("B3S23G3", "23/3/3"),
        ("B3/S23G3", "23/3/3"),
        ("B3S23/G3", "23/3/3"),
        ("B2S34G5H", "34/2/5H"),
        ("b2s345c4", "B2/S345c"),
        ("B1/S34/31V", "34/1/31V"),
        ("briansbrain", "/2/3"),
        ("day and night", "B3678/S34678"),
        ("w22", "W22"),
        ("lifehistory:t30", "LifeHistory:T30,30"),
        ("History", "LifeHistory"),
        ("LeapLife", "B2n3/S23-q"),
        ("anneal", "B4678/S35678"),
        ("Live Free or Die", "B2/S0"),
        ("Frogs", "12/34/3"),
        ("HighLifeHistory", "B36/S23History"),
        ("MAPFAMgVwhXAP4AP4B+gH4A6A==", "MAPFAMgVwhXAP4AP4B+gH4A6A"),
        ("MAPA/A/2A/12", "MAPA/A/2A/12"),
    ]);
    assert_eq!(
        Rule::named().count(),
        names::NAMES.len() + names::OTHER_FAMILIES.len()
    );
}

#[test]
fn grids_have_canonical_spellings() {
    let cases = [
        ("t30", "T30,30"),
        ("P30，0", "P30,0"),
        ("T30+35,20", "T30+5,20"),
        ("T30,20-20", "T30,20"),
        ("K30,20", "K30,20*"),
        ("k30*-7,20", "K30*+1,20"),
        ("K31*+1,20", "K31*,20"),
        ("c9", "C9,9"),
        ("S9,9", "S9"),
    ];
    for (text, expected) in cases {
        assert_eq!(
            canonical(&format!("Life：{text}")),
            Ok(format!("B3/S23:{expected}"))
        );
    }
}

#[test]
fn history_super_and_investigator_have_a_two_state_rule_under_them() {
    // The data of this MAP spells the suffix too.
    let map = "MAPAHistoryAAAAAAAAAAAAAA";
    for (text, plain) in [
        ("LifeHistory:T9,7", "B3/S23:T9,7"),
        ("B2/S34HHistory", "B2/S34H"),
        ("B36/S23Super:T64,64", "B36/S23:T64,64"),
        ("lifeinvestigator", "B3/S23"),
        (&format!("{map}History"), map),
        ("345/2/4", "345/2/4"),
    ] {
        let rule: Rule = text.parse().unwrap();
        assert_eq!(Ok(rule.base()), plain.parse(), "{text}");
    }
}

#[test]
fn mistakes_are_named() {
    let mistakes = [
        ("", RuleError::Unknown),
        ("B3/B3", RuleError::Unknown),
        ("S2/S3", RuleError::Unknown),
        ("B3/S23!", RuleError::Unknown),
        ("B3-/S23", RuleError::Unknown),
        ("Codd:P20", RuleError::RuleTable),
        ("Banks-I", RuleError::RuleTable),
        ("B39/S23", RuleError::CountTooHigh { count: 9, most: 8 }),
        ("B5/S2V", RuleError::CountTooHigh { count: 5, most: 4 }),
        (
            "B1a/S",
            RuleError::NoSuchLetter {
                count: 1,
                letter: 'a',
            },
        ),
        ("B22a/S", RuleError::RepeatedCount { count: 2 }),
        ("B2a/S2V", RuleError::LettersNeedMoore),
        (
            "B2a/S2H",
            RuleError::NoSuchLetter {
                count: 2,
                letter: 'a',
            },
        ),
        (
            "B5o/S2H",
            RuleError::NoSuchLetter {
                count: 5,
                letter: 'o',
            },
        ),
        ("B3/S23/4G4", RuleError::Unknown),
        ("23/03/4", RuleError::BirthFromNothing),
        ("23/3/257", RuleError::StateCount),
        ("MAPAAAA", RuleError::MalformedMap),
        ("W31", RuleError::WolframNumber),
        ("Life:Q4", RuleError::MalformedGrid),
        ("Life:T4,", RuleError::MalformedGrid),
        ("Life:T2000000001,4", RuleError::GridTooLarge),
        ("Life:K0,4", RuleError::EndlessGrid),
        ("Life:T4+1,0", RuleError::EndlessGrid),
        ("Life:T4+1,4+1", RuleError::MisplacedShift),
        ("Life:P4*,4", RuleError::MisplacedShift),
        ("Life:S4,5", RuleError::UnequalSphere),
    ];
    for (text, error) in mistakes {
        assert_eq!(canonical(text), Err(error), "{text}");
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_rule_reads_back_from_its_canonical_form(
        rule in prop_oneof![3 => testing::any_rules(), 1 => testing::larger_rules(6)],
        grid in testing::grids(0..50),
    ) {
        let rule = rule.with_grid(grid);
        prop_assert_eq!(rule.to_string().parse(), Ok(rule));
    }
}
