//! The working: for each machine, one way to set it with the fewest presses.

use common::prelude::*;
use common::text::join;

use crate::{Factory, total};

impl Explain for Factory {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        out.line(
            "Machines count from 1. Other presses may do as well as these, but none does better.",
        );
        for part in Part::BOTH {
            out.part(part, |out| {
                let plans = self.plans(part)?;
                let rows = (1..).zip(plans).map(|(number, presses)| {
                    [number.to_string(), total(presses).to_string(), join(presses, " ")]
                });
                out.table(["machine", "fewest", "presses of each button"], rows, 20);
                Ok(())
            });
        }
    }
}
