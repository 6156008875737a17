//! Guesses, and what earlier ones say about the next.

use std::cmp::Ordering;
use std::time::Duration;

use common::Part;

/// What came of sending an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It is the answer.
    Right,
    /// It is not, with no hint.
    Wrong,
    /// The answer is lower.
    TooHigh,
    /// The answer is higher.
    TooLow,
    /// It is wrong for this account, but right for another.
    OtherAccount,
    /// Not judged: it came during a penalty wait.
    TooSoon,
    /// Not judged: the part is solved already, or still locked.
    WrongLevel,
    /// Not judged: the site was not reached, or turned the request away.
    NotJudged,
    /// It may have been judged, but the reply was lost or not understood.
    Unknown,
}

const WORDS: [(Verdict, &str); 9] = [
    (Verdict::Right, "right"),
    (Verdict::Wrong, "wrong"),
    (Verdict::TooHigh, "too-high"),
    (Verdict::TooLow, "too-low"),
    (Verdict::OtherAccount, "other-account"),
    (Verdict::TooSoon, "too-soon"),
    (Verdict::WrongLevel, "wrong-level"),
    (Verdict::NotJudged, "not-judged"),
    (Verdict::Unknown, "unknown"),
];

impl Verdict {
    /// The word that stands for it in a history.
    pub fn word(self) -> &'static str {
        WORDS.iter().find(|(verdict, _)| *verdict == self).map_or("unknown", |(_, word)| word)
    }

    /// What it says of an answer, to follow "was".
    pub fn meaning(self) -> &'static str {
        match self {
            Self::TooHigh => "too high",
            Self::TooLow => "too low",
            Self::OtherAccount => "another account's answer",
            verdict => verdict.word(),
        }
    }

    /// A word that a later version has added says nothing that this one can act on.
    pub(crate) fn from_word(word: &str) -> Self {
        WORDS.iter().find(|(_, known)| *known == word).map_or(Self::Unknown, |it| it.0)
    }

    /// Whether the site judged the answer and found it wrong.
    pub fn is_wrong(self) -> bool {
        matches!(self, Self::Wrong | Self::TooHigh | Self::TooLow | Self::OtherAccount)
    }
}

/// One submission.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Guess {
    /// The part that it was for.
    pub part: Part,
    /// The text that was sent.
    pub answer: String,
    /// What came of it.
    pub verdict: Verdict,
    /// When, in seconds since 1970.
    pub time: u64,
    /// For how many seconds from then the site takes no other answer.
    pub wait: u64,
}

/// A reason, known without asking the site, not to send an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Objection<'a> {
    /// This guess solved the part.
    Solved(&'a Guess),
    /// The same text was wrong before.
    Repeat(&'a Guess),
    /// This guess was too high or too low, and the new one is no better.
    OutOfBounds(&'a Guess),
    /// A penalty has this long to run.
    Wait(Duration),
}

/// What a day's guesses have against sending `answer` at `now`, in seconds since 1970.
///
/// Leading zeros belong to some answers, so `042` is no repeat of `42`. Bounds go by value.
///
/// ```
/// use common::Part;
/// use store::{Guess, Objection, Verdict, objection};
///
/// let answer = "42".to_owned();
/// let past = [Guess { part: Part::One, answer, verdict: Verdict::TooHigh, time: 0, wait: 60 }];
/// assert_eq!(objection(&past, Part::One, "042", 60), Some(Objection::OutOfBounds(&past[0])));
/// assert_eq!(objection(&past, Part::One, "41", 60), None);
/// ```
pub fn objection<'a>(
    guesses: &'a [Guess],
    part: Part,
    answer: &str,
    now: u64,
) -> Option<Objection<'a>> {
    let solved = guesses.iter().rfind(|it| it.part == part && it.verdict == Verdict::Right);
    let rejected = rejection(guesses, part, answer).map(|guess| {
        if guess.answer == answer {
            Objection::Repeat(guess)
        } else {
            Objection::OutOfBounds(guess)
        }
    });
    // A guess from the future means that the clock has changed, and only the site knows the wait.
    let ends = guesses.iter().filter(|it| it.time <= now).map(|it| it.time.saturating_add(it.wait));
    let wait = ends.max().filter(|&end| end > now).map(|end| Duration::from_secs(end - now));

    solved.map(Objection::Solved).or(rejected).or(wait.map(Objection::Wait))
}

