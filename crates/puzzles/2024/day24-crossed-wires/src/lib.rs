//! # Crossed Wires
//!
//! Some wires start with a value, and logic gates drive the rest. Part one reads the number on the
//! `z` wires. The circuit is meant to add `x` and `y`, but four pairs of gates have had their outputs
//! swapped, and part two names those eight wires.
//!
//! The [`plain`] solution fires gates until none is left. For part two it tries every swap, and
//! keeps those with which more bits of some test sums come out right.
//!
//! Part one needs just one pass, with the gates in **topological order**. Part two relies on official
//! circuits being a textbook **ripple-carry adder**, with these five gates for each bit:
//!
//! ```text
//! x XOR y -> half      half XOR carry -> z           both OR passed -> next carry
//! x AND y -> both      half AND carry -> passed
//! ```
//!
//! We trace that pattern up from bit 0. A swap changes no gate's inputs, so where the pattern breaks
//! there is a gate that reads one of the two expected wires, and its other input shows what to swap.
//! If both wires have such a gate, **backtracking** tries each. A trace that reaches the top is a
//! **structural proof** that the circuit adds all numbers, which no test sums could give.
//!
//! ## House rules
//!
//! A wire has one value or one gate, and part one refuses a loop. The bits of a number are its letter
//! with 0, 1, 2 and so on, up to 128 of them. Part two takes the fewest swaps that will do, from one
//! to four, and has no answer for any other design of adder. The swaps may be between different bits,
//! unless the trace comes to a gate with both inputs wrong.
//!
//! The first example is from [the puzzle](https://adventofcode.com/2024/day/24), by Eric Wastl.

mod adder;
mod explain;
mod generate;
pub mod plain;
#[cfg(test)]
mod tests;

use common::parse::{self, Parsed, blank_line, keyword, lines, rejected};
use common::prelude::*;
use common::search::topological;
use common::text::join;
use common::{Names, Rows};

/// The wires that start with a value, and the gates.
#[derive(Clone, Debug)]
pub struct Circuit {
    names: Names,
    initial: Vec<(Wire, bool)>,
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
    const SUMMARY: &str = "Run a circuit of logic gates, and mend it into an adder";
    const EXAMPLES: &[Example] = &[
        Example::new(include_str!("../example.txt")).part_one("4"),
        Example::new(include_str!("../example2.txt"))
            .part_one("6")
            .part_two("ant,bee,cow,z02")
            .ours(),
    ];
    const SPACES: Spaces = Spaces::Trimmed;
    const LAYOUT: Layout = Layout::Program;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve);

    fn parse(input: &str) -> Result<Self> {
        Ok(parse::all(input, circuit)?)
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.number('z', &self.values()?)?.into())
    }

    fn part_two(&self) -> Result<Answer> {
        let swaps = adder::swaps(self)?;
        let mut names: Vec<_> =
            swaps.iter().flat_map(|swap| swap.wires).map(|wire| self.names.name(wire)).collect();
        names.sort_unstable();
        Ok(join(names, ",").into())
    }
}

impl Circuit {
    /// The value that each wire ends up with.
    fn values(&self) -> Result<Vec<bool>> {
        let mut values = vec![None; self.names.len()];
        for &(wire, value) in &self.initial {
            values[wire] = Some(value);
        }
        let fed_by = |gate: usize| self.readers[self.gates[gate].output].iter().copied();
        for gate in topological(self.gates.len(), fed_by).context("the gates form a loop")? {
            let Gate { inputs: [a, b], kind, output } = self.gates[gate];
            let value = |wire: Wire| {
                values[wire].with_context(|| format!("nothing drives `{}`", self.names.name(wire)))
            };
            let (a, b) = (value(a)?, value(b)?);
            values[output] = Some(match kind {
                Kind::And => a & b,
                Kind::Or => a | b,
                Kind::Xor => a ^ b,
            });
        }
        Ok(values.iter().map(|&value| value == Some(true)).collect())
    }

    fn number(&self, letter: char, values: &[bool]) -> Result<u128> {
        Ok(self
            .bits(letter)?
            .iter()
            .rev()
            .fold(0, |high, &wire| high << 1 | u128::from(values[wire])))
    }

    /// The wires of a number, lowest bit first.
    fn bits(&self, letter: char) -> Result<Vec<Wire>> {
        let place = |wire| Some((self.names.name(wire).strip_prefix(letter)?.parse().ok()?, wire));
        let mut bits: Vec<(u128, Wire)> = (0..self.names.len()).filter_map(place).collect();
        bits.sort_unstable();
        ensure!(
            matches!(bits.len(), 1..=128)
                && (0..).zip(&bits).all(|(bit, &(place, _))| bit == place),
            "there must be 1 to 128 `{letter}` wires, numbered from 0 with no gap"
        );
        Ok(bits.into_iter().map(|(_, wire)| wire).collect())
    }
}

/// Lines such as `x00: 1`, a blank line, and lines such as `x00 AND y00 -> z00`.
fn circuit(input: &[u8]) -> Parsed<'_, Circuit> {
    let mut names = Names::with_capacity(input.len() / 14);
    let mut is_driven = Vec::new();
    let mut drive = |wire: Wire, at| {
        is_driven.resize(is_driven.len().max(wire + 1), false);
        if std::mem::replace(&mut is_driven[wire], true) {
            return rejected(at, "a wire has only one value or gate");
        }
        Ok((at, ()))
    };

    let (input, initial) = lines(|line| {
        let bit = keyword("`0` or `1`", [("0", false), ("1", true)]);
        let (rest, wire) = names.read(line)?;
        let (rest, value) = bit.after(": ")(rest)?;
        drive(wire, line)?;
        Ok((rest, (wire, value)))
    })(input)?;
    let (rest, gates) = lines(|line| {
        let kinds = [("AND", Kind::And), ("OR", Kind::Or), ("XOR", Kind::Xor)];
        let kind = keyword("`AND`, `OR` or `XOR`", kinds);
        let (rest, a) = names.read(line)?;
        let (rest, kind) = kind.after(" ").before(" ")(rest)?;
        let (rest, b) = names.read(rest)?;
        let (rest, output) = (|input| names.read(input)).after(" -> ")(rest)?;
        drive(output, line)?;
        Ok((rest, Gate { inputs: [a, b], kind, output }))
    })(blank_line(input)?.0)?;

    let reads =
        gates.iter().enumerate().flat_map(|(index, gate)| gate.inputs.map(|wire| (wire, index)));
    let readers = Rows::grouped(names.len(), &reads.collect::<Vec<_>>());
    Ok((rest, Circuit { names, initial, gates, readers }))
}
