//! # Factory
//!
//! Each of a machine's buttons is wired to some of its lights, and to the counters behind them.
//! Part one wants the fewest presses that toggle the lights into a pattern, and part two the fewest
//! that raise every counter to exactly its joltage.
//!
//! The [`plain`] solution tries every set of buttons for part one. For part two it tries every set
//! that could be pressed an odd number of times, halves the joltages that are left, and repeats.
//!
//! Both parts are systems of linear equations, with an unknown for each button. Take this machine,
//! and call its buttons a, b, c and d:
//!
//! ```text
//! [##.] (0,1) (1,2) (0,2) (0) {3,3,3}
//! ```
//!
//! In part one a second press undoes the first, so buttons combine by XOR. [Gaussian elimination]
//! finds one solution, here a alone, and the sets of buttons that change nothing, here a, b and c
//! together. Every other solution is the first combined with some of those sets, and we try them.
//!
//! Part two is [integer programming]. The same elimination writes every count of presses in terms
//! of a few free ones, which in official inputs are three at most. Here only d is free:
//!
//! ```text
//! counter 0:  a + c + d = 3          a = c = (3 - d) / 2
//! counter 1:  a + b     = 3    =>        b = (3 + d) / 2
//! counter 2:  b + c     = 3          total = (9 + d) / 2
//! ```
//!
//! If a button could be pressed half a time, the best choice would be d = 0, for a total of 4½. The
//! dual [simplex method] finds such a point, however many counts are free. But the total has to be
//! a whole number, so (1 + d) / 2 is whole too, and therefore d ≥ 1. A rule like this is called a
//! [cutting plane]: it excludes the present point, but no solution in whole numbers. We add it and
//! let the simplex method go on, until no fraction is left:
//!
//! ```text
//!                  a    b    c    d   total
//! with fractions   1½   1½   1½   0    4½
//! with d ≥ 1       1    2    1    1    5
//! ```
//!
//! `tableau.rs` does this with integers over a common denominator, so nothing is ever rounded.
//!
//! ## House rules
//!
//! A machine has up to 32 lights and 32 buttons, which may be alike. A button lists a light at most
//! once. Joltages fit 32 bits, and part two needs one for each light. If any machine cannot be set,
//! that part has no answer. The problem is NP-hard, so a part gives up past a work limit, which is
//! several hundred times what an official input needs, or if a number overflows 64 bits. An input
//! is at most 16 MiB.
//!
//! The example is from [the puzzle](https://adventofcode.com/2025/day/10), by Eric Wastl.
//!
//! [Gaussian elimination]: https://en.wikipedia.org/wiki/Gaussian_elimination
//! [integer programming]: https://en.wikipedia.org/wiki/Integer_programming
//! [simplex method]: https://en.wikipedia.org/wiki/Simplex_algorithm
//! [cutting plane]: https://en.wikipedia.org/wiki/Cutting-plane_method

mod explain;
mod generate;
mod mistakes;
pub mod plain;
mod tableau;
#[cfg(test)]
mod tests;

use common::parse::{self, Parsed, among, checked, each, integer, lines, rejected, run, spaces};
use common::prelude::*;
use tableau::Tableau;

/// The machines to start up.
#[derive(Clone, Debug)]
pub struct Factory {
    machines: Vec<Machine>,
}

#[derive(Clone, Debug)]
struct Machine {
    /// How many lights there are.
    lights: usize,
    pattern: Lights,
    buttons: Vec<Lights>,
    joltages: Vec<u32>,
}

/// A set of lights, or of their counters, with one bit for each.
type Lights = u32;

/// A set of buttons, with one bit for each.
type Buttons = u32;

impl Puzzle for Factory {
    const EVENT: Event = Event::Year(2025);
    const DAY: u8 = 10;
    const NAME: &str = "factory";
    const TITLE: &str = "Factory";
    const SUMMARY: &str = "Set each machine's lights with the fewest button presses";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("7").part_two("33")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 16;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        Ok(Self { machines: parse::all(input, lines(machine))? })
    }

    fn part_one(&self) -> Result<Answer> {
        self.total(|machine, budget| Ok(machine.set_lights(budget)?.count_ones().into()))
    }

    fn part_two(&self) -> Result<Answer> {
        self.total(|machine, budget| Ok(machine.set_counters(budget)?.iter().sum()))
    }
}

