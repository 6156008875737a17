//! What is to be checked, and who is told of the progress.

use std::time::Duration;

use common::{Entry, Part};
use regex::Regex;

use crate::case::{Case, Secrets};

/// The default time-out is at least this, as is the time for triage and for shrinking.
const LEAST_PATIENCE: Duration = Duration::from_secs(5);

/// How to check a program.
pub struct Request {
    /// The solution that is taken to be right.
    pub entry: &'static Entry,
    /// The user's inputs, the most important first.
    pub inputs: Vec<Case>,
    /// Whether the program's own input file is tried as well.
    pub look_for_input: bool,
    /// The only part to check. Without it, the program shows which it solves.
    pub part: Option<Part>,
    /// Where the answers are in the output.
    pub regex: Option<Regex>,
    /// Decides which inputs are generated.
    pub seed: u64,
    /// How long to search.
    pub seconds: Duration,
    /// How long one run may take, if not the [patience](Self::patience).
    pub timeout: Option<Duration>,
    /// The answers to keep back, if any are to be. Those to the program's own file join them.
    pub secrets: Option<Secrets>,
    /// Whether to leave out what official inputs promise, which can be the key to the puzzle.
    pub hides_promises: bool,
}

impl Request {
    /// How long each step after the search may take.
    pub fn patience(&self) -> Duration {
        self.seconds.max(LEAST_PATIENCE)
    }

    /// How long one run may take.
    pub fn limit(&self) -> Duration {
        self.timeout.unwrap_or(self.patience())
    }
}

/// Is told what happens while it happens.
pub trait Observer {
    /// What is being done now.
    fn progress(&self, doing: &str);
    /// Something that the user should know.
    fn remark(&self, text: &str);
}
