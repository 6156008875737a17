//! What an answer can look like, so that no guess is spent on text that cannot be one.

use anyhow::{Result, bail, ensure};
use common::{Event, Part};
use regex::Regex;

use crate::commands::december::folder::DayFolder;
use crate::terminal::is_unsafe;

/// Characters in the longest answer that is sent.
const LONGEST: usize = 500;

/// What programs print when they have no answer.
const NOTHING: &str =
    "none null nil nan inf -inf infinity -infinity undefined true false todo error";

/// The last year whose answers are all known to us, though not all of its days are built in.
const LAST_KNOWN: Event = Event::Year(2025);
/// The days up to then that are not built in, and whose answers are coordinates such as `235,146`.
const COORDINATES: [(Event, u8); 2] = [(Event::Year(2018), 11), (Event::Year(2018), 13)];

/// The kind of answer that a part has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Number,
    /// Numbers or words with commas between them.
    List,
    Capitals,
    /// Anything but a list of numbers.
    Other,
    Unknown,
}

impl Form {
    /// The form of a part's answers, going by that of our sample.
    pub fn of(folder: &DayFolder, part: Part) -> Self {
        let id = folder.id;
        match folder
            .solutions
            .facts(id.event, id.day)
            .and_then(|it| it.sample_answers[part.index()])
        {
            Some(answer) => Self::like(answer),
            None if COORDINATES.contains(&(id.event, id.day)) => Self::List,
            None if id.event <= LAST_KNOWN => Self::Other,
            None => Self::Unknown,
        }
    }

    fn like(answer: &str) -> Self {
        let forms = [Self::Number, Self::List, Self::Capitals];
        forms.into_iter().find(|form| form.fits(answer)).unwrap_or(Self::Other)
    }

    fn fits(self, answer: &str) -> bool {
        match self {
            Self::Number => is_match(r"-?[0-9]+", answer),
            Self::List => is_match(r"[0-9a-z]+(,[0-9a-z]+)+", answer),
            Self::Capitals => is_match("[A-Z]+", answer),
            Self::Other | Self::Unknown => true,
        }
    }

    /// The text as the site wants it. `force` sends one that is not of this form.
    pub fn sendable(self, text: &str, force: bool) -> Result<String> {
        let text = text.trim();
        check_any_answer(text)?;
        let whole = whole_number(text);
        match (self, whole) {
            (Self::Unknown, Some(number)) if text.contains(',') => {
                ensure!(force, "{text} may be a number or a list; write {number}, or add --force");
            }
            (Self::Number | Self::Other | Self::Unknown, Some(number)) => return Ok(number),
            _ if force => {}
            _ if NOTHING.split(' ').any(|word| word.eq_ignore_ascii_case(text)) => {
                bail!("{text} is what a program prints when it has no answer")
            }
            _ if is_match(r"-?[0-9]*(\.[0-9]+(e[+-]?[0-9]+)?|e[+-][0-9]+)", text) => {
                bail!("{text} is a float, and may have been rounded; answers are whole numbers")
            }
            _ if self.fits(text) => {}
            (Self::Number, _) => bail!("this part's answer is a whole number, and {text} is not"),
            (Self::List, _) => bail!("this part's answer is a list such as 6,1, and {text} is not"),
            _ => bail!("this part's answer is in capital letters, and {text} is not"),
        }
        Ok(text.to_owned())
    }
}

/// Refuses what is no answer to any puzzle.
fn check_any_answer(text: &str) -> Result<()> {
    ensure!(!text.is_empty(), "the answer is empty");
    let is_plain = !text.contains(['\n', '\t']) && !text.contains(is_unsafe);
    ensure!(is_plain, "an answer is one plain line");
    ensure!(text.chars().count() <= LONGEST, "the answer is longer than {LONGEST} characters");
    ensure!(
        !text.contains(['/', '\\']) && !is_match(r".+\.[A-Za-z]+[0-9]?", text),
        "that is a path, not an answer; to send what a program prints, pipe it to `submit DAY PART -`"
    );
    ensure!(
        !text.contains(|c: char| c.is_whitespace() || ":()[]'\"".contains(c)),
        "give the answer alone, with no label, spaces, brackets or quotes"
    );
    Ok(())
}

/// The digits of a number that may be written `2105.0`, `1,521` or `77n`. Leading zeros stay.
fn whole_number(text: &str) -> Option<String> {
    let is_number = is_match(r"-?([0-9]+|[1-9][0-9]{0,2}([,_][0-9]{3})+)(\.0+|n|L)?", text);
    let whole = text.split(['.', 'n', 'L']).next().filter(|_| is_number)?;
    Some(whole.replace([',', '_'], ""))
}

fn is_match(pattern: &str, text: &str) -> bool {
    Regex::new(&format!("^(?:{pattern})$")).expect("a valid pattern").is_match(text)
}

#[cfg(test)]
mod tests {
    use super::Form::{Capitals, List, Number, Other, Unknown};
    use super::*;

    #[test]
    fn numbers_lose_their_dress_and_lists_keep_their_commas() {
        for (form, given, sent) in [
            (Number, "2105.0", "2105"),
            (Number, " 1,521\n", "1521"),
            (Number, "-1_000_000", "-1000000"),
            (Number, "77n", "77"),
            (Other, "0110", "0110"),
            (Other, "2=-1", "2=-1"),
            (Other, "18e47a30", "18e47a30"),
            (Other, "1,521", "1521"),
            (List, "1,521", "1,521"),
            (List, "co,de", "co,de"),
            (Unknown, "6,1", "6,1"),
            (Unknown, "12.00", "12"),
            (Capitals, "CMZ", "CMZ"),
        ] {
            assert_eq!(form.sendable(given, false).unwrap(), sent);
        }
    }

    #[test]
    fn a_doubtful_answer_needs_force_and_an_impossible_one_is_never_sent() {
        for (form, given) in [
            (Unknown, "None"),
            (Unknown, "1,521"),
            (Other, "1.5e+20"),
            (Other, "2105.5"),
            (Number, "make"),
            (Number, "15,21"),
            (List, "61"),
            (Capitals, "cmz"),
        ] {
            assert!(form.sendable(given, false).is_err(), "{given}");
            assert_eq!(form.sendable(given, true).unwrap(), given);
        }
        for given in ["Part 1: 250", "./solve", "solve.py", r"bin\solve", "(6,1)", "6, 1", "'CMZ'"]
        {
            assert!(Unknown.sendable(given, true).is_err(), "{given}");
        }
    }

    #[test]
    fn an_answer_shows_its_form() {
        let forms = ["-7", "4,6,3", "CMZ", "2=-1"].map(Form::like);
        assert_eq!(forms, [Number, List, Capitals, Other]);
    }
}
