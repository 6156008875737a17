//! The working: where each corrupt line goes wrong, and what each incomplete one lacks.

use common::prelude::*;
use common::text::{counted, join};

use crate::generate::CLOSERS;
use crate::{PENALTIES, Subsystem, TOO_LARGE, Verdict, judge};

/// Rows in each table.
const ROWS: usize = 12;

impl Explain for Subsystem {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        let verdicts = || {
            let numbered = (1_usize..).zip(self.text.lines()).zip(self.verdicts());
            numbered.map(|((number, line), &verdict)| (number, line, verdict))
        };
        let corrupt = || {
            verdicts().filter_map(|(number, line, verdict)| match verdict {
                Verdict::Corrupt(index, kind) => Some((number, line, index, kind)),
                _ => None,
            })
        };
        let mut counts = [0; 4];
        corrupt().for_each(|(.., kind)| counts[kind] += 1);
        let (corrupt_count, incomplete_count) = (counts.iter().sum::<usize>(), self.scores().len());
        out.line(format_args!(
            "{}, counted from 1: {corrupt_count} corrupt and {incomplete_count} incomplete.",
            counted(self.verdicts().len(), "line"),
        ));

        out.part(Part::One, |out| {
            let rows = corrupt().map(|(number, line, index, kind)| {
                let wanted = missing(line).next().map_or("an opener".to_owned(), String::from);
                let found = char::from(CLOSERS[kind]).to_string();
                [
                    number.to_string(),
                    (index + 1).to_string(),
                    wanted,
                    found,
                    PENALTIES[kind].to_string(),
                ]
            });
            out.table(["line", "column", "expected", "found", "points"], rows, ROWS);

            let terms = (0..4).map(|kind| format!("{} × {}", counts[kind], PENALTIES[kind]));
            out.line(format_args!("{} = {}", join(terms, " + "), self.part_one()?));
            Ok(())
        });

        out.part(Part::Two, |out| {
            let incomplete = || {
                verdicts().filter_map(|(number, line, verdict)| match verdict {
                    Verdict::Incomplete(score) => Some((number, line, score)),
                    _ => None,
                })
            };
            let most = out.limit(50);
            let rows = incomplete().map(|(number, line, score)| {
                let score =
                    if score == TOO_LARGE { "too large".to_owned() } else { score.to_string() };
                let cut = missing(line)
                    .enumerate()
                    .map(|(n, closer)| if n < most { closer } else { '…' });
                [number.to_string(), cut.take(most.saturating_add(1)).collect(), score]
            });
            out.table(["line", "missing", "score"], rows, ROWS);

            let answer = self.part_two()?;
            let middle = incomplete().find(|&(.., score)| Answer::from(score) == answer);
            out.line(format_args!(
            "Sorted, the middle score is number {} of {incomplete_count}, from line {}: {answer}",
            incomplete_count / 2 + 1,
            middle.map_or(0, |(number, ..)| number),
        ));
            Ok(())
        });
    }
}

/// The closers that are due at the end of a line, or at its first wrong one.
fn missing(line: &str) -> impl Iterator<Item = char> {
    still_due(line).into_iter().rev().map(char::from)
}

/// The stack at the end of a line, or at its first wrong closer.
pub(crate) fn still_due(line: &str) -> Vec<u8> {
    let mut due = Vec::new();
    judge(line, &mut due);
    due
}
