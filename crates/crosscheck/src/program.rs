//! The user's program, and the ways of handing it an input.

use std::cell::Cell;
use std::ffi::OsString;
use std::fs::{self, File, FileTimes};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result};

use crate::case::whole_words;
use crate::environment::Environment;
use crate::process::{self, Finished};
use crate::request::Tokens;
use crate::scratch::{Scratch, is_path, resolve};

/// A larger file in the command is not searched for clues.
const SOURCE_BYTES: u64 = 4 << 20;

/// The option that tells cargo where to build, which may be anywhere.
const TARGET_OPTION: &str = "--target-dir";

/// How an input's lines end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Endings {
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

/// A command line, and the copy of the user's folders in which it runs.
#[derive(Debug)]
pub struct Program {
    pub words: Vec<String>,
    pub scratch: Scratch,
    /// The contents of the files that the command names.
    pub source: String,
    /// The user's files whose copies hold the input.
    pub files: Vec<PathBuf>,
    pub endings: Endings,
    /// Whether Python is told to skip `assert` statements.
    pub skips_assertions: bool,
    environment: Environment,
    has_run: Cell<bool>,
}

impl Program {
    pub fn new(words: &[String], tokens: &Tokens) -> Result<Self> {
        let failed = "cannot make a scratch folder";
        let scratch = Scratch::new(words, tokens.clone()).context(failed)?;
        let is_short = |file: &&PathBuf| file.metadata().is_ok_and(|it| it.len() <= SOURCE_BYTES);
        let bytes = scratch.named.iter().filter(is_short).flat_map(fs::read).collect::<Vec<_>>();
        Ok(Self {
            words: words.to_vec(),
            source: String::from_utf8_lossy(&bytes.join(&b'\n')).into_owned(),
            environment: Environment::new(&scratch, tokens).context(failed)?,
            has_run: Cell::new(false),
            scratch,
            files: Vec::new(),
            endings: Endings::OFFICIAL,
            skips_assertions: false,
        })
    }

    /// Whether an argument stands for the input's path.
    pub fn takes_path(&self) -> bool {
        self.words.iter().any(|word| word.contains("{}"))
    }

    /// Whether its source has this word in it.
    pub fn mentions(&self, word: &str) -> bool {
        whole_words(&self.source, word).next().is_some()
    }

    /// Puts these bytes in the place of a file's copy.
    pub fn replace(&self, file: &Path, bytes: &[u8]) -> Result<()> {
        let written = self.scratch.vacate(file).and_then(|copy| write_watched(&copy, bytes));
        written.with_context(|| {
            format!("cannot stand in for {}", self.scratch.relative(file).display())
        })
    }

    /// Starts to watch a file's copy as it is.
    pub fn watch(&self, file: &Path) {
        if let Ok(bytes) = fs::read(self.scratch.copy_of(file)) {
            // One that cannot be replaced is of no use anyway.
            _ = self.replace(file, &bytes);
        }
    }

    /// Whether a file's copy is known to have been read since it was replaced or watched.
    pub fn opened(&self, file: &Path) -> bool {
        was_read(&self.scratch.copy_of(file))
    }

    /// Whether the last run is known to have read the path in its arguments.
    pub fn opened_argument(&self) -> bool {
        was_read(&self.scratch.aside("input.txt"))
    }

    /// Runs on these bytes, for at most `limit`. A first build takes as long as it needs.
    pub fn run(&self, input: &[u8], limit: Duration) -> Result<Finished> {
        if !self.has_run.replace(true) {
            let first = self.run_once(input, limit, || self.scratch.is_building())?;
            if !self.scratch.is_building() {
                return Ok(first);
            }
        }
        self.run_once(input, limit, || false)
    }

    fn run_once(
        &self,
        input: &[u8],
        limit: Duration,
        is_building: impl Fn() -> bool,
    ) -> Result<Finished> {
        let [stdin, argument] = ["stdin", "input.txt"].map(|name| self.scratch.aside(name));
        for path in [&stdin, &argument] {
            _ = fs::remove_file(path);
            write_watched(path, input).context("cannot write to the scratch folder")?;
        }
        for file in &self.files {
            self.replace(file, input)?;
        }

        let mut command = Command::new(self.executable());
        for (before, word) in self.words.iter().zip(&self.words[1..]) {
            let pieces = self.argument(before, word);
            let pieces: Vec<_> = pieces.split("{}").map(OsString::from).collect();
            command.arg(pieces.join(argument.as_os_str()));
        }
        command.current_dir(self.scratch.copy_of(&self.scratch.here));
        self.environment.apply(&mut command);
        if self.skips_assertions {
            command.env("PYTHONOPTIMIZE", "1");
        }
        let mut run = process::run(command, &stdin, limit, is_building)?;
        // Opening `/dev/stdin` anew leaves no other trace.
        run.read_stdin |= was_read(&stdin);
        Ok(run)
    }

    /// What to start: the copy of a command that is given by its path, if it has one.
    fn executable(&self) -> PathBuf {
        let word = self.words.first().map_or("", String::as_str);
        if !is_path(word) {
            return look_up(word);
        }
        let real = resolve(&self.scratch.here, word);
        let copy = self.scratch.copy_of(&real);
        let stays = self.scratch.is_installed(&real) || !copy.exists();
        if stays && real.exists() { real } else { look_up(copy) }
    }

    /// An argument, with any path that leads out of the copy changed to one that leads into it.
    fn argument(&self, before: &str, word: &str) -> String {
        let scratch = &self.scratch;
        let copy = |path: &str| scratch.copy_of(&resolve(&scratch.here, path));
        let real = resolve(&scratch.here, word);
        match word.split_once('=') {
            _ if before == TARGET_OPTION => copy(word).display().to_string(),
            Some((TARGET_OPTION, path)) => format!("{TARGET_OPTION}={}", copy(path).display()),
            _ if scratch.is_installed(&real) && !copy(word).exists() => real.display().to_string(),
            _ => scratch.redirected(word),
        }
    }
}

/// Windows starts `npm.cmd` only by that name, so the endings in `PATHEXT` are tried.
#[cfg(windows)]
fn look_up(command: impl Into<PathBuf>) -> PathBuf {
    let command = command.into();
    which::which(&command).unwrap_or(command)
}

#[cfg(not(windows))]
fn look_up(command: impl Into<PathBuf>) -> PathBuf {
    command.into()
}

/// A time of last access that any read will move on, where the file system keeps such times.
fn long_ago() -> SystemTime {
    SystemTime::UNIX_EPOCH + Duration::from_secs(1_000_000_000)
}

fn write_watched(path: &Path, bytes: &[u8]) -> std::io::Result<()> {
    let mut file = File::create_new(path)?;
    file.write_all(bytes)?;
    // The file system's own clock is coarse, and `make` would miss a change within one tick.
    _ = file.set_times(FileTimes::new().set_accessed(long_ago()).set_modified(SystemTime::now()));
    Ok(())
}

fn was_read(path: &Path) -> bool {
    // Some file systems round the time to a day.
    let later = long_ago() + Duration::from_hours(48);
    path.metadata().and_then(|about| about.accessed()).is_ok_and(|accessed| accessed > later)
}
