//! The working: the best seating, pair by pair.

use common::prelude::*;
use common::text::join;
use tour::Ends;

use crate::Party;

const HEADINGS: [&str; 6] = ["A", "B", "change for A", "change for B", "pair", "so far"];

impl Explain for Party {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        let count = self.guests.len();
        let names = join((0..count).map(|guest| self.guests.name(guest)), ", ");
        out.line(format_args!("{count} guests: {names}"));
        out.part(Part::One, |out| {
            out.line("The neighbours in a best seating, going round the table:");
            show(self, &self.best_seating(Ends::Ring)?.stops, out);
            Ok(())
        });
        out.part(Part::Two, |out| {
            let row = self.best_seating(Ends::Free)?.stops;
            let [first, last] = [row[0], row[count - 1]].map(|guest| self.guests.name(guest));
            out.line(format_args!("You sit between {last} and {first}. The other neighbours are:"));
            show(self, &row, out);
            Ok(())
        });
    }
}

fn show(party: &Party, seating: &[usize], out: &mut Explanation) {
    let mut so_far = 0;
    let rows = seating.array_windows().map(|&[a, b]| {
        so_far += party.pair_score(a, b);
        [
            party.guests.name(a).to_owned(),
            party.guests.name(b).to_owned(),
            party.feelings.leg(a, b).to_string(),
            party.feelings.leg(b, a).to_string(),
            party.pair_score(a, b).to_string(),
            so_far.to_string(),
        ]
    });
    out.table(HEADINGS, rows, 20);
}
