//! The classic mistakes.

use common::prelude::*;

use crate::{Circuit, Gate, Operator, Source, Wire};

pub(crate) fn all() -> Vec<Mistake<Circuit>> {
    vec![
        Mistake::in_one("the 1 in `1 AND x` is taken for a wire, whose signal is 0", |circuit| {
            Ok(faulty(circuit, number_as_wire)?.into())
        }),
        Mistake::in_one("`NOT` is a logical not, which gives only 0 or 1", |circuit| {
            Ok(faulty(circuit, logical_not)?.into())
        }),
        Mistake::in_one("the signals are 16-bit numbers with a sign", |circuit| {
            Ok(faulty(circuit, signed_shift)?.cast_signed().into())
        }),
        Mistake::in_two(
            "the signals of part one are still remembered, or the instruction for `b` undoes the \
             override",
            Circuit::part_one,
        ),
    ]
}

/// A wrong version of [`Gate::output`].
type Output = fn(Gate, &[Option<u16>]) -> Result<u16, Wire>;

/// The signal on `a`, if the gates work like this.
fn faulty(circuit: &Circuit, output: Output) -> Result<u16> {
    // If there is a right answer, there is no loop to get stuck in.
    circuit.part_one()?;
    let goal = circuit.wire("a")?;
    let mut known = circuit.no_signals();
    let mut waiting = vec![goal];
    while let Some(wire) = waiting.pop() {
        match output(circuit.gates[wire], &known) {
            Ok(signal) => known[wire] = Some(signal),
            Err(needed) => waiting.extend([wire, needed]),
        }
    }
    known[goal].context("wire `a` gets no signal")
}

fn number_as_wire(gate: Gate, known: &[Option<u16>]) -> Result<u16, Wire> {
    match gate {
        Gate::Binary(Source::Number(_), Operator::And, _) => Ok(0),
        _ => gate.output(known),
    }
}

fn logical_not(gate: Gate, known: &[Option<u16>]) -> Result<u16, Wire> {
    match gate {
        Gate::Not(source) => Ok(u16::from(Gate::Copy(source).output(known)? == 0)),
        _ => gate.output(known),
    }
}

/// With a sign, a shift to the right fills the top with copies of the highest bit.
fn signed_shift(gate: Gate, known: &[Option<u16>]) -> Result<u16, Wire> {
    match gate {
        Gate::Binary(left, Operator::RightShift, Source::Number(shift)) => {
            let signal = Gate::Copy(left).output(known)?.cast_signed();
            Ok(signal.unbounded_shr(shift.into()).cast_unsigned())
        }
        _ => gate.output(known),
    }
}
