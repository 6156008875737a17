//! # Extended Polymerization
//!
//! A polymer is a string of letters, and rules say which letter to insert between two neighbours.
//! On each step all the rules apply at once. The answer is the count of the commonest letter less
//! that of the rarest: after 10 steps for part one, and after 40 for part two.
//!
//! The string doubles on every step, and would end at twenty trillion letters. The [`plain`]
//! solution builds it for part one, and keeps its pairs in a map for part two.
//!
//! What grows between two neighbours depends on those two alone. The rule `AB -> C` turns every
//! pair `AB` into the pairs `AC` and `CB`, wherever it stands, so it is enough to know *how many*
//! of each pair there are. Every letter but the last starts exactly one pair, and the last never
//! changes; that turns the counts of pairs into counts of letters. Only the pairs that can grow
//! from the template are counted, in one short list.
//!
//! ## House rules
//!
//! Elements are capital letters. A pair with no rule stays as it is. A rule may be repeated, but
//! not contradicted. The rarest letter is the rarest of those in the polymer.
//!
//! There is no limit: a step at most doubles the length, so every count fits 128 bits.
//!
//! The example is from [the puzzle](https://adventofcode.com/2021/day/14), by Eric Wastl.

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::parse::{self, Parsed, blank_line, byte, lines, rejected, run};
use common::prelude::*;

/// A polymer's template, and the rules by which it grows.
#[derive(Clone, Debug)]
pub struct Polymer {
    /// At least one letter.
    template: Vec<Letter>,
    /// In file order.
    rules: Vec<Rule>,
    /// The letter that goes between two, if any does.
    between: ByPair<Option<Letter>>,
    tallies: Shared<[Tally; 2]>,
}

/// A capital letter, from 0 for A.
type Letter = u8;

const LETTERS: usize = 26;

type Pair = [Letter; 2];

/// A pair, and the letter that goes into it.
type Rule = (Pair, Letter);

/// How many there are of each letter.
type Tally = [u128; LETTERS];

/// The steps that each part asks about.
const STEPS: [usize; 2] = [10, 40];

impl Puzzle for Polymer {
    const EVENT: Event = Event::Year(2021);
    const DAY: u8 = 14;
    const NAME: &str = "extended-polymerization";
    const TITLE: &str = "Extended Polymerization";
    const SUMMARY: &str = "Grow a polymer by pair insertion, and count its elements";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("1588").part_two("2188189693529")];
    const SPACES: Spaces = Spaces::Trimmed;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let mut between = ByPair::new(None);
        let template = run("a capital letter", |byte| byte.is_ascii_uppercase());
        let rules = lines(|input| rule(input, &mut between));
        let (template, rules) = parse::all(input, (template.before(blank_line), rules))?;
        let template = template.iter().map(|byte| byte - b'A').collect();
        Ok(Self { template, rules, between, tallies: Shared::default() })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(spread(self.tally(Part::One)).into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(spread(self.tally(Part::Two)).into())
    }
}

impl Polymer {
    fn tally(&self, part: Part) -> &Tally {
        let tallies = self.tallies.get_or_init(|| {
            let mut census = Census::new(self);
            [STEPS[0], STEPS[1] - STEPS[0]].map(|steps| {
                census.grow(steps);
                census.tally()
            })
        });
        &tallies[part.index()]
    }
}

/// The count of the commonest letter, less that of the rarest one that is there at all.
fn spread(tally: &Tally) -> u128 {
    let present = tally.iter().filter(|&&count| count > 0);
    present.clone().max().unwrap_or(&0) - present.min().unwrap_or(&0)
}

/// How many there are of each pair that can grow from the template. The lists go together.
struct Census {
    pairs: Vec<Pair>,
    /// The places of the two pairs that each turns into.
    offspring: Vec<[Place; 2]>,
    counts: Vec<u128>,
    last: Letter,
}

/// An index into the lists of a [`Census`].
type Place = u16;

