//! What is to be checked, and who is told of the progress.

use std::fmt;
use std::path::PathBuf;
use std::rc::Rc;
use std::time::Duration;

use common::{Entry, Part};
use regex::Regex;

use crate::case::{Case, Secrets};
use crate::process::Finished;

/// The default time-out is at least this, as is the time for triage and for shrinking.
pub const LEAST_PATIENCE: Duration = Duration::from_secs(5);

/// A program, and how to check it.
pub struct Request {
    /// The solution that is taken to be right.
    pub entry: &'static Entry,
    /// The program and its arguments, in which `{}` stands for the input's path.
    pub command: Vec<String>,
    /// The user's inputs, the most important first.
    pub inputs: Vec<Case>,
    /// Whether the program's own input file is tried as well.
    pub look_for_input: bool,
    /// The only part to check. Without it, the program shows which it solves.
    pub part: Option<Part>,
    /// The file that the program opens. Without it, that is found out.
    pub file: Option<PathBuf>,
    /// Where the answers are in the output.
    pub regex: Option<Regex>,
    /// Rewrites each run's output, for a program whose format is known.
    pub translate: Option<fn(&mut Finished)>,
    /// Decides which inputs are generated.
    pub seed: u64,
    /// How long to search.
    pub seconds: Duration,
    /// How long one run may take, if not the [patience](Self::patience).
    pub timeout: Option<Duration>,
    /// The answers to keep back, if any are to be. Those to the program's own file join them.
    pub secrets: Option<Secrets>,
    /// The user's session tokens.
    pub tokens: Tokens,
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

/// The user's session tokens, which the program is not given and the report does not show.
#[derive(Clone)]
pub struct Tokens {
    /// The variables in which tools look for one.
    pub variables: &'static [&'static str],
    /// The files that hold one.
    pub files: Vec<PathBuf>,
    /// Blanks them out of a text.
    pub blank: Rc<dyn Fn(&str) -> String>,
}

impl Tokens {
    /// The text with no token in it.
    pub fn hide(&self, text: &str) -> String {
        (self.blank)(text)
    }
}

impl fmt::Debug for Tokens {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Tokens").field("files", &self.files).finish_non_exhaustive()
    }
}

/// Is told what happens while it happens.
pub trait Observer {
    /// What is being done now.
    fn progress(&self, doing: &str);
    /// Something that the user should know.
    fn remark(&self, text: &str);
}
