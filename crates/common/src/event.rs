//! The collections that puzzles belong to.

use std::fmt;
use std::str::FromStr;

/// A year of Advent of Code, or the practice puzzles.
///
/// ```
/// use common::Event;
///
/// assert_eq!("2021".parse::<Event>()?, Event::Year(2021));
/// assert_eq!(Event::Year(2025).days(), 12);
/// # anyhow::Ok(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Event {
    /// Advent of Code in that year.
    Year(u16),
    /// Warm-up puzzles from elsewhere.
    Practice,
}

impl Event {
    /// The year in which Advent of Code began.
    pub const FIRST_YEAR: u16 = 2015;

    /// The highest day number that the event can have.
    pub const fn days(self) -> u8 {
        match self {
            Self::Year(..2025) => 25,
            Self::Year(_) => 12,
            Self::Practice => 99,
        }
    }
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Year(year) => year.fmt(f),
            Self::Practice => f.pad("practice"),
        }
    }
}

impl FromStr for Event {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<Self> {
        match text.parse() {
            Ok(year @ Self::FIRST_YEAR..=9999) => Ok(Self::Year(year)),
            _ if text.eq_ignore_ascii_case("practice") => Ok(Self::Practice),
            _ => anyhow::bail!("an event is a year from {} on, or `practice`", Self::FIRST_YEAR),
        }
    }
}
