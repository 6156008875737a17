//! Running a puzzle on an input, whatever its code does.

mod verdicts;

use std::ops::Deref;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use common::text::join;
use common::{Entry, Part, TooSlow};
pub use judge::Outcome;
use judge::{Accident, Input};
use store::{Inputs, Saved};

pub use self::verdicts::Rejection;
use self::verdicts::Verdicts;
use crate::diagnosis::BadInput;
pub use crate::guard::guard;
use crate::guard::{hushed, located};
use crate::input::Source;
use crate::own::Hosted;
use crate::script::Printed;
use crate::spoilers::{HIDDEN, Secrecy};
use crate::terminal::{self, abridge, safe};
use crate::{Options, year};

/// One part's outcome, beside what was expected of it.
#[derive(Clone, Debug)]
pub struct Solved {
    pub part: Part,
    pub outcome: Outcome,
    pub time: Duration,
    pub expected: Option<Saved>,
    /// Whether a plain solution declined an input that is too large for it.
    pub is_too_slow: bool,
    /// What `builtin` makes of the part, if this is `plain` and the two differ.
    pub builtin: Option<Outcome>,
    /// Why the answer is wrong, if the input is the user's own and the site has said so.
    pub rejected: Option<Rejection>,
    pub secrecy: Secrecy,
}

impl Solved {
    /// Whether there is an answer, and it may not be shown.
    pub fn is_hidden(&self) -> bool {
        self.secrecy.answer && matches!(self.outcome, Outcome::Answer(_))
    }

    /// The outcome in words, as far as it may be shown.
    pub fn shown(&self) -> String {
        if self.is_hidden() { HIDDEN.to_owned() } else { safe(&self.outcome.to_string()) }
    }

    /// The saved answer in words, as far as it may be shown.
    pub fn shown_expected(&self) -> Option<String> {
        Some(match self.expected.as_ref()? {
            Saved::Answer(_) if self.secrecy.expected => HIDDEN.to_owned(),
            expected => safe(&expected.to_string()),
        })
    }

    /// What `builtin` makes of the part if that differs, as far as it may be shown.
    pub fn shown_builtin(&self) -> Option<String> {
        let builtin = self.builtin.as_ref()?;
        Some(if self.secrecy.answer { HIDDEN.to_owned() } else { safe(&builtin.to_string()) })
    }

    /// Whether the outcome is the expected one; `None` if there is nothing to compare.
    pub fn matches(&self) -> Option<bool> {
        if self.rejected.is_some() {
            return Some(false);
        }
        Some(match (&self.outcome, self.expected.as_ref()?) {
            (Outcome::Unsolved, _) => return None,
            _ if self.is_too_slow => return None,
            (Outcome::Answer(actual), Saved::Answer(expected)) => actual == expected,
            (Outcome::NoAnswer(_) | Outcome::NoSuchPart, Saved::NoAnswer) => true,
            _ => false,
        })
    }

    /// Whether the part neither failed nor gave a wrong answer.
    pub fn is_fine(&self) -> bool {
        let failed = matches!(self.outcome, Outcome::NoAnswer(_) | Outcome::Panicked(_));
        !failed && self.builtin.is_none() && self.matches() != Some(false)
    }

    /// The outcome and what is held against it, on one line: `14, expected 15`.
    pub fn describe(&self) -> String {
        let words = [
            Some(abridge(&self.shown(), 200)),
            self.shown_expected().map(|it| format!("expected {}", abridge(&it, 200))),
            self.rejected.as_ref().map(Rejection::to_string),
        ];
        join(words.iter().flatten(), ", ")
    }
}

/// The message of [`Outcome::Panicked`] in one word. Only Rust panics; other programs crash.
pub fn death(message: &str) -> &'static str {
    if message.starts_with("panicked") { "panicked" } else { "crashed" }
}

/// An [`Input`], with the time that it took to read and what the site has said of it.
pub struct Parsed {
    pub input: Input,
    pub time: Duration,
    verdicts: Verdicts,
    secrecy: [Secrecy; 2],
    /// Our other solution, if this one is `plain`.
    builtin: Option<&'static Entry>,
}

