//! The common names of rules.

/// Each best-known rule's names, the usual one first, and its spelling.
pub(super) const NAMES: &[(&[&str], &str)] = &[
    (
        &["Life", "Conway", "Conway's Life", "Conway's Game of Life"],
        "B3/S23",
    ),
    (&["HighLife"], "B36/S23"),
    (&["Day & Night", "Day and Night"], "B3678/S34678"),
    (&["Seeds"], "B2/S"),
    (&["Life without Death"], "B3/S012345678"),
    (&["Maze"], "B3/S12345"),
    (&["Mazectric"], "B3/S1234"),
    (&["2x2"], "B36/S125"),
    (&["34 Life"], "B34/S34"),
    (&["Replicator"], "B1357/S1357"),
    (&["Diamoeba"], "B35678/S5678"),
    (&["Morley", "Move"], "B368/S245"),
    (&["DryLife"], "B37/S23"),
    (&["Pedestrian Life"], "B38/S23"),
    (&["tlife"], "B3/S2-i34q"),
    (&["Just Friends"], "B2-a/S12"),
    (&["Brian's Brain"], "/2/3"),
    (&["Star Wars"], "345/2/4"),
];

/// The other best-known rules, which are not written as birth and survival lists.
pub(super) const OTHER_FAMILIES: [&str; 5] = [
    "LifeHistory",
    "LifeSuper",
    "Bosco's Rule",
    "WireWorld",
    "Langton's Ant",
];

/// Further names in common use, each with its rule's spelling.
const FURTHER_NAMES: &[(&str, &str)] = &[
    ("Amoeba", "B357/S1358"),
    ("Anneal", "B4678/S35678"),
    ("Assimilation", "B345/S4567"),
    ("Coagulations", "B378/S235678"),
    ("Coral", "B3/S45678"),
    ("DotLife", "B3/S023"),
    ("EightLife", "B3/S238"),
    ("Flock", "B3/S12"),
    ("Fredkin", "B1357/S02468"),
    ("Gnarl", "B1/S1"),
    ("HoneyLife", "B38/S238"),
    ("Live Free or Die", "B2/S0"),
    ("Long Life", "B345/S5"),
    ("Pseudo Life", "B357/S238"),
    ("Serviettes", "B234/S"),
    ("Stains", "B3678/S235678"),
    ("Vote", "B5678/S45678"),
    ("Walled Cities", "B45678/S2345"),
    ("Goat Flock", "B2in3/S123a"),
    ("LeapLife", "B2n3/S23-q"),
    ("Salad", "B2i34c/S2-i3"),
    ("Snowflakes", "B2ci3ai4c8/S02ae3eijkq4iz5ar6i7e"),
    ("Bloomerang", "234/34678/24"),
    ("Bombers", "345/24/25"),
    ("Faders", "2/2/25"),
    ("Fireworks", "2/13/21"),
    ("Frogs", "12/34/3"),
    ("Lava", "12345/45678/8"),
    ("Spirals", "2/234/5"),
    ("Sticks", "3456/2/6"),
    ("Transers", "345/26/5"),
    ("Worms", "3467/25/6"),
    ("Bosco's Rule", "R5,C0,M1,S34..58,B34..45,NM"),
    ("Bosco", "R5,C0,M1,S34..58,B34..45,NM"),
    ("Bugs", "R5,C0,M1,S34..58,B34..45,NM"),
    ("Majority", "R4,C0,M1,S41..81,B41..81,NM"),
    ("Waffle", "R7,C0,M1,S100..200,B75..170,NM"),
    ("Globe", "R8,C0,M0,S163..223,B74..252,NM"),
];

/// The spelling of the rule called `name`, whatever its case, spaces and apostrophes.
pub(super) fn spelling(name: &str) -> Option<&'static str> {
    let key = |name: &str| name.replace([' ', '\''], "").to_ascii_lowercase();
    let wanted = key(name);
    let best_known = (NAMES.iter())
        .flat_map(|&(names, spelling)| names.iter().map(move |&name| (name, spelling)));
    let mut all = best_known.chain(FURTHER_NAMES.iter().copied());
    all.find_map(|(name, spelling)| (key(name) == wanted).then_some(spelling))
}
