//! The working: the last few stretches before each marker, and what is wrong with them.

use common::prelude::*;
use common::text::counted;

use crate::{LENGTHS, Signal};

impl Explain for Signal {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        out.line(format_args!("{}, counted from 1.", counted(self.letters.len(), "letter")));
        for (part, length) in Part::BOTH.into_iter().zip(LENGTHS) {
            out.part(part, |out| approach(self, length, out));
        }
    }
}

fn approach(signal: &Signal, length: usize, out: &mut Explanation) -> Result<()> {
    let marker = signal.marker(length)?;
    let first = (marker.start + 1).saturating_sub(out.limit(12));
    let rows = (first..=marker.start).map(|start| {
        let stretch = &signal.letters[start..start + length];
        let repeat = (1..length).find(|&place| stretch[..place].contains(&stretch[place]));
        let repeat = repeat.map_or("none".into(), |place| char::from(stretch[place]).into());
        [(start + length).to_string(), String::from_utf8_lossy(stretch).into(), repeat]
    });
    out.table(["ends at", "stretch", "first repeat"], rows, 12);
    Ok(())
}
