//! # Factory
//!
//! Each of a machine's buttons is wired to some of its lights, and to the counters behind them. Part
//! one wants the fewest presses that toggle the lights into a pattern, and part two the fewest that
//! raise every counter to exactly its joltage.
//!
//! The [`plain`] solution tries every set of buttons for part one. For part two it tries every set
//! that could be pressed an odd number of times, halves what is left, and goes round again.
//!
//! Both parts are systems of linear equations, with an unknown for each button. In part one a second
//! press undoes the first, so the arithmetic is XOR. **Gaussian elimination over GF(2)** finds one
//! solution, and a few sets of buttons that change nothing, the **null space**. Every other solution
//! is the first combined with some of those. Each has a button of its own, so it is no use combining
//! as many of them as the best solution so far has presses.
//!
//! Part two is **integer linear programming**, solved exactly. Write what a press does as a vector:
//! the rise in each counter, then 1 for the total of presses, then 1 in the button's own place. The
//! sums of whole multiples of these vectors form a **lattice**, and we want its point with the right
//! counters, no button below zero, and the least total.
//!
//! Subtracting one vector from another leaves the lattice as it was. Euclid's algorithm does that
//! until each vector starts with more zeros than the one before: **row echelon form**, as in the
//! **Hermite normal form**, with never a fraction. Now a depth-first search can choose how many of
//! each vector to take, because later vectors cannot disturb the places that it has settled. The
//! counters come first and leave no choice. The total comes next and is tried from low to high, so
//! the first point found is the best. In official inputs only three vectors or fewer offer a choice.
//! **Fourier–Motzkin elimination** narrows the last choice but one to where the last has a chance.
//!
//! Each further choice multiplies that search's work. So a machine with more choices gets the plain
//! solution's halving instead, as an **A\* search** guided by **linear programming**: see `halving.rs`.
//!
//! ## House rules
//!
//! A machine has up to 32 lights and 32 buttons, which may be alike. A button lists a light at most
//! once. Joltages fit 32 bits, and part two needs one for each light. If any machine cannot be set,
//! that part has no answer. The problem is NP-hard, so each part gives up after 400 million steps.
//! It also gives up if an elimination overflows. An input is at most 16 MiB.
//!
//! The example is from [the puzzle](https://adventofcode.com/2025/day/10), by Eric Wastl.

mod explain;
mod generate;
mod halving;
mod lattice;
pub mod plain;
mod simplex;
#[cfg(test)]
mod tests;

use common::parse::{self, Parsed, checked, each, integer, lines, literal};
use common::parse::{rejected, run, spaces};
use common::prelude::*;
use lattice::Lattice;

/// The machines to start up.
#[derive(Clone, Debug)]
pub struct Factory {
    machines: Vec<Machine>,
    /// For each part, how to set each machine.
    plans: [Shared<Vec<Presses>>; 2],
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

/// How often each of a machine's buttons is pressed.
type Presses = Vec<u32>;

/// The most lights, and the most buttons, that a machine may have.
const MOST: usize = 32;

const MOST_STEPS: usize = 400_000_000;

impl Puzzle for Factory {
    const EVENT: Event = Event::Year(2025);
    const DAY: u8 = 10;
    const NAME: &str = "factory";
    const TITLE: &str = "Factory";
    const SUMMARY: &str = "Set each machine's lights and counters with the fewest button presses";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("7").part_two("33")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 16;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve);

    fn parse(input: &str) -> Result<Self> {
        Ok(Self { machines: parse::all(input, lines(machine))?, plans: Default::default() })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(total(self.plans(Part::One)?.iter().flatten()).into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(total(self.plans(Part::Two)?.iter().flatten()).into())
    }
}

impl Factory {
    /// A way to set each machine with the fewest presses.
    fn plans(&self, part: Part) -> Result<&Vec<Presses>> {
        self.plans[part.index()].get(|| {
            let mut budget = Budget::new(MOST_STEPS, || anyhow!("there are too many ways to try"));
            let mut plan = |machine: &Machine| match part {
                Part::One => {
                    machine.set_lights(&mut budget)?.context("no presses make its pattern")
                }
                Part::Two => {
                    machine.set_counters(&mut budget)?.context("no presses make its joltages")
                }
            };
            let numbered = self.machines.iter().zip(1..);
            numbered.map(|(it, n)| plan(it).with_context(|| format!("machine {n}"))).collect()
        })
    }
}

fn total<'a>(presses: impl IntoIterator<Item = &'a u32>) -> u64 {
    presses.into_iter().copied().map(u64::from).sum()
}

impl Machine {
    fn set_lights(&self, budget: &mut Budget) -> Result<Option<Presses>> {
        // A row has a set of buttons in its high half, and the lights that they toggle in its low half.
        let rows = self.buttons.iter().zip(MOST..).map(|(&it, bit)| 1 << bit | u64::from(it));
        let mut rows: Vec<u64> = rows.collect();
        let mut wanted = u64::from(self.pattern);
        for index in 0..rows.len() {
            let row = rows[index];
            let lowest_light = row & row.wrapping_neg() & u64::from(Lights::MAX);
            for other in rows[index + 1..].iter_mut().chain([&mut wanted]) {
                *other ^= if *other & lowest_light == 0 { 0 } else { row };
            }
        }
        if wanted as Lights != 0 {
            return Ok(None);
        }

        rows.retain(|&row| row as Lights == 0);
        let mut best = wanted;
        lighten(wanted, 0, &rows, &mut best, budget)?;
        let is_pressed = |button| best >> (MOST + button) & 1 == 1;
        Ok(Some((0..self.buttons.len()).map(is_pressed).map(u32::from).collect()))
    }

