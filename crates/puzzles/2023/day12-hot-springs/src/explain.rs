//! The working: the arrangements of each row.

use common::prelude::*;
use common::text::{counted, join};

use crate::{COPIES, Counter, Records};

impl Explain for Records {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        out.line(format_args!(
            "{}, shown as they are written.",
            counted(self.springs.len(), "row")
        ));
        out.part(Part::One, |out| table(self, 1, "arrangements", out));
        out.part(Part::Two, |out| table(self, COPIES, "arrangements unfolded", out));
    }
}

fn table(records: &Records, copies: usize, heading: &str, out: &mut Explanation) -> Result<()> {
    let mut counter = Counter::new();
    let mut rows = Vec::new();
    for (springs, groups) in records.springs.iter().zip(records.groups.iter()) {
        let count = counter.count(springs, groups, copies)?;
        rows.push([String::from_utf8_lossy(springs).into(), join(groups, ","), count.to_string()]);
    }
    out.table(["springs", "groups", heading], rows, 20);
    Ok(())
}
