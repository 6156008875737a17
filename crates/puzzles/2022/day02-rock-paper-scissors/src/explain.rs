//! The working: what each kind of round means and scores.

use common::prelude::*;
use common::text::counted;

use crate::{Guide, Play, as_outcome, as_shape};

const SHAPES: [&str; 3] = ["rock", "paper", "scissors"];
const OUTCOMES: [&str; 3] = ["lose", "draw", "win"];

impl Explain for Guide {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        out.line(format_args!("{}.", counted(self.counts.as_flattened().iter().sum(), "round")));
        for (part, read) in Part::BOTH.into_iter().zip([as_shape, as_outcome]) {
            out.part(part, |out| {
                scores(self, read, out);
                Ok(())
            });
        }
    }
}

fn scores(guide: &Guide, read: fn(usize, usize) -> Play, out: &mut Explanation) {
    let rows = guide.rounds().filter(|&(.., count)| count > 0).map(|(theirs, letter, count)| {
        let play @ Play { shape, outcome } = read(theirs, letter);
        [
            format!("{} {}", ["A", "B", "C"][theirs], ["X", "Y", "Z"][letter]),
            SHAPES[theirs].to_owned(),
            format!("{} and {}", SHAPES[shape], OUTCOMES[outcome]),
            format!("{} + {} = {}", shape + 1, 3 * outcome, play.score()),
            count.to_string(),
        ]
    });
    out.table(["line", "they play", "you play", "score", "rounds"], rows, 9);
}
