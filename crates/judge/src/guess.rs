//! Judging an answer alone: how it compares with ours, and which slip would give it.

use std::cmp::Ordering;
use std::fmt;
use std::str::FromStr;

use anyhow::{Result, bail};
use common::{Answer, Entry, Part, Settings, Solver};

use crate::output::{other_part, spelled_like};
use crate::{Input, guard};

/// How an answer compares with the right one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It is the right one.
    Right,
    /// It is a larger number.
    TooHigh,
    /// It is a smaller number.
    TooLow,
    /// It differs, and one of the two is no number.
    Wrong,
}

impl Verdict {
    /// Compares a guess with the right answer.
    pub fn of(guess: &str, right: &Answer) -> Self {
        match order(guess, right) {
            _ if is_same(guess, right) => Self::Right,
            Some(Ordering::Greater) => Self::TooHigh,
            Some(Ordering::Less) => Self::TooLow,
            _ => Self::Wrong,
        }
    }

    /// The verdict as one word, such as `too-high`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Right => "right",
            Self::TooHigh => "too-high",
            Self::TooLow => "too-low",
            Self::Wrong => "wrong",
        }
    }
}

/// A sentence, with no full stop.
impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Right => "That is the right answer",
            Self::TooHigh => "That is too high",
            Self::TooLow => "That is too low",
            Self::Wrong => "That is not the right answer",
        })
    }
}

/// Somebody's answer to one part, and the input that it is for.
#[derive(Clone, Copy)]
pub struct Guess<'a> {
    /// The solution that is taken to be right.
    pub entry: &'a Entry,
    /// The input's tidy text.
    pub text: &'a str,
    /// The settings that go with the input.
    pub settings: &'a Settings,
    /// The input, parsed.
    pub solver: &'a dyn Solver,
    /// The part that was answered.
    pub part: Part,
    /// The answer.
    pub answer: &'a str,
}

impl<'a> Guess<'a> {
    /// An answer to an input.
    pub fn about(input: &'a Input, part: Part, answer: &'a str) -> Self {
        let Input { entry, text, solver, constants, .. } = input;
        let settings = &constants.settings;
        Self { entry, text: text.as_str(), settings, solver: &**solver, part, answer }
    }

    /// Compares the answer with ours. It is an error if we have none.
    pub fn verdict(&self) -> Result<Verdict> {
        let right = guard(|| self.solver.solve(self.part))?;
        if let Answer::Unsolved | Answer::NoSuchPart = right {
            bail!("{right}");
        }
        Ok(Verdict::of(self.answer, &right))
    }

    /// A sentence for each known slip that gives this wrong answer. None says what the right one is.
    pub fn hints(&self) -> Vec<String> {
        let Ok(right) = guard(|| self.solver.solve(self.part)) else { return Vec::new() };
        if self.is(&right) {
            return Vec::new();
        }
        let mut hints = self.mix_ups();
        let classic = self.classic_mistakes().into_iter().map(|(_, when)| when);
        let causes = classic.chain(self.arithmetic(&right)).map(str::to_owned);
        let mut causes: Vec<_> =
            causes.chain(self.wrong_constants()).chain(self.misread_input()).collect();
        if hints.is_empty() && causes.is_empty() {
            let loose = self.wrong_choice(&right).or_else(|| self.last_step(&right));
            causes.extend(loose.map(str::to_owned));
        }
        hints.extend(causes.iter().map(|cause| format!("That is what you get if {cause}.")));
        hints
    }

    /// The day's classic mistakes that give this answer, each after its place in the day's list.
    pub(crate) fn classic_mistakes(&self) -> Vec<(usize, &'static str)> {
        let gives_guess =
            |index| guard(|| self.solver.mistaken(index)).is_ok_and(|it| self.is(&it));
        let mut found: Vec<(usize, &str)> = Vec::new();
        for (index, (part, when)) in self.solver.mistakes().into_iter().enumerate() {
            // A mistake with several forms is listed once for each.
            if part == self.part && found.iter().all(|it| it.1 != when) && gives_guess(index) {
                found.push((index, when));
            }
        }
        found
    }

    pub(crate) fn is(&self, answer: &Answer) -> bool {
        is_same(self.answer, answer)
    }

    /// The answers to other questions.
    fn mix_ups(&self) -> Vec<String> {
        let mut hints = Vec::new();
        let other = other_part(self.part);
        if guard(|| self.solver.solve(other)).is_ok_and(|answer| self.is(&answer)) {
            hints.push(format!("That is the answer to part {other}."));
        }
        let mut examples = self.entry.examples.iter();
        if examples.any(|it| it.answer(self.part) == Some(self.answer.trim())) {
            hints.push("That is the example's answer, so the example may be what was read.".into());
        }
        hints
    }

    /// The answer as a number, however its digits are grouped.
    pub(crate) fn number<T: FromStr>(&self) -> Option<T> {
        digits(self.answer).as_deref().unwrap_or(self.answer).trim().parse().ok()
    }
}

/// Whether a guess is this answer. A number may be written `4,512` or `4512.0`.
fn is_same(guess: &str, answer: &Answer) -> bool {
    match answer {
        Answer::Text(text) => text.trim() == guess.trim(),
        Answer::Unsolved | Answer::NoSuchPart => false,
        number => spelled_like(guess.trim(), &number.to_string()) == number.to_string(),
    }
}

/// A guess as digits, with any minus sign, if it is a whole number.
fn digits(guess: &str) -> Option<String> {
    let guess = guess.trim();
    whole_number(&guess.strip_suffix(".0").unwrap_or(guess).replace([',', '_'], ""))
}

/// How a guess compares with the right answer, if both are numbers.
fn order(guess: &str, right: &Answer) -> Option<Ordering> {
    // Shorter text is no number even if it is all digits: it may be in another base.
    if matches!(right, Answer::Text(text) if text.len() < u128::MAX.to_string().len()) {
        return None;
    }
    let right = whole_number(&right.to_string())?;
    let Some(guess) = digits(guess) else {
        return guess.trim().parse::<f64>().ok()?.partial_cmp(&right.parse().ok()?);
    };
    let by_size = (guess.len(), &guess).cmp(&(right.len(), &right));
    Some(match (guess.starts_with('-'), right.starts_with('-')) {
        (false, false) => by_size,
        (true, true) => by_size.reverse(),
        (negative, other) => other.cmp(&negative),
    })
}

/// The text with no leading zeros, if it is a whole number.
fn whole_number(text: &str) -> Option<String> {
    let (sign, digits) = text.strip_prefix('-').map_or(("", text), |digits| ("-", digits));
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| match digits.trim_start_matches('0') {
        "" => "0".to_owned(),
        digits => format!("{sign}{digits}"),
    })
}