impl Factory {
    /// Adds up the presses that the machines need.
    fn total(&self, presses: fn(&Machine, &mut Budget) -> Result<i64>) -> Result<Answer> {
        let mut budget = budget();
        let mut total = 0;
        for (number, machine) in (1..).zip(&self.machines) {
            total += presses(machine, &mut budget).with_context(|| format!("machine {number}"))?;
        }
        Ok(total.into())
    }
}

impl Machine {
    /// A smallest set of buttons that makes the pattern.
    fn set_lights(&self, budget: &mut Budget) -> Result<Buttons> {
        // A row is a set of buttons, with the lights that they toggle. The last row starts as the
        // pattern, and gathers the buttons that turn it off.
        let buttons = self.buttons.iter().enumerate().map(|(index, &wired)| (1 << index, wired));
        let mut rows: Vec<(Buttons, Lights)> = buttons.chain([(0, self.pattern)]).collect();
        let mut idle = Vec::new();
        for index in 0..self.buttons.len() {
            let (buttons, lights) = rows[index];
            let Some(pivot) = lights.checked_ilog2() else {
                idle.push(buttons);
                continue;
            };
            for row in rows[index + 1..].iter_mut().filter(|row| row.1 >> pivot & 1 == 1) {
                *row = (row.0 ^ buttons, row.1 ^ lights);
            }
        }
        let (solution, still_on) = rows[self.buttons.len()];
        ensure!(still_on == 0, "no presses make its pattern");
        let mut best = solution;
        improve(&mut best, solution, 0, &idle, budget)?;
        Ok(best)
    }

    /// How often to press each button, to reach the joltages with the fewest presses.
    fn set_counters(&self, budget: &mut Budget) -> Result<Vec<i64>> {
        Tableau::new(self, budget)?.whole_presses(budget)
    }
}

/// Combines a solution with any of the `idle` sets, which change no light, and keeps the smallest
/// result in `best`. Each idle set has a button that is in no other, so a solution that has `used`
/// some of them has at least that many buttons.
fn improve(
    best: &mut Buttons,
    solution: Buttons,
    used: u32,
    idle: &[Buttons],
    budget: &mut Budget,
) -> Result<()> {
    budget.spend(1)?;
    *best = std::cmp::min_by_key(*best, solution, |buttons| buttons.count_ones());
    for (index, set) in idle.iter().enumerate() {
        if used + 1 < best.count_ones() {
            improve(best, solution ^ set, used + 1, &idle[index + 1..], budget)?;
        }
    }
    Ok(())
}

fn budget() -> Budget {
    Budget::new(150_000_000, || anyhow!("there are too many ways to try"))
}

/// A line such as `[#.] (0) (0,1) {5,2}`.
fn machine(input: &[u8]) -> Parsed<'_, Machine> {
    let lights = run("`#` or `.`", among(b"#."));
    let lights = checked(lights, "a machine has at most 32 lights", |it| it.len() <= 32);
    let (mut input, lights) = lights.after("[").before("] ")(input)?;
    let pattern = lights.iter().rfold(0, |bits, &light| bits << 1 | Lights::from(light == b'#'));

    let mut buttons = Vec::with_capacity(16);
    while buttons.is_empty() || input.starts_with(b"(") {
        if buttons.len() == 32 {
            return rejected(input, "a machine has at most 32 buttons");
        }
        let (rest, wired) = button(input, lights.len())?;
        buttons.push(wired);
        (input, ()) = spaces(rest)?;
    }
    let mut joltages = Vec::with_capacity(lights.len());
    let (rest, ()) = each(",", integer, |it| joltages.push(it)).after("{").before("}")(input)?;
    Ok((rest, Machine { lights: lights.len(), pattern, buttons, joltages }))
}

/// A button such as `(0,1)`, on a machine with this many lights.
fn button(input: &[u8], lights: usize) -> Parsed<'_, Lights> {
    let mut wired = 0;
    let light = |input| {
        let (rest, light) = integer::<u8>(input)?;
        if usize::from(light) >= lights || wired >> light & 1 == 1 {
            return rejected(input, "a button lists lights that the machine has, once each");
        }
        wired |= 1 << light;
        Ok((rest, ()))
    };
    let (rest, ()) = each(",", light, drop).after("(").before(")")(input)?;
    Ok((rest, wired))
}
