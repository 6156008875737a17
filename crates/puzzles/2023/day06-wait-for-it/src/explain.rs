//! The working: the shortest and the longest hold that win each race.

use common::prelude::*;

use crate::{Race, Sheet};

impl Explain for Sheet {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        out.part(Part::One, |out| {
            table(&self.races()?, out);
            Ok(())
        });
        out.part(Part::Two, |out| {
            table(&[self.long_race()?], out);
            Ok(())
        });
    }
}

fn table(races: &[Race], out: &mut Explanation) {
    let row = |race: &Race| {
        let (time, ways) = (u128::from(race.time), race.ways());
        // The losing holds are shared equally between the two ends.
        let shortest = (time + 1 - ways) / 2;
        let hold = |hold: u128| if ways == 0 { "-".to_owned() } else { hold.to_string() };
        let longest = hold(time.saturating_sub(shortest));
        [time.to_string(), race.record.to_string(), hold(shortest), longest, ways.to_string()]
    };
    out.table(
        ["time", "record", "shortest hold", "longest hold", "ways"],
        races.iter().map(row),
        20,
    );
}
