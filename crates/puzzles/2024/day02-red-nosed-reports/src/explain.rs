//! The working: the verdict on each report, and the level that has to go.

use common::prelude::*;
use common::text::join;

use crate::{Level, Reports, Trend};

impl Explain for Reports {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        out.part(Part::One, |out| {
            let row = |(line, levels): (usize, &[Level])| {
                [line.to_string(), join(levels, " "), verdict(levels)]
            };
            out.table(["line", "levels", "verdict"], (1..).zip(self.0.iter()).map(row), 12);
            Ok(())
        });
        out.part(Part::Two, |out| {
            out.line("These become safe without the level in brackets:");
            let row = |(line, levels): (usize, &[Level])| Some([line.to_string(), mended(levels)?]);
            out.table(["line", "levels"], (1..).zip(self.0.iter()).filter_map(row), 12);
            out.line(format_args!(
                "With the {} that were safe already: {}",
                self.part_one()?,
                self.part_two()?
            ));
            Ok(())
        });
    }
}

/// The first bad step, under the trend that holds for longer.
fn fault(levels: &[Level]) -> Option<usize> {
    Some(Trend::Rising.first_bad_step(levels)?.max(Trend::Falling.first_bad_step(levels)?))
}

fn verdict(levels: &[Level]) -> String {
    let Some(step) = fault(levels) else { return "safe".to_owned() };
    let (from, to) = (levels[step], levels[step + 1]);
    let why = match from.abs_diff(to) {
        0 => "is no change",
        1..=3 => "changes direction",
        _ => "is too far",
    };
    format!("{from} to {to} {why}")
}

fn mended(levels: &[Level]) -> Option<String> {
    fault(levels)?;
    let removed =
        Trend::Rising.level_to_remove(levels).or(Trend::Falling.level_to_remove(levels))?;
    let shown =
        |(index, level)| if index == removed { format!("[{level}]") } else { format!("{level}") };
    Some(join(levels.iter().enumerate().map(shown), " "))
}
