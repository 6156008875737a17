//! `advent watch`: on every save, builds and runs the example and then the real input.
//!
//! Files are polled rather than subscribed to. That costs about a millisecond a look, and works the
//! same for editors that save by renaming, for new folders and on network drives.

mod files;
mod round;

use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant, SystemTime};
use std::{env, io, thread};

use anyhow::{Context, Result, bail};
use common::Part;
use program::{Family, interrupt};

use self::files::Watched;
use super::folder::inputs;
use super::name::{DayId, given_or_folders};
use crate::select::Usage;
use crate::terminal::{self, Tone, paint, shown};
use crate::workspace::Workspace;
use crate::{Options, Status};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// A day's number, or a puzzle's name [default: the folder's, such as day05]
    day: Option<String>,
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
/// How long a round that is cut short gets to tidy up.
const GRACE: Duration = Duration::from_secs(5);

pub fn run(args: &Args, options: &Options) -> Result<Status> {
    let day = given_or_folders(args.day.as_deref())?;
    options.check_year(&day)?;
    let id = DayId::find(&day, options)?;
    let wanted = options.wanted(&day)?.2;
    let solution = id.solution(wanted, options)?;
    if args.once {
        if solution.script.is_some() {
            stop_when_asked();
        } else {
            options.solutions.is_release.set(args.release);
            options.solutions.is_all_from_source.set(!options.wants_plain());
        }
        return round::run(id, args.part, options);
    }
    let (watched, place) = match (solution.script, Workspace::find(), &solution.source) {
        (Some(script), ..) => (Watched::Program(script), script.recipe.top()),
        (None, Ok(workspace), Some(day_crate)) => (Watched::Rust(workspace), &*day_crate.folder),
        _ => bail!(Usage(format!("there is nothing to watch; {}", id.how_to_begin()))),
    };
    // Once cargo has replaced this binary, its path can no longer be asked for.
    let advent = env::current_exe().context("cannot find this executable")?;
    let round = || {
        let mut round = Command::new(&advent);
        round.args(["watch", "--once", &format!("{}/{}", id.event, id.day)]);
        round.args(options.run.iter().map(|command| format!("--run={command}")));
        round.args(options.spoiler_flag());
        round.args(args.release.then_some("--release"));
        round.args(args.part.map(|part| format!("--part={part}")));
        round.args(wanted.map(|name| format!("--solution={name}")));
        round.args(options.set.iter().map(|(name, value)| format!("--set={name}={value}")));
        round.envs(options.inputs.iter().map(|inputs| ("ADVENT_INPUTS", inputs)));
        round
    };
    options.inputs()?;
    let day_folder = inputs(options).day_folder(id.event, id.day);

    interrupt::catch()?;
    note!("Watching {}", shown(place));
    let mut watcher = Watcher { watched, day_folder, seen: Vec::new() };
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
    watched: Watched,
    day_folder: PathBuf,
    /// The files as they were when the round began.
    seen: Vec<Stamp>,
}

impl Watcher {
    fn look(&self) -> Vec<Stamp> {
        let stamp = |path: PathBuf| {
            let found = path.metadata().and_then(|it| Ok((it.modified()?, it.len())));
            (path, found.ok())
        };
        self.watched.files(&self.day_folder).into_iter().map(stamp).collect()
    }

    /// Lets a save of several steps finish, and notes how it left the files.
    fn settle(&mut self) {
        for _ in 0..25 {
            let now = self.look();
            if std::mem::replace(&mut self.seen, now) == self.seen {
                break;
            }
            thread::sleep(TICK);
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
            thread::sleep(TICK);
        }
        Ok(None)
    }

    /// Runs a round, with whatever that starts; `None` if it was cut short.
    fn round(&self, mut round: Command) -> Result<Option<()>> {
        let is_program = matches!(self.watched, Watched::Program(_));
        let (asked, ask_to_stop) = io::pipe()?;
        if is_program {
            round.stdin(asked);
        } else {
            round.stdin(Stdio::null());
            note!("{}", paint(Tone::Faint, "Building…"));
        }
        let mut family = match Family::spawn(round) {
            Ok(family) => family,
            // A build may be replacing the binary just now, which is no reason to stop watching.
            Err(error) => {
                terminal::error(format_args!("cannot run advent: {error}"));
                return Ok(Some(()));
            }
        };
        let ended = self.until(|| Ok(family.status()?.map(drop)))?;
        // The user's program is no part of this family. The round has to stop it, and remove its copy.
        drop(ask_to_stop);
        let start = Instant::now();
        while is_program && family.status()?.is_none() && start.elapsed() < GRACE {
            thread::sleep(TICK);
        }
        Ok(ended)
    }
}

/// Takes the end of standard input for Ctrl-C, which is how the watcher cuts a round short.
fn stop_when_asked() {
    thread::spawn(|| {
        _ = io::copy(&mut io::stdin(), &mut io::sink());
        interrupt::raise();
    });
}
