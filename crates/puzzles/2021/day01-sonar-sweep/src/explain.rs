//! The working: the first comparisons of each part, and the tally of them all.

use std::cmp::Ordering;

use common::prelude::*;
use common::text::{counted, join};

use crate::{Sweep, WINDOW};

/// The most comparisons that are shown for a part.
const SHOWN: usize = 12;

impl Explain for Sweep {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        for (part, window) in [(Part::One, 1), (Part::Two, WINDOW)] {
            out.part(part, |out| {
                compare(&self.depths, window, out);
                Ok(())
            });
        }
    }
}

fn compare(depths: &[i64], window: usize, out: &mut Explanation) {
    let changes = || depths.windows(window + 1).map(|both| both[window].cmp(&both[0]));
    let words = changes().map(|change| match change {
        Ordering::Greater => "increased",
        Ordering::Equal => "same",
        Ordering::Less => "decreased",
    });
    let rows = depths.windows(window).zip(std::iter::once("").chain(words)).zip(window..);
    let rows = rows.map(|((depths, word), line)| [line.to_string(), sum(depths), word.to_owned()]);
    let heading = if window == 1 { "depth" } else { "window that ends there" };
    out.table(["line", heading, "change"], rows, SHOWN);

    let tally = |wanted| changes().filter(|&change| change == wanted).count();
    out.line(format_args!(
        "of {}: decreased {}, same {}, increased {}",
        counted(changes().len(), "comparison"),
        tally(Ordering::Less),
        tally(Ordering::Equal),
        tally(Ordering::Greater),
    ));
}

/// The depths, with their total if there are several.
fn sum(depths: &[i64]) -> String {
    let total: i128 = depths.iter().copied().map(i128::from).sum();
    if depths.len() > 1 { format!("{} = {total}", join(depths, " + ")) } else { total.to_string() }
}
