//! Generators of rules.

use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::Rule;
use crate::format::read_rule_file;

/// Conway's rule, which has a kernel of its own, or any other two-state B/S rule without B0.
pub fn rules() -> impl Strategy<Value = Rule> {
    let spell = |(birth, survival)| format!("B{}/S{}", digits(birth & !1, 8), digits(survival, 8));
    let any = any::<(u16, u16)>().prop_map(move |counts| spell(counts).parse().unwrap());
    prop_oneof![1 => Just(Rule::default()), 2 => any]
}

fn digits(counts: u16, most: u16) -> String {
    (0..=most)
        .filter(|n| counts >> n & 1 == 1)
        .map(|n| n.to_string())
        .collect()
}

/// Rules of every family and neighbourhood that a kernel runs.
pub fn any_rules() -> impl Strategy<Value = Rule> {
    let counts = (
        any::<(u16, u16)>(),
        prop::sample::select(&[("", 8), ("", 8), ("H", 6), ("V", 4)]),
    );
    let totalistic = counts.prop_map(|((birth, survival), (letter, most))| {
        format!(
            "B{}/S{}{letter}",
            digits(birth, most),
            digits(survival, most)
        )
    });
    let list = "0?(1[ce]?)?(2-?[aceikn]{1,3})?(3-?[aceijknqry]{1,4})?(4-?[aceijknqrtwyz]{1,5})?(5-?[aijr])?(6[ci]?)?7?8?";
    let isotropic = (list, list).prop_map(|(birth, survival)| format!("B{birth}/S{survival}"));
    let list = "0?1?(2-?[omp])?(3-?[omp]{1,2})?(4[omp]?)?5?6?";
    let hexagonal = (list, list).prop_map(|(birth, survival)| format!("B{birth}/S{survival}H"));
    let base = prop_oneof![
        1 => Just("B3/S23".to_owned()),
        3 => totalistic,
        2 => isotropic,
        1 => hexagonal,
        2 => "MAP([A-Za-z0-9+/]{86}|[A-Za-z0-9+/]{22}|[A-Za-z0-9+/]{6})",
        1 => (0..128u8).prop_map(|half| format!("W{}", 2 * half)),
    ];
    let suffix = prop_oneof![3 => "", 2 => "/([3-9]|1[67]|33|200|256)", 1 => "History"];
    (base, suffix).prop_filter_map("no such rule", |(base, suffix)| {
        (base + &suffix).parse().ok()
    })
}

/// Larger than Life with every neighbourhood, and counts at which a soup neither fills nor dies.
pub fn larger_rules(most_range: i64) -> impl Strategy<Value = Rule> {
    let shape = (1..=most_range).prop_flat_map(|range| {
        let places = (2 * range + 1).pow(2);
        let (custom, two_digits) = (places / 4, 2 * places);
        let pattern = format!(
            "[MNC2+X*#BDHA3LG]|[MNCHLG]|[MNC2+X*#BDHA3LG]|@[0-9A-F]{{{custom}}}L?\
             |W[0-39]{{{places}}}(,0[1-3][0-3])?L?|W[0-7]{{{two_digits}}}"
        );
        (Just(range), prop::string::string_regex(&pattern).unwrap())
    });
    let states = select(&[2, 2, 2, 3, 3, 7, 256]);
    let share = || prop_oneof![1 => Just(0.0), 1 => Just(1.0), 10 => 0.0..0.6];
    let shares = prop::array::uniform6(share());
    let spell = |((range, shape), states, middle, shares): ((i64, String), u16, u8, [f64; 6])| {
        let states = if shape.contains(',') { 3 } else { states };
        let empty: Rule = format!("R{range},C{states},S,B,N{shape}").parse().ok()?;
        let most = empty.larger_than_life()?.uniform_count(1).max(1) as f64;
        let counts = shares.map(|share| (share * most) as i64);
        let pair = |at: usize, mark| {
            let (a, b) = (counts[at], counts[at + 1]);
            format!("{}{mark}{}", a.min(b), a.max(b))
        };
        let lists = match middle {
            0 | 1 => format!("M{middle},S{},B{}", pair(0, ".."), pair(2, "..")),
            _ => format!("S{},{},B{}", pair(0, "-"), pair(4, "-"), pair(2, "-")),
        };
        format!("R{range},C{states},{lists},N{shape}").parse().ok()
    };
    (shape, states, 0..3u8, shares).prop_filter_map("no such rule", spell)
}

/// Tables with every neighbourhood and symmetry, whose rows overlap and have bound variables.
pub fn file_rules() -> impl Strategy<Value = Rule> {
    #[rustfmt::skip]
    let rings = select(&[
        ("vonNeumann", 4, "rotate4 rotate4reflect reflect_horizontal"),
        ("Moore", 8, "rotate4 rotate4reflect reflect_horizontal rotate8 rotate8reflect"),
        ("hexagonal", 6, "rotate2 rotate3 rotate6 rotate6reflect"),
        ("oneDimensional", 2, "reflect"),
    ]);
    let states = select(&[2, 3, 3, 4, 5, 17, 40]);
    let rows = prop::collection::vec(any::<[Index; 10]>(), 0..12);
    let variables = any::<[[Index; 3]; 3]>();
    (rings, any::<Index>(), states, variables, rows).prop_map(
        |((ring, size, symmetries), symmetry, states, variables, rows)| {
            // Random rows over many states and many neighbours are too complex to compile.
            let states: usize = if size > 4 { 2 + states % 3 } else { states };
            let symmetries = Vec::from_iter(symmetries.split(' ').chain(["none", "permute"]));
            let mut text = format!("@RULE Random\n@TABLE\nn_states:{states}\n");
            text += &format!(
                "neighborhood:{ring}\nsymmetries:{}\n",
                symmetry.get(&symmetries)
            );
            let list = |states: Vec<usize>| format!("{states:?}").replace(['[', ']'], "");
            for (name, picks) in ["c", "a", "b"].into_iter().zip(variables) {
                let picks = picks.map(|pick| pick.index(states));
                text += &format!("var {name}={{{}}}\n", list(picks.to_vec()));
            }
            for place in 0..=size {
                text += &format!("var any{place}={{{}}}\n", list((0..states).collect()));
            }
            text += &format!("{}0\n", "0,".repeat(size + 1));
            for picks in rows {
                let entry = |place: usize| match picks[place].index(8 + 2 * size) {
                    pick @ ..6 => ["0", "0", "1", "a", "b", "c"][pick].to_owned(),
                    _ => format!("any{place}"),
                };
                let inputs = Vec::from_iter((0..=size).map(entry));
                let output = match picks[9].index(2 * states) {
                    state if state < states => state.to_string(),
                    pick => inputs[pick % inputs.len()].clone(),
                };
                text += &format!("{},{output}\n", inputs.join(","));
            }
            rule_from_text(&text)
        },
    )
}

/// The rules of range 1 that no kernel runs.
pub fn byte_rules() -> impl Strategy<Value = Rule> {
    let spelling = "(Life|B36/S23|B2-a/S12|B2/S34H|B13/S012V|B0123478/S01234678)(Super|Investigator)\
                    |WireWorld|Langtons-Ant|JvN29";
    prop_oneof![
        file_rules(),
        spelling.prop_map(|text| text.parse().unwrap())
    ]
}

#[track_caller]
pub fn rule_from_text(text: &str) -> Rule {
    read_rule_file(text.as_bytes()).unwrap()
}
