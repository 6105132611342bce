//! The arithmetic of periods.

use num_integer::gcd;

/// Periods stay below this, so that JSON and JavaScript hold them exactly.
const PERIOD_CAP: u64 = 1 << 53;

/// The least common multiple, unless it is too large for a period.
pub(super) fn lcm(a: u64, b: u64) -> Option<u64> {
    (a / gcd(a, b))
        .checked_mul(b)
        .filter(|&both| both < PERIOD_CAP)
}

/// The primes whose product is `number`, in order.
pub(super) fn prime_factors(mut number: u64) -> Vec<u64> {
    let (mut factors, mut candidate) = (Vec::new(), 2);
    while number > 1 {
        if number.is_multiple_of(candidate) {
            factors.push(candidate);
            number /= candidate;
        } else {
            candidate = if candidate * candidate > number {
                number
            } else {
                candidate + 1
            };
        }
    }
    factors
}
