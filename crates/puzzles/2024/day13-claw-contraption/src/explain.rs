//! The working: the presses that win each machine.

use common::prelude::*;
use common::text::counted;

use crate::{Arcade, Machine, cost};

impl Explain for Arcade {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        out.line(format_args!("{}, counted from 1.", counted(self.machines.len(), "machine")));
        for part in Part::BOTH {
            out.part(part, |out| {
                let play = |machine: &Machine| machine.play(part);
                let rows = (1..).zip(&self.machines).filter_map(|(number, machine)| {
                    play(machine).map(|[a, b]| [number, a, b, cost([a, b])])
                });
                let prizes = counted(rows.clone().count(), "prize");
                out.table(["machine", "presses of A", "presses of B", "tokens"], rows, 15);
                out.line(format_args!("{prizes} can be won, for {} tokens.", self.tokens(play)));
                Ok(())
            });
        }
    }
}
