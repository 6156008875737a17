//! `advent crosscheck`: finds a small input on which another program is wrong.
//!
//! The [`search`] runs the [`program`] on one [`case`] after another, and the [`judge`] compares its
//! [`output`] with our answers. A fault goes through [`triage`], in case the program is merely
//! bound to the official size or reads another file, and is then [`shrink`]ed for the [`report`].

mod case;
mod judge;
mod output;
mod process;
mod program;
mod report;
mod scratch;
mod search;
mod shrink;
mod triage;

use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use anyhow::{Result, ensure};
use common::Part;
use regex::Regex;

use self::case::{Case, Secrets};
use self::judge::Judge;
use self::search::Finding;
use crate::terminal::Progress;
use crate::{Options, Status};

#[derive(Debug, clap::Args)]
#[command(after_help = "\
The program gets its input on standard input. An argument with {} in it gets the input's path.

  advent crosscheck 4 -- python3 mine.py
  advent crosscheck 4 --part 2 -- ./mine {}
  advent crosscheck 4 --file data/day4.txt -- node mine.js")]
pub struct Args {
    /// A day's number, or a puzzle's name
    day: String,
    /// Check only this part
    #[arg(long, short, value_name = "1|2")]
    part: Option<Part>,
    /// Try this input, and not the saved ones
    #[arg(long, short, value_name = "FILE")]
    input: Option<PathBuf>,
    /// Make the run repeatable [default: a new seed each time]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How long to search, and then how long to shrink
    #[arg(long, value_name = "N", default_value = "10", value_parser = seconds)]
    seconds: Duration,
    /// Seconds that one run of the program may take [default: --seconds, and at least 5]
    #[arg(long, value_name = "N", value_parser = seconds)]
    timeout: Option<Duration>,
    /// The file that the program opens; it then runs in a scratch folder [input.txt is tried unasked]
    #[arg(long, value_name = "NAME", value_parser = scratch::file_name)]
    file: Option<PathBuf>,
    /// Where the answers are in the output: its groups, or its matches, in order
    #[arg(long, value_name = "REGEX", value_parser = output::pattern)]
    regex: Option<Regex>,
    /// Never show the answer to your own input
    #[arg(long)]
    no_spoilers: bool,
    /// Print a JSON object
    #[arg(long)]
    json: bool,
    /// The program and its arguments. No shell is involved
    #[arg(last = true, required = true)]
    command: Vec<String>,
}

fn seconds(text: &str) -> Result<Duration> {
    let seconds: f64 = text.parse()?;
    ensure!((0.0..=1e6).contains(&seconds), "expected from 0 to a million seconds");
    Ok(Duration::from_secs_f64(seconds))
}

/// The default for `--timeout` is at least this, as is the time for triage and for shrinking.
const LEAST_PATIENCE: Duration = Duration::from_secs(5);

impl Args {
    fn patience(&self) -> Duration {
        self.seconds.max(LEAST_PATIENCE)
    }
}

pub fn run(args: &Args, options: &Options) -> Result<Status> {
    let entry = options.puzzle(&args.day)?;
    let seed = args.seed.unwrap_or_else(|| {
        SystemTime::UNIX_EPOCH.elapsed().map_or(0, |now| u64::from(now.subsec_micros()))
    });
    let inputs = options.inputs()?;
    let own = Case::own(entry, args.input.as_deref(), inputs.as_ref())?;
    let secrets = if args.no_spoilers {
        Secrets::of(entry, &own, inputs.as_ref())
    } else {
        Secrets::default()
    };

    let mut judge = Judge::new(entry, args, seed, &secrets, Progress::start("starting"))?;
    let mut finding = search::search(&mut judge, own)?;
    let cases = judge.tally.cases;
    if let Finding::Fault(failure) = finding {
        finding = Finding::Fault(shrink::shrink(&mut judge, failure)?);
    }
    let tally = judge.finish();

    let report = report::Report { entry, args, seed, cases, tally: &tally, secrets: &secrets };
    report.print(&finding, inputs.as_ref());
    Ok(Status::fine_if(matches!(finding, Finding::Agrees)))
}
