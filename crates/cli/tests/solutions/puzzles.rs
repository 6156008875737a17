//! Puzzles in which the input is one number, and the solutions differ on purpose.

use common::prelude::*;
use common::{Entry, TooSlow};

pub static OURS: &[Entry] = &[
    Entry::of::<Times<1, 0>>(),
    Entry::of::<Times<2, 0>>(),
    Entry::of::<Times<3, 0>>(),
    Entry::of::<Times<4, 0>>(),
    Entry::of::<Word>(),
];

/// Every user starts with the first two.
pub static USERS: &[Entry] = &[
    Entry::of::<Times<1, 7>>().named("first"),
    Entry::of::<Times<1, 8>>().named("second"),
    Entry::of::<Times<2, 0>>().named("broken"),
    Entry::of::<Maze<2026, 1>>().named("draft"),
];

pub static UNHELD: &[Entry] = &[Entry::of::<Maze<2019, 3>>(), Entry::of::<Maze<2024, 6>>()];

const FACTOR: Setting = Setting::new("factor", 10, 1..=100, "what part one multiplies by");

/// Part one multiplies and part two negates, but is off by one on the input `FLAW`.
struct Times<const DAY: u8, const FLAW: i64> {
    number: i64,
    factor: i64,
}

impl<const DAY: u8, const FLAW: i64> Puzzle for Times<DAY, FLAW> {
    const EVENT: Event = Event::Year(2021);
    const DAY: u8 = DAY;
    const NAME: &str = if FLAW == 7 { "first" } else { ["a", "b", "c", "d"][DAY as usize - 1] };
    const TITLE: &str = "Times";
    const EXAMPLES: &[Example] = &[Example::new("3").part_one("6").set(&[("factor", 2)]).ours()];
    const SETTINGS: &[Setting] = &[FACTOR];
    const EXTRAS: Extras<Self> = Extras::NONE.explanation().plain_with(plain);

    fn parse(input: &str) -> Result<Self> {
        Self::parse_with(input, &Settings::OFFICIAL)
    }

    fn parse_with(input: &str, settings: &Settings) -> Result<Self> {
        Ok(Self { number: input.parse()?, factor: settings.get(FACTOR)? })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok((self.number * self.factor).into())
    }

    fn part_two(&self) -> Result<Answer> {
        ensure!(self.number != 13, "that is unlucky");
        if self.number == 99 {
            // This lasts until the test closes standard input.
            std::io::read_to_string(std::io::stdin())?;
        }
        Ok((i64::from(self.number == FLAW) - self.number).into())
    }
}

impl<const DAY: u8, const FLAW: i64> Explain for Times<DAY, FLAW> {
    fn working(&self, out: &mut Explanation) {
        for part in Part::BOTH {
            out.part(part, |out| {
                out.line(format_args!("working for part {part}"));
                Ok(())
            });
        }
    }
}

/// Wrong on the input 5, and too slow from 1000.
fn plain(text: &str, part: Part, settings: &Settings) -> Result<Answer> {
    let number: i64 = text.parse()?;
    ensure!(number < 1000, TooSlow);
    Ok(match part {
        Part::One => (number * settings.get::<i64>(FACTOR)?).into(),
        Part::Two => (i64::from(number == 5) - number).into(),
    })
}

/// A puzzle that reads none of the others' inputs, and has no plain solution.
struct Word;

impl Puzzle for Word {
    const EVENT: Event = Event::Year(2021);
    const DAY: u8 = 5;
    const NAME: &str = "word";
    const TITLE: &str = "Word";

    fn parse(input: &str) -> Result<Self> {
        ensure!(input == "word", "that is not the word");
        Ok(Self)
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(1.into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(Answer::Unsolved)
    }
}

/// A day in progress. It prints, and its first part fails as the input says.
struct Maze<const YEAR: u16, const DAY: u8>(String);

impl<const YEAR: u16, const DAY: u8> Puzzle for Maze<YEAR, DAY> {
    const EVENT: Event = Event::Year(YEAR);
    const DAY: u8 = DAY;
    const NAME: &str = "maze";
    const TITLE: &str = "Maze";
    const SUMMARY: &str = "Get out";
    const EXAMPLES: &[Example] = &[Example::new("\n"), Example::new("out\n").part_two("3")];

    fn parse(input: &str) -> Result<Self> {
        match input.find('#') {
            Some(at) => Err(common::parse::error_at(input, &input[at..], "that is a wall").into()),
            None => Ok(Self(input.to_owned())),
        }
    }

    fn part_one(&self) -> Result<Answer> {
        print!("looking round");
        match self.0.as_str() {
            "panic" => panic!("off the edge"),
            "exit" => std::process::exit(9),
            _ => Ok(Answer::Unsolved),
        }
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(vec![0_u8; self.0.len()].len().into())
    }
}
