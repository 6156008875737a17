//! Number theory, and arithmetic that says when it overflows.

use anyhow::{Error, Result, anyhow};
use num_integer::Integer;
pub use num_integer::gcd;

/// Turns the `None` of checked arithmetic into an error that names the width.
///
/// ```
/// use common::prelude::*;
///
/// let error = u64::MAX.checked_mul(2).or_overflow().unwrap_err();
/// assert_eq!(error.to_string(), "a number overflows 64 bits");
/// ```
pub trait OrOverflow<T> {
    /// The number, or an error if there is none.
    fn or_overflow(self) -> Result<T>;
}

impl<T: Integer> OrOverflow<T> for Option<T> {
    #[inline]
    fn or_overflow(self) -> Result<T> {
        self.ok_or_else(|| overflow(8 * size_of::<T>()))
    }
}

#[cold]
fn overflow(bits: usize) -> Error {
    anyhow!("a number overflows {bits} bits")
}

/// The least common multiple, unless it overflows.
///
/// ```
/// use common::math::lcm;
///
/// assert_eq!([4, 6, 10].into_iter().try_fold(1, lcm), Some(60));
/// ```
pub fn lcm(a: u64, b: u64) -> Option<u64> {
    (a / gcd(a, b).max(1)).checked_mul(b)
}

/// The numbers that leave `remainder` when divided by `modulus`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Congruence {
    /// The least such number, if it is below the modulus.
    pub remainder: u64,
    /// The gap from one to the next.
    pub modulus: u64,
}

/// The Chinese remainder theorem: the numbers that fit every congruence, or `None` if no number
/// does. The moduli may share factors. It is an error if one is 0, or their [`lcm`] overflows.
///
/// ```
/// use common::math::{Congruence, crt};
///
/// let of = |remainder, modulus| Congruence { remainder, modulus };
/// assert_eq!(crt([of(3, 4), of(5, 6)])?, Some(of(11, 12)));
/// assert_eq!(crt([of(3, 4), of(2, 6)])?, None);
/// # anyhow::Ok(())
/// ```
pub fn crt(congruences: impl IntoIterator<Item = Congruence>) -> Result<Option<Congruence>> {
    let mut all = Congruence { remainder: 0, modulus: 1 };
    for next in congruences {
        anyhow::ensure!(next.modulus > 0, "a modulus is at least 1");
        let modulus = lcm(all.modulus, next.modulus).or_overflow()?;
        let bezout = i128::from(all.modulus).extended_gcd(&next.modulus.into());
        let gap = i128::from(next.remainder) - i128::from(all.remainder);
        if gap % bezout.gcd != 0 {
            return Ok(None);
        }
        // Strides of the old modulus keep the old remainder; this many of them close the gap.
        let period = i128::from(modulus / all.modulus);
        let [gap, inverse] = [gap / bezout.gcd, bezout.x].map(|n| n.rem_euclid(period));
        let strides = gap.unsigned_abs() * inverse.unsigned_abs() % period.unsigned_abs();
        let remainder = all.remainder + u64::try_from(strides)? * all.modulus;
        all = Congruence { remainder, modulus };
    }
    Ok(Some(all))
}

/// How many decimal digits a number has.
///
/// ```
/// assert_eq!([0, 9, 10].map(common::math::digits), [1, 1, 2]);
/// ```
#[inline]
pub fn digits(number: u64) -> u32 {
    number.checked_ilog10().map_or(1, |log| log + 1)
}

/// The base to the power of the exponent, modulo a number that is not 0. It uses
/// [exponentiation by squaring](https://en.wikipedia.org/wiki/Exponentiation_by_squaring).
///
/// ```
/// assert_eq!(common::math::power_modulo(2, 10, 1000), 24);
/// ```
pub fn power_modulo(mut base: u64, mut exponent: u128, modulus: u64) -> u64 {
    // A remainder is below the modulus, so it fits.
    let times = |a: u64, b: u64| (u128::from(a) * u128::from(b) % u128::from(modulus)) as u64;
    let mut power = 1 % modulus;
    while exponent > 0 {
        if exponent % 2 == 1 {
            power = times(power, base);
        }
        base = times(base, base);
        exponent /= 2;
    }
    power
}
