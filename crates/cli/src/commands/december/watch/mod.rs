//! `advent watch`: on every save, rebuilds and runs the example and then the real input.
//!
//! Files are polled rather than subscribed to. That costs about a millisecond a look, and works the
//! same for editors that save by renaming, for new folders and on network drives.

mod round;

use std::env;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant, SystemTime};

use anyhow::{Context, Result};
use common::Part;
use program::{Family, interrupt};
use store::{OWN_INPUT, SAMPLE_INPUT, answers_path};

use super::folder::inputs;
use super::name::DayId;
use crate::terminal::{self, Tone, paint, shown};
use crate::workspace::Workspace;
use crate::{Options, Status};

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
    /// Build and run once; the watcher asks this of a process that it can stop
    #[arg(long, hide = true)]
    once: bool,
}

/// How often the files are looked at.
const POLL: Duration = Duration::from_millis(100);
/// How often a running job is looked at, and how long files must rest before a build.
const TICK: Duration = Duration::from_millis(20);

pub fn run(args: &Args, options: &Options) -> Result<Status> {
    options.check_year(&args.day)?;
    let id = DayId::find(&args.day, options)?;
    if args.once {
        options.solutions.is_release.set(args.release);
        options.solutions.is_all_from_source.set(!options.wants_plain());
        return round::run(id, args.part, options);
    }
    let workspace = Workspace::find()?;
    let wanted = options.wanted(&args.day)?.2;
    let day_crate = id.solution(wanted, options)?.source.as_ref().context(Workspace::NONE)?;
    // Once cargo has replaced this binary, its path can no longer be asked for.
    let advent = env::current_exe().context("cannot find this executable")?;
    let round = || {
        let mut round = Command::new(&advent);
        round.args(["watch", "--once", &format!("{}/{}", id.event, id.day)]).stdin(Stdio::null());
        round.args(options.spoiler_flag());
        round.args(args.release.then_some("--release"));
        round.args(args.part.map(|part| format!("--part={part}")));
        round.args(wanted.map(|name| format!("--solution={name}")));
        round.args(options.set.iter().map(|(name, value)| format!("--set={name}={value}")));
        round.envs(options.inputs.iter().map(|inputs| ("ADVENT_INPUTS", inputs)));
        round
    };
    options.inputs()?;
    let folder = inputs(options).day_folder(id.event, id.day);
    let inputs = [OWN_INPUT, SAMPLE_INPUT].map(|name| folder.join(name));
    let mut others = vec![workspace.root.join("Cargo.toml")];
    others.extend(inputs.into_iter().flat_map(|input| [answers_path(&input), input]));

    interrupt::catch()?;
    note!("Watching {}", shown(&day_crate.folder));
    let mut watcher = Watcher { workspace, others, seen: Vec::new() };
    while !interrupt::has_come() {
        watcher.settle();
        if watcher.round(round())?.is_some() {
            note!("{}", paint(Tone::Faint, "Waiting for a save; Ctrl-C stops."));
            watcher.until(|| Ok(None::<()>))?;
        } else {
            note!("{}", paint(Tone::Faint, "Stopped."));
        }
        note!("");
    }
    Ok(Status::Fine)
}

/// A file, with its time and size if it exists.
type Stamp = (PathBuf, Option<(SystemTime, u64)>);

struct Watcher {
    workspace: Workspace,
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
        let crates = self.workspace.sources();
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

    /// Runs a round, with whatever that starts; `None` if it was cut short.
    fn round(&self, round: Command) -> Result<Option<()>> {
        note!("{}", paint(Tone::Faint, "Building…"));
        match Family::spawn(round) {
            Ok(mut family) => self.until(|| Ok(family.status()?.map(drop))),
            // A build may be replacing the binary just now, which is no reason to stop watching.
            Err(error) => {
                terminal::error(format_args!("cannot run advent: {error}"));
                Ok(Some(()))
            }
        }
    }
}
