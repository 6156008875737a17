//! Trying the program on one case, and keeping count.

use std::time::Duration;

use anyhow::Result;
use common::{Entry, Part, Rng};

use super::Args;
use super::case::{Case, Secrets};
use super::output::Reader;
use super::process::{self, Ending, Finished};
use super::program::{Program, USUAL_NAMES};
use crate::terminal::{self, Progress};

/// What went wrong in one run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    Wrong {
        part: Part,
        got: String,
    },
    /// The output holds nothing that could be this part's answer.
    Missing(Part),
    Crashed,
    TimedOut,
    Flooded,
}

/// The program's run on one case.
#[derive(Clone)]
pub struct Trial {
    pub case: Case,
    pub run: Finished,
    /// The answers that it gave.
    pub got: [Option<String>; 2],
    pub fault: Option<Fault>,
}

impl Trial {
    pub fn agrees(&self) -> bool {
        self.fault.is_none()
    }

    /// Whether it ran to its end and gave its answers, right or wrong.
    pub fn answered(&self) -> bool {
        matches!(self.fault, None | Some(Fault::Wrong { .. }))
    }

    /// Whether it went wrong as `other` did: in the same part, or with the same kind of crash.
    pub fn fails_like(&self, other: &Self) -> bool {
        match (&self.fault, &other.fault) {
            (Some(Fault::Wrong { part, .. }), Some(Fault::Wrong { part: other, .. })) => {
                part == other
            }
            (Some(Fault::Crashed), Some(Fault::Crashed)) => {
                self.run.ending == other.run.ending && self.last_words() == other.last_words()
            }
            (mine, theirs) => mine.is_some() && mine == theirs,
        }
    }

    /// The letters at the end of standard error. Numbers in a message vary with the input.
    fn last_words(&self) -> String {
        let lines = self.run.stderr.lines().rev().filter(|line| !line.starts_with("note:"));
        let mut words = lines.map(|line| line.chars().filter(char::is_ascii_alphabetic).collect());
        words.find(|words: &String| !words.is_empty()).unwrap_or_default()
    }
}

/// What the trials have shown so far.
#[derive(Debug, Default)]
pub struct Tally {
    /// How many cases have been tried.
    pub cases: usize,
    /// How many of them the program got right.
    pub agreed: usize,
    /// The size in bytes of the largest of those.
    pub largest: usize,
    /// The longest that one of them took.
    pub slowest: Duration,
    /// Whether the program was found to need inputs of the official size.
    pub official_size_only: bool,
    /// The remarks that have been printed.
    pub notes: Vec<String>,
}

/// Runs the program and compares its answers with ours.
pub struct Judge<'a> {
    pub entry: &'static Entry,
    pub args: &'a Args,
    pub secrets: &'a Secrets,
    pub tally: Tally,
    pub progress: Progress,
    program: Program,
    reader: Reader,
    seeds: Rng,
}

impl<'a> Judge<'a> {
    pub fn new(
        entry: &'static Entry,
        args: &'a Args,
        seed: u64,
        secrets: &'a Secrets,
        progress: Progress,
    ) -> Result<Self> {
        process::prepare()?;
        let mut program = Program::new(&args.command)?;
        if let Some(name) = &args.file {
            program.move_to_scratch(&[name])?;
        }
        let (reader, seeds) = (Reader::new(entry, args.regex.clone(), args.part), Rng::new(seed));
        Ok(Self { entry, args, secrets, tally: Tally::default(), progress, program, reader, seeds })
    }

    /// Removes the scratch folder and the progress line.
    pub fn finish(self) -> Tally {
        self.tally
    }

    /// Prints a remark, once.
    pub fn remark(&mut self, text: &str) {
        let text = self.secrets.redact(text);
        if !self.tally.notes.contains(&text) {
            terminal::remark(&text);
            self.tally.notes.push(text);
        }
    }

    /// The next generated case.
    pub fn generate(&mut self, scale: f64) -> Option<Case> {
        Case::generated(self.entry, self.seeds.range(0..=999_999), scale)
    }

