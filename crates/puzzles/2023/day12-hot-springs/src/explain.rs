//! The working: the arrangements of each row.

use common::prelude::*;
use common::text::{counted, join};

use crate::Records;

impl Explain for Records {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        out.line(format_args!(
            "{}, shown as they are written.",
            counted(self.springs.len(), "row")
        ));
        for part in Part::BOTH {
            out.part(part, |out| {
                let counts = self.counts(part)?;
                let rows = self.rows().zip(counts).map(|((springs, groups), count)| {
                    [
                        String::from_utf8_lossy(springs).into_owned(),
                        join(groups, ","),
                        count.to_string(),
                    ]
                });
                let heading =
                    if part == Part::One { "arrangements" } else { "arrangements unfolded" };
                out.table(["springs", "groups", heading], rows, 20);
                Ok(())
            });
        }
    }
}
