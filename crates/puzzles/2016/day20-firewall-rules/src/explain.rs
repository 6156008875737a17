//! The working: the sweep up to the first gap, and then all the gaps.

use common::Interval;
use common::prelude::*;
use common::text::counted;

use crate::Firewall;

impl Explain for Firewall {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        out.part(Part::One, |out| {
            out.line("The ranges in order, as far as the first gap:");
            out.table(["from", "to", "lowest address left", ""], sweep(self), 25);
            Ok(())
        });
        out.part(Part::Two, |out| {
            out.line(format_args!(
                "Merging {} gives {}. Among the addresses 0 to {}, that leaves {}:",
                counted(self.ranges.len(), "range"),
                counted(self.blocks().intervals().len(), "block"),
                self.top,
                counted(self.gaps().len(), "gap"),
            ));
            let row = |gap: &Interval| [gap.first, gap.last, gap.last - gap.first + 1];
            out.table(["from", "to", "addresses"], self.gaps().iter().map(row), 10);
            Ok(())
        });
    }
}

/// A row for each range, up to the first that leaves a gap.
fn sweep(firewall: &Firewall) -> Vec<[String; 4]> {
    let mut ranges = firewall.ranges.clone();
    ranges.sort_unstable();
    let mut rows = Vec::new();
    let mut lowest = 0;
    for Interval { first, last } in ranges {
        let is_past_gap = first > lowest;
        let note = if is_past_gap {
            "starts too late to block it"
        } else if last < lowest {
            "blocks nothing new"
        } else {
            lowest = last + 1;
            ""
        };
        rows.push([first.to_string(), last.to_string(), lowest.to_string(), note.to_owned()]);
        if is_past_gap {
            break;
        }
    }
    rows
}