    /// Whether we have an answer to a part that is being checked.
    pub fn can_judge(&self, case: &Case) -> bool {
        self.parts(case).next().is_some()
    }

    fn parts(&self, case: &Case) -> impl Iterator<Item = Part> {
        let is_wanted = |part: &Part| self.args.part.is_none_or(|only| only == *part);
        Part::BOTH.into_iter().filter(is_wanted).filter(|part| case.answers[part.index()].is_some())
    }

    /// How long one run may take.
    pub fn timeout(&self) -> Duration {
        self.args.timeout.unwrap_or(self.args.patience())
    }

    /// Tries a case. Until the program has got one right, other ways to feed it are tried too.
    pub fn try_case(&mut self, case: &Case) -> Result<Trial> {
        self.tally.cases += 1;
        self.progress.update(format_args!("input {}: {}", self.tally.cases, case.origin));
        let mut trial = self.run(case, self.timeout())?;
        if self.tally.cases == 1 && self.args.file.is_none() && !self.program.takes_path() {
            trial = self.try_usual_names(trial)?;
        }
        if self.tally.agreed == 0 && self.tally.cases <= 2 && self.program.final_newline {
            trial = self.try_without_newline(trial)?;
        }
        if trial.agrees() {
            self.tally.agreed += 1;
            self.tally.largest = self.tally.largest.max(case.text.len());
            self.tally.slowest = self.tally.slowest.max(trial.run.time);
        }
        Ok(trial)
    }

    /// Offers the input as `input.txt` to a program that left standard input alone.
    fn try_usual_names(&mut self, first: Trial) -> Result<Trial> {
        if first.run.read_stdin || !matches!(first.run.ending, Ending::Exited(_)) {
            return Ok(first);
        }
        self.program.move_to_scratch(&USUAL_NAMES)?;
        let second = self.run(&first.case, self.timeout())?;
        // The same answer twice proves nothing: the user's own input.txt may hold this very input.
        if second.answered() || !first.answered() {
            return Ok(second);
        }
        self.program.leave_scratch();
        Ok(first)
    }

    fn try_without_newline(&mut self, first: Trial) -> Result<Trial> {
        if first.agrees() || !matches!(first.run.ending, Ending::Exited(_)) {
            return Ok(first);
        }
        self.program.final_newline = false;
        let second = self.run(&first.case, self.timeout())?;
        if second.agrees() || (second.answered() && !first.answered()) {
            self.remark("the program trips over the newline that ends an input, so it gets none");
            return Ok(second);
        }
        self.program.final_newline = true;
        Ok(first)
    }

    /// Runs a case, without counting it.
    pub fn run(&mut self, case: &Case, limit: Duration) -> Result<Trial> {
        self.run_bytes(case, case.text.as_bytes(), limit)
    }

    /// Runs a case that is saved as these bytes.
    pub fn run_bytes(&mut self, case: &Case, bytes: &[u8], limit: Duration) -> Result<Trial> {
        let run = self.program.run(bytes, limit)?;
        let got = self.reader.read(&run.stdout, &case.answers);
        let faults = self.parts(case).filter_map(|part| match &got[part.index()] {
            answer if *answer == case.answers[part.index()] => None,
            Some(got) => Some(Fault::Wrong { part, got: got.clone() }),
            None => Some(Fault::Missing(part)),
        });
        let first = faults.min_by_key(|fault| matches!(fault, Fault::Missing(_)));
        let fault = match run.ending {
            Ending::TimedOut(_) => Some(Fault::TimedOut),
            Ending::Flooded => Some(Fault::Flooded),
            // With `--part`, the other part may be unfinished and crash after this one's answer.
            Ending::Exited(status) if !status.success() => {
                (first.is_some() || self.args.part.is_none()).then_some(Fault::Crashed)
            }
            Ending::Exited(_) => first,
        };
        Ok(Trial { case: case.clone(), run, got, fault })
    }
}
