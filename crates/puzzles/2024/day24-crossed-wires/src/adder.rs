//! Tracing a ripple-carry adder through the circuit, and mending it where the trace breaks.

use common::prelude::*;

use crate::{Circuit, Kind, Wire};

/// Two gate outputs that change places.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Swap {
    pub(crate) wires: [Wire; 2],
    /// The bit at which the trace broke.
    pub(crate) bit: usize,
}

/// A trace that has broken, as the swaps that might let it go on.
type Fault = Vec<Swap>;

struct Adder<'a> {
    circuit: &'a Circuit,
    /// The wires of `x`, `y` and `z`.
    numbers: [Vec<Wire>; 3],
    /// For each wire, the one that it has been swapped with, or else itself.
    partners: Vec<Wire>,
    /// The highest bit that a trace has reached.
    furthest: usize,
}

/// The fewest swaps that make the circuit an adder, lowest bit first.
pub(crate) fn swaps(circuit: &Circuit) -> Result<Vec<Swap>> {
    let (x, y, z) = (circuit.bits('x')?, circuit.bits('y')?, circuit.bits('z')?);
    let (bits, starts) = (x.len(), circuit.initial.len());
    ensure!(
        y.len() == bits && z.len() == bits + 1,
        "an adder has as many `y` as `x`, and one more `z`"
    );
    let has_gates = circuit.gates.len() == 5 * bits - 3;
    ensure!(has_gates, "a ripple-carry adder has two gates for bit 0, and five for each other");
    let has_inputs = starts == 2 * bits && x.iter().chain(&y).all(|&wire| wire < starts);
    ensure!(has_inputs, "in an adder, just the `x` and `y` wires start with a value");

    let partners = (0..circuit.names.len()).collect();
    let mut adder = Adder { circuit, numbers: [x, y, z], partners, furthest: 0 };
    let mut budget = Budget::new(100_000, || anyhow!("there are too many swaps to try"));
    for most in 0..=4 {
        if let Some(swaps) = adder.mend(most, &mut budget)? {
            ensure!(most > 0, "the circuit already adds");
            return Ok(swaps);
        }
    }
    bail!("found no four swaps that make a ripple-carry adder past bit {}", adder.furthest)
}

impl Adder<'_> {
    /// Up to `most` further swaps with which the trace is whole, if there are any.
    fn mend(&mut self, most: usize, budget: &mut Budget) -> Result<Option<Vec<Swap>>> {
        budget.spend(1)?;
        let Err(fault) = self.trace() else { return Ok(Some(Vec::new())) };
        let outputs =
            self.circuit.initial.len()..self.circuit.initial.len() + self.circuit.gates.len();
        for swap @ Swap { wires: [a, b], .. } in fault {
            if most > 0 && [a, b].iter().all(|it| outputs.contains(it) && self.partners[*it] == *it)
            {
                self.partners.swap(a, b);
                if let Some(later) = self.mend(most - 1, budget)? {
                    return Ok(Some([vec![swap], later].concat()));
                }
                self.partners.swap(a, b);
            }
        }
        Ok(None)
    }

    fn trace(&mut self) -> Result<(), Fault> {
        let [x, y, z] = &self.numbers;
        let expect_z = |bit, wire| {
            if wire == z[bit] { Ok(()) } else { Err(vec![Swap { wires: [wire, z[bit]], bit }]) }
        };
        expect_z(0, self.gate(0, x[0], Kind::Xor, y[0])?)?;
        let mut carry = self.gate(0, x[0], Kind::And, y[0])?;
        for bit in 1..x.len() {
            self.furthest = self.furthest.max(bit);
            let half = self.gate(bit, x[bit], Kind::Xor, y[bit])?;
            let both = self.gate(bit, x[bit], Kind::And, y[bit])?;
            expect_z(bit, self.gate(bit, half, Kind::Xor, carry)?)?;
            let passed = self.gate(bit, half, Kind::And, carry)?;
            carry = self.gate(bit, both, Kind::Or, passed)?;
        }
        expect_z(x.len(), carry)
    }

    /// The output, after the swaps so far, of the gate of this kind that reads both wires.
    fn gate(&self, bit: usize, a: Wire, kind: Kind, b: Wire) -> Result<Wire, Fault> {
        let mut fault = Vec::new();
        for (right, doubtful) in [(a, b), (b, a)] {
            let readers = self.circuit.readers[right].iter().map(|&gate| self.circuit.gates[gate]);
            for gate in readers.filter(|gate| gate.kind == kind) {
                let other = if gate.inputs[0] == right { gate.inputs[1] } else { gate.inputs[0] };
                if other == doubtful {
                    return Ok(self.partners[gate.output]);
                }
                fault.push(Swap { wires: [doubtful, other], bit });
            }
        }
        Err(fault)
    }
}
