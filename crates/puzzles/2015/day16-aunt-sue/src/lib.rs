//! # Aunt Sue
//!
//! A machine has read ten amounts from a gift, such as 7 cats and 5 goldfish. For each of 500 aunts we
//! remember only a few amounts. Part one asks which aunt fits the readings. In part two the sender has
//! *more* cats and trees than were read, and *fewer* pomeranians and goldfish.
//!
//! An amount that we have forgotten could be anything, so only what we remember can rule an aunt out.
//! A [linear search] tests each aunt's facts against the readings:
//!
//! ```text
//!                          read   part one   part two
//! Sue 2   cats: 9             7   no         yes: more
//!         goldfish: 1         5   no         yes: fewer
//!         perfumes: 1         1   yes        yes
//! ```
//!
//! The readings are the same for everybody, and are on the puzzle's page and not in the input. We
//! keep each with the [`Ordering`] that part two wants, so one comparison serves for both parts.
//!
//! The work is linear, but ten times the aunts take about 30 times as long. Their lists of facts then
//! need fresh pages of memory from the system.
//!
//! ## House rules
//!
//! An aunt has one or more facts, each about a different thing. Numbers fit 32 bits. The answer is the
//! number on the aunt's line. If no aunt fits, or more than one does, the part has no answer.
//!
//! The example is our own, for [the puzzle](https://adventofcode.com/2015/day/16) by Eric Wastl.
//!
//! [linear search]: https://en.wikipedia.org/wiki/Linear_search

mod explain;
mod generate;
mod mistakes;

use std::cmp::Ordering::{self, Equal, Greater, Less};

use common::parse::{self, Parsed, checked, expected, integer, lines, list, word};
use common::prelude::*;

/// All the aunts, with what we remember of them.
#[derive(Clone, Debug)]
pub struct Family(Vec<Aunt>);

#[derive(Clone, Debug)]
struct Aunt {
    number: u32,
    facts: Vec<Fact>,
}

/// How many of one thing an aunt has, and what the machine read for that thing.
#[derive(Clone, Copy, Debug)]
struct Fact {
    reading: &'static Reading,
    amount: u32,
}

#[derive(Debug)]
struct Reading {
    thing: &'static str,
    amount: u32,
    /// How the sender's amount compares with this one in part two.
    really: Ordering,
}

static READINGS: [Reading; 10] = [
    Reading { thing: "children", amount: 3, really: Equal },
    Reading { thing: "cats", amount: 7, really: Greater },
    Reading { thing: "samoyeds", amount: 2, really: Equal },
    Reading { thing: "pomeranians", amount: 3, really: Less },
    Reading { thing: "akitas", amount: 0, really: Equal },
    Reading { thing: "vizslas", amount: 0, really: Equal },
    Reading { thing: "goldfish", amount: 5, really: Less },
    Reading { thing: "trees", amount: 3, really: Greater },
    Reading { thing: "cars", amount: 2, really: Equal },
    Reading { thing: "perfumes", amount: 1, really: Equal },
];

impl Puzzle for Family {
    const EVENT: Event = Event::Year(2015);
    const DAY: u8 = 16;
    const NAME: &str = "aunt-sue";
    const TITLE: &str = "Aunt Sue";
    const SUMMARY: &str = "Find the one aunt who fits the readings from a gift";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("3").part_two("2").ours()];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 4;
    const EXTRAS: Extras<Self> = Extras::new().mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        Ok(Self(parse::all(input, lines(aunt))?))
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.sender(Part::One)?.number.into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.sender(Part::Two)?.number.into())
    }
}

impl Family {
    fn sender(&self, part: Part) -> Result<&Aunt> {
        let mut fitting = self.0.iter().filter(|aunt| aunt.fits(part));
        let first = fitting.next().context("no aunt fits the readings")?;
        if let Some(second) = fitting.next() {
            bail!("Sue {} and Sue {} both fit the readings", first.number, second.number);
        }
        Ok(first)
    }
}

impl Aunt {
    fn fits(&self, part: Part) -> bool {
        self.facts.iter().all(|fact| fact.fits(part))
    }
}

impl Fact {
    fn fits(self, part: Part) -> bool {
        let wanted = if part == Part::One { Equal } else { self.reading.really };
        self.amount.cmp(&self.reading.amount) == wanted
    }
}

fn aunt(input: &[u8]) -> Parsed<'_, Aunt> {
    let number = integer.after("Sue ").before(": ");
    let facts = checked(list(",", fact), "a thing is listed twice", |facts| !has_repeat(facts));
    (number, facts).map(|(number, facts)| Aunt { number, facts }).parse(input)
}

fn fact(input: &[u8]) -> Parsed<'_, Fact> {
    let (rest, thing) = word(input)?;
    let Some(reading) = READINGS.iter().find(|reading| reading.thing == thing) else {
        return expected(input, "one of the ten things that the machine reads");
    };
    integer.after(": ").map(|amount| Fact { reading, amount }).parse(rest)
}

fn has_repeat(facts: &[Fact]) -> bool {
    let is_repeat = |(index, fact): (usize, &Fact)| {
        facts[..index].iter().any(|earlier| earlier.reading.thing == fact.reading.thing)
    };
    facts.iter().enumerate().any(is_repeat)
}
