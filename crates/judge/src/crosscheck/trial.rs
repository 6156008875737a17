//! One run of the program on one case, and what went wrong in it.

use common::Part;

use super::run::{Ending, Finished, MAX_OUTPUT_MIB};
use crate::case::Case;
use crate::guess::Guess;

/// What went wrong in one run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// An answer differs from ours.
    Wrong {
        /// The first part whose answer does.
        part: Part,
        /// The program's answer.
        got: String,
    },
    /// The output holds nothing that could be this part's answer.
    Missing(Part),
    /// It holds several things that could be, and nothing tells which is meant.
    Unclear(Part),
    /// The program ended with an error.
    Crashed,
    /// It did not end in time.
    TimedOut,
    /// It printed without end.
    Flooded,
}

/// The program's run on one case.
#[derive(Clone)]
pub struct Trial {
    /// The input.
    pub case: Case,
    /// What the run left behind.
    pub run: Finished,
    /// The answers that it gave.
    pub got: [Option<String>; 2],
    /// What went wrong, if anything did.
    pub fault: Option<Fault>,
}

impl Trial {
    /// Whether nothing went wrong.
    pub fn agrees(&self) -> bool {
        self.fault.is_none()
    }

    /// Whether it ran to its end and gave its answers, right or wrong.
    pub fn answered(&self) -> bool {
        matches!(self.fault, None | Some(Fault::Wrong { .. }))
    }

    /// What the program did, to follow "the program".
    pub fn what_happened(&self) -> String {
        match (&self.fault, &self.run.ending) {
            (_, Ending::TimedOut(limit)) => format!("timed out after {} s", limit.as_secs_f64()),
            (_, Ending::Flooded) => format!("printed endless output (over {MAX_OUTPUT_MIB} MiB)"),
            (Some(Fault::Wrong { part, .. }), _) => format!("gets part {part} wrong"),
            (Some(Fault::Missing(part)), _) => format!("printed no answer to part {part}"),
            (Some(Fault::Unclear(part)), _) => format!("printed no clear answer to part {part}"),
            (Some(_), Ending::Exited(status)) => format!("crashed ({})", status.words),
            (None, _) => "agrees".to_owned(),
        }
    }

    /// The known slips that give its wrong answer.
    pub(crate) fn hints(&self) -> Vec<String> {
        let Some(Fault::Wrong { part, got }) = &self.fault else { return Vec::new() };
        Guess::about(&self.case.input, *part, got).hints()
    }

    /// The first of the day's classic mistakes that gives its wrong answer: the part, and the
    /// mistake's place in the day's list.
    pub fn classic_mistake(&self) -> Option<(Part, usize)> {
        let Some(Fault::Wrong { part, got }) = &self.fault else { return None };
        let &(index, _) = Guess::about(&self.case.input, *part, got).classic_mistakes().first()?;
        Some((*part, index))
    }

    /// Whether it went wrong as `other` did: in the same part, or with the same kind of crash.
    pub(crate) fn fails_like(&self, other: &Self) -> bool {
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
