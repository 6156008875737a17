//! What a crosscheck comes to.

use std::path::PathBuf;
use std::time::Duration;

use common::Part;

use super::front::Front;
use super::trial::{Fault, Trial};
use crate::case::Secrets;

/// Agreement on fewer inputs than this says little.
const THIN: usize = 10;

/// Everything that was found out.
pub struct Conclusion {
    /// The verdict.
    pub finding: Finding,
    /// What it rests on.
    pub tally: Tally,
    /// How the program takes its input.
    pub feed: Feed,
    /// The only part that was checked, if it was not both.
    pub part: Option<Part>,
    /// The answers that may not be shown.
    pub secrets: Secrets,
    /// What the verdict calls the program, at the start of a sentence.
    pub subject: String,
    pub(super) front: Front,
    /// The part that the user asked for.
    pub(super) asked_part: Option<Part>,
    pub(super) seed: u64,
    /// Whether the program was seen to read its input.
    pub(super) reads_input: bool,
}

/// How a program takes its input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Feed {
    /// On standard input.
    Stdin,
    /// From a path among its arguments.
    Argument,
    /// From this file, as seen from the working directory.
    File(PathBuf),
    /// It was not seen to read anything.
    Unknown,
}

/// What the search came to.
pub enum Finding {
    /// No fault counted.
    Agrees,
    /// One did.
    Fault(Box<Failure>),
    /// The answers cannot be found in its output, or cannot be told from other values.
    Unreadable(Box<Trial>),
    /// Different inputs get the same answers.
    IgnoresInput,
}

impl Finding {
    /// What a trial comes to if its fault counts.
    pub(crate) fn fault(trial: Trial) -> Self {
        if let Some(Fault::Unclear(_)) = trial.fault {
            return Self::Unreadable(Box::new(trial));
        }
        Self::Fault(Box::new(Failure::of(trial)))
    }
}

/// A fault that counts.
pub struct Failure {
    /// The smallest input that shows it.
    pub trial: Trial,
    /// The input that this was shrunk from.
    pub first: Trial,
    /// The known slips that give the program's answer on both of those.
    pub hints: Vec<String>,
    /// Whether it shows on inputs like the user's.
    pub official_size: OfficialSize,
    /// Whether it is a time-out of a program that was right on every input that it finished, all of
    /// them smaller than real ones.
    pub is_too_slow: bool,
    /// Whether shrinking was stopped by the clock, with candidates left to try.
    pub ran_out_of_time: bool,
}

impl Failure {
    /// A fault of which nothing more is known yet.
    pub(crate) fn of(trial: Trial) -> Self {
        Self {
            first: trial.clone(),
            trial,
            hints: Vec::new(),
            official_size: OfficialSize::Untried,
            is_too_slow: false,
            ran_out_of_time: false,
        }
    }
}

/// Whether a fault shows on inputs of the official size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OfficialSize {
    /// It does.
    Shows,
    /// It did not on this many.
    Absent(usize),
    /// There was no such input, or no time for one.
    Untried,
}

/// What the trials have shown so far.
#[derive(Debug, Default)]
#[expect(clippy::struct_excessive_bools, reason = "they are separate facts, not states")]
pub struct Tally {
    /// How many cases have been tried.
    pub cases: usize,
    /// How many of them the program got right.
    pub agreed: usize,
    /// The size in bytes of the largest of those.
    pub largest: usize,
    /// The longest that one of them took.
    pub slowest: Duration,
    /// Whether one of them was of the official size.
    pub solved_official: bool,
    /// Whether it has ever been right on each part.
    pub was_right: [bool; 2],
    /// The name of the user's own input, if the program got that right.
    pub right_on_own: Option<String>,
    /// Whether it fails an example of the puzzle's own that is unlike official inputs.
    pub fails_example: bool,
    /// Whether it was found to need inputs of the official size.
    pub official_size_only: bool,
    /// Whether it grew too slow as the inputs grew.
    pub merely_slow: bool,
    /// The remarks that have been made.
    pub notes: Vec<String>,
}

impl Tally {
    /// Whether so few inputs agreed that it says little.
    pub fn is_thin(&self) -> bool {
        self.agreed < THIN
    }
}
