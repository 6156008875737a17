//! Trying the program on one case, and keeping count.

use std::time::Duration;

use anyhow::Result;
use common::{FastMap, Part, Rng};

use crate::case::{Case, Origin, Secrets};
use crate::finding::{Feed, Finding, Outcome, Tally};
use crate::output::{Got, Output, Reader, other_part};
use crate::process::{self, Ending, Finished};
use crate::program::{Endings, Program};
use crate::request::{Observer, Request};
use crate::trial::{Fault, Trial};

/// How many failing runs are repeated with other line endings.
const ENDINGS_TRIES: usize = 4;

/// Runs the program and compares its answers with ours.
pub struct Judge<'a> {
    pub request: &'a Request,
    pub observer: &'a dyn Observer,
    pub program: Program,
    pub feed: Feed,
    pub secrets: Secrets,
    pub tally: Tally,
    /// The size in bytes of an official input, if there are smaller ones to speak of.
    pub official_size: Option<usize>,
    reader: Reader,
    seeds: Rng,
    /// Runs that have been made and not yet judged, by input.
    pending: FastMap<String, Finished>,
    /// How many more runs may be repeated with other line endings.
    endings_tries: usize,
    /// Whether official inputs have an answer to each part.
    has_answer: [bool; 2],
}

impl<'a> Judge<'a> {
    pub fn new(request: &'a Request, observer: &'a dyn Observer) -> Result<Self> {
        process::prepare()?;
        observer.progress("copying the program's folder");
        let typical = Case::generated(request.entry, 1, 0.05);
        let official = Case::generated(request.entry, 1, 1.0);
        Ok(Self {
            official_size: official.map(|case| case.text.len()).filter(|&size| size > 200),
            request,
            observer,
            program: Program::new(&request.command, &request.tokens)?,
            feed: Feed::Unknown,
            secrets: request.secrets.clone().unwrap_or_default(),
            tally: Tally::default(),
            reader: Reader::new(request.entry, request.regex.clone(), request.part),
            seeds: Rng::new(request.seed),
            pending: FastMap::default(),
            endings_tries: ENDINGS_TRIES,
            has_answer: typical.map_or([false; 2], |case| case.answers.map(|it| it.is_some())),
        })
    }

    /// Removes the scratch folder.
    pub fn finish(mut self, finding: Finding) -> Outcome {
        if self.tally.agreed == 0 && self.program.scratch.is_partial {
            self.remark(
                "the folder is too large to copy whole, so the program may have missed a file",
            );
        }
        if let (None, Some(part)) = (self.request.part, self.part()) {
            let other = other_part(part);
            let why = self.reader.placeholder(other).map(|value| {
                format!("part {other} is always {value}, which is taken for not yet attempted: ")
            });
            self.remark(&format!(
                "{}the program seems to solve part {part} alone, so part {other} is not checked",
                why.unwrap_or_default()
            ));
        }
        let part = self.part();
        let Self { tally, feed, secrets, has_answer, .. } = self;
        // A year's last day has no second part to check.
        let part = part.or((has_answer == [true, false]).then_some(Part::One));
        Outcome { finding, tally, feed, part, secrets }
    }

    /// Makes a remark, once.
    pub fn remark(&mut self, text: &str) {
        let text = self.secrets.redact(text);
        if !self.tally.notes.contains(&text) {
            self.observer.remark(&text);
            self.tally.notes.push(text);
        }
    }

    /// The only part that is checked, whether the user named it or the program has shown it.
    fn part(&self) -> Option<Part> {
        self.request.part.or_else(|| self.reader.only_part())
    }

    /// Learns where the program prints its answers, if this run can tell.
    pub fn learn(&mut self, case: &Case, run: &Finished) {
        if run.ended_well() {
            self.reader.learn(output(case, run));
        }
    }

    /// Every value that a run printed.
    pub fn values(&self, case: &Case, run: &Finished) -> Vec<String> {
        self.reader.values(output(case, run))
    }

    /// The next generated case.
    pub fn generate(&mut self, scale: f64) -> Option<Case> {
        let case = Case::generated(self.request.entry, self.seeds.range(0..=999_999), scale);
        case.filter(|case| self.can_judge(case))
    }

