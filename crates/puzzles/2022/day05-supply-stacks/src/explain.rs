//! The working: the stacks as they are read, and what each move leaves.

use std::fmt;

use common::prelude::*;
use common::text::join;

use crate::{Cargo, Move, Stack};

impl Explain for Cargo {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        out.line(
            "The stacks from left to right, each from the bottom up, with `-` for an empty one:",
        );
        out.line(spelled(&self.stacks));
        for part in Part::BOTH {
            out.part(part, |out| {
                let end = self.rearranged(part)?;
                let mut stacks = self.stacks.clone();
                // Only the moves that are shown need to be made again.
                let shown = out.limit(12);
                let rows = self.moves.iter().enumerate().map(|(index, step)| {
                    if index >= shown {
                        return Default::default();
                    }
                    step.apply(&mut stacks, part);
                    [step.to_string(), spelled(&stacks)]
                });
                out.table(["after", "stacks"], rows, shown);
                out.line(format_args!("In the end: {}", spelled(&end)));
                Ok(())
            });
        }
    }
}

fn spelled(stacks: &[Stack]) -> String {
    let spell = |stack: &Stack| {
        if stack.is_empty() { "-".into() } else { stack.escape_ascii().to_string() }
    };
    join(stacks.iter().map(spell), " ")
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "move {} from {} to {}", self.count, self.from + 1, self.to + 1)
    }
}
