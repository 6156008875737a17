//! # RAM Run

mod examples;

use common::prelude::*;

/// An example may change this, and so may `--set size=N`.
const SIZE: Setting = Setting::new("size", 71, 1..=2_000, "the side of the memory space");

/// An example may change this, and so may `--set bytes=N`.
const BYTES: Setting =
    Setting::new("bytes", 1_024, 0..=4_000_000, "how many bytes fall in part one");

/// The input, in the puzzle's own words.
#[derive(Clone, Debug)]
pub struct Solution {
    /// Its lines.
    pub lines: Vec<String>,
    /// the side of the memory space
    pub size: i64,
    /// how many bytes fall in part one
    pub bytes: i64,
}

impl Puzzle for Solution {
    const EVENT: Event = Event::Year(2024);
    const DAY: u8 = 18;
    const NAME: &str = "puzzle-2024-18";
    const TITLE: &str = "RAM Run";
    const EXAMPLES: &[Example] = examples::EXAMPLES;
    const SETTINGS: &[Setting] = &[SIZE, BYTES];

    fn parse(input: &str) -> Result<Self> {
        Self::parse_with(input, &Settings::OFFICIAL)
    }

    fn parse_with(input: &str, settings: &Settings) -> Result<Self> {
        let lines = input.lines().map(String::from).collect();
        let size = settings.get(SIZE)?;
        let bytes = settings.get(BYTES)?;
        Ok(Self { lines, size, bytes })
    }

    fn part_one(&self) -> Result<Answer> {
        // Any integer or string will do: `Ok(self.lines.len().into())`.
        Ok(Answer::Unsolved)
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(Answer::Unsolved)
    }
}
