//! Showing what is wrong with an input, and where.

use std::ops::Deref;

use common::text::Position;
use judge::{Diagnosis, Place};

use crate::input::Source;
use crate::terminal::{self, Tone, paint, safe};

/// Why an input was not solved, for a terminal.
#[derive(Clone, Debug)]
pub struct BadInput(pub Diagnosis);

impl BadInput {
    /// A fault with no position.
    pub fn plain(error: &dyn std::fmt::Display) -> Self {
        Self(Diagnosis::plain(error))
    }

    /// The message, the place with a caret under it, and any hint.
    pub fn describe(&self, source: &Source) -> String {
        let mut lines = vec![safe(&self.message)];
        match &self.place {
            Some(Place { position: Position { line, column }, excerpt, before }) => {
                let margin = " ".repeat(line.to_string().len());
                lines.push(format!("{margin}--> {source}:{line}:{column}"));
                lines.push(format!("{line} | {}", safe(excerpt)));
                lines.push(format!("{margin} | {:before$}{}", "", paint(Tone::Bad, '^')));
            }
            None => lines.push(format!(" --> {source}")),
        }
        lines.extend(
            self.hint.iter().map(|hint| format!("{} {hint}", paint(Tone::Strong, "hint:"))),
        );
        lines.join("\n")
    }

    /// Prints the [description](Self::describe) as an error.
    pub fn report(&self, source: &Source) {
        terminal::error(self.describe(source));
    }

    /// The [description](Self::describe) as an error that ends a command.
    pub fn into_error(self, source: &Source) -> anyhow::Error {
        anyhow::Error::msg(self.describe(source))
    }
}

impl Deref for BadInput {
    type Target = Diagnosis;

    fn deref(&self) -> &Diagnosis {
        &self.0
    }
}