impl Deref for Parsed {
    type Target = Input;

    fn deref(&self) -> &Input {
        &self.input
    }
}

impl Parsed {
    /// Reads and parses an input and prints the notes on it, or says what is wrong with it.
    pub fn load(entry: &Entry, source: &Source, options: &Options) -> Result<Self, BadInput> {
        let original = source.read().map_err(|error| BadInput::plain(&error))?;
        Self::from_text(entry, source, &original, options)
    }

    /// [`load`](Self::load), for text that was read from `source` already.
    pub fn from_text(
        entry: &Entry,
        source: &Source,
        original: &str,
        options: &Options,
    ) -> Result<Self, BadInput> {
        let parsed = Self::quietly(entry, source, original, options)?;
        parsed.print_notes(source);
        Ok(parsed)
    }

    /// [`from_text`](Self::from_text), without printing the notes.
    pub fn quietly(
        entry: &Entry,
        source: &Source,
        original: &str,
        options: &Options,
    ) -> Result<Self, BadInput> {
        let constants =
            source.constants(entry, original, options).map_err(|it| BadInput::plain(&it))?;
        let is_in_doubt = options.is_year_guessed
            && !matches!(source, Source::Example(..) | Source::Generated(_));
        if is_in_doubt && let Some(likelier) = year::likelier(entry, original, options) {
            let event = entry.event;
            let message = format!("no year is named, and {likelier}; `--year {event}` goes ahead");
            return Err(BadInput::plain(&message));
        }
        let start = Instant::now();
        let input = hushed(|| {
            Input::read(entry, original, constants).map_err(|mut refusal| {
                refusal.error = located(refusal.error);
                let mut diagnosis =
                    refusal.diagnose(entry, original, options.solutions.binary.puzzles);
                diagnosis.hint = year::likelier(entry, original, options).or(diagnosis.hint);
                BadInput(diagnosis)
            })
        })?;
        let time = time_since(start, &input);
        if let Some((printed, expected)) = Printed::of(&*input.solver).zip(source.expected().ok()) {
            printed.expect(&expected);
        }
        let builtin = options
            .solutions
            .held(entry.event, entry.day)
            .filter(|_| entry.solution == Entry::PLAIN);
        let secrecy = Part::BOTH.map(|part| options.secrecy(entry, source, part));
        let mut parsed = Self { input, time, verdicts: Verdicts::default(), secrecy, builtin };
        if !matches!(source, Source::Example(..)) {
            if let Some(accident) = hushed(|| Accident::in_accepted(entry, original)) {
                return Err(BadInput::plain(&accident));
            }
            let inputs = Inputs::locate(options.inputs.as_deref());
            match Verdicts::on(entry, original, inputs.as_ref()) {
                _ if parsed.constants.are_altered => {}
                Ok(verdicts) => parsed.verdicts = verdicts,
                Err(error) => parsed.input.notes.push(format!("{error:#}")),
            }
        }
        Ok(parsed)
    }

    /// Refuses an input that looks like the start of an official one, since no answer to it counts.
    pub fn ensure_whole(&self, source: &Source, options: &Options) -> Result<()> {
        let (facts, text) =
            (options.solutions.facts(self.entry.event, self.entry.day), self.text.as_str());
        ensure!(
            !facts.is_some_and(|day| day.is_cut_off(text)),
            "{source} looks cut off: official inputs are longer than its {} bytes. Save it again, or \
             name it with --input to use it as it is",
            text.len()
        );
        Ok(())
    }

    /// The solver as the user's program, if it is that.
    pub fn printed(&self) -> Option<&Printed> {
        Printed::of(&*self.solver)
    }

    /// Prints the [notes](Input::notes).
    pub fn print_notes(&self, source: &Source) {
        for note in &self.notes {
            terminal::remark(safe(&format!("{source}: {note}")));
        }
    }

