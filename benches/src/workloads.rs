//! The inputs of the suite.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};

pub struct Workload {
    pub name: &'static str,
    pub input: Input,
    pub generations_log2: u32,
    /// The faster of bgolly's algorithms on this input.
    pub algorithm: &'static str,
}

pub enum Input {
    /// A square soup of density 0.5: its side and its rule.
    Soup(u32, &'static str),
    /// A file in Golly's collection.
    Golly(&'static str),
}

const fn row(
    name: &'static str,
    input: Input,
    generations_log2: u32,
    algorithm: &'static str,
) -> Workload {
    Workload {
        name,
        input,
        generations_log2,
        algorithm,
    }
}

/// Each with the ratio to bgolly that Lifeloom aims at.
#[rustfmt::skip]
pub const WORKLOADS: &[(Workload, f64)] = &[
    (row("torus256", Input::Soup(256, "B3/S23:T256,256"), 12, "HashLife"), 900.0),
    (row("torus2048", Input::Soup(2048, "B3/S23:T2048,2048"), 9, "QuickLife"), 200.0),
    (row("soup1024", Input::Soup(1024, "B3/S23"), 15, "QuickLife"), 6.0),
    (row("daynight", Input::Soup(2048, "B3678/S34678"), 12, "QuickLife"), 7.0),
    (row("tlife", Input::Soup(2048, "B3/S2-i34q"), 12, "QuickLife"), 2.5),
    (row("starwars", Input::Soup(256, "345/2/4"), 10, "Generations"), 25.0),
    (row("lidka", Input::Golly("Life/Methuselahs/lidka-predecessor.rle"), 17, "QuickLife"), 15.0),
    (row("novelty", Input::Golly("HashLife/unlimited-novelty.mc"), 16, "HashLife"), 12.0),
    (row("soup512far", Input::Soup(512, "B3/S23"), 20, "HashLife"), 20.0),
    (row("metapixel", Input::Golly("HashLife/metapixel-galaxy.mc.gz"), 22, "HashLife"), 6.0),
    (row("turing", Input::Golly("Life/Signal-Circuitry/Turing-Machine-3-state.rle"), 30, "HashLife"), 7.0),
    (row("gotts", Input::Golly("HashLife/gotts-dots.mc"), 30, "HashLife"), 5.5),
    (row("jagged", Input::Golly("HashLife/jagged.mc"), 22, "HashLife"), 2.7),
    (row("demonoid", Input::Golly("HashLife/demonoid-c512-hashlife-friendly.mc.gz"), 18, "HashLife"), 4.0),
];

impl Workload {
    pub fn is_bounded(&self) -> bool {
        matches!(self.input, Input::Soup(_, rule) if rule.contains(':'))
    }

    /// Whether the run is long enough for HashLife to be the peer in memory.
    pub fn is_long(&self) -> bool {
        self.generations_log2 >= 16
    }

    /// The input file, made in `folder` if it is a soup. `SEED` chooses another soup.
    pub fn file(&self, folder: &Path) -> Result<PathBuf> {
        match self.input {
            Input::Golly(name) => {
                let collection =
                    std::env::var("GOLLY_PATTERNS").unwrap_or("/usr/share/golly/Patterns".into());
                Ok(Path::new(&collection).join(name))
            }
            Input::Soup(side, rule) => {
                let file = folder.join(self.name).with_extension("rle");
                let seed = std::env::var("SEED").unwrap_or("1".into());
                let mut random = Command::new(env!("CARGO_BIN_EXE_lifeloom"));
                random.args([
                    "random",
                    &side.to_string(),
                    "--seed",
                    &seed,
                    "--rule",
                    rule,
                    "-o",
                ]);
                ensure!(
                    random.arg(&file).output()?.status.success(),
                    "cannot make {}",
                    self.name
                );
                Ok(file)
            }
        }
    }
}
