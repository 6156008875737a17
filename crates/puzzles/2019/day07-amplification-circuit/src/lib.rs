//! # Amplification Circuit
//!
//! Five amplifiers, A to E, each run a copy of one [Intcode program](intcode). Each reads its own
//! phase, and then turns the signal from the amplifier before it into a signal for the next. Part one
//! wants the highest signal that any order of the phases 0 to 4 gets out of E. Part two uses the phases
//! 5 to 9, and feeds E's output back to A until the programs halt.
//!
//! Five phases have only 120 [permutations], so we try them all.
//!
//! In the feedback loop, an amplifier has to stop in mid-program and go on later. That needs no
//! threads. Each machine is a [coroutine], which keeps its memory and its place while it waits for
//! input, and we give the five a turn each, round after round. In the second example an amplifier
//! doubles the signal and adds its phase less 4:
//!
//! ```text
//! amplifier    A     B     C     D     E
//! phase        9     8     7     6     5
//! round 1      5    14    31    64   129     A was given 0
//! round 2    263   530  1063  2128  4257     A was given 129
//! ```
//!
//! ## House rules
//!
//! After reading its phase, an amplifier must ask for a signal before it outputs anything. It may
//! answer with any number of signals, and all are passed on. E must halt under every order of the
//! phases, and its last output is what counts. The limits are the [machine's](intcode).
//!
//! The examples are from [the puzzle](https://adventofcode.com/2019/day/7), by Eric Wastl.
//!
//! [permutations]: https://en.wikipedia.org/wiki/Permutation
//! [coroutine]: https://en.wikipedia.org/wiki/Coroutine

mod explain;
mod generate;
mod mistakes;
#[cfg(test)]
mod tests;

use common::prelude::*;
use common::text::join;
use intcode::{Machine, Program, Stop};

/// The program that every amplifier runs.
#[derive(Clone, Debug)]
pub struct Circuit {
    program: Program,
    rankings: [Shared<Ranking>; 2],
}

const AMPLIFIERS: usize = 5;

/// A phase for each amplifier, from A to E.
type Phases = [i64; AMPLIFIERS];

/// Orders of the phases, each after the thrust that it gives, with the highest thrust first.
type Ranking = Vec<(i64, Phases)>;

const SERIES_PHASES: Phases = [0, 1, 2, 3, 4];
const FEEDBACK_PHASES: Phases = [5, 6, 7, 8, 9];

/// A way to connect the amplifiers. It runs them, and returns the signal for the thrusters.
type Wiring = fn(&mut [Machine], &mut Budget) -> Result<i64>;

impl Puzzle for Circuit {
    const EVENT: Event = Event::Year(2019);
    const DAY: u8 = 7;
    const NAME: &str = "amplification-circuit";
    const TITLE: &str = "Amplification Circuit";
    const SUMMARY: &str = "Find the best settings for a chain of five Intcode amplifiers";
    const EXAMPLES: &[Example] = &[
        Example::new("3,15,3,16,1002,16,10,16,1,16,15,15,4,15,99,0,0\n").part_one("43210"),
        Example::new(include_str!("../example.txt")).part_two("139629729"),
    ];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 4;
    const EXTRAS: Extras<Self> = Extras::new().mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        Ok(Self { program: Program::parse(input)?, rankings: Default::default() })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.ranking(Part::One)?[0].0.into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.ranking(Part::Two)?[0].0.into())
    }
}

impl Circuit {
    fn ranking(&self, part: Part) -> Result<&Ranking> {
        self.rankings[part.index()].get(|| {
            let budget = &mut intcode::budget();
            match part {
                Part::One => self.rank(permutations(SERIES_PHASES), in_series, budget),
                Part::Two => self.rank(permutations(FEEDBACK_PHASES), with_feedback, budget),
            }
        })
    }

    fn rank(&self, orders: Vec<Phases>, wiring: Wiring, budget: &mut Budget) -> Result<Ranking> {
        let mut ranking = Vec::new();
        for phases in orders {
            let thrust = self
                .amplifiers(phases, budget)
                .and_then(|mut amplifiers| wiring(&mut amplifiers, budget))
                .with_context(|| format!("with the phases {}", join(phases, ",")))?;
            ranking.push((thrust, phases));
        }
        ranking.sort_unstable_by(|a, b| b.cmp(a));
        Ok(ranking)
    }

    /// Fresh machines that have read their phases, and are waiting for a signal.
    fn amplifiers(&self, phases: Phases, budget: &mut Budget) -> Result<Vec<Machine>> {
        let mut amplifiers = Vec::new();
        for phase in phases {
            let mut machine = self.program.boot(budget)?;
            machine.send(phase);
            let is_waiting = machine.run(budget)? == Stop::NeedsInput;
            ensure!(is_waiting, "the program does not ask for a signal after its phase");
            amplifiers.push(machine);
        }
        Ok(amplifiers)
    }
}

fn in_series(amplifiers: &mut [Machine], budget: &mut Budget) -> Result<i64> {
    let signals = round(amplifiers, vec![0], budget)?;
    thrust(amplifiers, signals.last().copied())
}

fn with_feedback(amplifiers: &mut [Machine], budget: &mut Budget) -> Result<i64> {
    let mut signals = vec![0];
    let mut last_output = None;
    // Once E has nothing for A, no amplifier can get any further.
    while !signals.is_empty() {
        signals = round(amplifiers, signals, budget)?;
        last_output = signals.last().copied().or(last_output);
    }
    thrust(amplifiers, last_output)
}

/// Gives signals to the first amplifier, and returns what comes out of the last.
fn round(
    amplifiers: &mut [Machine],
    mut signals: Vec<i64>,
    budget: &mut Budget,
) -> Result<Vec<i64>> {
    for amplifier in amplifiers {
        for signal in signals.drain(..) {
            amplifier.send(signal);
        }
        amplifier.drain_into(&mut signals, usize::MAX, budget)?;
    }
    Ok(signals)
}

/// E's last output, provided that E has finished.
fn thrust(amplifiers: &[Machine], last_output: Option<i64>) -> Result<i64> {
    let has_halted = amplifiers[AMPLIFIERS - 1].has_halted();
    ensure!(has_halted, "amplifier E waits for a signal that never comes");
    last_output.context("amplifier E halts with no output")
}

/// Every order of the phases. Each place in turn is given each phase that no earlier place has.
fn permutations(phases: Phases) -> Vec<Phases> {
    let mut orders = vec![phases];
    for place in 0..AMPLIFIERS {
        for mut order in std::mem::take(&mut orders) {
            for other in place..AMPLIFIERS {
                order.swap(place, other);
                orders.push(order);
            }
        }
    }
    orders
}
