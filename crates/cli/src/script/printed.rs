//! One input to the user's program, and what the program makes of it.

use std::any::Any;
use std::cell::{Cell, OnceCell, RefCell};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use common::text::tidy;
use common::{Answer, Entry, Event, Example, Part, Picture, Settings, Solver};
use judge::Answers;
use program::Echo;
use store::Saved;

use super::report::{Report, failure, pass_on};
use super::{Script, Showing, session};
use crate::terminal::{self, abridge, safe};

/// How long a program gets on an example that it may be unable to solve.
pub const PATIENCE: Duration = Duration::from_secs(10);

/// An input that the program is run on when the first answer is needed.
pub struct Printed {
    pub(super) script: &'static Script,
    /// The input as the site would serve it.
    pub(super) text: String,
    /// The example that it is, if it is one.
    pub(super) example: Option<&'static Example>,
    /// The constants that it needs in place of the official ones, such as `size=7`.
    constants: Vec<String>,
    /// What our solution has made of it.
    ours: Option<Box<dyn Solver>>,
    /// The answers that the user has saved for it, or that its example has.
    expected: RefCell<[Option<Saved>; 2]>,
    report: OnceCell<Option<Report>>,
    time: Cell<Duration>,
    is_excused: Cell<bool>,
}

impl Script {
    /// A text as the site would serve it.
    pub(super) fn as_served(&self, text: &str) -> String {
        let loaded = self.loaded();
        let entry = loaded.ours.unwrap_or(&loaded.entry);
        judge::as_served(entry, tidy(text, entry.spaces).as_str())
    }
}

impl Printed {
    /// Takes a tidy text, provided that our solution would.
    pub(super) fn new(script: &'static Script, text: &str, settings: &Settings) -> Result<Self> {
        let entry = &script.loaded().entry;
        let is_official =
            |name, value| entry.settings.iter().any(|it| (it.name, it.official) == (name, value));
        let changed = settings.changed().iter().filter(|&&(name, value)| !is_official(name, value));
        Ok(Self {
            script,
            ours: script.loaded().ours.map(|ours| ours.parse_with(text, settings)).transpose()?,
            text: script.as_served(&format!("{text}\n")),
            example: entry.example_for(text),
            constants: changed.map(|(name, value)| format!("{name}={value}")).collect(),
            expected: RefCell::default(),
            report: OnceCell::new(),
            time: Cell::default(),
            is_excused: Cell::new(false),
        })
    }

    /// The solver as what it is, if it is the user's program.
    pub fn of(solver: &dyn Solver) -> Option<&Self> {
        (solver as &dyn Any).downcast_ref()
    }

    /// Takes note of the input's known answers, which help in reading the output.
    pub fn expect(&self, expected: &[Option<Saved>; 2]) {
        self.expected.replace(expected.clone());
    }

    fn expected(&self, part: Part) -> Option<String> {
        match self.expected.borrow()[part.index()].clone()? {
            Saved::Answer(answer) => Some(answer),
            Saved::NoAnswer => None,
        }
    }

    /// How long the program ran, if it has run since this was last asked.
    pub fn take_time(&self) -> Duration {
        self.time.take()
    }

    /// Whether the program failed on an input that it need not be able to solve.
    pub fn is_excused(&self) -> bool {
        self.is_excused.get()
    }

    /// Runs the program once more, for its time.
    pub fn time_again(&self) -> Result<Duration> {
        let run = session::with(self.script, |it| it.run(&self.text, Duration::MAX, None))?;
        ensure!(run.ended_well(), "{}", failure(&run));
        Ok(run.time)
    }