/// The first place holds no pair. It takes the second offspring of a pair that only stays itself.
const NOWHERE: Place = 0;

impl Census {
    fn new(polymer: &Polymer) -> Self {
        // Official inputs have a rule for every pair.
        let room = polymer.rules.len().min(LETTERS * LETTERS) + 1;
        let (mut pairs, mut offspring) = (Vec::with_capacity(room), Vec::with_capacity(room));
        pairs.push([0; 2]);
        offspring.push([NOWHERE; 2]);
        let mut places = ByPair::new(NOWHERE);
        let mut place_of = |pair: Pair, pairs: &mut Vec<Pair>| {
            let place = places.at(pair);
            if *place == NOWHERE {
                *place = pairs.len() as Place;
                pairs.push(pair);
            }
            *place
        };

        let mut counts = vec![0; 1 + polymer.template.len().min(LETTERS * LETTERS)];
        for &pair in polymer.template.array_windows() {
            counts[usize::from(place_of(pair, &mut pairs))] += 1;
        }
        // The list of pairs grows as it is read, until it has all its own offspring.
        while let Some(&pair @ [left, right]) = pairs.get(offspring.len()) {
            offspring.push(match polymer.between.get(pair) {
                Some(new) => [[left, new], [new, right]].map(|pair| place_of(pair, &mut pairs)),
                None => [offspring.len() as Place, NOWHERE],
            });
        }
        counts.resize(pairs.len(), 0);
        Self { pairs, offspring, counts, last: polymer.template[polymer.template.len() - 1] }
    }

    fn grow(&mut self, steps: usize) {
        let mut next = self.counts.clone();
        for _ in 0..steps {
            next.fill(0);
            for (&count, &[left, right]) in self.counts.iter().zip(&self.offspring).skip(1) {
                next[usize::from(left)] += count;
                next[usize::from(right)] += count;
            }
            std::mem::swap(&mut self.counts, &mut next);
        }
    }

    /// Each pair that can occur, with its count.
    fn iter(&self) -> impl Iterator<Item = (Pair, u128)> {
        self.pairs.iter().zip(&self.counts).skip(1).map(|(&pair, &count)| (pair, count))
    }

    fn tally(&self) -> Tally {
        let mut tally = [0; LETTERS];
        tally[usize::from(self.last)] = 1;
        for ([first, _], count) in self.iter() {
            tally[usize::from(first)] += count;
        }
        tally
    }
}

/// A value for every pair of letters.
#[derive(Clone, Debug)]
struct ByPair<T>([[T; LETTERS]; LETTERS]);

impl<T: Copy> ByPair<T> {
    fn new(value: T) -> Self {
        Self([[value; LETTERS]; LETTERS])
    }

    fn get(&self, [left, right]: Pair) -> T {
        self.0[usize::from(left)][usize::from(right)]
    }

    fn at(&mut self, [left, right]: Pair) -> &mut T {
        &mut self.0[usize::from(left)][usize::from(right)]
    }
}

/// Reads a rule, and notes it in `between`.
#[inline(always)]
fn rule<'a>(input: &'a [u8], between: &mut ByPair<Option<Letter>>) -> Parsed<'a, Rule> {
    let (rest, left) = letter(input)?;
    let (rest, right) = letter.before(" -> ")(rest)?;
    let (rest, new) = letter(rest)?;
    if between.at([left, right]).replace(new).is_some_and(|earlier| earlier != new) {
        return rejected(input, "an earlier rule puts another letter into this pair");
    }
    Ok((rest, ([left, right], new)))
}

#[inline(always)]
fn letter(input: &[u8]) -> Parsed<'_, Letter> {
    let (rest, capital) = byte("a capital letter", |byte| byte.is_ascii_uppercase())(input)?;
    Ok((rest, capital - b'A'))
}

/// Letters as text.
fn spell(letters: &[Letter]) -> String {
    letters.iter().map(|letter| char::from(b'A' + letter)).collect()
}
