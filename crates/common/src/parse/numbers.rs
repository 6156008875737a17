//! Decimal integers.

use super::{Parsed, expected, rejected};

/// A primitive integer type, which [`integer`] can read.
pub trait Integer: Copy + TryFrom<i64> + std::str::FromStr {
    /// Whether a minus sign is allowed.
    const SIGNED: bool;
    /// The message for a number that does not fit.
    const OUT_OF_RANGE: &'static str;
}

macro_rules! integers {
    ($($type:ty: $range:literal,)*) => {$(
        impl Integer for $type {
            const SIGNED: bool = <$type>::MIN != 0;
            const OUT_OF_RANGE: &'static str = concat!("expected a number ", $range);
        }
    )*};
}

integers! {
    u8: "up to 255",
    u16: "up to 65535",
    u32: "up to 4294967295",
    u64: "that fits 64 bits",
    u128: "that fits 128 bits",
    usize: "that fits a machine word",
    i8: "from -128 to 127",
    i16: "from -32768 to 32767",
    i32: "from -2147483648 to 2147483647",
    i64: "that fits 64 bits with its sign",
    i128: "that fits 128 bits with its sign",
    isize: "that fits a machine word with its sign",
}

/// A decimal integer, with a minus sign if `T` has one. It never wraps.
///
/// ```
/// use common::parse::{all, integer};
///
/// assert_eq!(all("-128", integer::<i8>), Ok(-128));
/// assert_eq!(all("256", integer::<u8>).unwrap_err().message(), "expected a number up to 255");
/// ```
#[inline(always)]
pub fn integer<T: Integer>(input: &[u8]) -> Parsed<'_, T> {
    let negative = T::SIGNED && input.first() == Some(&b'-');
    let digits = &input[usize::from(negative)..];
    if let Some((length, magnitude)) = short_number(digits)
        && let Ok(value) = T::try_from(if negative { -magnitude } else { magnitude })
    {
        return Ok((&digits[length..], value));
    }
    match any_number(input, usize::from(negative)) {
        (_, 0) => expected(digits, "a number"),
        (Some(value), length) => Ok((&digits[length..], value)),
        (None, _) => rejected(input, T::OUT_OF_RANGE),
    }
}

/// The length and value of a number of one to seven digits, read from eight bytes at once.
#[inline(always)]
fn short_number(input: &[u8]) -> Option<(usize, i64)> {
    const EACH: u64 = u64::from_le_bytes([1; 8]);
    let values = u64::from_le_bytes(*input.first_chunk()?) ^ (EACH * u64::from(b'0'));
    // Adding 118 to a byte sets its top bit exactly when it is above 9.
    let not_digits = (values.wrapping_add(EACH * 118) | values) & (EACH * 128);
    let length = not_digits.trailing_zeros() as usize / 8;
    if !(1..8).contains(&length) {
        return None;
    }
    // With zeros shifted in before the number, neighbours merge: into twos, fours, then all eight.
    let ones = values << (64 - 8 * length);
    let twos = (ones.wrapping_mul(1 + (10 << 8)) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (twos.wrapping_mul(1 + (100 << 16)) >> 16) & 0x0000_ffff_0000_ffff;
    Some((length, (fours.wrapping_mul(1 + (10_000 << 32)) >> 32) as i64))
}

/// The value, if it fits, and the number of digits after a sign of `sign` bytes.
#[cold]
fn any_number<T: Integer>(input: &[u8], sign: usize) -> (Option<T>, usize) {
    let length = input[sign..].iter().take_while(|byte| byte.is_ascii_digit()).count();
    (str::from_utf8(&input[..sign + length]).ok().and_then(|text| text.parse().ok()), length)
}

/// The value of a single decimal digit.
#[inline(always)]
pub fn digit(input: &[u8]) -> Parsed<'_, u8> {
    match input {
        [digit @ b'0'..=b'9', rest @ ..] => Ok((rest, digit - b'0')),
        _ => expected(input, "a digit"),
    }
}
