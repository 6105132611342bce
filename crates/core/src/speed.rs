//! Speeds in Life's notation, in which `c` is one cell a generation.

use num_integer::gcd;

/// How a motion lies to the rows and columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// Along one or the other.
    Orthogonal,
    /// Equally along both.
    Diagonal,
    /// Unequally along both.
    Oblique,
}

impl Direction {
    /// The English word, as in "c/4 diagonal".
    pub fn name(self) -> &'static str {
        match self {
            Self::Orthogonal => "orthogonal",
            Self::Diagonal => "diagonal",
            Self::Oblique => "oblique",
        }
    }
}

/// The speed and the direction of what moves by (`dx`, `dy`) in each `period`, or `None` if it stays
/// in place. The speed is in lowest terms, as `c/4` or `2c/7`, unless it is oblique: `(2,1)c/6`.
pub fn speed_notation((dx, dy): (i64, i64), period: u64) -> Option<(String, Direction)> {
    let (dx, dy) = (dx.unsigned_abs(), dy.unsigned_abs());
    let (long, short) = (dx.max(dy), dx.min(dy));
    let direction = match short {
        _ if long == 0 => return None,
        0 => Direction::Orthogonal,
        _ if short == long => Direction::Diagonal,
        _ => return Some((format!("({long},{short})c/{period}"), Direction::Oblique)),
    };
    let common = gcd(long, period);
    let speed = match (long / common, period / common) {
        (1, 1) => "c".into(),
        (1, generations) => format!("c/{generations}"),
        (cells, generations) => format!("{cells}c/{generations}"),
    };
    Some((speed, direction))
}

#[cfg(test)]
mod tests {
    use super::speed_notation;

    #[test]
    fn spaceships_have_their_published_speeds() {
        for (name, displacement, period, published) in [
            ("glider", (1, -1), 4, "c/4 diagonal"),
            ("lightweight spaceship", (-2, 0), 4, "c/2 orthogonal"),
            ("weekender", (0, 2), 7, "2c/7 orthogonal"),
            ("Caterpillar", (0, -102), 270, "17c/45 orthogonal"),
            ("Cordership", (-8, -8), 96, "c/12 diagonal"),
            ("Sir Robin", (-1, -2), 6, "(2,1)c/6 oblique"),
            (
                "Gemini",
                (1024, 5120),
                33_699_586,
                "(5120,1024)c/33699586 oblique",
            ),
            ("moon, in Seeds", (1, 0), 1, "c orthogonal"),
        ] {
            let (speed, direction) = speed_notation(displacement, period).unwrap();
            assert_eq!(format!("{speed} {}", direction.name()), published, "{name}");
        }
    }

    #[test]
    fn an_oscillator_has_no_speed() {
        assert_eq!(speed_notation((0, 0), 15), None);
    }
}
