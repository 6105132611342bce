//! What an entry does, as numbers that a test can check, and those facts in English and Chinese.

use crate::speed::{Direction, speed_notation};

/// A pattern's published behaviour. Periods are least periods, and `by` is the (x, y) moved in one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Facts {
    /// Never changes.
    Still,
    /// Returns in place.
    Oscillates { period: u32 },
    /// Returns somewhere else.
    Travels { period: u32, by: (i32, i32) },
    /// Returns in place, and has emitted `gliders`.
    Fires { period: u32, gliders: u32 },
    /// Is only ash and escaping gliders, `cells` in all, from generation `at` on.
    Settles { at: u32, cells: u32 },
    /// Has no live cell from generation `at` on.
    Dies { at: u32 },
    /// Becomes an engine that travels and leaves a periodic trail.
    Puffs { period: u32, by: (i32, i32) },
    /// Has a population that approaches t²/`divisor` at generation t.
    Fills { divisor: u32 },
    /// Becomes two copies of itself.
    Replicates { period: u32 },
    /// Has `cells` at generation `at`.
    Reaches { at: u32, cells: u32 },
}

impl Facts {
    /// The facts of a pattern that starts with `population` cells.
    pub fn in_english(self, population: u32) -> String {
        let motion = |period, by| {
            let velocity = velocity(period, by, Direction::name);
            format!("{velocity}, period {period}")
        };
        match self {
            Self::Still => format!("{population} cells"),
            Self::Oscillates { period } => format!("period {period}"),
            Self::Travels { period, by } => motion(period, by),
            Self::Fires { period, gliders: 1 } => format!("period {period}, one glider each time"),
            Self::Fires { period, gliders } => {
                format!("period {period}, {gliders} gliders each time")
            }
            Self::Settles { at, cells } => {
                let [at, cells] = [at, cells].map(grouped);
                format!("settles at generation {at} with {cells} cells")
            }
            Self::Dies { at } => format!("dies at generation {}", grouped(at)),
            Self::Puffs { period, by } => format!("grows at {}", motion(period, by)),
            Self::Fills { divisor } => format!("about t²/{divisor} cells at generation t"),
            Self::Replicates { period } => format!("copies itself in {period} generations"),
            Self::Reaches { at, cells } => {
                format!("{} cells at generation {}", grouped(cells), grouped(at))
            }
        }
    }

    pub fn in_chinese(self, population: u32) -> String {
        let motion = |period, by| {
            let velocity = velocity(period, by, |direction| match direction {
                Direction::Orthogonal => "横竖方向",
                Direction::Diagonal => "对角方向",
                Direction::Oblique => "斜向",
            });
            format!("速度 {velocity}，周期 {period}")
        };
        match self {
            Self::Still => format!("{population} 个细胞"),
            Self::Oscillates { period } => format!("周期 {period}"),
            Self::Travels { period, by } => motion(period, by),
            Self::Fires { period, gliders } => {
                format!("周期 {period}，每周期发射 {gliders} 架滑翔机")
            }
            Self::Settles { at, cells } => {
                format!("第 {} 代稳定，留下 {} 个细胞", grouped(at), grouped(cells))
            }
            Self::Dies { at } => format!("第 {} 代消亡", grouped(at)),
            Self::Puffs { period, by } => format!("增长{}", motion(period, by)),
            Self::Fills { divisor } => format!("第 t 代约有 t²/{divisor} 个细胞"),
            Self::Replicates { period } => format!("每 {period} 代自我复制一次"),
            Self::Reaches { at, cells } => {
                format!("第 {} 代有 {} 个细胞", grouped(at), grouped(cells))
            }
        }
    }
}

/// A speed and the word for its direction: `2c/7 orthogonal`.
fn velocity(period: u32, (dx, dy): (i32, i32), word: fn(Direction) -> &'static str) -> String {
    let speed = speed_notation((dx.into(), dy.into()), period.into());
    speed.map_or_else(String::new, |(speed, direction)| {
        format!("{speed} {}", word(direction))
    })
}

/// A number with a comma between thousands.
fn grouped(number: u32) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}
