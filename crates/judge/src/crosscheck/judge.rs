//! Trying the program on one case, and keeping count.

use std::rc::Rc;
use std::time::Duration;

use common::{FastMap, Part, Rng};

use super::finding::{Conclusion, Feed, Finding, Tally};
use super::front::Front;
use super::machine::Mailbox;
use super::request::{Observer, Request};
use super::run::{Ending, Endings, Finished, Offer};
use super::trial::{Fault, Trial};
use crate::case::{Case, Origin, Secrets, whole_words};
use crate::output::{Got, Output, Reader, other_part};

/// How many failing runs are repeated with other line endings.
const ENDINGS_TRIES: usize = 4;

/// Compares a program's answers with ours.
///
/// Whoever runs the program may get to know it first, and tell the judge what they find, before it
/// goes into a [`Search`](super::Search).
pub struct Judge {
    /// How the program is checked.
    pub request: Request,
    /// Who is told of the progress.
    pub observer: Box<dyn Observer>,
    /// Where the user reads the remarks and the verdict.
    pub front: Front,
    /// The program's source, if that is known.
    pub source: String,
    /// How it takes its input.
    pub feed: Feed,
    /// The line endings that it is given.
    pub endings: Endings,
    /// A remark to make if it is never right.
    pub excuse: Option<&'static str>,
    /// The size in bytes of an official input, if there are smaller ones to speak of.
    pub official_size: Option<usize>,
    pub(super) secrets: Secrets,
    pub(super) tally: Tally,
    pub(super) mailbox: Rc<Mailbox>,
    skips_assertions: bool,
    reader: Reader,
    seeds: Rng,
    /// Runs that have been made and not yet judged, by input.
    pending: FastMap<String, Finished>,
    /// How many more runs may be repeated with other line endings.
    endings_tries: usize,
    /// Whether official inputs have an answer to each part.
    has_answer: [bool; 2],
}

impl Judge {
    /// A judge that knows nothing of the program yet.
    pub fn new(request: Request, observer: Box<dyn Observer>) -> Self {
        let typical = Case::generated(request.entry, 1, 0.05);
        let official = Case::generated(request.entry, 1, 1.0);
        Self {
            front: Front::Terminal,
            source: String::new(),
            feed: Feed::Unknown,
            endings: Endings::OFFICIAL,
            excuse: None,
            official_size: official.map(|case| case.text.len()).filter(|&size| size > 200),
            secrets: request.secrets.clone().unwrap_or_default(),
            tally: Tally::default(),
            mailbox: Rc::default(),
            skips_assertions: false,
            reader: Reader::new(request.entry, request.regex.clone(), request.part),
            seeds: Rng::new(request.seed),
            pending: FastMap::default(),
            endings_tries: ENDINGS_TRIES,
            has_answer: typical.map_or([false; 2], |case| case.answers.map(|it| it.is_some())),
            request,
            observer,
        }
    }

    /// Takes note of an input that was found with the program. One that it opens is tried first.
    pub fn add_input(&mut self, found: Case) {
        let Request { inputs, look_for_input, secrets, .. } = &mut self.request;
        if secrets.is_some() {
            self.secrets.add(&found);
        }
        if *look_for_input && found.is_own() {
            inputs.retain(|case| case.text != found.text);
            inputs.insert(0, found);
        } else if *look_for_input && inputs.iter().all(|case| case.text != found.text) {
            inputs.push(found);
        }
    }

