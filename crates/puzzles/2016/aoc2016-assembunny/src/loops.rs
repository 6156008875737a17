//! The loops that add, multiply and divide: how to recognise them, and what they do.

use std::fmt;

use common::prelude::*;

use crate::Instruction::{Cpy, Dec, Inc, Jnz};
use crate::Value::{Number, Register as Read};
use crate::{Instruction, Machine, Register};

/// A loop that has been recognised and is sure to end, with all that it will do.
#[derive(Clone, Copy, Debug)]
pub struct Loop {
    name: &'static str,
    /// How many lines it has.
    length: u8,
    /// The register in which the result builds up, and how much it gains.
    total: Register,
    gain: i128,
    /// The two registers that count, with their last values. An addition gives its one twice.
    counters: [(Register, i64); 2],
}

impl Machine<'_> {
    /// Runs the whole loop that starts here, and returns it. If there is none, it takes one
    /// [`step`](Self::step).
    pub fn advance(&mut self) -> Result<Option<Loop>> {
        let code = &self.program()[self.address()..];
        let found = match code.first() {
            Some(Inc(_) | Dec(_)) => addition(code, |counter| self[counter]),
            Some(Cpy(..)) => multiplication(code, self).or_else(|| division(code, self)),
            _ => None,
        };
        match found {
            Some(found) => self.skip(found)?,
            None => self.step()?,
        }
        Ok(found)
    }

    /// The total only ever moves one way, so it overflows here exactly if it would step by step.
    fn skip(&mut self, found: Loop) -> Result<()> {
        self.add(found.total, found.gain)?;
        for (counter, value) in found.counters {
            self[counter] = value;
        }
        self.jump(found.length.into());
        Ok(())
    }
}

/// `a += b`. The first two lines may come in either order, and each may be `inc` or `dec`.
///
/// ```text
/// inc a
/// dec b
/// jnz b -2
/// ```
///
/// `start` gives the value that the counter has when the loop is entered.
fn addition(code: &[Instruction], start: impl Fn(Register) -> i64) -> Option<Loop> {
    let &[first, second, Jnz(Read(counter), Number(-2)), ..] = code else { return None };
    let mut changes = [change(first)?, change(second)?];
    if changes[0].0 == counter {
        changes.reverse();
    }
    let [(total, sign), (counted, stride)] = changes;
    if counted != counter || total == counter {
        return None;
    }
    let gain = sign * rounds(start(counter), stride)?;
    Some(Loop { name: "addition", length: 3, total, gain, counters: [(counter, 0); 2] })
}

/// `a += b * d`, where `b` may be a number.
///
/// ```text
/// cpy b c
/// (an addition of c to a)
/// dec d
/// jnz d -5
/// ```
///
/// Nothing in the loop changes `b`, so every round adds the same amount.
fn multiplication(code: &[Instruction], machine: &Machine<'_>) -> Option<Loop> {
    let &[Cpy(factor, Read(inner)), _, _, _, last, Jnz(Read(outer), Number(-5)), ..] = code else {
        return None;
    };
    let Loop { total, gain, counters, .. } = addition(&code[1..], |_| machine.value(factor))?;
    let (counted, stride) = change(last)?;
    let is_wired = counters[0].0 == inner && counted == outer && outer != inner && outer != total;
    if !is_wired || [total, inner, outer].map(Read).contains(&factor) {
        return None;
    }
    let gain = gain * rounds(machine[outer], stride)?;
    let counters = [(inner, 0), (outer, 0)];
    Some(Loop { name: "multiplication", length: 6, total, gain, counters })
}

/// `a += b / 2`, or the same with any other divisor above 0, where `b` is not negative.
///
/// `b` counts down to 0, and `c` counts down with it. Each time that `c` runs out, `a` gains 1 and `c`
/// is refilled. So `c` ends as the divisor less the remainder.
fn division(code: &[Instruction], machine: &Machine<'_>) -> Option<Loop> {
    let &[Cpy(Number(divisor), Read(c)), Jnz(Read(b), _), _, _, _, _, Inc(Read(a)), ..] = code
    else {
        return None;
    };
    let expected = [
        Cpy(Number(divisor), Read(c)),
        // Leave the loop if b is 0.
        Jnz(Read(b), Number(2)),
        Jnz(Number(1), Number(6)),
        Dec(Read(b)),
        Dec(Read(c)),
        Jnz(Read(c), Number(-4)),
        Inc(Read(a)),
        Jnz(Number(1), Number(-7)),
    ];
    let all_differ = a != b && b != c && c != a;
    if !code.starts_with(&expected) || !all_differ || divisor <= 0 || machine[b] < 0 {
        return None;
    }
    let gain = (machine[b] / divisor).into();
    let counters = [(b, 0), (c, divisor - machine[b] % divisor)];
    Some(Loop { name: "division", length: 8, total: a, gain, counters })
}

/// The register that an `inc` or a `dec` changes, and by how much.
fn change(instruction: Instruction) -> Option<(Register, i128)> {
    match instruction {
        Inc(Read(register)) => Some((register, 1)),
        Dec(Read(register)) => Some((register, -1)),
        _ => None,
    }
}

/// How many strides of 1 or −1 bring a counter to 0. The test comes after the stride, so a counter
/// that starts at 0 runs away, as does one that faces the wrong way.
fn rounds(start: i64, stride: i128) -> Option<i128> {
    let rounds = -i128::from(start) * stride;
    (rounds > 0).then_some(rounds)
}

/// Such as `addition: a gains 5`.
impl fmt::Display for Loop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {} gains {}", self.name, Read(self.total), self.gain)
    }
}
