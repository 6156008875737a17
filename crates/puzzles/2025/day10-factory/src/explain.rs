//! The working: for each machine, one way to set it with the fewest presses.

use common::bits::ones;
use common::prelude::*;
use common::text::join;

use crate::generate::write_button;
use crate::{Factory, budget};

impl Explain for Factory {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        out.line("Machines count from 1. Other presses may do as well as these, but not better.");
        out.part(Part::One, |out| {
            // This names any machine that cannot be set.
            self.part_one()?;
            let mut rows = Vec::new();
            for (number, machine) in (1_usize..).zip(&self.machines) {
                let pressed = machine.set_lights(&mut budget())?;
                let buttons = ones(pressed.into()).map(|it| write_button(machine.buttons[it]));
                rows.push([
                    number.to_string(),
                    pressed.count_ones().to_string(),
                    join(buttons, " "),
                ]);
            }
            out.table(["machine", "fewest", "buttons pressed"], rows, 20);
            Ok(())
        });
        out.part(Part::Two, |out| {
            self.part_two()?;
            let mut rows = Vec::new();
            for (number, machine) in (1_usize..).zip(&self.machines) {
                let presses = machine.set_counters(&mut budget())?;
                let total: i64 = presses.iter().sum();
                rows.push([number.to_string(), total.to_string(), join(presses, " ")]);
            }
            out.table(["machine", "fewest", "presses of each button"], rows, 20);
            Ok(())
        });
    }
}
