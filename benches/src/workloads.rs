//! The workloads of the speed suite.

use crate::scattered::{GLIDER, Object};

/// A pattern, and how far to advance it.
pub struct Workload {
    pub name: &'static str,
    pub input: Input,
    pub generations: u64,
}

pub enum Input {
    /// A square soup of density 0.5: its side and its rule.
    Soup(u32, &'static str),
    /// A file in Golly's collection.
    Golly(&'static str),
    /// This many copies of an object of Life, at random in a square of this side.
    Scattered(usize, Object, u32),
}

impl Workload {
    pub fn is_bounded(&self) -> bool {
        matches!(self.input, Input::Soup(_, rule) if rule.contains(':'))
    }

    pub fn has_b0(&self) -> bool {
        matches!(self.input, Input::Soup(_, rule) if rule.starts_with("B0"))
    }
}

/// A workload of the suite, and what it is compared with.
pub struct Row {
    pub workload: Workload,
    /// The faster of bgolly's algorithms on this input.
    pub algorithm: &'static str,
    /// How many times as fast as bgolly Lifeloom aims to be.
    pub target: f64,
}

const fn row(
    name: &'static str,
    input: Input,
    generations: u64,
    algorithm: &'static str,
    target: f64,
) -> Row {
    Row {
        workload: Workload {
            name,
            input,
            generations,
        },
        algorithm,
        target,
    }
}

/// This one also calibrates the census's comparison with apgsearch.
pub const SOUP_1024: Row = row(
    "soup1024",
    Input::Soup(1024, "B3/S23"),
    1 << 15,
    "QuickLife",
    8.0,
);

#[rustfmt::skip]
const SUITE: &[Row] = &[
    row("torus256", Input::Soup(256, "B3/S23:T256,256"), 1 << 12, "HashLife", 1000.0),
    row("torus2048", Input::Soup(2048, "B3/S23:T2048,2048"), 1 << 9, "QuickLife", 220.0),
    SOUP_1024,
    row("daynight", Input::Soup(2048, "B3678/S34678"), 1 << 12, "QuickLife", 7.0),
    row("tlife", Input::Soup(2048, "B3/S2-i34q"), 1 << 12, "QuickLife", 4.0),
    row("justfriends", Input::Soup(1024, "B2-a/S12"), 10_000, "QuickLife", 5.0),
    row("knotty", Input::Soup(1024, "B2e3-an4ent5k/S1c23-a4ijz"), 2000, "QuickLife", 2.0),
    row("boiling", Input::Soup(512, "B2ce3-jn4aqw5ck6e/S1e2-k3-ay4ijt5q"), 1 << 10, "QuickLife", 2.5),
    row("strobing", Input::Soup(1024, "B013/S0123V"), 2000, "QuickLife", 3.0),
    row("starwars", Input::Soup(256, "345/2/4"), 1 << 10, "Generations", 30.0),
    row("fleet", Input::Scattered(1000, GLIDER, 1_000_000), 1 << 15, "HashLife", 2.0),
    row("lidka", Input::Golly("Life/Methuselahs/lidka-predecessor.rle"), 1 << 17, "QuickLife", 18.0),
    row("novelty", Input::Golly("HashLife/unlimited-novelty.mc"), 1 << 16, "HashLife", 15.0),
    row("soup512far", Input::Soup(512, "B3/S23"), 1 << 20, "HashLife", 80.0),
    row("metapixel", Input::Golly("HashLife/metapixel-galaxy.mc.gz"), 1 << 22, "HashLife", 9.0),
    row("turing", Input::Golly("Life/Signal-Circuitry/Turing-Machine-3-state.rle"), 1 << 30, "HashLife", 8.0),
    row("gotts", Input::Golly("HashLife/gotts-dots.mc"), 1 << 30, "HashLife", 8.0),
    row("jagged", Input::Golly("HashLife/jagged.mc"), 1 << 22, "HashLife", 3.5),
    row("demonoid", Input::Golly("HashLife/demonoid-c512-hashlife-friendly.mc.gz"), 1 << 18, "HashLife", 4.5),
];

pub const LARGER_THAN_LIFE: &str = "Larger than Life";
pub const RULE_LOADER: &str = "RuleLoader";

/// The rules that the last release does not run, and for which bgolly is the only peer.
#[rustfmt::skip]
const FURTHER_RULES: &[Row] = &[
    row("bosco", Input::Golly("Larger-than-Life/GunCollection.rle"), 6000, LARGER_THAN_LIFE, 10.0),
    row("range100", Input::Golly("Larger-than-Life/R100-NN-bug.rle"), 700, LARGER_THAN_LIFE, 15.0),
    row("circle", Input::Soup(36, "R4,C3,M0,S8..27,B13..24,NC"), 250, LARGER_THAN_LIFE, 25.0),
    row("evoloop", Input::Golly("Loops/Evoloop.rle"), 12_288, RULE_LOADER, 4.0),
    row("wireworld", Input::Golly("WireWorld/primes.mc"), 1 << 22, RULE_LOADER, 3.0),
    row("gas", Input::Golly("Other-Rules/HPP-demo.rle"), 256, RULE_LOADER, 10.0),
];

impl Row {
    /// Whether its rule is one of range 1 that is built into every peer and every release.
    pub fn is_life_like(&self) -> bool {
        ![LARGER_THAN_LIFE, RULE_LOADER].contains(&self.algorithm)
    }

    /// Whether both tiles and HashLife can run it.
    pub fn has_two_engines(&self) -> bool {
        !self.workload.is_bounded() && self.algorithm != LARGER_THAN_LIFE
    }
}

/// Whether `name` contains the word in `WORKLOAD`, or that variable is not set.
pub fn is_chosen(name: &str) -> bool {
    name.contains(&std::env::var("WORKLOAD").unwrap_or_default())
}

pub fn rows() -> impl Iterator<Item = &'static Row> {
    SUITE.iter().chain(FURTHER_RULES)
}

pub fn chosen_rows() -> impl Iterator<Item = &'static Row> {
    rows().filter(|row| is_chosen(row.workload.name))
}
