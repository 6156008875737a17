//! # Crossed Wires
//!
//! Some wires start with a value, and logic gates drive the rest. Part one reads the number on the
//! `z` wires. The circuit is meant to add `x` and `y`, but four pairs of gates have had their
//! outputs swapped, and part two names those eight wires.
//!
//! The [`plain`] solution fires gates until none is left. For part two it tries every swap, and
//! keeps those with which more bits of some test sums come out right.
//!
//! Part one needs just one pass, with the gates in [topological order]. Part two relies on official
//! circuits being a textbook [ripple-carry adder], with these five gates for each bit:
//!
//! ```text
//! x XOR y -> half      half XOR carry -> z
//! x AND y -> both      half AND carry -> passed
//!                      both OR passed -> next carry
//! ```
//!
//! We trace that pattern up from bit 0. A swap changes no gate's inputs, so where the pattern
//! breaks there is a gate that reads one of the two expected wires, and its other input shows what
//! to swap. Here is bit 1 of our second example, where the carry is `car`:
//!
//! ```text
//! x01 XOR y01 -> bee      so we expect a gate `bee XOR car`
//! ant XOR car -> z01      but this is the XOR that reads `car`: swap ant, bee
//! ```
//!
//! If both wires have such a gate, [backtracking] tries each. A trace that reaches the top proves
//! that the circuit adds all numbers, which test sums could not.
//!
//! ## House rules
//!
//! A wire has one value or one gate, and part one refuses a loop. The bits of a number are its
//! letter with 0, 1, 2 and so on, up to 128 of them. Part two takes the fewest swaps that will do,
//! from one to four, and has no answer for any other design of adder. The swaps may be between
//! different bits, unless the trace comes to a gate with both inputs wrong. An input may be up to
//! 16 MiB.
//!
//! The first example is from [the puzzle](https://adventofcode.com/2024/day/24), by Eric Wastl.
//!
//! [topological order]: https://en.wikipedia.org/wiki/Topological_sorting
//! [ripple-carry adder]: https://en.wikipedia.org/wiki/Adder_(electronics)
//! [backtracking]: https://en.wikipedia.org/wiki/Backtracking

mod adder;
mod explain;
mod generate;
mod mistakes;
pub mod plain;
#[cfg(test)]
mod tests;

use common::parse::{self, blank_line, error_at, keyword, lines, name};
use common::prelude::*;
use common::search::topological;
use common::{Names, Rows};

/// The wires that start with a value, and the gates.
#[derive(Clone, Debug)]
pub struct Circuit {
    names: Names,
    /// The values of the first wires. The outputs of the gates come next, in order.
    initial: Vec<bool>,
    gates: Vec<Gate>,
    /// For each wire, the indices of the gates that read it.
    readers: Rows<usize>,
}

/// The number of a wire's name.
type Wire = usize;

#[derive(Clone, Copy, Debug)]
struct Gate {
    inputs: [Wire; 2],
    kind: Kind,
    output: Wire,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    And,
    Or,
    Xor,
}

impl Puzzle for Circuit {
    const EVENT: Event = Event::Year(2024);
    const DAY: u8 = 24;
    const NAME: &str = "crossed-wires";
    const TITLE: &str = "Crossed Wires";
    const SUMMARY: &str = "Run a circuit of logic gates, and read the number that it puts out";
    const EXAMPLES: &[Example] = &[
        Example::new(include_str!("../example.txt")).part_one("4"),
        Example::new(include_str!("../example2.txt"))
            .part_one("6")
            .part_two("ant,bee,cow,z02")
            .ours(),
    ];
    const SPACES: Spaces = Spaces::Trimmed;
    const LAYOUT: Layout = Layout::Program;
    const MAX_MIB: usize = 16;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let start = (name, keyword("`0` or `1`", [("0", false), ("1", true)]).after(": "));
        let kinds = [("AND", Kind::And), ("OR", Kind::Or), ("XOR", Kind::Xor)];
        let kind = keyword("`AND`, `OR` or `XOR`", kinds);
        let gate = (name, kind.after(" "), name.after(" "), name.after(" -> "));
        let (initial, gates) = parse::all(input, (lines(start), lines(gate).after(blank_line)))?;

        // The wires that are driven get their numbers first, so a second driver shows at once.
        let mut names = Names::with_capacity(initial.len() + gates.len());
        let driven = initial.iter().map(|it| it.0).chain(gates.iter().map(|it| it.3));
        for (wire, name) in driven.enumerate() {
            let is_new = names.intern(name) == wire;
            ensure!(is_new, error_at(input, name, "a wire has only one value or gate"));
        }
        let initial = initial.iter().map(|&(_, value)| value).collect();
        let gates = gates.iter().map(|&(a, kind, b, output)| Gate {
            inputs: [a, b].map(|it| names.intern(it)),
            kind,
            output: names.intern(output),
        });
        let gates: Vec<_> = gates.collect();
        let reads = (0..).zip(&gates).flat_map(|(index, it)| it.inputs.map(|wire| (wire, index)));
        let readers = Rows::grouped(names.len(), &reads.collect::<Vec<_>>());
        Ok(Self { names, initial, gates, readers })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(number(&self.bits('z')?, &self.values()?).into())
    }

    fn part_two(&self) -> Result<Answer> {
        let wires = adder::swaps(self)?.into_iter().flat_map(|swap| swap.wires);
        let mut names: Vec<_> = wires.map(|wire| self.names.name(wire)).collect();
        names.sort_unstable();
        Ok(names.join(",").into())
    }
}

impl Circuit {
    /// The value that each wire ends up with.
    fn values(&self) -> Result<Vec<Option<bool>>> {
        let mut values: Vec<_> = self.initial.iter().copied().map(Some).collect();
        values.resize(self.names.len(), None);
        let fed_by = |gate: usize| self.readers[self.gates[gate].output].iter().copied();
        for gate in topological(self.gates.len(), fed_by).context("the gates form a loop")? {
            let Gate { inputs: [a, b], kind, output } = self.gates[gate];
            let undriven = |wire| anyhow!("nothing drives `{}`", self.names.name(wire));
            let value = |wire: Wire| values[wire].ok_or_else(|| undriven(wire));
            values[output] = Some(match kind {
                Kind::And => value(a)? & value(b)?,
                Kind::Or => value(a)? | value(b)?,
                Kind::Xor => value(a)? ^ value(b)?,
            });
        }
        Ok(values)
    }

    /// The wires of a number, lowest bit first.
    fn bits(&self, letter: char) -> Result<Vec<Wire>> {
        let place = |wire| Some((self.names.name(wire).strip_prefix(letter)?.parse().ok()?, wire));
        let mut bits: Vec<(u128, Wire)> = (0..self.names.len()).filter_map(place).collect();
        bits.sort_unstable();
        let is_numbered = (0..).zip(&bits).all(|(bit, &(place, _))| bit == place);
        ensure!(
            is_numbered && matches!(bits.len(), 1..=128),
            "there must be 1 to 128 `{letter}` wires, numbered from 0 with no gap"
        );
        Ok(bits.into_iter().map(|(_, wire)| wire).collect())
    }
}

/// The number on some wires, which are given lowest bit first.
fn number(bits: &[Wire], values: &[Option<bool>]) -> u128 {
    bits.iter().rev().fold(0, |high, &wire| high << 1 | u128::from(values[wire] == Some(true)))
}
