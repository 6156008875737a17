//! Reading and solving an input, whatever the puzzle's code does.

use std::fmt;

use anyhow::Result;
use common::text::{Tidy, tidy};
use common::{Answer, Entry, Part, Settings, Solver};

use crate::{Constants, Panic, Refusal, guard};

/// An input that a puzzle has read.
pub struct Input {
    /// The solution that read it.
    pub entry: Entry,
    /// The text that was parsed.
    pub text: Tidy,
    /// What the parser made of it.
    pub solver: Box<dyn Solver>,
    /// What was repaired or assumed in reading it.
    pub notes: Vec<String>,
    /// What it was read with.
    pub constants: Constants,
}

impl Input {
    /// Reads a file's text as it was saved, undoing the harmless edits that the puzzle allows.
    pub fn read(entry: &Entry, original: &str, constants: Constants) -> Result<Self, Refusal> {
        if constants.are_left_to(entry) {
            return Self::unrepaired(entry, original, constants);
        }
        let reading = guard(|| Ok(entry.read(original, &constants.settings)))
            .map_err(|panic| Refusal::new(tidy(original, entry.spaces), panic))?;
        let (text, mut notes) = (reading.text, reading.notes);
        notes.extend(constants.note());
        match reading.solver {
            Ok(solver) => Ok(Self { entry: *entry, text, solver, notes, constants }),
            Err(error) => Err(Refusal::new(text, error)),
        }
    }

    /// Reads a text that has to parse as it stands.
    pub(crate) fn unrepaired(
        entry: &Entry,
        text: &str,
        constants: Constants,
    ) -> Result<Self, Refusal> {
        let text = tidy(text, entry.spaces);
        match guard(|| parse(entry, text.as_str(), &constants)) {
            Ok(solver) => Ok(Self { entry: *entry, text, solver, notes: Vec::new(), constants }),
            Err(error) => Err(Refusal::new(text, error)),
        }
    }

    /// The settings that it was read with.
    pub fn settings(&self) -> &Settings {
        &self.constants.settings
    }

    /// A fresh parse of the same text with the same settings, by any solution of the day. This is
    /// for timing, so it is not [guarded](guard).
    pub fn again(&self, entry: &Entry) -> Result<Box<dyn Solver>> {
        parse(entry, std::hint::black_box(self.text.as_str()), &self.constants)
    }

    /// Solves one part.
    pub fn solve(&self, part: Part) -> Result<Answer> {
        guard(|| self.solver.solve(part))
    }

    /// The answer to one part, if it has one.
    pub fn answer(&self, part: Part) -> Option<String> {
        self.solve(part).ok()?.text()
    }

    /// The working for some parts. It is empty if there is none.
    pub fn working(&self, parts: &[Part]) -> String {
        guard(|| Ok(self.solver.explain(parts))).unwrap_or_default()
    }

    /// Whether it is one of the puzzle's examples.
    pub fn is_example(&self) -> bool {
        self.entry.example_for(self.text.as_str()).is_some()
    }

    /// Why it may be damaged although it parses. The reason can be the key to the puzzle, so
    /// `hides_promises` leaves that vague.
    pub fn doubt(&self, hides_promises: bool) -> Option<String> {
        let promise = self.broken_promise().filter(|_| !self.is_example())?;
        let why = if hides_promises {
            "it is unlike official inputs".to_owned()
        } else {
            format!("in official inputs, {promise}")
        };
        Some(format!("may be damaged or cut short: {why}"))
    }

    /// The first promise of official inputs that this one breaks.
    pub fn broken_promise(&self) -> Option<String> {
        guard(|| self.solver.keeps_promises()).err().map(|promise| format!("{promise:#}"))
    }
}

fn parse(entry: &Entry, text: &str, constants: &Constants) -> Result<Box<dyn Solver>> {
    if constants.are_left_to(entry) {
        entry.parse_example(text)
    } else {
        entry.parse_with(text, &constants.settings)
    }
}

/// What came of one part.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// This answer.
    Answer(String),
    /// The puzzle says why this input has no answer.
    NoAnswer(String),
    /// The puzzle's code panicked, with this message.
    Panicked(String),
    /// The part has not been written yet.
    Unsolved,
    /// The puzzle has only one part.
    NoSuchPart,
}

impl Outcome {
    /// The outcome of [solving](Input::solve) a part.
    pub fn of(answer: Result<Answer>) -> Self {
        match answer {
            Ok(Answer::Unsolved) => Self::Unsolved,
            Ok(Answer::NoSuchPart) => Self::NoSuchPart,
            Ok(answer) => Self::Answer(answer.text().unwrap_or_default()),
            Err(error) if error.is::<Panic>() => Self::Panicked(error.to_string()),
            Err(error) => Self::NoAnswer(format!("{error:#}")),
        }
    }

    /// Whether two solutions came to the same thing. Their reasons for having no answer may differ.
    pub fn agrees_with(&self, other: &Self) -> bool {
        matches!((self, other), (Self::NoAnswer(_), Self::NoAnswer(_))) || self == other
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Answer(text) | Self::Panicked(text) => f.write_str(text),
            Self::NoAnswer(reason) => write!(f, "no answer: {reason}"),
            Self::Unsolved => Answer::Unsolved.fmt(f),
            Self::NoSuchPart => Answer::NoSuchPart.fmt(f),
        }
    }
}