    /// The answers that are known for this input, unless `--set` has changed the question. A saved
    /// answer that the site has rejected is not among them.
    pub fn expected(&self, source: &Source) -> Result<[Option<Saved>; 2], BadInput> {
        let expected = source.expected().map_err(|error| BadInput::plain(&error))?;
        let holds = |part, saved: &Saved| match saved {
            _ if self.constants.are_altered => false,
            Saved::Answer(answer) => self.verdicts.against(part, answer).is_none(),
            Saved::NoAnswer => true,
        };
        Ok(Part::BOTH.map(|part| expected[part.index()].clone().filter(|it| holds(part, it))))
    }

    /// Solves one part. Where `plain` differs from `builtin`, that is printed as an error.
    pub fn solve(&self, part: Part, expected: Option<Saved>) -> Solved {
        let solved = self.solve_silently(part, expected);
        if let Some(ours) = solved.shown_builtin() {
            let [plain, builtin] = [solved.shown(), ours].map(|it| abridge(&it, 200));
            terminal::error(format_args!(
                "{} part {part}: `plain` gives {plain}, but `builtin` gives {builtin}",
                self.entry.id()
            ));
        }
        solved
    }

    /// [`solve`](Self::solve), with nothing printed.
    pub fn solve_silently(&self, part: Part, expected: Option<Saved>) -> Solved {
        let mut solved = self.solve_alone(part, expected);
        if let Some(builtin) = self.builtin.filter(|_| !solved.is_too_slow) {
            let ours = Outcome::of(guard(|| self.again(builtin)?.solve(part)));
            solved.builtin = Some(ours).filter(|ours| !ours.agrees_with(&solved.outcome));
        }
        solved
    }

    /// [`solve`](Self::solve), with no other solution asked.
    pub fn solve_alone(&self, part: Part, expected: Option<Saved>) -> Solved {
        let start = Instant::now();
        let answer = guard(|| self.input.solve(part));
        let time = time_since(start, &self.input);
        let is_too_slow = answer.as_ref().is_err_and(anyhow::Error::is::<TooSlow>);
        let secrecy = self.secrecy[part.index()];
        let outcome = match Outcome::of(answer) {
            Outcome::NoAnswer(_) if secrecy.reason => Outcome::NoAnswer(HIDDEN.to_owned()),
            outcome => outcome,
        };
        let rejected = match &outcome {
            Outcome::Answer(answer) => self.verdicts.against(part, answer),
            _ => None,
        };
        Solved { part, outcome, time, expected, is_too_slow, builtin: None, rejected, secrecy }
    }
}

/// How long the last step on an input took. A solution in another process has timed itself.
fn time_since(start: Instant, input: &Input) -> Duration {
    let of_program = || Printed::of(&*input.solver).map(Printed::take_time);
    Hosted::of(&*input.solver).map(Hosted::time).or_else(of_program).unwrap_or(start.elapsed())
}

/// A puzzle run on one input.
pub struct Run {
    pub parsed: Parsed,
    pub parts: Vec<Solved>,
}

impl Run {
    /// Solves these parts, and sets the known answers beside them.
    pub fn new(
        entry: &Entry,
        source: &Source,
        parts: &[Part],
        options: &Options,
    ) -> Result<Self, BadInput> {
        let parsed = Parsed::load(entry, source, options)?;
        let expected = parsed.expected(source)?;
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
        Run::new(
            &Entry::of::<Draft>(),
            &Source::Text(text.to_owned()),
            &Part::BOTH,
            &Options::default(),
        )
    }

    #[test]
    fn a_panic_fails_its_own_part_only() {
        crate::guard::catch_solver_panics();
        let [mut one, two] = run("1").unwrap().parts.try_into().unwrap();
        assert!(one.outcome.to_string().ends_with("off the edge") && !one.is_fine());
        assert!(one.outcome.to_string().contains(file!()), "{}", one.outcome);
        assert_eq!(two.outcome, Outcome::Answer("2".to_owned()));
        one.expected = Some(Saved::NoAnswer);
        assert_eq!(one.matches(), Some(false));
    }

    #[test]
    fn an_accident_is_named_even_if_the_parser_takes_it() {
        assert!(run("Please log in").is_err_and(|bad| bad.message.contains("session token")));
    }
}
