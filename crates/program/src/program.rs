//! The user's program, and the ways of handing it an input.

use std::ffi::OsString;
use std::fs::{self, File, FileTimes};
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, SystemTime};

use anyhow::{Context, Error, Result, anyhow};
use common::Entry;
use judge::crosscheck::{Ending, Finished, Offer};

use crate::aocd::{self, Aocd};
use crate::environment::Environment;
use crate::process::NotStarted;
use crate::scratch::{Scratch, is_path, resolve};
use crate::{Echo, Launch, advice, process};

/// A larger file in the command is not searched for clues.
const SOURCE_BYTES: u64 = 4 << 20;

/// The option that tells cargo where to build, which may be anywhere.
const TARGET_OPTION: &str = "--target-dir";

/// A command line, and the copy of the user's folders in which it runs.
pub struct Program {
    pub launch: Launch,
    /// The contents of the files that the command names.
    pub source: String,
    /// The command, to which the input's path may have been added.
    pub words: Vec<String>,
    pub scratch: Scratch,
    /// The user's files whose copies hold the input.
    pub files: Vec<PathBuf>,
    /// Whether the last run is known to have read from standard input.
    pub read_stdin: bool,
    /// Whether it runs for the user, and not for a search. Its output then counts even if it is stopped.
    pub is_live: bool,
    /// Who is shown what a slow run prints.
    pub echo: Option<Echo>,
    environment: Environment,
    day: u8,
    aocd: Option<Aocd>,
    has_run: bool,
}

impl Program {
    pub fn new(launch: Launch, entry: &Entry) -> Result<Self> {
        let failed = "cannot make a scratch folder";
        let scratch = Scratch::new(&launch.command, launch.folder.clone(), launch.tokens.clone());
        let scratch = scratch.context(failed)?;
        let mut program = Self {
            source: source(&scratch),
            words: launch.command.clone(),
            environment: Environment::new(&scratch, &launch.tokens).context(failed)?,
            launch,
            scratch,
            files: Vec::new(),
            read_stdin: false,
            is_live: false,
            echo: None,
            day: entry.day,
            aocd: None,
            has_run: false,
        };
        if program.source.contains(aocd::NAME) {
            program.serve_aocd()?;
        }
        Ok(program)
    }

    fn serve_aocd(&mut self) -> Result<()> {
        let aocd = Aocd::serve(&self.scratch.aside(aocd::NAME), self.day);
        let aocd = aocd.context("cannot stand in for aocd's folder")?;
        self.environment.set("http_proxy", &aocd.proxy);
        self.aocd = Some(aocd);
        Ok(())
    }

    /// Whether an argument stands for the input's path.
    pub fn takes_path(&self) -> bool {
        self.words.iter().any(|word| word.contains("{}"))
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

    /// Whether the last run is known to have had its input from aocd.
    pub fn read_aocd(&self) -> bool {
        self.aocd.iter().flat_map(|aocd| &aocd.inputs).any(|file| was_read(file))
    }

    /// Whether the file system keeps the times that tell which files were read.
    pub fn sees_reads(&self) -> bool {
        let file = self.scratch.aside("watched");
        write_watched(&file, b"?").and_then(|()| fs::read(&file)).is_ok() && was_read(&file)
    }

    /// Runs on an input. A first build takes as long as it needs.
    pub fn run(&mut self, offer: &Offer) -> Result<Finished> {
        let mut run = self.run_once(offer)?;
        let is_first = !std::mem::replace(&mut self.has_run, true);
        // A search goes by how long a run takes, so the build must not be part of that.
        if is_first && !self.is_live && self.scratch.is_building() {
            run = self.run_once(offer)?;
        }
        // A module that the program imports may be the one that asks aocd.
        if self.aocd.is_none() && aocd::is_missed(&run) {
            self.serve_aocd()?;
            run = self.run_once(offer)?;
        }
        if self.aocd.is_some() {
            aocd::quieten(&mut run);
        }
        if !self.is_live && !matches!(run.ending, Ending::Exited(_)) {
            run.stdout.clear();
        }
        run.stdout = self.launch.tokens.hide(&run.stdout);
        run.stderr = self.launch.tokens.hide(&run.stderr);
        Ok(run)
    }

    fn run_once(&mut self, Offer { input, limit, skips_assertions }: &Offer) -> Result<Finished> {
        let [stdin, argument] = ["stdin", "input.txt"].map(|name| self.scratch.aside(name));
        for path in self.aocd.iter().flat_map(|it| &it.inputs).chain([&stdin, &argument]) {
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
        if *skips_assertions {
            command.env("PYTHONOPTIMIZE", "1");
        }
        let mut stream = File::open(&stdin)?;
        command.stdin(stream.try_clone()?);
        if self.is_live {
            command.env("PYTHONUNBUFFERED", "1");
        }
        let is_building = || !self.has_run && self.scratch.is_building();
        let run = process::run(command, *limit, is_building, self.echo.as_ref());
        let run = run.map_err(|error| self.explain(error))?;
        // Opening `/dev/stdin` anew does not move the stream.
        self.read_stdin = stream.stream_position()? > 0 || was_read(&stdin);
        Ok(run)
    }

    /// Words a failure to start in terms of the user's command, and not of the copy.
    fn explain(&self, error: Error) -> Error {
        let Some(NotStarted(cause)) = error.downcast_ref() else { return error };
        let word = self.launch.command.first().map_or("", String::as_str);
        match advice::instead(&self.launch.command, &self.scratch.here) {
            Some(advice) => anyhow!("cannot run `{word}` as a command; {advice}"),
            None => anyhow!("cannot run `{word}`: {cause}"),
        }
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

/// The contents of the files that a command names.
fn source(scratch: &Scratch) -> String {
    let is_short = |file: &&PathBuf| file.metadata().is_ok_and(|it| it.len() <= SOURCE_BYTES);
    let files: Vec<_> = scratch.named.iter().filter(is_short).flat_map(fs::read).collect();
    String::from_utf8_lossy(&files.join(&b'\n')).into_owned()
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
