//! One run of a program: what it is given, and what it leaves behind.

use std::time::Duration;

/// More output than this counts as endless.
pub const MAX_OUTPUT_MIB: u64 = 32;

/// An input to run the program on.
#[derive(Clone, Debug)]
pub struct Offer {
    /// The bytes of the input file.
    pub input: Vec<u8>,
    /// How long the run may take.
    pub limit: Duration,
    /// Whether Python is to skip `assert` statements.
    pub skips_assertions: bool,
}

/// How an input's lines end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Endings {
    /// Whether they end in CRLF, and not LF.
    pub crlf: bool,
    /// Whether the last line has an ending too.
    pub last: bool,
}

impl Endings {
    /// As the site serves them.
    pub const OFFICIAL: Self = Self { crlf: false, last: true };

    /// As in this file.
    pub fn of(bytes: &[u8]) -> Self {
        Self { crlf: bytes.windows(2).any(|pair| pair == b"\r\n"), last: bytes.ends_with(b"\n") }
    }

    /// An official input, with these endings.
    pub fn apply(self, text: &str) -> String {
        let text = text.strip_suffix('\n').filter(|_| !self.last).unwrap_or(text);
        text.replace('\n', if self.crlf { "\r\n" } else { "\n" })
    }
}

/// How a program that ended by itself says that it went.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Status {
    /// Its exit code, unless a signal ended it.
    pub code: Option<i32>,
    /// The same in words, such as `exit status: 3`.
    pub words: String,
}

impl Status {
    pub(crate) fn is_success(&self) -> bool {
        self.code == Some(0)
    }
}

/// How a run ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    /// By itself.
    Exited(Status),
    /// It was stopped after this long.
    TimedOut(Duration),
    /// It was stopped for printing too much.
    Flooded,
}

/// What a run left behind.
#[derive(Clone, Debug)]
pub struct Finished {
    /// How it ended.
    pub ending: Ending,
    /// Its standard output.
    pub stdout: String,
    /// The end of standard error.
    pub stderr: String,
    /// How long it took.
    pub time: Duration,
}

impl Finished {
    /// A run that printed this and succeeded.
    pub fn printing(stdout: String, time: Duration) -> Self {
        let ending = Ending::Exited(Status { code: Some(0), words: "success".to_owned() });
        Self { ending, stdout, stderr: String::new(), time }
    }

    /// Where its answers are: standard output, unless it succeeded with nothing there.
    pub fn output(&self) -> &str {
        let succeeded = matches!(&self.ending, Ending::Exited(status) if status.is_success());
        if succeeded && self.stdout.trim().is_empty() { &self.stderr } else { &self.stdout }
    }

    /// Whether its [output](Self::output) is blank.
    pub fn is_silent(&self) -> bool {
        self.output().trim().is_empty()
    }

    /// Whether it ran to its end. A C program's `main` may return anything, so a failing status
    /// counts only with a complaint, or with no output.
    pub fn ended_well(&self) -> bool {
        let Ending::Exited(status) = &self.ending else { return false };
        // Shells give 128 and more for a signal, and Windows a negative status for a crash.
        let is_plain = status.code.is_some_and(|code| (0..128).contains(&code));
        status.is_success() || (is_plain && self.stderr.is_empty() && !self.stdout.is_empty())
    }

    /// Whether it exited with status 1, which says that it gave up even if nothing else does.
    pub fn gave_up(&self) -> bool {
        matches!(&self.ending, Ending::Exited(status) if status.code == Some(1))
    }

    /// Whether it complains of an assertion, or of a test of its own.
    pub fn failed_an_assertion(&self) -> bool {
        let complaint = self.stderr.to_lowercase();
        ["assert", "failed test", "test failed"].iter().any(|words| complaint.contains(words))
    }
}