    /// The examples that suit the program. One that is meant for a single part may make the code for
    /// the other crash or hang, so it is not given to a program that solves both.
    pub fn examples(&self) -> Vec<Case> {
        let mut examples = Case::examples(self.request.entry);
        examples.retain(|case| {
            let is_whole = (0..2).all(|i| case.answers[i].is_some() || !self.has_answer[i]);
            let solves_one = self.request.part.is_none() && self.part().is_some();
            self.can_judge(case) && (is_whole || solves_one)
        });
        examples
    }

    /// Whether we have an answer to a part that is being checked.
    pub fn can_judge(&self, case: &Case) -> bool {
        !parts(case, self.part()).is_empty()
    }

    /// Runs a case, without judging it.
    pub fn execute(&self, case: &Case) -> Result<Finished> {
        self.execute_bytes(self.program.endings.apply(&case.text).as_bytes(), self.request.limit())
    }

    fn execute_bytes(&self, bytes: &[u8], limit: Duration) -> Result<Finished> {
        let mut run = self.program.run(bytes, limit)?;
        run.stdout = self.request.tokens.hide(&run.stdout);
        run.stderr = self.request.tokens.hide(&run.stderr);
        if let Some(translate) = self.request.translate {
            translate(&mut run);
        }
        Ok(run)
    }

    /// Keeps a run, so that its case need not be run again.
    pub fn remember(&mut self, case: &Case, run: Finished) {
        self.pending.insert(case.text.clone(), run);
    }

    /// How good a run is by itself: how many answers are right, and whether it ended well.
    pub fn merit(&self, case: &Case, run: &Finished) -> (usize, bool) {
        let Request { entry, regex, part, .. } = self.request;
        let got = Reader::new(entry, regex.clone(), *part).read(output(case, run));
        let right = parts(case, *part).into_iter().filter(|&part| is_right(case, &got, part));
        (right.count(), run.ended_well())
    }

    /// Whether a run is right on every part that was asked for, going by all that has been learnt.
    pub fn is_flawless(&self, case: &Case, run: &Finished) -> bool {
        self.is_right_on(self.request.part, case, run)
    }

    fn is_right_on(&self, only: Option<Part>, case: &Case, run: &Finished) -> bool {
        let got = self.reader.read(output(case, run));
        run.ended_well() && parts(case, only).into_iter().all(|part| is_right(case, &got, part))
    }

    /// Runs a case. If that goes badly, sees whether the program does better when treated otherwise.
    pub fn accommodate(&mut self, case: &Case) -> Result<Finished> {
        let mut run = self.pending.remove(&case.text).map_or_else(|| self.execute(case), Ok)?;
        if run.stderr.contains("AssertionError") && !self.program.skips_assertions {
            run = self.try_without_assertions(case, run)?;
        }
        let may_retry = self.endings_tries > 0 && matches!(run.ending, Ending::Exited(_));
        if !may_retry || self.is_right_on(self.part(), case, &run) {
            return Ok(run);
        }
        let merit = self.merit(case, &run);
        self.endings_tries -= 1;
        let usual = self.program.endings;
        let may_want_crlf = usual.crlf || self.program.source.contains(r"\r\n");
        let others = [(false, false), (false, true), (true, true), (true, false)]
            .map(|(crlf, last)| Endings { crlf, last });
        for endings in others.into_iter().filter(|&it| it != usual && (may_want_crlf || !it.crlf)) {
            self.program.endings = endings;
            let other = self.execute(case)?;
            if self.merit(case, &other) > merit {
                self.endings_tries = 0;
                self.pending.clear();
                self.remark(match endings {
                    Endings { crlf: true, .. } => {
                        "the program needs CRLF line endings, so it gets those"
                    }
                    Endings { last: true, .. } => {
                        "the program needs LF after every line, so it gets that"
                    }
                    _ => "the program trips over the newline that ends an input, so it gets none",
                });
                return Ok(other);
            }
        }
        self.program.endings = usual;
        Ok(run)
    }

