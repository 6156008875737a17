//! What a part of a puzzle comes to.

use std::fmt;

/// The result of one part. Any integer or string converts into it, and so does an `Option` of one,
/// where `None` is a part that is not solved yet.
///
/// ```
/// use common::Answer;
///
/// assert_eq!(Answer::from(42_u8), Answer::from(42_i64));
/// assert_eq!(Answer::from(-7).text().as_deref(), Some("-7"));
/// assert_eq!(Answer::Unsolved.text(), None);
/// assert_eq!(Answer::from(Some(42)), Answer::from(42));
/// assert_eq!(Answer::from(None::<u64>), Answer::Unsolved);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// A whole number, zero or above.
    Natural(u128),
    /// A whole number below zero.
    Negative(i128),
    /// A word, a board with its rows joined by `\n`, or a number too long for 128 bits.
    Text(String),
    /// Nobody has written this part yet.
    Unsolved,
    /// The puzzle has no such part, like the second half of a year's last day.
    NoSuchPart,
}

impl Answer {
    /// The answer that is typed in like this: a number if it is written as one, and otherwise text.
    pub fn from_text(text: String) -> Self {
        let number =
            text.parse().map(Self::Natural).or_else(|_| text.parse::<i128>().map(Self::from));
        number.ok().filter(|number| number.to_string() == text).unwrap_or(Self::Text(text))
    }

    /// The answer as it would be typed in, if there is one.
    pub fn text(self) -> Option<String> {
        match self {
            Self::Natural(_) | Self::Negative(_) => Some(self.to_string()),
            Self::Text(text) => Some(text),
            Self::Unsolved | Self::NoSuchPart => None,
        }
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Natural(number) => number.fmt(f),
            Self::Negative(number) => number.fmt(f),
            Self::Text(text) => text.fmt(f),
            Self::Unsolved => f.pad("not solved yet"),
            Self::NoSuchPart => f.pad("no such part"),
        }
    }
}

macro_rules! from_integers {
    ($($unsigned:ty, $signed:ty;)*) => {$(
        impl From<$unsigned> for Answer {
            #[inline]
            #[allow(clippy::cast_lossless, reason = "usize has no `From` into u128")]
            fn from(number: $unsigned) -> Self {
                Self::Natural(number as u128)
            }
        }

        impl From<$signed> for Answer {
            #[inline]
            #[allow(clippy::cast_lossless, reason = "isize has no `From` into i128")]
            fn from(number: $signed) -> Self {
                u128::try_from(number).map_or(Self::Negative(number as i128), Self::Natural)
            }
        }
    )*};
}

from_integers!(u8, i8; u16, i16; u32, i32; u64, i64; u128, i128; usize, isize;);

impl From<String> for Answer {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Answer {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl<T: Into<Self>> From<Option<T>> for Answer {
    fn from(answer: Option<T>) -> Self {
        answer.map_or(Self::Unsolved, Into::into)
    }
}

/// The error for a result past 128 bits.
///
/// ```
/// use common::Overflow;
///
/// assert_eq!(u128::MAX.checked_mul(2).ok_or(Overflow), Err(Overflow));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Overflow;

impl fmt::Display for Overflow {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the answer overflows 128 bits")
    }
}

impl std::error::Error for Overflow {}
