//! The working: the numbers on the wires, and the gates whose outputs have to change.

use common::prelude::*;
use common::text::counted;

use crate::{Circuit, Gate, Kind, adder, number};

impl Explain for Circuit {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        out.line(format_args!(
            "{} and {}",
            counted(self.names.len(), "wire"),
            counted(self.gates.len(), "gate")
        ));
        out.part(Part::One, |out| {
            let (values, width) = (self.values()?, self.bits('z')?.len());
            out.line("Bit 0 is on the right:");
            for letter in ['x', 'y', 'z'] {
                if let Ok(bits) = self.bits(letter) {
                    let number = number(&bits, &values);
                    out.line(format_args!("{letter} = {number:0width$b} = {number}"));
                }
            }
            Ok(())
        });
        out.part(Part::Two, |out| {
            let mut rows = Vec::new();
            for adder::Swap { wires: [a, b], bit } in adder::swaps(self)? {
                for (wrong, right) in [(a, b), (b, a)] {
                    let gate = self.gates.iter().find(|gate| gate.output == wrong);
                    let right = self.names.name(right);
                    rows.extend(
                        gate.map(|gate| [bit.to_string(), self.written(gate), right.to_owned()]),
                    );
                }
            }
            out.table(["found at bit", "gate", "should drive"], rows, 8);
            out.line(format_args!(
                "With these changes it is a ripple-carry adder: {}",
                self.part_two()?
            ));
            Ok(())
        });
    }
}

impl Circuit {
    fn written(&self, &Gate { inputs: [a, b], kind, output }: &Gate) -> String {
        let kind = match kind {
            Kind::And => "AND",
            Kind::Or => "OR",
            Kind::Xor => "XOR",
        };
        let [a, b, output] = [a, b, output].map(|wire| self.names.name(wire));
        format!("{a} {kind} {b} -> {output}")
    }
}
