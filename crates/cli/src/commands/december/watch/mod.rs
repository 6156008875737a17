//! `advent watch`: on every save, rebuilds and runs the example and then the real input.
//!
//! Files are polled rather than subscribed to. That costs about a millisecond a look, and works the
//! same for editors that save by renaming, for new folders and on network drives.

mod job;
mod round;

use std::io::{Read, Seek};
use std::path::PathBuf;
use std::process::{Command, ExitStatus};
use std::time::{Duration, Instant, SystemTime};

use anyhow::{Context, Result};
use checkout::Owner;
use common::Part;
use program::interrupt;
use serde_json::Value;
use store::{OWN_INPUT, SAMPLE_INPUT, answers_path};

use self::job::Job;
use super::folder::inputs;
use super::name::DayId;
use super::workspace::{Workspace, shown, sources};
use crate::select::DEFAULT_EVENT;
use crate::terminal::{self, Tone, paint};
use crate::{Options, Status, cargo};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// A day's number, or a puzzle's name
    day: String,
    /// Run only this part
    #[arg(long, short, value_name = "1|2")]
    part: Option<Part>,
    /// Build with full optimisation
    #[arg(long, short)]
    release: bool,
    /// Run one round with the code in this binary; the watcher asks this of each new build
    #[arg(long, hide = true)]
    built: bool,
}

/// How often the files are looked at.
const POLL: Duration = Duration::from_millis(100);
/// How often a running job is looked at, and how long files must rest before a build.
const TICK: Duration = Duration::from_millis(20);

pub fn run(args: &Args, options: &Options) -> Result<Status> {
    options.check_year(&args.day)?;
    let id = DayId::find(&args.day, options)?;
    if args.built {
        return round::run(id, args.part, options);
    }
    let workspace = Workspace::find()?;
    let wanted = options.wanted(&args.day).map_or(options.solution.as_deref(), |it| it.solution);
    let day_crate = workspace.solution_crate(id, wanted)?;
    // A year's binary is never the one that is watching, which Windows would not let cargo replace.
    // Each holds the user's solutions, and the default year's needs nothing more built.
    let is_ours = day_crate.owner == Owner::Builtin;
    let binary = cargo::year_binary(if is_ours { id.event } else { DEFAULT_EVENT });
    let options = &Options { solution: wanted.map(String::from), ..options.clone() };
    options.inputs()?;
    let folder = inputs(options).day_folder(id.event, id.day);
    let inputs = [OWN_INPUT, SAMPLE_INPUT].map(|name| folder.join(name));
    let mut others = vec![workspace.root.join("Cargo.toml")];
    others.extend(inputs.into_iter().flat_map(|input| [answers_path(&input), input]));

    interrupt::catch()?;
    note!("Watching {}", shown(&day_crate.folder));
    let mut watcher = Watcher { workspace, binary, others, seen: Vec::new() };
    let mut first = true;
    while !interrupt::has_come() {
        watcher.settle();
        if watcher.round(id, args, options, first)?.is_some() {
            note!("{}", paint(Tone::Faint, "Waiting for a save; Ctrl-C stops."));
            watcher.until(|| Ok(None::<()>))?;
        } else {
            note!("{}", paint(Tone::Faint, "Stopped."));
        }
        note!("");
        first = false;
    }
    Ok(Status::Fine)
}

/// A file, with its time and size if it exists.
type Stamp = (PathBuf, Option<(SystemTime, u64)>);

struct Watcher {
    workspace: Workspace,
    /// The binary to build and run.
    binary: String,
    /// The files to watch beside those under `crates`.
    others: Vec<PathBuf>,
    /// The files as they were when the round began.
    seen: Vec<Stamp>,
}

impl Watcher {
    fn look(&self) -> Vec<Stamp> {
        let stamp = |path: PathBuf| {
            let found = path.metadata().and_then(|it| Ok((it.modified()?, it.len())));
            (path, found.ok())
        };
        let crates = sources(&self.workspace.root.join("crates"));
        crates.into_iter().chain(self.others.iter().cloned()).map(stamp).collect()
    }

    /// Lets a save of several steps finish, and notes how it left the files.
    fn settle(&mut self) {
        for _ in 0..25 {
            let now = self.look();
            if std::mem::replace(&mut self.seen, now) == self.seen {
                break;
            }
            std::thread::sleep(TICK);
        }
    }

    /// Waits for `done` to give something; `None` if a save or Ctrl-C comes first.
    fn until<T>(&self, mut done: impl FnMut() -> Result<Option<T>>) -> Result<Option<T>> {
        let mut looked = Instant::now();
        while !interrupt::has_come() {
            if let Some(result) = done()? {
                return Ok(Some(result).filter(|_| !interrupt::has_come()));
            }
            if looked.elapsed() >= POLL {
                if self.look() != self.seen {
                    break;
                }
                looked = Instant::now();
            }
            std::thread::sleep(TICK);
        }
        Ok(None)
    }

    fn finish(&self, mut job: Job) -> Result<Option<ExitStatus>> {
        self.until(|| job.status())
    }

    /// Builds and runs; `None` if that was cut short.
    fn round(&self, id: DayId, args: &Args, options: &Options, first: bool) -> Result<Option<()>> {
        note!("{}", paint(Tone::Faint, "Building…"));
        let mut log = tempfile::tempfile().context("cannot make a temporary file")?;
        let root = &self.workspace.root;
        let mut cargo = cargo::command("build", &self.binary, root);
        cargo.current_dir(root).arg("--message-format=json-render-diagnostics");
        cargo.args(args.release.then_some("--release")).args((!first).then_some("--quiet"));
        let job = Job::start_group(cargo.stdout(log.try_clone()?)).context("cannot run cargo")?;
        let Some(status) = self.finish(job)? else { return Ok(None) };
        if !status.success() {
            return Ok(Some(()));
        }

        let mut messages = Vec::new();
        log.rewind().and_then(|()| log.read_to_end(&mut messages))?;
        let mut round = Command::new(executable(&messages).context("cargo built no `advent`")?);
        round.args(["watch", "--built", &id.day.to_string(), "--event", &id.event.to_string()]);
        round.args(args.part.map(|part| format!("--part={part}")));
        round.args(options.solution.iter().map(|name| format!("--solution={name}")));
        round.args(options.set.iter().map(|(name, value)| format!("--set={name}={value}")));
        round.envs(options.inputs.iter().map(|inputs| ("ADVENT_INPUTS", inputs)));
        // Another build may be replacing the binary just now, which is no reason to stop watching.
        match Job::start(&mut round).map(|job| self.finish(job)) {
            Err(error) => terminal::error(format_args!("cannot run the new build: {error}")),
            Ok(status) => match status? {
                None => return Ok(None),
                Some(status) if matches!(status.code(), Some(0..=2)) => {}
                Some(status) => terminal::error(format_args!("the solution died ({status})")),
            },
        }
        Ok(Some(()))
    }
}

/// The binary's path, from cargo's JSON messages.
fn executable(messages: &[u8]) -> Option<PathBuf> {
    messages.rsplit(|&byte| byte == b'\n').find_map(|line| {
        Some(serde_json::from_slice::<Value>(line).ok()?.get("executable")?.as_str()?.into())
    })
}
