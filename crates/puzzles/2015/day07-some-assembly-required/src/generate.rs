//! Inputs like the official ones, and what those promise.
//!
//! An official circuit is a linear-feedback shift register that starts from `b`. Each round XORs a few
//! of the register's bits, and shifts the result in at the top. Sixteen of those bits make `a`.

use common::prelude::*;
use common::shrink;
use common::text::unlines;

use crate::{Circuit, Gate, Operator, Source, Wire};

impl Generate for Circuit {
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let rounds = scale.count(16, 1);
        let mut taps: Vec<u8> = (2..=15).collect();
        rng.shuffle(&mut taps);
        taps.truncate(rounds.min(3));

        let mut booklet = Booklet::default();
        let mut register = booklet.add(&rng.range(1..=u16::MAX).to_string());
        let zero = booklet.add("0");
        let mut collected = zero.clone();
        for round in 1..=rounds {
            let mut mixed = register.clone();
            for tap in &taps {
                let shifted = booklet.add(&format!("{register} RSHIFT {tap}"));
                mixed = booklet.xor(&mixed, &shifted);
            }
            let bit = booklet.add(&format!("1 AND {mixed}"));
            let top = booklet.add(&format!("{bit} LSHIFT 15"));
            let rest = booklet.add(&format!("{register} RSHIFT 1"));
            register = booklet.add(&format!("{rest} OR {top}"));
            let earlier = booklet.add(&format!("{collected} LSHIFT 1"));
            collected = booklet.add(&format!("{earlier} OR {bit}"));
            if round % 16 == 0 {
                register = std::mem::replace(&mut collected, zero.clone());
            }
        }
        booklet.lines.push(format!("{register} -> a"));
        rng.shuffle(&mut booklet.lines);
        unlines(booklet.lines)
    }

    fn promises(&self) -> Result<()> {
        let gate = |name| self.wire(name).map(|wire| self.gates[wire]);
        ensure!(
            matches!(gate("a"), Ok(Gate::Copy(Source::Wire(_)))),
            "wire `a` is a copy of another wire"
        );
        ensure!(
            matches!(gate("b"), Ok(Gate::Copy(Source::Number(_)))),
            "wire `b` is given a number"
        );
        ensure!(
            self.gates.iter().all(|&gate| has_usual_numbers(gate)),
            "the only numbers in gates are shifts by 1 to 15, and the 1 in `1 AND x`"
        );
        let is_in_order = |wire| inputs(self.gates[wire]).all(|it| self.rank(it) < self.rank(wire));
        ensure!(
            (0..self.gates.len()).all(is_in_order),
            "a wire depends only on wires before it in the order b, c, …, z, aa, ab, …, with `a` last"
        );
        for mut known in [self.no_signals(), self.overridden()?] {
            for wire in 0..self.gates.len() {
                self.signal(wire, &mut known)?;
                ensure!(
                    needs_no_mask(self, self.gates[wire], &known),
                    "no `LSHIFT` overflows 16 bits, and a `NOT` feeds only the right side of an `AND`"
                );
            }
        }
        Ok(())
    }

    /// Leaving out a line would leave a wire with nothing to feed it.
    fn simpler(&self, _input: &str) -> impl Iterator<Item = String> {
        shrink::fresh::<Self>()
    }
}

/// The instructions so far.
#[derive(Default)]
struct Booklet {
    lines: Vec<String>,
}

impl Booklet {
    /// Adds a gate that feeds a new wire, and returns that wire's name. The first is `b`.
    fn add(&mut self, gate: &str) -> String {
        let name = column_name(self.lines.len() + 1);
        self.lines.push(format!("{gate} -> {name}"));
        name
    }

    /// Adds four gates that together make an exclusive or.
    fn xor(&mut self, left: &str, right: &str) -> String {
        let either = self.add(&format!("{left} OR {right}"));
        let both = self.add(&format!("{left} AND {right}"));
        let not_both = self.add(&format!("NOT {both}"));
        self.add(&format!("{either} AND {not_both}"))
    }
}

/// Counts from 0 as a spreadsheet names its columns: a to z, and then aa, ab and so on.
fn column_name(index: usize) -> String {
    let mut name = if index < 26 { String::new() } else { column_name(index / 26 - 1) };
    name.push(char::from(b'a' + (index % 26) as u8));
    name
}

fn has_usual_numbers(gate: Gate) -> bool {
    use Operator::{And, LeftShift, Or, RightShift};
    matches!(
        gate,
        Gate::Copy(_)
            | Gate::Not(Source::Wire(_))
            | Gate::Binary(Source::Number(1), And, Source::Wire(_))
            | Gate::Binary(Source::Wire(_), And | Or, Source::Wire(_))
            | Gate::Binary(Source::Wire(_), LeftShift | RightShift, Source::Number(1..=15))
    )
}

/// The wires that a gate reads.
fn inputs(gate: Gate) -> impl Iterator<Item = Wire> {
    let sources = match gate {
        Gate::Copy(source) | Gate::Not(source) => [Some(source), None],
        Gate::Binary(left, _, right) => [Some(left), Some(right)],
    };
    sources.into_iter().filter_map(|source| match source? {
        Source::Wire(wire) => Some(wire),
        Source::Number(_) => None,
    })
}

/// Whether the gate does no harm in a program that forgets to cut its signals to 16 bits.
fn needs_no_mask(circuit: &Circuit, gate: Gate, known: &[Option<u16>]) -> bool {
    let is_not = |wire: Wire| matches!(circuit.gates[wire], Gate::Not(_));
    match gate {
        Gate::Binary(Source::Wire(left), Operator::And, _) => !is_not(left),
        Gate::Binary(Source::Wire(left), Operator::LeftShift, Source::Number(shift)) => {
            !is_not(left) && known[left].is_some_and(|it| it.leading_zeros() >= shift.into())
        }
        _ => !inputs(gate).any(is_not),
    }
}