    fn set_counters(&self, budget: &mut Budget) -> Result<Option<Presses>> {
        ensure!(self.joltages.len() == self.lights, "it needs one joltage for each light");
        // With very many buttons, the lattice's numbers can overflow.
        let Ok(lattice) = self.lattice(budget) else { return halving::fewest(self, budget) };
        let highest = self.joltages.iter().copied().fold(0, u32::max);
        // The higher the joltages, the more options a choice has.
        match (lattice.starting_from(self.lights), highest) {
            (..=1, _) | (2, ..10_000) | (3, ..400) => self.search_lattice(&lattice, budget),
            _ if lattice.misses(&self.joltages) => Ok(None),
            _ => halving::fewest(self, budget),
        }
    }

    fn search_lattice(&self, lattice: &Lattice, budget: &mut Budget) -> Result<Option<Presses>> {
        let joltages = self.joltages.iter().map(|&joltage| i64::from(joltage));
        // A press adds one to a counter or more, and no counter may overshoot.
        let total = (joltages.clone().max().unwrap_or(0), joltages.clone().sum());
        let presses = self.buttons.iter().map(|&button| {
            let wired = common::bits::ones(button.into()).map(|counter| self.joltages[counter]);
            (0, wired.min().unwrap_or(0).into())
        });
        let bounds: Vec<_> = joltages.map(|it| (it, it)).chain([total]).chain(presses).collect();

        let point = lattice.first_within(&bounds, budget)?;
        // The bounds keep each count within a joltage.
        Ok(point.map(|point| point[self.lights + 1..].iter().map(|&count| count as u32).collect()))
    }

    /// A vector for each button: its counters, then the total, then a place for each button.
    fn lattice(&self, budget: &mut Budget) -> Result<Lattice> {
        let (total, buttons) = (self.lights, self.buttons.len());
        let mut vectors = Grid::new(total + 1 + buttons, buttons, 0);
        for (index, &button) in self.buttons.iter().enumerate() {
            let vector = vectors.row_mut(index);
            for (counter, rise) in vector[..total].iter_mut().enumerate() {
                *rise = i64::from(button >> counter & 1);
            }
            (vector[total], vector[total + 1 + index]) = (1, 1);
        }
        Lattice::new(vectors, budget)
    }
}

/// Combines a set of buttons with any of the `idle` sets, which change no light, and keeps the
/// smallest result in `best`. `used` counts the idle sets that are in it already.
fn lighten(set: u64, used: u32, idle: &[u64], best: &mut u64, budget: &mut Budget) -> Result<()> {
    budget.spend(1)?;
    *best = std::cmp::min_by_key(*best, set, |buttons| buttons.count_ones());
    for (index, other) in idle.iter().enumerate() {
        if used + 1 >= best.count_ones() {
            break;
        }
        lighten(set ^ other, used + 1, &idle[index + 1..], best, budget)?;
    }
    Ok(())
}

/// A line such as `[#.] (0) (0,1) {5,2}`.
fn machine(input: &[u8]) -> Parsed<'_, Machine> {
    let lights = run("`#` or `.`", |byte| matches!(byte, b'#' | b'.'));
    let lights = checked(lights, "a machine has at most 32 lights", |it| it.len() <= MOST);
    let (mut input, lights) = lights.after("[").before("] ")(input)?;
    let pattern = lights.iter().rfold(0, |bits, &light| bits << 1 | Lights::from(light == b'#'));

    let mut buttons = Vec::with_capacity(16);
    while buttons.is_empty() || input.starts_with(b"(") {
        if buttons.len() == MOST {
            return rejected(input, "a machine has at most 32 buttons");
        }
        let (rest, wired) = button(input, lights.len())?;
        buttons.push(wired);
        (input, ()) = spaces(rest)?;
    }

    let mut joltages = Vec::with_capacity(lights.len());
    let numbers = each(",", integer, |joltage| joltages.push(joltage));
    let (rest, ()) = numbers.after("{").before("}")(input)?;
    Ok((rest, Machine { lights: lights.len(), pattern, buttons, joltages }))
}

fn button(input: &[u8], lights: usize) -> Parsed<'_, Lights> {
    let (mut input, ()) = literal("(")(input)?;
    let mut wired = 0;
    loop {
        let (rest, light) = integer::<u8>(input)?;
        if usize::from(light) >= lights || wired >> light & 1 == 1 {
            return rejected(input, "a button lists lights that the machine has, once each");
        }
        wired |= 1 << light;
        match rest {
            [b',', next @ ..] => input = next,
            _ => return literal(")").map(|()| wired).parse(rest),
        }
    }
}
