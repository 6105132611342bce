//! Random rules of each family that both Lifeloom and bgolly run.
//!
//! Nearly every rule with B1 or B2a fills the plane at the speed of light, so births from few
//! neighbours are drawn less often than the others.

use crate::random::Random;

/// A family's name, and a function that draws one of its rules.
pub type Family = (&'static str, fn(&mut Random) -> String);

pub const FAMILIES: [Family; 8] = [
    ("totalistic", |random| totalistic(random, 8)),
    ("isotropic", isotropic),
    ("map", map),
    ("hexagonal", |random| totalistic(random, 6) + "H"),
    ("von-neumann", |random| totalistic(random, 4) + "V"),
    ("b0", b0),
    ("generations", generations),
    ("larger-than-life", larger_than_life),
];

/// Hensel's letters, and how many of them each number of neighbours has.
const LETTERS: &str = "ceaiknjqrytwz";
const LETTER_COUNTS: [usize; 9] = [0, 2, 6, 10, 13, 10, 6, 2, 0];
const BASE64: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

fn birth_percent(neighbours: u32) -> u32 {
    match neighbours {
        0 => 0,
        1 => 10,
        2 => 30,
        _ => 50,
    }
}

fn survival_percent(_neighbours: u32) -> u32 {
    50
}

/// Some of the numbers up to `most`, each with its own chance.
fn counts(random: &mut Random, most: u32, percent: fn(u32) -> u32) -> String {
    let chosen = (0..=most).filter(|&count| random.chance(percent(count)));
    chosen.map(|count| count.to_string()).collect()
}

fn totalistic(random: &mut Random, neighbours: u32) -> String {
    let birth = counts(random, neighbours, birth_percent);
    format!("B{birth}/S{}", counts(random, neighbours, survival_percent))
}

fn b0(random: &mut Random) -> String {
    let (neighbours, suffix) = random.pick(&[(8, ""), (8, ""), (6, "H"), (4, "V")]);
    totalistic(random, neighbours).replace('B', "B0") + suffix
}

fn isotropic(random: &mut Random) -> String {
    let mut list = |percent: fn(u32) -> u32| {
        let mut list = String::new();
        for (count, letters) in (0..).zip(LETTER_COUNTS) {
            let mut is_chosen = || random.chance(percent(count));
            let chosen = String::from_iter(LETTERS[..letters].chars().filter(|_| is_chosen()));
            if !chosen.is_empty() || letters == 0 && is_chosen() {
                list += &format!("{count}{chosen}");
            }
        }
        list
    };
    format!("B{}/S{}", list(birth_percent), list(survival_percent))
}

fn map(random: &mut Random) -> String {
    /// The bit of a table's index that is the cell itself.
    const CENTRE: u32 = 1 << 4;
    let table = Vec::from_iter((0..512).map(|index: u32| {
        let percent = [birth_percent, survival_percent][usize::from(index & CENTRE != 0)];
        random.chance(percent((index & !CENTRE).count_ones()))
    }));
    let digits = table.chunks(6).map(|bits| {
        let value = bits
            .iter()
            .fold(0, |value, &bit| value << 1 | usize::from(bit));
        char::from(BASE64[value << (6 - bits.len())])
    });
    format!("MAP{}", String::from_iter(digits))
}

fn generations(random: &mut Random) -> String {
    let survival = counts(random, 8, survival_percent);
    let birth = counts(random, 8, birth_percent);
    let states = random.pick(&[3, 3, 4, 5, 8, 16, 48]);
    format!("{survival}/{birth}/{states}")
}

/// The intervals are near those of Bosco's Rule, as shares of the neighbourhood.
fn larger_than_life(random: &mut Random) -> String {
    let range = random.pick(&[2, 3, 4, 5, 7, 10, 20]);
    let (shape, cells) = random.pick(&[
        ('M', (2 * range + 1) * (2 * range + 1)),
        ('N', 2 * range * (range + 1) + 1),
        ('C', 3 * range * (range + 1)),
    ]);
    let [survival, birth] = [15..=35, 5..=20].map(|width_percent| {
        let least = random.within(15..=35);
        let most = least + random.within(width_percent);
        format!("{}..{}", cells * least / 100, cells * most / 100)
    });
    let states = random.pick(&[0, 0, 0, 3, 8]);
    format!("R{range},C{states},M1,S{survival},B{birth},N{shape}")
}