/// The guess that shows `answer` to be wrong: the same text, or else a bound that it is beyond.
/// There is none for an answer that the site has accepted as well.
pub fn rejection<'a>(guesses: &'a [Guess], part: Part, answer: &str) -> Option<&'a Guess> {
    let same_part = || guesses.iter().filter(|guess| guess.part == part);
    if same_part().any(|guess| guess.verdict == Verdict::Right && guess.answer == answer) {
        return None;
    }
    let is_repeat = |guess: &&Guess| guess.verdict.is_wrong() && guess.answer == answer;
    let rules_out = |guess: &&Guess| match (guess.verdict, compare(answer, &guess.answer)) {
        (Verdict::TooHigh, Some(order)) => order.is_ge(),
        (Verdict::TooLow, Some(order)) => order.is_le(),
        _ => false,
    };
    same_part().rfind(is_repeat).or_else(|| same_part().rfind(rules_out))
}

/// Compares whole numbers of any length; `None` if either is something else.
fn compare(a: &str, b: &str) -> Option<Ordering> {
    let ((a_negative, a), (b_negative, b)) = (sign_and_digits(a)?, sign_and_digits(b)?);
    let by_size = (a.len(), a).cmp(&(b.len(), b));
    Some(b_negative.cmp(&a_negative).then(if a_negative { by_size.reverse() } else { by_size }))
}

/// Whether a whole number is below zero, and its digits without leading zeros.
fn sign_and_digits(text: &str) -> Option<(bool, &str)> {
    let digits = text.strip_prefix(['-', '+']).unwrap_or(text);
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    let digits = digits.trim_start_matches('0');
    is_number.then_some((text.starts_with('-') && !digits.is_empty(), digits))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn guess(answer: &str, verdict: Verdict) -> Guess {
        Guess { part: Part::One, answer: answer.to_owned(), verdict, time: 1000, wait: 0 }
    }

    #[test]
    fn numbers_compare_by_value() {
        let huge = "9".repeat(60);
        let rising = [&format!("-{huge}"), "-10", "-9", "-0", "+1", "009", "10", &huge];
        for (i, a) in rising.iter().enumerate() {
            for (j, b) in rising.iter().enumerate() {
                assert_eq!(compare(a, b), Some(i.cmp(&j)), "{a} and {b}");
            }
        }
        assert_eq!(compare("-0", "00"), Some(Ordering::Equal));
        for other in ["", "-", "1,2", "1e3", "4.0", "ab"] {
            assert_eq!(compare(other, "1"), None, "{other}");
        }
    }

    #[test]
    fn bounds_hold_for_their_own_part_and_for_numbers_only() {
        let past = [guess("10", Verdict::TooLow), guess("100", Verdict::TooHigh)];
        let against = |part, answer| objection(&past, part, answer, 2000);
        assert_eq!(against(Part::One, "10"), Some(Objection::Repeat(&past[0])));
        assert_eq!(against(Part::One, "-50"), Some(Objection::OutOfBounds(&past[0])));
        assert_eq!(against(Part::One, "0100"), Some(Objection::OutOfBounds(&past[1])));
        for (part, answer) in [(Part::One, "11"), (Part::One, "abc"), (Part::Two, "100")] {
            assert_eq!(against(part, answer), None, "{answer}");
        }
    }

    #[test]
    fn only_a_judged_answer_can_be_a_repeat() {
        for (verdict, word) in WORDS {
            let judged = ["right", "wrong", "too-high", "too-low", "other-account"].contains(&word);
            let past = [guess("7", verdict)];
            assert_eq!(objection(&past, Part::One, "7", 2000).is_some(), judged, "{word}");
        }
        assert_eq!(objection(&[guess("7", Verdict::Wrong)], Part::One, "07", 2000), None);
    }

    #[test]
    fn an_answer_that_was_accepted_in_the_end_is_not_rejected() {
        let past = [guess("7", Verdict::TooHigh), guess("7", Verdict::Right)];
        assert_eq!(rejection(&past, Part::One, "7"), None);
        assert_eq!(rejection(&past, Part::One, "8"), Some(&past[0]));
    }

    #[test]
    fn a_wait_covers_both_parts_until_it_ends() {
        let past = [Guess { wait: 60, ..guess("7", Verdict::Wrong) }];
        let at = |now| objection(&past, Part::Two, "8", now);
        assert_eq!(at(1000), Some(Objection::Wait(Duration::from_mins(1))));
        assert_eq!(at(1059), Some(Objection::Wait(Duration::from_secs(1))));
        assert_eq!([at(1060), at(5)], [None, None]);
    }
}
