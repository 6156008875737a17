//! Inputs like the official ones, and what those promise.

use std::iter::once;

use common::prelude::*;
use common::shrink::cuts;
use common::text::unlines;

use crate::{Circuit, adder};

/// Many programs have the official width built in, so it is the same at every scale.
const BITS: usize = 45;

/// A gate, as the text before its arrow and the wire after it.
pub(crate) type Line = (String, String);

impl Generate for Circuit {
    fn input(rng: &mut Rng, _scale: Scale) -> String {
        let mut gates = ripple_carry(rng, BITS);
        // Official inputs have one swap of each of these kinds, within four bits that do not touch.
        let mut kinds = [(HALF, BOTH), (SUM, BOTH), (SUM, PASSED), (SUM, CARRY)];
        rng.shuffle(&mut kinds);
        for (first, (a, b)) in (5..).step_by(9).zip(kinds) {
            let start = 5 * rng.range(first..=first + 7) - 3;
            swap_outputs(&mut gates, start + a, start + b);
        }
        write(rng, BITS, gates)
    }

    fn promises(&self) -> Result<()> {
        ensure!(self.bits('x')?.len() == BITS, "the numbers have 45 bits");
        ensure!(self.values().is_ok(), "every gate fires");
        let swaps =
            adder::swaps(self).ok().context("the circuit is an adder with wires swapped")?;
        ensure!(
            swaps.len() == 4 && swaps.is_sorted_by(|a, b| a.bit < b.bit),
            "there are four swaps, at different bits"
        );
        Ok(())
    }

    /// The same gates, with fewer wires that start at 1.
    fn simpler(&self, input: &str) -> impl Iterator<Item = String> {
        let ones: Vec<_> = input.match_indices(": 1").map(|(at, _)| at + 2).collect();
        once(0..ones.len()).chain(cuts(ones.len())).map(move |cut| {
            let mut text = input.trim_end().to_owned() + "\n";
            ones[cut].iter().for_each(|&at| text.replace_range(at..=at, "0"));
            text
        })
    }
}

// The place of each gate among the five of its bit.
const HALF: usize = 0;
const BOTH: usize = 1;
const SUM: usize = 2;
const PASSED: usize = 3;
const CARRY: usize = 4;

/// The gates of a correct adder of at least two bits, from bit 0 up.
pub(crate) fn ripple_carry(rng: &mut Rng, bits: usize) -> Vec<Line> {
    let mut used = FastSet::default();
    let mut gates = Vec::new();
    let mut gate = |a: &str, kind: &str, b: &str, z: Option<usize>| {
        let inputs =
            if rng.percent(50) { format!("{a} {kind} {b}") } else { format!("{b} {kind} {a}") };
        let mut fresh = || loop {
            let name: String =
                (0..3).map(|_| char::from(*rng.pick(b"bcdfghjkmnpqrstvw"))).collect();
            if used.insert(name.clone()) {
                return name;
            }
        };
        let output = z.map_or_else(&mut fresh, |bit| format!("z{bit:02}"));
        gates.push((inputs, output.clone()));
        output
    };
    gate("x00", "XOR", "y00", Some(0));
    let mut carry = gate("x00", "AND", "y00", None);
    for bit in 1..bits {
        let (x, y) = (format!("x{bit:02}"), format!("y{bit:02}"));
        let (half, both) = (gate(&x, "XOR", &y, None), gate(&x, "AND", &y, None));
        gate(&half, "XOR", &carry, Some(bit));
        let passed = gate(&half, "AND", &carry, None);
        carry = gate(&both, "OR", &passed, (bit + 1 == bits).then_some(bits));
    }
    gates
}

pub(crate) fn swap_outputs(gates: &mut [Line], a: usize, b: usize) {
    (gates[a].1, gates[b].1) = (gates[b].1.clone(), gates[a].1.clone());
}

pub(crate) fn write(rng: &mut Rng, bits: usize, mut gates: Vec<Line>) -> String {
    rng.shuffle(&mut gates);
    let wires = ['x', 'y'].into_iter().flat_map(|letter| (0..bits).map(move |bit| (letter, bit)));
    let values = wires.map(|(letter, bit)| format!("{letter}{bit:02}: {}", rng.below(2)));
    let gates = gates.iter().map(|(inputs, output)| format!("{inputs} -> {output}"));
    format!("{}\n{}", unlines(values), unlines(gates))
}