    /// A Python program that asserts its own answer can still be checked on other inputs.
    fn try_without_assertions(&mut self, case: &Case, with: Finished) -> Result<Finished> {
        self.program.skips_assertions = true;
        let without = self.execute(case)?;
        let [right, before] = [&without, &with].map(|run| self.merit(case, run).0);
        if without.ended_well() && (right > before || right == parts(case, self.part()).len()) {
            self.pending.clear();
            self.remark(
                "the program is right where an assertion of its own fails, so those are skipped",
            );
            return Ok(without);
        }
        self.program.skips_assertions = false;
        Ok(with)
    }

    /// Tries a case, and counts it.
    pub fn try_case(&mut self, case: &Case) -> Result<Trial> {
        self.tally.cases += 1;
        self.observer.progress(&format!("input {}: {}", self.tally.cases, case.origin));
        let run = self.accommodate(case)?;
        self.learn(case, &run);
        let trial = self.assess(case, run);
        for (i, got) in trial.got.iter().enumerate() {
            self.tally.was_right[i] |= got.is_some() && *got == case.answers[i];
        }
        if trial.agrees() {
            self.tally.solved_official |=
                matches!(case.origin, Origin::Generated { scale: 1.0.., .. });
            self.tally.agreed += 1;
            self.tally.largest = self.tally.largest.max(case.text.len());
            self.tally.slowest = self.tally.slowest.max(trial.run.time);
            if case.is_own() {
                self.tally.right_on_own.get_or_insert(case.origin.to_string());
            }
        }
        Ok(trial)
    }

    /// Runs a case, without counting it.
    pub fn run(&mut self, case: &Case, limit: Duration) -> Result<Trial> {
        self.run_bytes(case, self.program.endings.apply(&case.text).as_bytes(), limit)
    }

    /// Runs a case that is saved as these bytes.
    pub fn run_bytes(&mut self, case: &Case, bytes: &[u8], limit: Duration) -> Result<Trial> {
        let run = self.execute_bytes(bytes, limit)?;
        Ok(self.assess(case, run))
    }

    fn is_cut_short(&self, case: &Case, got: &[Got; 2]) -> bool {
        self.request.part.is_none() && case.answers[1].is_some() && got[1] == Got::Nothing
    }

    /// Compares a run's answers with ours.
    pub fn assess(&mut self, case: &Case, run: Finished) -> Trial {
        let got = self.reader.read(output(case, &run));
        let wrong = parts(case, self.part()).into_iter().filter(|&it| !is_right(case, &got, it));
        let faults = wrong.map(|part| match &got[part.index()] {
            Got::Answer(got) => Fault::Wrong { part, got: got.clone() },
            Got::Unclear => Fault::Unclear(part),
            Got::Nothing => Fault::Missing(part),
        });
        let first = faults.min_by_key(|fault| !matches!(fault, Fault::Wrong { .. }));
        let fault = match (run.ending, first) {
            (Ending::TimedOut(_), _) => Some(Fault::TimedOut),
            (Ending::Flooded, _) => Some(Fault::Flooded),
            (Ending::Exited(status), first) if status.success() => first,
            // It has not left part two out, but stopped short of it.
            (_, None) if run.gave_up() && self.is_cut_short(case, &got) => Some(Fault::Crashed),
            (_, first @ (None | Some(Fault::Wrong { .. } | Fault::Unclear(_))))
                if run.ended_well() =>
            {
                first
            }
            // A part that the user has not asked about may be unfinished.
            (_, None) if self.request.part.is_some() => None,
            (_, None) if run.failed_an_assertion() => {
                self.remark(
                    "the program prints the right answers, and then an assertion of its own fails",
                );
                None
            }
            _ => Some(Fault::Crashed),
        };
        let got = got.each_ref().map(|it| it.answer().map(str::to_owned));
        Trial { case: case.clone(), run, got, fault }
    }
}

/// The parts that a case has answers to, of both or `only` one.
fn parts(case: &Case, only: Option<Part>) -> Vec<Part> {
    let is_due = |part: &Part| case.answers[part.index()].is_some();
    Part::BOTH.into_iter().filter(|&part| only.is_none_or(|it| it == part)).filter(is_due).collect()
}

fn is_right(case: &Case, got: &[Got; 2], part: Part) -> bool {
    got[part.index()].answer() == case.answers[part.index()].as_deref()
}

fn output<'a>(case: &'a Case, run: &'a Finished) -> Output<'a> {
    Output { input: &case.text, expected: &case.answers, text: run.output() }
}
