//! The working: the times that suit each disc, and those that suit all the discs so far.

use common::math::{Congruence, crt};
use common::prelude::*;

use crate::{Disc, Sculpture};

const HEADINGS: [&str; 5] =
    ["disc", "size", "start", "times that suit it", "times that suit all so far"];

impl Explain for Sculpture {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        out.part(Part::One, |out| show(&self.discs, out));
        out.part(Part::Two, |out| show(&self.with_extra_disc(), out));
    }
}

fn show(discs: &[Disc], out: &mut Explanation) -> Result<()> {
    let mut rows = Vec::new();
    let mut so_far = Congruence { remainder: 0, modulus: 1 };
    for disc in discs {
        let both = crt([so_far, disc.good_times()])?;
        let [depth, size, start] = [disc.depth, disc.size, disc.start].map(|it| it.to_string());
        let all = both.map_or("none".to_owned(), series);
        rows.push([depth, size, start, series(disc.good_times()), all]);
        let Some(both) = both else { break };
        so_far = both;
    }
    out.line("A capsule that is dropped at time t reaches disc n at time t + n.");
    out.table(HEADINGS, rows, 15);
    Ok(())
}

fn series(times: Congruence) -> String {
    format!("{}, then every {}", times.remainder, times.modulus)
}
