//! # Pulse Propagation
//!
//! A button sends a low pulse into a circuit. A flip-flop, `%`, toggles on a low pulse and sends
//! its new state; a conjunction, `&`, sends low only if the last pulse on each of its inputs was
//! high. Part one multiplies the numbers of low and high pulses in 1,000 presses. Part two counts
//! the presses until `rx` gets a low pulse.
//!
//! The [`plain`] solution is a [discrete-event simulation], with the pulses in a queue. A real
//! input's part two would keep it busy for years.
//!
//! No method is quick on every circuit, so we look at how official ones are built. Each is four
//! [counters][counter]: chains of flip-flops that count the presses in binary. A counter has a
//! conjunction, its *hub*, that listens to the 1 bits of some odd number, and so first sends low at
//! that count. That pulse goes to all the 0 bits, which fills the counter with ones, and to the
//! lowest bit, which carries it round to zero. So the number is the counter's period, and we can
//! read it off the wiring:
//!
//! ```text
//! %a -> b, hub         press   1  2  3  4  5    hub to b   hub to a
//! %b -> c              c       0  0  0  1  1       1          0
//! %c -> hub            b       0  1  1  0  0       1          0
//! &hub -> b, a, inv    a       1  0  1  0  1       1          0
//!
//! c and a are wired to the hub, so the period is 101 in binary, or 5
//! ```
//!
//! The hubs also report, through inverters, to one last conjunction that feeds `rx`. All the
//! reports take equally long, so it sends low on the first press at which every counter comes
//! round: the [least common multiple] of the periods.
//!
//! If no counter comes round within 1,000 presses, part one too is only arithmetic on how often
//! each bit flips. Every wire is checked before any of this is used, and other circuits are
//! simulated.
//!
//! ## House rules
//!
//! There may be any number of counters, of up to 63 bits, if their common period fits 64 bits. A
//! name without a line only receives. No module has two wires to the same place. Comments are
//! skipped. An input is at most 4 MiB, and a simulation gives up after 15 million pulses.
//!
//! The examples are from [the puzzle](https://adventofcode.com/2023/day/20), by Eric Wastl.
//!
//! [discrete-event simulation]: https://en.wikipedia.org/wiki/Discrete-event_simulation
//! [counter]: https://en.wikipedia.org/wiki/Counter_(digital)
//! [least common multiple]: https://en.wikipedia.org/wiki/Least_common_multiple

mod counters;
mod explain;
mod generate;
mod mistakes;
pub mod plain;
mod simulation;
#[cfg(test)]
mod tests;

use common::Names;
use common::math::lcm;
use common::parse::{self, Parsed, error_at, lines, list, name};
use common::prelude::*;
use counters::Counter;
use simulation::Simulation;

/// The modules and their wires.
#[derive(Clone, Debug)]
pub struct Circuit {
    names: Names,
    kinds: Vec<Kind>,
    outputs: Vec<Vec<Module>>,
    broadcaster: Module,
    counters: Shared<Vec<Counter>>,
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
    const SUMMARY: &str = "Count the pulses in a circuit of flip-flops and conjunctions";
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
        let mut names = Names::with_capacity(lines.len() + 1);
        for (number, &(_, name, _)) in lines.iter().enumerate() {
            ensure!(
                names.intern(name) == number,
                error_at(input, name, "this module has two lines")
            );
        }
        let mut kinds = Vec::new();
        let mut outputs = Vec::new();
        for (kind, _, targets) in lines {
            let mut seen = FastSet::default();
            if let Some(name) = targets.iter().find(|&name| !seen.insert(name)) {
                bail!(error_at(input, name, "this wire is there twice"));
            }
            kinds.push(kind);
            outputs.push(targets.iter().map(|name| names.intern(name)).collect());
        }
        kinds.resize(names.len(), Kind::Receiver);
        outputs.resize(names.len(), Vec::new());
        let Some(broadcaster) = kinds.iter().position(|&kind| kind == Kind::Broadcaster) else {
            bail!(error_at(input, input, "there is no broadcaster"));
        };
        Ok(Self { names, kinds, outputs, broadcaster, counters: Shared::default() })
    }

    fn part_one(&self) -> Result<Answer> {
        let [low, high] = self.pulses()?;
        Ok((u128::from(low) * u128::from(high)).into())
    }

    fn part_two(&self) -> Result<Answer> {
        let presses = match self.counters() {
            Ok(counters) => counters.iter().map(|it| it.period).try_fold(1, lcm).or_overflow()?,
            Err(flaw) => {
                Simulation::new(self).presses_until_low(self.rx()?).with_context(|| {
                    format!("the circuit is not made of counters, as official ones are ({flaw})")
                })?
            }
        };
        Ok(presses.into())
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

/// A module's kind and name, and the names that it sends to.
fn module(input: &[u8]) -> Parsed<'_, (Kind, &str, Vec<&str>)> {
    let (input, kind) = match input {
        [b'%', rest @ ..] => (rest, Kind::FlipFlop),
        [b'&', rest @ ..] => (rest, Kind::Conjunction),
        _ if input.starts_with(b"broadcaster ") => (input, Kind::Broadcaster),
        _ => return parse::expected(input, "`%`, `&` or `broadcaster`"),
    };
    (name.before(" -> "), list(",", name)).map(|(own, targets)| (kind, own, targets)).parse(input)
}
