//! The working: the test on the first sets of sides, and how many pass, fail or are flat.

use std::cmp::Ordering;

use common::prelude::*;
use common::text::{counted, join};

use crate::{Designs, Sides};

impl Explain for Designs {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        out.line(format_args!("{} of three lengths.", counted(self.rows.len(), "line")));
        out.part(Part::One, |out| {
            show(&self.rows, out);
            Ok(())
        });
        out.part(Part::Two, |out| {
            let columns = self.by_columns()?;
            out.line("The columns of the first three lines, then of the next three, and so on:");
            show(&columns, out);
            Ok(())
        });
    }
}

fn show(candidates: &[Sides], out: &mut Explanation) {
    let rows = candidates.iter().map(|&sides| {
        let (others, longest) = others_and_longest(sides);
        [join(sides, " "), others.to_string(), longest.to_string(), verdict(sides).to_owned()]
    });
    out.table(["sides", "two shortest together", "longest", "triangle?"], rows, 9);
    let [triangles, flat, short] = [TRIANGLE, FLAT, TOO_SHORT]
        .map(|wanted| candidates.iter().filter(|&&sides| verdict(sides) == wanted).count());
    out.line(format_args!("Triangles: {triangles}. Flat: {flat}. Too short: {short}."));
}

const TRIANGLE: &str = "yes";
const FLAT: &str = "no, flat";
const TOO_SHORT: &str = "no, too short";

fn verdict(sides: Sides) -> &'static str {
    let (others, longest) = others_and_longest(sides);
    match others.cmp(&longest) {
        Ordering::Greater => TRIANGLE,
        Ordering::Equal => FLAT,
        Ordering::Less => TOO_SHORT,
    }
}

fn others_and_longest(mut sides: Sides) -> (u64, u64) {
    sides.sort_unstable();
    let [a, b, c] = sides.map(u64::from);
    (a + b, c)
}
