//! Pass after pass over all the gates, until no more of them can fire.

use common::prelude::*;

use crate::Circuit;

/// The signal on wire `a`.
pub fn solve(input: &str, part: Part) -> Result<Answer> {
    let circuit = Circuit::parse(input)?;
    let mut signal = run(&circuit, circuit.no_signals())?;
    if part == Part::Two {
        let mut known = circuit.no_signals();
        known[circuit.wire("b")?] = Some(signal);
        signal = run(&circuit, known)?;
    }
    Ok(signal.into())
}

fn run(circuit: &Circuit, mut known: Vec<Option<u16>>) -> Result<u16> {
    let mut budget = Budget::for_plain(200_000_000);
    let mut has_changed = true;
    while has_changed {
        budget.spend(circuit.gates.len())?;
        has_changed = false;
        for (wire, gate) in circuit.gates.iter().enumerate() {
            if known[wire].is_none()
                && let Ok(signal) = gate.output(&known)
            {
                known[wire] = Some(signal);
                has_changed = true;
            }
        }
    }
    known[circuit.wire("a")?].context("wire `a` never gets a signal")
}
