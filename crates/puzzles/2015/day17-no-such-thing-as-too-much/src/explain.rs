//! The working: how many combinations there are with each number of containers.

use common::prelude::*;
use common::text::counted;

use crate::{Count, Kitchen, exact};

impl Explain for Kitchen {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        out.part(Part::One, |out| {
            out.line(format_args!(
                "From {}, these combinations hold exactly {}:",
                counted(self.sizes.len(), "container"),
                counted(self.litres, "litre"),
            ));
            let rows = self.ways()?.iter().enumerate().filter(|&(_, &count)| count > 0);
            let rows = rows.map(|(used, &count)| [used.to_string(), shown(count)]);
            out.table(["containers used", "combinations"], rows, 20);
            Ok(())
        });
        out.part(Part::Two, |out| {
            let fewest = counted(self.fewest()?, "container");
            out.line(format_args!("The smallest combinations have {fewest}, and only they count."));
            Ok(())
        });
    }
}

fn shown(count: Count) -> String {
    exact(count).map_or_else(|_| "too many".to_owned(), |count| count.to_string())
}
