//! Parsing a number of generations, in the notations that people use.

use num_bigint::BigUint;
use num_traits::{One, Pow, ToPrimitive, Zero};

/// Counts stay below 2^2000, so that a pattern that grows at the speed of light for that long still
/// fits in a tree of the greatest depth.
pub(crate) const MAX_BITS: u64 = 2000;

/// Why text is not a number of generations.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerationsError {
    /// The text has none of the known spellings, or is not a whole number.
    #[error("expected a whole number such as 1000000, 1,000,000, 1e6, 10^6 or 2^20")]
    Malformed,
    /// The number is 2^2000 or more.
    #[error("the number must be below 2^{MAX_BITS}")]
    TooLarge,
}

/// Reads `1000000`, `1,000,000`, `1e6`, `2.5e6`, `10^6`, `2^20`, or a sum such as `10^12+7`.
///
/// ```
/// assert_eq!(lifeloom_core::parse_generations("2^10 + 1"), Ok(1025u32.into()));
/// ```
pub fn parse_generations(text: &str) -> Result<BigUint, GenerationsError> {
    // The plus of `1e+6` belongs to the exponent.
    let text = text.to_ascii_lowercase().replace("e+", "e");
    let terms = text.split('+').map(|text| parse_term(text.trim()));
    let sum: BigUint = terms.sum::<Result<_, _>>()?;
    if sum.bits() > MAX_BITS {
        return Err(GenerationsError::TooLarge);
    }
    Ok(sum)
}

fn parse_term(text: &str) -> Result<BigUint, GenerationsError> {
    if let Some((base, exponent)) = text.split_once('^').or_else(|| text.split_once("**")) {
        return power(
            parse_integer(base.trim())?,
            &parse_integer(exponent.trim())?,
        );
    }
    let Some((mantissa, exponent)) = text.split_once('e') else {
        return parse_integer(text);
    };
    let (units, decimals) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let scaled = parse_integer(&format!("{units}{decimals}"))?
        * power(10u8.into(), &parse_integer(exponent)?)?;
    let divisor = power(10u8.into(), &decimals.len().into())?;
    if (&scaled % &divisor).is_zero() {
        Ok(scaled / divisor)
    } else {
        Err(GenerationsError::Malformed)
    }
}

/// Digits, perhaps in groups of three. `1,5` is refused: it may mean one and a half.
fn parse_integer(text: &str) -> Result<BigUint, GenerationsError> {
    let groups: Vec<&str> = text.split([',', '_']).collect();
    let grouped = !groups[0].is_empty() && groups[1..].iter().all(|group| group.len() == 3);
    let digits = groups.concat();
    if !grouped || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(GenerationsError::Malformed);
    }
    if digits.len() as u64 > MAX_BITS {
        return Err(GenerationsError::TooLarge);
    }
    digits.parse().map_err(|_| GenerationsError::Malformed)
}

fn power(base: BigUint, exponent: &BigUint) -> Result<BigUint, GenerationsError> {
    if exponent.is_zero() {
        return Ok(BigUint::one());
    }
    if base.bits() <= 1 {
        return Ok(base);
    }
    match exponent.to_u16() {
        Some(exponent) if (base.bits() - 1) * u64::from(exponent) <= MAX_BITS => {
            Ok(base.pow(exponent))
        }
        _ => Err(GenerationsError::TooLarge),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_million_has_many_spellings() {
        let spellings = "1000000 1,000,000 1_000_000 1e6 1E6 1e+6 0.1e7 10^6 10**6 999,999+1";
        for text in spellings.split(' ') {
            assert_eq!(parse_generations(text), Ok(1_000_000u32.into()), "{text}");
        }
    }

    #[test]
    fn powers_are_exact_past_64_bits() {
        assert_eq!(parse_generations("2^200"), Ok(BigUint::one() << 200));
        assert_eq!(parse_generations("1e30"), Ok(10u128.pow(30).into()));
    }

    #[test]
    fn fractions_signs_and_doubtful_commas_are_refused() {
        for text in ["", "-1", "1.5", "1.25e1", "1,5", "1e-3", "2^", "ten", "1+"] {
            let error = Err(GenerationsError::Malformed);
            assert_eq!(parse_generations(text), error, "{text}");
        }
    }

    #[test]
    fn absurd_numbers_are_refused_without_being_computed() {
        for text in ["2^2000", "9^999999999999", "1e99999999"] {
            let error = Err(GenerationsError::TooLarge);
            assert_eq!(parse_generations(text), error, "{text}");
        }
    }
}