    /// Makes the last remarks.
    pub(super) fn finish(mut self, finding: Finding) -> Conclusion {
        if let Some(excuse) = self.excuse.filter(|_| self.tally.agreed == 0) {
            self.remark(excuse);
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
        let reads_input = self.reads_input();
        let Self { tally, feed, secrets, has_answer, front, request, .. } = self;
        // A year's last day has no second part to check.
        let part = part.or((has_answer == [true, false]).then_some(Part::One));
        let Request { part: asked_part, seed, .. } = request;
        let subject = "The program".to_owned();
        Conclusion {
            finding,
            tally,
            feed,
            part,
            secrets,
            subject,
            front,
            asked_part,
            seed,
            reads_input,
        }
    }

    /// Whether the program is known to read its input.
    pub(super) fn reads_input(&self) -> bool {
        self.feed != Feed::Unknown || self.mailbox.was_read.get()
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
    pub(super) fn learn(&mut self, case: &Case, run: &Finished) {
        if run.ended_well() {
            self.reader.learn(output(case, run));
        }
    }

    /// Every value that a run printed.
    pub(super) fn values(&self, case: &Case, run: &Finished) -> Vec<String> {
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
    pub(super) fn can_judge(&self, case: &Case) -> bool {
        !parts(case, self.part()).is_empty()
    }

    /// Whether the program's source has this word in it.
    pub(super) fn source_mentions(&self, word: &str) -> bool {
        whole_words(&self.source, word).next().is_some()
    }

    /// The time since some fixed moment.
    pub(super) async fn now(&self) -> Duration {
        self.mailbox.now().await
    }

    /// A case as the program is to get it.
    pub fn offer(&self, case: &Case) -> Offer {
        let input = self.endings.apply(&case.text).into_bytes();
        Offer { input, limit: self.request.limit(), skips_assertions: self.skips_assertions }
    }

    /// Runs a case, without judging it.
    pub(super) async fn execute(&self, case: &Case) -> Finished {
        self.mailbox.run(self.offer(case)).await
    }

    /// Keeps a run, so that its case need not be run again.
    pub fn remember(&mut self, case: &Case, run: Finished) {
        self.pending.insert(case.text.clone(), run);
    }

    /// How good a run is by itself: how many answers are right, and whether it ended well.
    pub fn merit(&self, case: &Case, run: &Finished) -> (usize, bool) {
        let Request { entry, regex, part, .. } = &self.request;
        let got = Reader::new(entry, regex.clone(), *part).read(output(case, run));
        let right = parts(case, *part).into_iter().filter(|&part| is_right(case, &got, part));
        (right.count(), run.ended_well())
    }

    /// Whether a run is right on every part that was asked for, going by all that has been learnt.
    pub(super) fn is_flawless(&self, case: &Case, run: &Finished) -> bool {
        self.is_right_on(self.request.part, case, run)
    }

    fn is_right_on(&self, only: Option<Part>, case: &Case, run: &Finished) -> bool {
        let got = self.reader.read(output(case, run));
        run.ended_well() && parts(case, only).into_iter().all(|part| is_right(case, &got, part))
    }

    /// Runs a case. If that goes badly, sees whether the program does better when treated otherwise.
    pub(super) async fn accommodate(&mut self, case: &Case) -> Finished {
        let mut run = match self.pending.remove(&case.text) {
            Some(run) => run,
            None => self.execute(case).await,
        };
        if run.stderr.contains("AssertionError") && !self.skips_assertions {
            run = self.try_without_assertions(case, run).await;
        }
        let may_retry = self.endings_tries > 0 && matches!(run.ending, Ending::Exited(_));
        if !may_retry || self.is_right_on(self.part(), case, &run) {
            return run;
        }
        let merit = self.merit(case, &run);
        self.endings_tries -= 1;
        let usual = self.endings;
        let may_want_crlf = usual.crlf || self.source.contains(r"\r\n");
        let others = [(false, false), (false, true), (true, true), (true, false)]
            .map(|(crlf, last)| Endings { crlf, last });
        for endings in others.into_iter().filter(|&it| it != usual && (may_want_crlf || !it.crlf)) {
            self.endings = endings;
            let other = self.execute(case).await;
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
                return other;
            }
        }
        self.endings = usual;
        run
    }

    /// A Python program that asserts its own answer can still be checked on other inputs.
    async fn try_without_assertions(&mut self, case: &Case, with: Finished) -> Finished {
        self.skips_assertions = true;
        let without = self.execute(case).await;
        let [right, before] = [&without, &with].map(|run| self.merit(case, run).0);
        if without.ended_well() && (right > before || right == parts(case, self.part()).len()) {
            self.pending.clear();
            self.remark(
                "the program is right where an assertion of its own fails, so those are skipped",
            );
            return without;
        }
        self.skips_assertions = false;
        with
    }

    /// Tries a case, and counts it.
    pub(super) async fn try_case(&mut self, case: &Case) -> Trial {
        self.tally.cases += 1;
        let origin = self.front.name(&case.origin);
        self.observer.progress(&format!("input {}: {origin}", self.tally.cases));
        let run = self.accommodate(case).await;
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
        trial
    }

    /// Runs a case, without counting it.
    pub(super) async fn run(&mut self, case: &Case, limit: Duration) -> Trial {
        let run = self.mailbox.run(Offer { limit, ..self.offer(case) }).await;
        self.assess(case, run)
    }

    /// Runs a case that is saved as these bytes.
    pub(super) async fn run_bytes(&mut self, case: &Case, bytes: &[u8]) -> Trial {
        let run = self.mailbox.run(Offer { input: bytes.to_vec(), ..self.offer(case) }).await;
        self.assess(case, run)
    }

    fn is_cut_short(&self, case: &Case, got: &[Got; 2]) -> bool {
        self.request.part.is_none() && case.answers[1].is_some() && got[1] == Got::Nothing
    }

    /// Compares a run's answers with ours.
    pub(super) fn assess(&mut self, case: &Case, run: Finished) -> Trial {
        let got = self.reader.read(output(case, &run));
        let wrong = parts(case, self.part()).into_iter().filter(|&it| !is_right(case, &got, it));
        let faults = wrong.map(|part| match &got[part.index()] {
            Got::Answer(got) => Fault::Wrong { part, got: got.clone() },
            Got::Unclear => Fault::Unclear(part),
            Got::Nothing => Fault::Missing(part),
        });
        let first = faults.min_by_key(|fault| !matches!(fault, Fault::Wrong { .. }));
        let fault = match (&run.ending, first) {
            (Ending::TimedOut(_), _) => Some(Fault::TimedOut),
            (Ending::Flooded, _) => Some(Fault::Flooded),
            (Ending::Exited(status), first) if status.is_success() => first,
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
