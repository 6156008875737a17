//! The classic mistakes.

use common::prelude::*;

use crate::{Circuit, Gate, Kind, Wire, adder, number};

pub(crate) fn all() -> Vec<Mistake<Circuit>> {
    vec![
        Mistake::in_one("`z00` is taken for the highest bit", |circuit| {
            let mut bits = circuit.bits('z')?;
            bits.reverse();
            Ok(number(&bits, &circuit.values()?).into())
        }),
        Mistake::in_one("the highest `z` wire is left out", |circuit| {
            let mut bits = circuit.bits('z')?;
            bits.pop();
            Ok(number(&bits, &circuit.values()?).into())
        }),
        Mistake::in_one(
            "each gate fires once, in the order of the file, with 0 for a missing input",
            in_file_order,
        ),
        Mistake::in_one(
            "`XOR` is taken for `OR`, as happens if a line is searched for `OR` first",
            |circuit| {
                let mut circuit = circuit.clone();
                for gate in circuit.gates.iter_mut().filter(|gate| gate.kind == Kind::Xor) {
                    gate.kind = Kind::Or;
                }
                circuit.part_one()
            },
        ),
        Mistake::in_two("the wires are listed pair by pair, and not sorted", |circuit| {
            let names = swapped(circuit)?.into_iter().map(|wire| circuit.names.name(wire));
            Ok(names.collect::<Vec<_>>().join(",").into())
        }),
        Mistake::in_two(
            "the highest `z` is flagged too, although it is right to come from an `OR`",
            |it| with_extra(it, it.bits('z')?.pop()),
        ),
        Mistake::in_two(
            "the carry out of bit 0 is flagged too, although it is right to feed no `OR`",
            |it| {
                let x = it.bits('x')?[0];
                let carry =
                    it.gates.iter().find(|gate| gate.kind == Kind::And && gate.inputs.contains(&x));
                with_extra(it, carry.map(|gate| gate.output))
            },
        ),
    ]
}

fn in_file_order(circuit: &Circuit) -> Result<Answer> {
    let mut values: Vec<_> = circuit.initial.iter().copied().map(Some).collect();
    values.resize(circuit.names.len(), None);
    for &Gate { inputs, kind, output } in &circuit.gates {
        let [a, b] = inputs.map(|wire| values[wire] == Some(true));
        values[output] = Some(match kind {
            Kind::And => a & b,
            Kind::Or => a | b,
            Kind::Xor => a ^ b,
        });
    }
    Ok(number(&circuit.bits('z')?, &values).into())
}

fn swapped(circuit: &Circuit) -> Result<Vec<Wire>> {
    Ok(adder::swaps(circuit)?.into_iter().flat_map(|swap| swap.wires).collect())
}

fn with_extra(circuit: &Circuit, extra: Option<Wire>) -> Result<Answer> {
    let wires = swapped(circuit)?.into_iter().chain(extra);
    let mut names: Vec<_> = wires.map(|wire| circuit.names.name(wire)).collect();
    names.sort_unstable();
    Ok(names.join(",").into())
}
