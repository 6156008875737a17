//! # Claw Contraption
//!
//! Each machine has two buttons that move a claw by fixed steps; A costs three tokens and B one.
//! Both parts add up the cheapest way to land on each prize that can be reached. Part one allows a
//! hundred presses of each button. Part two has no limit, and moves the prizes 10¹³ further along
//! both axes.
//!
//! The [`plain`] solution tries every pair of counts in part one, which part two rules out.
//!
//! The two axes give **two linear equations** in the two counts. Unless the buttons are parallel
//! there is exactly one solution, so there is nothing to minimise, and **Cramer's rule** gives it.
//! The prize can be won if both counts are whole numbers and neither is negative.
//!
//! Parallel buttons, which official inputs never have, leave one **linear Diophantine equation**.
//! Its solutions are evenly spaced and their costs change steadily, so the first or the last of
//! them is the cheapest.
//!
//! ## House rules
//!
//! A button's steps are 0 to 65,535, and a prize's coordinates are 0 to 10¹⁴. Part one's hundred
//! presses are a strict limit. The puzzle gives no total for its example in part two; ours is the
//! one that the rules lead to.
//!
//! The example is from [the puzzle](https://adventofcode.com/2024/day/13), by Eric Wastl.

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::math::{Congruence, crt};
use common::parse::{self, Parsed, blocks, integer_in, newline};
use common::prelude::*;

/// The claw machines.
#[derive(Clone, Debug)]
pub struct Arcade {
    machines: Vec<Machine>,
}

/// The parser's bounds keep every cross product of these within 64 bits, even in part two.
#[derive(Clone, Copy, Debug)]
struct Machine {
    a: Vec2,
    b: Vec2,
    prize: Vec2,
}

/// How often A and B are pressed.
type Presses = [i64; 2];

/// How much further part two's prizes are.
const FAR: Vec2 = Vec2::new(10_000_000_000_000, 10_000_000_000_000);

impl Puzzle for Arcade {
    const EVENT: Event = Event::Year(2024);
    const DAY: u8 = 13;
    const NAME: &str = "claw-contraption";
    const TITLE: &str = "Claw Contraption";
    const SUMMARY: &str = "Find the cheapest button presses that reach each prize";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("480").part_two("875318608908")];
    const SPACES: Spaces = Spaces::Trimmed;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        Ok(Self { machines: parse::all(input, blocks(machine))? })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.tokens(|machine| machine.play(Part::One)).into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.tokens(|machine| machine.play(Part::Two)).into())
    }
}

impl Arcade {
    fn tokens(&self, play: impl Fn(&Machine) -> Option<Presses>) -> i128 {
        self.machines.iter().filter_map(play).map(|presses| i128::from(cost(presses))).sum()
    }
}

impl Machine {
    /// The cheapest way to win under a part's rules.
    fn play(&self, part: Part) -> Option<Presses> {
        let (prize, limit) = match part {
            Part::One => (self.prize, 100),
            Part::Two => (self.prize + FAR, i64::MAX),
        };
        let determinant = self.a.cross(self.b);
        if determinant == 0 {
            return self.along_one_line(prize, limit);
        }
        let count = |product: i64| {
            let count = product / determinant;
            (product % determinant == 0 && (0..=limit).contains(&count)).then_some(count)
        };
        Some([count(prize.cross(self.b))?, count(self.a.cross(prize))?])
    }

    /// The cheapest way to win with parallel buttons.
    fn along_one_line(&self, prize: Vec2, limit: i64) -> Option<Presses> {
        if self.a.cross(prize) != 0 || self.b.cross(prize) != 0 {
            return None;
        }
        let [a, b, goal] = [self.a, self.b, prize].map(|step| step.x + step.y);
        let (low, high) =
            ((goal - b.saturating_mul(limit)).max(0), a.saturating_mul(limit).min(goal));
        // A button that does nothing covers no distance within those bounds, whatever its step.
        let [a, b] = [a.max(1), b.max(1)];

        // The distance that A covers is a multiple of its step, and leaves a multiple of B's.
        let rule =
            |rest: i64, step: i64| Congruence { remainder: rest as u64, modulus: step as u64 };
        let both = crt([rule(0, a), rule(goal % b, b)]).ok()??;
        let (offset, period) = (both.remainder as i64, both.modulus as i64);
        let ends =
            [low + (offset - low).rem_euclid(period), high - (high - offset).rem_euclid(period)];
        let ends = ends.into_iter().filter(|by_a| (low..=high).contains(by_a));
        ends.map(|by_a| [by_a / a, (goal - by_a) / b]).min_by_key(|&presses| cost(presses))
    }
}

fn cost([a, b]: Presses) -> i64 {
    3 * a + b
}

fn machine(input: &[u8]) -> Parsed<'_, Machine> {
    let step = |input| integer_in(0..=65_535, "a button's step is 0 to 65,535")(input);
    let coordinate =
        |input| integer_in(0..=100_000_000_000_000, "a prize's coordinate is 0 to 10^14")(input);
    let (input, a) = pair(input, "Button A: X+", ", Y+", step)?;
    let (input, b) = pair(newline(input)?.0, "Button B: X+", ", Y+", step)?;
    let (input, prize) = pair(newline(input)?.0, "Prize: X=", ", Y=", coordinate)?;
    Ok((input, Machine { a, b, prize }))
}

/// Two numbers, each after its label.
#[inline(always)]
fn pair<'a>(
    input: &'a [u8],
    x_label: &'static str,
    y_label: &'static str,
    number: impl Fn(&'a [u8]) -> Parsed<'a, i64> + Copy,
) -> Parsed<'a, Vec2> {
    let (input, x) = number.after(x_label)(input)?;
    let (input, y) = number.after(y_label)(input)?;
    Ok((input, Vec2::new(x, y)))
}
