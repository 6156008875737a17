//! # Cube Conundrum
//!
//! In each game, handfuls of red, green and blue cubes are drawn from a bag and put back. Part one
//! adds up the IDs of the games that a bag of 12 red, 13 green and 14 blue allows. Part two adds up
//! the *power* of each game's smallest bag, which is the product of its three counts.
//!
//! Cubes go back, so a bag needs only as many of a colour as the largest handful of it. The
//! smallest bag is thus the [pointwise] maximum of the handfuls:
//!
//! ```text
//!                  red  green  blue
//! 9 red, 2 blue      9      0     2
//! 5 green, 7 red     7      5     0
//! smallest bag       9      5     2     power 90
//! ```
//!
//! That answers both parts, since a game is possible exactly if its smallest bag fits inside the
//! given one.
//!
//! ## House rules
//!
//! IDs and counts fit 64 bits, and powers 128. IDs may come in any order, and a handful names a
//! colour at most once. A game that never shows some colour has the power 0.
//!
//! The example is from [the puzzle](https://adventofcode.com/2023/day/2), by Eric Wastl.
//!
//! [pointwise]: https://en.wikipedia.org/wiki/Pointwise

mod explain;
mod generate;
mod mistakes;

use common::Rows;
use common::parse::{self, Parsed, each, integer, keyword, lines, rejected, spaces};
use common::prelude::*;

/// Counts of red, green and blue.
type Cubes = [u64; 3];

/// Part one's bag.
const BAG: Cubes = [12, 13, 14];

/// The record of the games.
#[derive(Clone, Debug)]
pub struct Games {
    ids: Vec<u64>,
    /// A row for each game.
    handfuls: Rows<Cubes>,
}

impl Puzzle for Games {
    const EVENT: Event = Event::Year(2023);
    const DAY: u8 = 2;
    const NAME: &str = "cube-conundrum";
    const TITLE: &str = "Cube Conundrum";
    const SUMMARY: &str = "Find the games that a bag of coloured cubes allows";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("8").part_two("2286")];
    const SPACES: Spaces = Spaces::Trimmed;
    const EXTRAS: Extras<Self> = Extras::new().mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let mut handfuls = Rows::default();
        let ids = parse::all(input, lines(|input| game(input, &mut handfuls)))?;
        Ok(Self { ids, handfuls })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.sum_of_ids(is_possible))
    }

    fn part_two(&self) -> Result<Answer> {
        let add = |total: u128, bag| total.checked_add(power(bag)?);
        Ok(self.handfuls.iter().map(smallest_bag).try_fold(0, add).or_overflow()?.into())
    }
}

impl Games {
    /// The sum over the games whose handfuls pass the test.
    fn sum_of_ids(&self, test: impl Fn(&[Cubes]) -> bool) -> Answer {
        let passed = self.ids.iter().zip(self.handfuls.iter()).filter(|(_, game)| test(game));
        passed.map(|(&id, _)| u128::from(id)).sum::<u128>().into()
    }
}

fn smallest_bag(handfuls: &[Cubes]) -> Cubes {
    handfuls
        .iter()
        .fold([0; 3], |[red, green, blue], &[r, g, b]| [red.max(r), green.max(g), blue.max(b)])
}

fn is_possible(handfuls: &[Cubes]) -> bool {
    smallest_bag(handfuls).into_iter().zip(BAG).all(|(needed, held)| needed <= held)
}

/// The product of the counts, unless it overflows.
fn power(bag: Cubes) -> Option<u128> {
    bag.into_iter().map(u128::from).try_fold(1, u128::checked_mul)
}

/// Gives a game's ID, and adds its row to `handfuls`.
fn game<'a>(input: &'a [u8], handfuls: &mut Rows<Cubes>) -> Parsed<'a, u64> {
    let (input, id) = integer.after("Game ").before(": ")(input)?;
    let (rest, ()) = each(";", handful, |cubes| handfuls.push(cubes))(input)?;
    handfuls.end_row();
    Ok((rest, id))
}

fn handful(mut input: &[u8]) -> Parsed<'_, Cubes> {
    let colour = keyword("`red`, `green` or `blue`", [("red", 0), ("green", 1), ("blue", 2)]);
    let mut cubes = [None; 3];
    loop {
        let (rest, (count, colour)) = (integer, colour.after(spaces)).parse(input)?;
        if cubes[colour].replace(count).is_some() {
            return rejected(input, "a handful names a colour only once");
        }
        match rest {
            [b',', more @ ..] => (input, ()) = spaces(more)?,
            _ => return Ok((rest, cubes.map(Option::unwrap_or_default))),
        }
    }
}
