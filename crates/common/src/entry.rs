//! Puzzles with their types erased, so that one list can hold them all.

use crate::{Answer, Event, Example, Explanation, Part, Picture, Puzzle, Result};
use crate::{Rng, Scale, Spaces};

/// A [`Puzzle`] as a value: its constants, and the functions that need no parsed input.
#[derive(Clone, Copy, Debug)]
pub struct Entry {
    /// See [`Puzzle::EVENT`].
    pub event: Event,
    /// See [`Puzzle::DAY`].
    pub day: u8,
    /// See [`Puzzle::NAME`].
    pub name: &'static str,
    /// See [`Puzzle::TITLE`].
    pub title: &'static str,
    /// See [`Puzzle::SUMMARY`].
    pub summary: &'static str,
    /// See [`Puzzle::EXAMPLES`].
    pub examples: &'static [Example],
    /// See [`Puzzle::SPACES`].
    pub spaces: Spaces,
    parse: fn(&str) -> Result<Box<dyn Solver>>,
    parse_example: fn(&str) -> Result<Box<dyn Solver>>,
    generate: fn(&mut Rng, Scale) -> Option<String>,
    read_drawing: fn(&str) -> Option<String>,
}

impl Entry {
    /// The entry for puzzle `P`.
    pub const fn of<P: Puzzle + 'static>() -> Self {
        Self {
            event: P::EVENT,
            day: P::DAY,
            name: P::NAME,
            title: P::TITLE,
            summary: P::SUMMARY,
            examples: P::EXAMPLES,
            spaces: P::SPACES,
            parse: |text| Ok(Box::new(Erased(P::parse(text)?))),
            parse_example: |text| Ok(Box::new(Erased(P::parse_example(text)?))),
            generate: P::generate,
            read_drawing: P::read_drawing,
        }
    }

    /// Parses [tidy](crate::text::tidy) text.
    pub fn parse(&self, text: &str) -> Result<Box<dyn Solver>> {
        (self.parse)(text)
    }

    /// Parses the tidy text of an example.
    pub fn parse_example(&self, text: &str) -> Result<Box<dyn Solver>> {
        (self.parse_example)(text)
    }

    /// The input for this seed and scale, if the puzzle has a generator.
    pub fn generate(&self, seed: u64, scale: Scale) -> Option<String> {
        (self.generate)(&mut Rng::new(seed), scale)
    }

    /// See [`Puzzle::read_drawing`].
    pub fn read_drawing(&self, dots: &str) -> Option<String> {
        (self.read_drawing)(dots)
    }

    /// The puzzle's folder under `inputs` and its name in benchmarks, such as `2021/day04`.
    pub fn id(&self) -> String {
        format!("{}/day{:02}", self.event, self.day)
    }
}

/// A parsed input of any puzzle.
pub trait Solver {
    /// Solves one part.
    fn solve(&self, part: Part) -> Result<Answer>;
    /// See [`Puzzle::keeps_promises`].
    fn keeps_promises(&self) -> Result<()>;
    /// See [`Puzzle::shrink`].
    fn shrink<'a>(&'a self, input: &'a str) -> Box<dyn Iterator<Item = String> + 'a>;
    /// The working for the given parts; empty if the puzzle explains nothing.
    fn explain(&self, parts: &[Part]) -> String;
    /// See [`Puzzle::picture`].
    fn picture(&self) -> Result<Option<Picture>>;
}

struct Erased<P>(P);

impl<P: Puzzle> Solver for Erased<P> {
    fn solve(&self, part: Part) -> Result<Answer> {
        match part {
            Part::One => self.0.part_one(),
            Part::Two => self.0.part_two(),
        }
    }

    fn keeps_promises(&self) -> Result<()> {
        self.0.keeps_promises()
    }

    fn shrink<'a>(&'a self, input: &'a str) -> Box<dyn Iterator<Item = String> + 'a> {
        Box::new(self.0.shrink(input))
    }

    fn explain(&self, parts: &[Part]) -> String {
        let mut out = Explanation::new(parts);
        self.0.explain(&mut out);
        out.finish()
    }

    fn picture(&self) -> Result<Option<Picture>> {
        self.0.picture()
    }
}
