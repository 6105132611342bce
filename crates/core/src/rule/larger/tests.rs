//! The notations and neighbourhoods of Larger than Life, against Golly's documented figures.

use crate::{Rule, RuleError};

fn canonical(text: &str) -> Result<String, RuleError> {
    text.parse::<Rule>().map(|rule| rule.to_string())
}

#[test]
fn each_notation_has_a_canonical_form() {
    let bosco = "R5,C0,M1,S34..58,B34..45,NM";
    for (text, expected) in [
        ("5,34,45,34,58", bosco),
        ("r5,c2,m1,s34..58,b34..45,nm", bosco),
        ("Bosco's Rule", bosco),
        ("r2,c2,s9,2,3,b3,nm", "R2,C0,S2-3,9,B3"),
        ("R2,C1,S,B3,NN", "R2,C0,S,B3,NN"),
        ("R5,C3,S3,B4:T4", "R5,C3,S3,B4:T10,10"),
        ("R2,C0,S3,B4,NL:P0,9", "R2,C0,S3,B4,NL:P8,9"),
        ("R2,C0,S3,B4:T", "R2,C0,S3,B4"),
    ] {
        assert_eq!(canonical(text).as_deref(), Ok(expected), "{text}");
    }
}

#[test]
fn neighbourhoods_of_range_3_have_their_published_sizes() {
    let sizes = [48, 24, 36, 28, 12, 12, 24, 24, 24, 24, 36, 18, 9, 72, 256];
    for (letter, size) in "MNC2+X*#BDHA3LG".chars().zip(sizes) {
        let rule: Rule = format!("R3,C0,S,B,N{letter}").parse().unwrap();
        assert_eq!(rule.count_among(&|_, _| 1, false), Some(size), "{letter}");
    }
}

#[test]
fn weights_are_listed_row_by_row_from_the_top_left() {
    let count = |shape: &str, place: (i64, i64), state: u8, is_odd_cell: bool| {
        let rule: Rule = format!("R1,C3,S,B,N{shape}").parse().unwrap();
        let state_at = |x, y| if (x, y) == place { state } else { 0 };
        rule.count_among(&state_at, is_odd_cell).unwrap()
    };
    assert_eq!(count("@40", (0, -1), 1, false), 1);
    assert_eq!(count("@40", (0, 1), 1, true), 0);
    assert_eq!(count("@40L", (0, 1), 1, true), 1);
    assert_eq!(count("W123456709", (1, -1), 1, false), 3);
    assert_eq!(count("W123456709", (1, 1), 1, false), -1);
    assert_eq!(count("W123456709", (1, 0), 2, false), 0);
    assert_eq!(count("W123456709,025", (1, 0), 2, false), 30);
    assert_eq!(count("W850000000000000010", (-1, -1), 1, false), -5);
}

#[test]
fn mistakes_are_named() {
    let (count, most, expected, found, first, last) = (26, 25, 2, 3, 5, 4);
    for (text, error) in [
        ("R5,C0,M1,S34..58", RuleError::LargerThanLife),
        ("R2,C0,M2,S1..2,B3..4,NM", RuleError::LargerThanLife),
        ("R501,C0,S,B", RuleError::RangeTooLarge { most: 500 }),
        ("R51,C0,S,B,NG", RuleError::RangeTooLarge { most: 50 }),
        ("R2,C257,S,B", RuleError::StateCount),
        ("R2,C0,S5-4,B", RuleError::BackwardRange { first, last }),
        (
            "R2,C0,M1,S1..26,B3..3,NM",
            RuleError::SumTooHigh { count, most },
        ),
        ("R2,C0,S,B,NQ", RuleError::NoSuchShape),
        ("R1,C0,S,B,N@5A5", RuleError::DigitCount { expected, found }),
        ("R2,C3,S,B0", RuleError::BirthFromNothing),
        (
            "R1,C0,S,B0,NW111101119",
            RuleError::WeightedBirthFromNothing,
        ),
        (
            "R1,C0,S,B8,NW111101111,12",
            RuleError::WeightedBirthFromNothing,
        ),
        ("R2,C0,S,B:K20,20", RuleError::TwistedGrid),
    ] {
        assert_eq!(canonical(text), Err(error), "{text}");
    }
}
