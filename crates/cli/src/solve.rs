//! Running a puzzle on an input, whatever its code does.

use std::cell::{Cell, RefCell};
use std::panic::{self, AssertUnwindSafe};
use std::time::{Duration, Instant};
use std::{env, fmt};

use anyhow::Result;
use common::text::{Tidy, tidy};
use common::{Answer, Entry, Part, Solver};
use store::Saved;

use crate::diagnosis::{self, BadInput};
use crate::input::Source;

thread_local! {
    static GUARDED: Cell<bool> = const { Cell::new(false) };
    static LAST_PANIC: RefCell<String> = const { RefCell::new(String::new()) };
}

/// Makes a panic inside [`guard`] silent, so that it can be reported in its proper place.
pub fn catch_solver_panics() {
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        let place = info.location().map(|place| format!(" at {place}")).unwrap_or_default();
        let message = info.payload_as_str().unwrap_or("no message");
        LAST_PANIC.set(format!("panicked{place}: {message}"));
        if !GUARDED.get() || env::var_os("RUST_BACKTRACE").is_some_and(|wanted| wanted == "full") {
            usual(info);
        }
    }));
}

/// The error for a puzzle that panicked.
#[derive(Debug)]
struct Panic(String);

impl fmt::Display for Panic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Panic {}

/// Runs a puzzle's code, turning a panic into an error.
pub fn guard<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    let outer = GUARDED.replace(true);
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    GUARDED.set(outer);
    result.unwrap_or_else(|_| Err(Panic(LAST_PANIC.take()).into()))
}

/// What came of one part.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    Answer(String),
    /// The puzzle says why this input has no answer.
    NoAnswer(String),
    Panicked(String),
    Unsolved,
    NoSuchPart,
}

/// One part's outcome, beside what was expected of it.
#[derive(Clone, Debug)]
pub struct Solved {
    pub part: Part,
    pub outcome: Outcome,
    pub time: Duration,
    pub expected: Option<Saved>,
}

impl Solved {
    /// Whether the outcome is the expected one; `None` if there is nothing to compare.
    pub fn matches(&self) -> Option<bool> {
        Some(match (&self.outcome, self.expected.as_ref()?) {
            (Outcome::Unsolved, _) => return None,
            (Outcome::Answer(actual), Saved::Answer(expected)) => actual == expected,
            (Outcome::NoAnswer(_) | Outcome::NoSuchPart, Saved::NoAnswer) => true,
            _ => false,
        })
    }

    /// Whether the part neither failed nor gave a wrong answer.
    pub fn is_fine(&self) -> bool {
        let failed = matches!(self.outcome, Outcome::NoAnswer(_) | Outcome::Panicked(_));
        !failed && self.matches() != Some(false)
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

/// An input that a puzzle has read.
pub struct Parsed {
    pub text: Tidy,
    pub solver: Box<dyn Solver>,
    pub time: Duration,
}

impl Parsed {
    /// Reads and parses an input, or says what is wrong with it.
    pub fn load(entry: &Entry, source: &Source) -> Result<Self, BadInput> {
        Self::from_text(entry, source, &source.read().map_err(|error| BadInput::plain(&error))?)
    }

    /// Parses `original`, which was read from `source`, or says what is wrong with it.
    pub fn from_text(entry: &Entry, source: &Source, original: &str) -> Result<Self, BadInput> {
        let parsed = Self::attempt(entry, source, original)
            .map_err(|(text, error)| diagnosis::diagnose(entry, original, &text, &error))?;
        if !matches!(source, Source::Example(..)) {
            diagnosis::check_accepted(entry, original)?;
        }
        Ok(parsed)
    }

    /// Parses `original`. The error is the parser's own, with the text that it points into.
    pub fn attempt(
        entry: &Entry,
        source: &Source,
        original: &str,
    ) -> Result<Self, (Tidy, anyhow::Error)> {
        let text = tidy(original, entry.spaces);
        let start = Instant::now();
        match guard(|| parse(entry, source, &text)) {
            Ok(solver) => Ok(Self { time: start.elapsed(), text, solver }),
            Err(error) => Err((text, error)),
        }
    }

    /// Solves one part.
    pub fn solve(&self, part: Part, expected: Option<Saved>) -> Solved {
        let start = Instant::now();
        let answer = guard(|| self.solver.solve(part));
        let time = start.elapsed();
        Solved { part, outcome: outcome(answer), time, expected }
    }
}

/// Parses tidy text in the way that its source calls for.
pub fn parse(entry: &Entry, source: &Source, text: &Tidy) -> Result<Box<dyn Solver>> {
    match source {
        Source::Example(..) => entry.parse_example(text.as_str()),
        _ => entry.parse(text.as_str()),
    }
}

/// The outcome of a [guarded](guard) part.
pub fn outcome(answer: Result<Answer>) -> Outcome {
    match answer {
        Ok(Answer::Unsolved) => Outcome::Unsolved,
        Ok(Answer::NoSuchPart) => Outcome::NoSuchPart,
        Ok(answer) => Outcome::Answer(answer.text().unwrap_or_default()),
        Err(error) if error.is::<Panic>() => Outcome::Panicked(error.to_string()),
        Err(error) => Outcome::NoAnswer(format!("{error:#}")),
    }
}

/// A puzzle run on one input.
pub struct Run {
    pub parsed: Parsed,
    pub parts: Vec<Solved>,
}

impl Run {
    /// Solves these parts, and sets the known answers beside them.
    pub fn new(entry: &Entry, source: &Source, parts: &[Part]) -> Result<Self, BadInput> {
        let parsed = Parsed::load(entry, source)?;
        let expected = source.expected().map_err(|error| BadInput::plain(&error))?;
        let solve = |&part: &Part| parsed.solve(part, expected[part.index()].clone());
        Ok(Self { parts: parts.iter().map(solve).collect(), parsed })
    }

    /// The time of the parse and the parts together.
    pub fn time(&self) -> Duration {
        self.parsed.time + self.parts.iter().map(|solved| solved.time).sum::<Duration>()
    }

    /// Whether every part [is fine](Solved::is_fine).
    pub fn is_fine(&self) -> bool {
        self.parts.iter().all(Solved::is_fine)
    }
}

#[cfg(test)]
mod tests {
    use common::prelude::*;

    use super::*;

    /// A day in progress: it reads anything, and its first part panics.
    struct Draft;

    impl Puzzle for Draft {
        const EVENT: Event = Event::Year(2026);
        const DAY: u8 = 1;
        const NAME: &str = "draft";
        const TITLE: &str = "Draft";

        fn parse(_: &str) -> Result<Self> {
            Ok(Self)
        }

        fn part_one(&self) -> Result<Answer> {
            panic!("off the edge")
        }

        fn part_two(&self) -> Result<Answer> {
            Ok(2.into())
        }
    }

    fn run(text: &str) -> Result<Run, BadInput> {
        Run::new(&Entry::of::<Draft>(), &Source::Text(text.to_owned()), &Part::BOTH)
    }

    #[test]
    fn a_panic_fails_its_own_part_only() {
        catch_solver_panics();
        let [mut one, two] = run("1").unwrap().parts.try_into().unwrap();
        assert!(one.outcome.to_string().ends_with("off the edge") && !one.is_fine());
        assert_eq!(two.outcome, Outcome::Answer("2".to_owned()));
        one.expected = Some(Saved::NoAnswer);
        assert_eq!(one.matches(), Some(false));
    }

    #[test]
    fn an_accident_is_named_even_if_the_parser_takes_it() {
        assert!(run("Please log in").is_err_and(|bad| bad.message.contains("session token")));
    }
}
