//! The working: which batteries each bank switches on.

use common::prelude::*;
use common::text::{counted, join};

use crate::{Lobby, SWITCHED_ON, choices, first_largest, joltage};

impl Explain for Lobby {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        let banks = counted(self.banks.len(), "bank");
        out.line(format_args!("{banks}. Banks and the places in them are counted from 1."));
        for part in Part::BOTH {
            out.part(part, |out| {
                // This refuses a bank that is too short to choose from.
                self.total(part, first_largest)?;
                let rows = (1_usize..).zip(&self.banks).map(|(number, bank)| {
                    let places = || choices(bank, SWITCHED_ON[part.index()], first_largest);
                    let shown = join(places().map(|place| place + 1), ", ");
                    [number.to_string(), joltage(bank, places()).to_string(), shown]
                });
                out.table(["bank", "joltage", "places switched on"], rows, 12);
                Ok(())
            });
        }
    }
}
