//! The working: the first strings, and the length after each step.

use common::prelude::*;

use crate::{Census, Sequence, say};

/// How many of a string's digits are shown.
const SHOWN_DIGITS: usize = 60;

/// How many steps are shown at the start. Then come every tenth, and the last two.
const SHOWN_STEPS: usize = 10;

impl Explain for Sequence {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        for part in Part::BOTH {
            out.part(part, |out| show(self, self.steps[part.index()], out));
        }
    }
}

fn show(sequence: &Sequence, steps: usize, out: &mut Explanation) -> Result<()> {
    let shown = out.limit(SHOWN_STEPS);
    let mut census = Census::new(&sequence.digits);
    let mut start = sequence.digits.clone();
    let mut rows = Vec::new();
    for step in 0..=steps {
        if step > 0 {
            census.step()?;
            start = say(whole_runs(&start));
        }
        if step <= shown || step % 10 == 0 || step + 1 >= steps {
            let length = census.length()?;
            let digits = &start[..start.len().min(SHOWN_DIGITS)];
            let more = if (digits.len() as u128) < length { "…" } else { "" };
            rows.push([step.to_string(), length.to_string(), format!("{digits}{more}")]);
        }
    }
    out.table(["after step", "length", "digits"], rows, 25);
    Ok(())
}

/// The first few hundred runs. They say how the next string starts.
fn whole_runs(digits: &str) -> &str {
    let runs = digits.as_bytes().chunk_by(|a, b| a == b);
    &digits[..runs.take(500).map(<[u8]>::len).sum()]
}