    pub(super) fn entry(&self) -> &'static Entry {
        &self.script.loaded().entry
    }

    /// The answers that may pick a value out of the output. A practice puzzle has none to protect.
    pub(super) fn known(&self) -> Answers {
        let is_practice = self.script.id.event == Event::Practice;
        Part::BOTH.map(|part| {
            let expected = self.expected(part);
            expected.or_else(|| is_practice.then(|| self.our_answer(part))?)
        })
    }

    pub(super) fn our_answer(&self, part: Part) -> Option<String> {
        judge::guard(|| self.ours.as_ref().map(|ours| ours.solve(part)).transpose()).ok()??.text()
    }

    /// Why a sound program may be wrong on this input, if it may.
    fn excuse_for_anything(&self) -> Option<String> {
        if !self.constants.is_empty() {
            return Some(format!("this input needs {}", self.constants.join(" and ")));
        }
        let is_odd = self.example?.is_ours() && judge::guard(|| self.keeps_promises()).is_err();
        is_odd.then(|| "this example is ours, and unlike official inputs".to_owned())
    }

    /// Why a sound program may crash or hang on this input, if it may.
    fn excuse(&self) -> Option<String> {
        if let Some(excuse) = self.excuse_for_anything() {
            return Some(excuse);
        }
        let lacks = |part| self.example.is_some_and(|it| it.answer(part).is_none());
        let may_do_both = self.script.is_on_part_two && self.script.has_part_two();
        let only = match Part::BOTH.map(lacks) {
            [true, false] => Part::Two,
            [false, true] if may_do_both => Part::One,
            _ => return None,
        };
        Some(format!("this example is for part {only} alone"))
    }

    fn run(&self) -> Result<Report> {
        let limit = if self.excuse().is_some() { PATIENCE } else { Duration::MAX };
        let echo = session::showing().map(|_| Echo::new(|text| pass_on(text.lines())));
        let run = session::with(self.script, |it| it.run(&self.text, limit, echo.as_ref()))?;
        let mut report = Report { got: self.answers_in(&run), run };
        if let Some(without) = self.without_assertions(&report, limit)? {
            terminal::remark(
                "the program is right where its own `assert` fails, so that is skipped",
            );
            report = without;
        }
        self.time.set(report.run.time);
        let is_excused = self.excuse().is_some() && !report.run.ended_well();
        let is_wanted = !is_excused || session::showing() == Some(Showing::Every);
        if is_wanted && !echo.as_ref().is_some_and(Echo::was_used) {
            report.show(echo.is_some());
        }
        Ok(report)
    }

    /// A Python program that asserts its answer to the user's input can still be tried on others.
    fn without_assertions(&self, with: &Report, limit: Duration) -> Result<Option<Report>> {
        let known = self.known();
        let can_judge = self.example.is_some() || known.iter().all(Option::is_some);
        if !can_judge || !with.run.stderr.contains("AssertionError") {
            return Ok(None);
        }
        let run = session::with(self.script, |it| it.run_without_assertions(&self.text, limit))?;
        let got = self.answers_in(&run);
        let pairs =
            got.iter().zip(&known).filter_map(|(got, known)| got.answer().zip(known.as_deref()));
        let judged: Vec<_> = pairs.collect();
        let is_better = !judged.is_empty() && judged.iter().all(|(got, known)| got == known);
        Ok((run.ended_well() && is_better).then_some(Report { run, got }))
    }
}

impl Solver for Printed {
    fn solve(&self, part: Part) -> Result<Answer> {
        if part == Part::Two && !self.script.has_part_two() {
            return Ok(Answer::NoSuchPart);
        }
        // `false` in an example's answer file is how the user says to leave that part out.
        if self.example.is_some() && self.expected.borrow()[part.index()] == Some(Saved::NoAnswer) {
            return Ok(Answer::Unsolved);
        }
        let run =
            || self.run().inspect_err(|error| terminal::error(safe(&format!("{error:#}")))).ok();
        let answer =
            self.report.get_or_init(run).as_ref().context("the program did not run")?.answer(part);
        let Some(excuse) = self.excuse() else { return answer };
        let expected = self.expected(part);
        let what = match &answer {
            Err(_) if expected.is_none() && self.example.is_some() => return Ok(Answer::Unsolved),
            Err(error) => error.to_string(),
            Ok(given) => match (given.clone().text(), expected) {
                (Some(given), Some(expected))
                    if given != expected && self.excuse_for_anything().is_some() =>
                {
                    let [given, expected] = [given, expected].map(|it| abridge(&safe(&it), 60));
                    format!("the program gives {given}, not {expected}")
                }
                _ => return answer,
            },
        };
        terminal::remark(format_args!("part {part} is not judged: {what}, but {excuse}"));
        self.is_excused.set(true);
        Ok(Answer::Unsolved)
    }

    fn keeps_promises(&self) -> Result<()> {
        self.ours.as_ref().map_or(Ok(()), |ours| ours.keeps_promises())
    }

    fn shrink<'a>(&'a self, input: &'a str) -> Box<dyn Iterator<Item = String> + 'a> {
        Box::new(common::shrink::text(input))
    }

    fn explain(&self, _: &[Part]) -> String {
        String::new()
    }

    fn picture(&self, _: Part) -> Result<Option<Picture>> {
        Ok(None)
    }
}
