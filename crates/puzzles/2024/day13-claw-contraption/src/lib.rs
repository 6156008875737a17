//! # Claw Contraption
//!
//! Each machine has two buttons that move a claw by fixed steps; A costs three tokens and B one.
//! Both parts add up the cheapest way to land on each prize that can be reached. Part one allows a
//! hundred presses of each button. Part two has no limit, and moves the prizes 10¹³ further along
//! both axes.
//!
//! The [`plain`] solution tries every pair of counts in part one. Part two has far too many for
//! that.
//!
//! The two axes give two [linear equations] in the two counts, `a` and `b`. Unless the buttons are
//! parallel there is exactly one solution, so there is nothing to minimise, and [Cramer's rule]
//! gives it:
//!
//! ```text
//! A moves by 3,1      3a + 1b = 9     determinant = 3×2 - 1×1 = 5
//! B moves by 1,2      1a + 2b = 8     a = (9×2 - 8×1) / 5 = 2
//! the prize is 9,8                    b = (3×8 - 1×9) / 5 = 3
//! ```
//!
//! The prize can be won if both divisions leave no remainder and neither count is negative. We use
//! only integers. With floating point, part two's rounding errors can pass 0.0001, while a near
//! miss can be within 0.05 of whole numbers, so it is easy to choose a tolerance that is too tight
//! or too loose.
//!
//! Parallel buttons, which official inputs never have, leave one linear [Diophantine equation]. Its
//! solutions are evenly spaced and their costs change steadily, so the first or the last of them is
//! the cheapest.
//!
//! ## House rules
//!
//! A button's steps are 0 to 65,535, and a prize's coordinates are 0 to 10¹⁴. Part one's hundred
//! presses are a strict limit. The puzzle gives no total for its example in part two; ours is the
//! one that the rules lead to.
//!
//! The example is from [the puzzle](https://adventofcode.com/2024/day/13), by Eric Wastl.
//!
//! [linear equations]: https://en.wikipedia.org/wiki/System_of_linear_equations
//! [Cramer's rule]: https://en.wikipedia.org/wiki/Cramer%27s_rule
//! [Diophantine equation]: https://en.wikipedia.org/wiki/Diophantine_equation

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
        // The least and the most distance that A can cover, if neither button passes the limit.
        let low = (goal - b.saturating_mul(limit)).max(0);
        let high = a.saturating_mul(limit).min(goal);
        // A button that does nothing covers no distance within those bounds, whatever its step.
        let [a, b] = [a.max(1), b.max(1)];

        // The distance that A covers is a multiple of its step, and leaves a multiple of B's.
        let rule =
            |rest: i64, step: i64| Congruence { remainder: rest as u64, modulus: step as u64 };
        let both = crt([rule(0, a), rule(goal % b, b)]).ok()??;
        let (offset, period) = (both.remainder as i64, both.modulus as i64);
        let first = low + (offset - low).rem_euclid(period);
        let last = high - (high - offset).rem_euclid(period);
        let ends = [first, last].into_iter().filter(|by_a| (low..=high).contains(by_a));
        ends.map(|by_a| [by_a / a, (goal - by_a) / b]).min_by_key(|&presses| cost(presses))
    }
}

fn cost([a, b]: Presses) -> i64 {
    3 * a + b
}

fn machine(input: &[u8]) -> Parsed<'_, Machine> {
    let step = || integer_in(0..=65_535, "a button's step is 0 to 65,535");
    let place = || integer_in(0..=100_000_000_000_000, "a prize's coordinate is 0 to 10^14");
    let vector = |(x, y)| Vec2::new(x, y);
    let button = || (step().after("X+"), step().after(", Y+")).map(vector).before(newline);
    let (input, a) = button().after("Button A: ")(input)?;
    let (input, b) = button().after("Button B: ")(input)?;
    let prize = (place().after("Prize: X="), place().after(", Y=")).map(vector);
    prize.map(|prize| Machine { a, b, prize }).parse(input)
}
