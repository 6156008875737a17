//! The trait that every puzzle implements.

use std::fmt;

use crate::text::tidy;
use crate::{Answer, Event, Extras, Layout, Result, Setting, Settings, Spaces};

/// A puzzle's input, read and checked, in the puzzle's own words.
///
/// Three functions are required; the [crate's front page](crate) has a whole puzzle. Work that both
/// parts need belongs in a [`Shared`](crate::Shared) inside `Self`.
pub trait Puzzle: Sized {
    /// The event that the puzzle belongs to.
    const EVENT: Event;
    /// Its day in that event, from 1.
    const DAY: u8;
    /// A name for the command line that no other puzzle of the event has, such as `giant-squid`.
    const NAME: &'static str;
    /// Its title, such as `Giant Squid`.
    const TITLE: &'static str;
    /// What it asks, in one line.
    const SUMMARY: &'static str = "";
    /// Worked examples. Each may give the answer to either part, or to both.
    const EXAMPLES: &'static [Example] = &[];
    /// Whether stray spaces are removed before [`parse`](Self::parse) sees the text.
    const SPACES: Spaces = Spaces::Kept;
    /// Which edits are undone in [trimmed](Spaces::Trimmed) text.
    const LAYOUT: Layout = Layout::Free;
    /// The longest input that is accepted, in MiB. A day whose time or memory grows quickly lowers
    /// it, as far as 4, so that every input within it takes at most about 5 s and 1 GiB.
    const MAX_MIB: usize = 64;
    /// The constants that differ in the examples; [`parse_with`](Self::parse_with) gets their values.
    const SETTINGS: &'static [Setting] = &[];
    /// The generator, explanation, plain solution and classic mistakes.
    const EXTRAS: Extras<Self> = Extras::NONE;

    /// Reads and validates an input, without solving it.
    ///
    /// The text has been through [`tidy`](crate::text::tidy): lines end in `\n` alone, and the last
    /// one has no ending.
    fn parse(input: &str) -> Result<Self>;

    /// Solves part one. An error says why this input has no answer; part two still runs.
    fn part_one(&self) -> Result<Answer>;

    /// Solves part two.
    fn part_two(&self) -> Result<Answer>;

    /// Reads an input under these values of the [`SETTINGS`](Self::SETTINGS). A puzzle that has any
    /// does its parsing here, and its `parse` calls this with [`Settings::OFFICIAL`].
    fn parse_with(input: &str, _settings: &Settings) -> Result<Self> {
        Self::parse(input)
    }

    /// Reads one of the [`EXAMPLES`](Self::EXAMPLES), under that example's settings.
    fn parse_example(input: &str) -> Result<Self> {
        let example = Example::find(Self::EXAMPLES, Self::SPACES, input);
        let changes = example.map_or(&[][..], Example::settings);
        Self::parse_with(input, &Settings::of(Self::SETTINGS, changes)?)
    }

    /// Reads an answer that another program has drawn, given as rows of `#` and `.` joined by `\n`.
    /// For puzzles whose answer is letters made of dots.
    fn read_drawing(_dots: &str) -> Option<String> {
        None
    }
}

/// One of a puzzle's two questions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Part {
    /// The first.
    One,
    /// The second.
    Two,
}

impl Part {
    /// Both parts, in order.
    pub const BOTH: [Self; 2] = [Self::One, Self::Two];

    /// 0 or 1: the part's place in a pair.
    pub const fn index(self) -> usize {
        self as usize
    }

    /// 1 or 2.
    pub const fn number(self) -> u8 {
        self as u8 + 1
    }
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

impl std::str::FromStr for Part {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        match text {
            "1" => Ok(Self::One),
            "2" => Ok(Self::Two),
            _ => anyhow::bail!("a part is 1 or 2"),
        }
    }
}

/// A worked example: a short input, and the answers that are known for it.
///
/// ```
/// use common::{Example, Part};
///
/// const EXAMPLE: Example = Example::new("25").part_one("13");
/// assert_eq!(EXAMPLE.answer(Part::One), Some("13"));
/// assert_eq!(EXAMPLE.answer(Part::Two), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Example {
    /// The input.
    pub input: &'static str,
    answers: [Option<&'static str>; 2],
    settings: &'static [(&'static str, i64)],
    is_ours: bool,
}

impl Example {
    /// An example with no answers yet.
    pub const fn new(input: &'static str) -> Self {
        Self { input, answers: [None; 2], settings: &[], is_ours: false }
    }

    /// Adds the answer to part one.
    pub const fn part_one(mut self, answer: &'static str) -> Self {
        self.answers[0] = Some(answer);
        self
    }

    /// Adds the answer to part two.
    pub const fn part_two(mut self, answer: &'static str) -> Self {
        self.answers[1] = Some(answer);
        self
    }

    /// Gives values, by name, to the puzzle's [`SETTINGS`](Puzzle::SETTINGS).
    pub const fn set(mut self, settings: &'static [(&'static str, i64)]) -> Self {
        self.settings = settings;
        self
    }

    /// Marks an example that was written for this project, and is not the one in the puzzle's text.
    pub const fn ours(mut self) -> Self {
        self.is_ours = true;
        self
    }

    /// The settings in which it differs from real inputs.
    pub const fn settings(&self) -> &'static [(&'static str, i64)] {
        self.settings
    }

    /// Whether it is marked as [`ours`](Self::ours).
    pub const fn is_ours(&self) -> bool {
        self.is_ours
    }

    /// The first of the examples that has this tidy text. One with settings is known by its words
    /// alone, since stray spaces would otherwise get it solved under the official values.
    pub(crate) fn find<'a>(examples: &'a [Self], spaces: Spaces, text: &str) -> Option<&'a Self> {
        fn words(text: &str) -> impl Iterator<Item = &str> {
            text.split(|c: char| c.is_whitespace() || c == ',').filter(|word| !word.is_empty())
        }
        let is_same = |example: &&Self| tidy(example.input, spaces).as_str() == text;
        let is_alike = |it: &&Self| !it.settings.is_empty() && words(it.input).eq(words(text));
        examples.iter().find(is_same).or_else(|| examples.iter().find(is_alike))
    }

    /// The known answer to a part.
    pub const fn answer(&self, part: Part) -> Option<&'static str> {
        self.answers[part.index()]
    }
}
