//! Checking a method that cannot be run, such as a spreadsheet, by asking what it gives on a few
//! small inputs.
//!
//! The examples come first, and then inputs on which the day's classic mistakes show. After a wrong
//! answer the questions get smaller. The module `choose` finds them.

mod choose;

use std::time::Duration;

use anyhow::{Result, ensure};
use common::text::{counted, join};
use common::{Entry, Part};

use self::choose::Chooser;
use crate::{Case, Guess, Output, Reader, Secrets, Verdict};

/// The most questions that are asked while no answer is wrong.
const MAX_QUESTIONS: usize = 6;
/// The most smaller ones that follow a wrong answer.
const MAX_SMALLER: usize = 3;

/// A check that is under way.
pub struct ByHand {
    chooser: Chooser,
    question: Option<Case>,
    /// The number of the open question, from 1.
    number: usize,
    /// The number of the last that may be asked.
    last: usize,
    /// How many answers were right.
    agreed: usize,
    fault: Option<Fault>,
}

/// The last wrong answer, whose input is the smallest.
struct Fault {
    case: Case,
    /// The number of its question.
    number: usize,
    /// The classic mistake that gives it, by its place in the day's list.
    mistake: Option<usize>,
    hints: Vec<String>,
}

/// What is said of one answer.
pub struct Mark {
    /// How it compares with ours.
    pub verdict: Verdict,
    /// Ours.
    pub expected: String,
    /// A sentence for each known slip that gives it.
    pub hints: Vec<String>,
    /// Our working, which shows the method.
    pub working: String,
}

impl ByHand {
    /// Finds the first question. None has one of the `secrets` for an answer. The `clock` gives the
    /// time since any fixed moment, and ends the search for a good question on a slow day.
    pub fn new(
        entry: &'static Entry,
        part: Part,
        secrets: Secrets,
        seed: u64,
        clock: Box<dyn Fn() -> Duration>,
    ) -> Result<Self> {
        let mut chooser = Chooser::new(entry, part, secrets, seed, clock);
        let question = chooser.fresh();
        ensure!(question.is_some(), "there is no input to ask about for part {part}");
        let last = MAX_QUESTIONS;
        Ok(Self { chooser, question, number: 1, last, agreed: 0, fault: None })
    }

    /// The open question and its number, unless the check is over.
    pub fn question(&self) -> Option<(usize, &Case)> {
        Some((self.number, self.question.as_ref()?))
    }

    /// Whether an answer that begins with this line is a board or a drawing, and so has more lines.
    pub fn goes_on(&self, first_line: &str) -> bool {
        let is_board = self.question.as_ref().is_some_and(|it| self.expected(it).contains('\n'));
        is_board || first_line.contains(['#', '█'])
    }

    /// Judges the answer to the open question, if there is one, and moves on.
    pub fn answer(&mut self, answer: &str) -> Option<Mark> {
        let case = self.question.take()?;
        let expected = self.expected(&case).to_owned();
        let answer = self.read(&case, answer);
        let guess = Guess::about(&case.input, self.chooser.part, &answer);
        let verdict = guess.verdict().ok()?;
        let working = self.chooser.secrets.redact(&case.input.working(&[self.chooser.part]));
        let mut hints = Vec::new();
        if verdict == Verdict::Right {
            self.agreed += 1;
            self.chooser.rule_out_mistakes(&case);
            // The question was chosen to show that mistake, so it is not the one.
            if let Some(fault) = self.fault.as_mut().filter(|fault| fault.mistake.is_some()) {
                fault.mistake = None;
                fault.hints.clear();
            }
        } else {
            hints = self.narrow(guess.hints());
            let mistake = guess.classic_mistakes().first().map(|&(index, _)| index);
            if self.fault.is_none() {
                self.last = self.number + MAX_SMALLER;
            }
            self.fault = Some(Fault { case, number: self.number, mistake, hints: hints.clone() });
        }
        self.skip();
        Some(Mark { verdict, expected, hints, working })
    }

    /// Moves on to the next question.
    pub fn skip(&mut self) {
        self.number += 1;
        self.question = match &self.fault {
            _ if self.number > self.last => None,
            Some(fault) => self.chooser.smaller(&fault.case, fault.mistake),
            None => self.chooser.fresh(),
        };
    }

    /// Whether an answer has been wrong.
    pub fn has_fault(&self) -> bool {
        self.fault.is_some()
    }

    /// Whether there have been answers, and all were right.
    pub fn agrees(&self) -> bool {
        self.agreed > 0 && !self.has_fault()
    }

    /// What the answers so far come to.
    pub fn summary(&self) -> String {
        let part = self.chooser.part;
        match &self.fault {
            Some(Fault { number, hints, .. }) => {
                let verdict = format!(
                    "Your method gets part {part} wrong. Input {number} is the smallest that showed it."
                );
                join([&verdict].into_iter().chain(hints), " ")
            }
            None if self.agreed == 0 => "Nothing was answered, so nothing was checked.".to_owned(),
            None => format!(
                "Your method agrees about part {part} on {}. If your own answer is still wrong, look \
                 at what only a large input shows: numbers that overflow or are rounded, and rows \
                 that are left out.",
                counted(self.agreed, "small input")
            ),
        }
    }

    fn expected<'a>(&self, case: &'a Case) -> &'a str {
        case.answers[self.chooser.part.index()].as_deref().unwrap_or_default()
    }

    /// An answer of several lines is read like a program's output, so a drawing may use any ink.
    fn read(&self, case: &Case, answer: &str) -> String {
        if !answer.trim().contains('\n') {
            return answer.to_owned();
        }
        let output = Output { input: &case.text, expected: &case.answers, text: answer };
        let got = Reader::new(self.chooser.entry, None, Some(self.chooser.part)).read(output);
        let is_drawn = self.goes_on(answer);
        got[self.chooser.part.index()].answer().filter(|_| is_drawn).unwrap_or(answer).to_owned()
    }

    /// On a tiny input many slips give the same answer, so those that fit the last one too come first.
    fn narrow(&self, hints: Vec<String>) -> Vec<String> {
        let earlier = self.fault.iter().flat_map(|fault| &fault.hints);
        let fitting: Vec<_> = earlier.filter(|hint| hints.contains(hint)).cloned().collect();
        if fitting.is_empty() { hints } else { fitting }
    }
}
