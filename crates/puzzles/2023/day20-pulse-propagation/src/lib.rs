//! # Pulse Propagation
//!
//! A button sends a low pulse into a circuit. A flip-flop, `%`, toggles on a low pulse and sends its
//! new state; a conjunction, `&`, sends low only if the last pulse on each of its inputs was high.
//! Part one multiplies the numbers of low and high pulses in 1,000 presses. Part two counts the
//! presses until `rx` gets a low pulse.
//!
//! The [`plain`] solution is a **discrete-event simulation**, with the pulses in a queue. A real
//! input's part two would keep it busy for years.
//!
//! No method is quick on every circuit, so this is **reverse engineering**. An official circuit is
//! four **ripple counters**: chains of flip-flops that count the presses in binary. Each has a
//! conjunction, its *hub*, that listens to the 1 bits of some odd number, and so first sends low at
//! that count. That pulse goes to all the 0 bits, which fills the counter with ones, and to the
//! lowest bit, which carries it round to zero. The number is therefore the counter's period, and
//! can be read off the wiring. The hubs also report, through inverters, to one last conjunction that
//! feeds `rx`. All the reports take equally long, so it sends low on the first press at which every
//! counter comes round: the **least common multiple** of the periods.
//!
//! If no counter comes round within 1,000 presses, part one too is only arithmetic on how often each
//! bit flips. Every wire is checked before any of this is used, and other circuits are simulated.
//!
//! ## House rules
//!
//! There may be any number of counters, of up to 63 bits, if their common period fits 64 bits. A
//! name without a line only receives. No module has two wires to the same place. Comments are
//! skipped. An input is at most 4 MiB, and a simulation gives up after 15 million pulses.
//!
//! The examples are from [the puzzle](https://adventofcode.com/2023/day/20), by Eric Wastl.

mod counters;
mod explain;
mod generate;
mod mistakes;
pub mod plain;
mod simulation;
#[cfg(test)]
mod tests;

use common::math::lcm;
use common::parse::{self, Parsed, error_at, lines, list, name};
use common::prelude::*;
use common::{Names, Rows};
use counters::Counter;
use simulation::Simulation;

/// The modules and their wires.
#[derive(Clone, Debug)]
pub struct Circuit {
    names: Names,
    kinds: Vec<Kind>,
    outputs: Rows<Module>,
    broadcaster: Module,
    counters: Shared<Vec<Counter>>,
    presses_for_rx: Shared<u64>,
}

/// A module's number among the names.
type Module = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Broadcaster,
    FlipFlop,
    Conjunction,
    /// A name that has no line.
    Receiver,
}

/// How often part one presses the button.
const PRESSES: u64 = 1000;

impl Puzzle for Circuit {
    const EVENT: Event = Event::Year(2023);
    const DAY: u8 = 20;
    const NAME: &str = "pulse-propagation";
    const TITLE: &str = "Pulse Propagation";
    const SUMMARY: &str = "Count the pulses in a circuit, and the presses until rx gets a low one";
    const EXAMPLES: &[Example] = &[
        Example::new(include_str!("../example.txt")).part_one("32000000"),
        Example::new(include_str!("../example2.txt")).part_one("11687500"),
    ];
    const SPACES: Spaces = Spaces::Trimmed;
    const LAYOUT: Layout = Layout::Program;
    const MAX_MIB: usize = 4;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let lines = parse::all(input, lines(module))?;
        let (mut names, mut kinds) = (Names::with_capacity(lines.len() + 1), Vec::new());
        for &(kind, name, _) in &lines {
            let is_new = names.intern(name) == kinds.len();
            ensure!(is_new, error_at(input, name, "this module has two lines"));
            kinds.push(kind);
        }
        let (mut outputs, mut wires) = (Rows::default(), FastSet::default());
        for (from, (_, _, targets)) in lines.iter().enumerate() {
            for &name in targets {
                let to = names.intern(name);
                ensure!(
                    wires.insert((from, to)),
                    error_at(input, name, "this wire is there twice")
                );
                outputs.push(to);
            }
            outputs.end_row();
        }
        kinds.resize(names.len(), Kind::Receiver);
        (lines.len()..names.len()).for_each(|_| outputs.end_row());
        let broadcaster = kinds.iter().position(|&kind| kind == Kind::Broadcaster);
        let broadcaster =
            broadcaster.ok_or_else(|| error_at(input, input, "there is no broadcaster"))?;
        let (counters, presses_for_rx) = Default::default();
        Ok(Self { names, kinds, outputs, broadcaster, counters, presses_for_rx })
    }

    fn part_one(&self) -> Result<Answer> {
        let [low, high] = self.pulses()?;
        Ok((u128::from(low) * u128::from(high)).into())
    }

    fn part_two(&self) -> Result<Answer> {
        let presses = self.presses_for_rx.get(|| match self.counters() {
            Ok(counters) => common_period(counters.iter().map(|counter| counter.period)),
            Err(flaw) => Simulation::new(self).presses_until_low(self.rx()?).with_context(|| {
                format!("the circuit is not made of counters, as official ones are ({flaw})")
            }),
        })?;
        Ok((*presses).into())
    }
}

impl Circuit {
    /// The low pulses and the high ones in part one.
    fn pulses(&self) -> Result<[u64; 2]> {
        match self.counters() {
            Ok(counters) if counters.iter().all(|counter| counter.period > PRESSES) => {
                Ok(counters::pulses(self, counters))
            }
            _ => Simulation::new(self).count_pulses(PRESSES),
        }
    }

    fn counters(&self) -> Result<&Vec<Counter>> {
        self.counters.get(|| counters::recognise(self))
    }

    fn rx(&self) -> Result<Module> {
        self.names.find("rx").context("there is no module `rx`")
    }
}

fn common_period(mut periods: impl Iterator<Item = u64>) -> Result<u64> {
    periods.try_fold(1, lcm).or_overflow()
}

/// A module's kind and name, and the names that it sends to.
fn module(input: &[u8]) -> Parsed<'_, (Kind, &str, Vec<&str>)> {
    let (input, kind) = match input {
        [b'%', rest @ ..] => (rest, Kind::FlipFlop),
        [b'&', rest @ ..] => (rest, Kind::Conjunction),
        _ if input.starts_with(b"broadcaster ") => (input, Kind::Broadcaster),
        _ => return parse::expected(input, "`%`, `&` or `broadcaster`"),
    };
    let (rest, (own, targets)) = (name.before(" -> "), list(",", name)).parse(input)?;
    Ok((rest, (kind, own, targets)))
}
