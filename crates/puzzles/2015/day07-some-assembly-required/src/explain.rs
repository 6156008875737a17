//! The working: the signal on each wire.

use common::prelude::*;
use common::text::counted;

use crate::{Circuit, Gate, OPERATORS, Source, Wire};

/// How many wires are shown.
const SHOWN: usize = 20;

impl Explain for Circuit {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        let size = counted(self.gates.len(), "wire");
        out.line(format_args!("{size}, in the order b, c, …, z, aa, ab, …, with `a` last."));
        out.part(Part::One, |out| {
            show(self, self.no_signals(), out);
            Ok(())
        });
        out.part(Part::Two, |out| {
            let known = self.overridden()?;
            out.line(
                "Wire `b` takes the signal that `a` had, and all the others are worked out again.",
            );
            show(self, known, out);
            Ok(())
        });
    }
}

impl Circuit {
    /// A key to sort wires by. In official inputs, it puts each after all that it depends on.
    pub(crate) fn rank(&self, wire: Wire) -> (bool, usize, &str) {
        let name = self.names.name(wire);
        (name == "a", name.len(), name)
    }
}

fn show(circuit: &Circuit, mut known: Vec<Option<u16>>, out: &mut Explanation) {
    let mut wires: Vec<Wire> = (0..circuit.gates.len()).collect();
    wires.sort_by_key(|&wire| circuit.rank(wire));
    let overridden = known.iter().position(Option::is_some);
    // Going backwards puts `a` first, so that it is worked out even if a loop elsewhere stops us.
    let failure = wires.iter().rev().find_map(|&wire| circuit.signal(wire, &mut known).err());
    let rows = wires.iter().map(|&wire| {
        let is_overridden = overridden == Some(wire);
        [
            circuit.names.name(wire).to_owned(),
            if is_overridden { "(override)".to_owned() } else { written(circuit, wire) },
            known[wire].map_or("?".to_owned(), |signal| signal.to_string()),
        ]
    });
    out.table(["wire", "gate", "signal"], rows, SHOWN);
    if let Some(failure) = failure {
        out.line(format_args!("Some signals are not worked out, because {failure}"));
    }
}

/// The gate that feeds a wire, as the input has it.
fn written(circuit: &Circuit, wire: Wire) -> String {
    let text = |source| match source {
        Source::Number(number) => number.to_string(),
        Source::Wire(wire) => circuit.names.name(wire).to_owned(),
    };
    match circuit.gates[wire] {
        Gate::Copy(source) => text(source),
        Gate::Not(source) => format!("NOT {}", text(source)),
        Gate::Binary(left, operator, right) => {
            let word = OPERATORS.iter().find(|&&(_, it)| it == operator).map_or("", |it| it.0);
            format!("{} {word} {}", text(left), text(right))
        }
    }
}
