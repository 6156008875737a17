//! The commands of the `advent` binary, for any list of puzzles.

#[macro_use]
mod terminal;

mod cargo;
mod commands;
mod config;
mod diagnosis;
mod guard;
mod handover;
mod input;
mod json;
mod own;
mod script;
mod select;
mod solutions;
mod solve;
mod spoilers;
mod tokens;
mod workspace;
mod year;

use std::path::PathBuf;
use std::process::ExitCode;
use std::rc::Rc;

use catalogue::Day;
use clap::{ArgMatches, CommandFactory, FromArgMatches, Parser};
use common::{Entry, Event};
pub use site::Connect;
use store::Inputs;

use crate::commands::Command;
use crate::handover::Lacking;
use crate::solutions::Solutions;

/// What a binary brings to the commands.
#[derive(Debug, Default)]
pub struct Binary {
    /// The built-in days that are compiled into it, whole events at a time.
    pub puzzles: &'static [Entry],
    /// Every built-in day, in order.
    pub catalogue: &'static [Day],
    /// The workspace that it came from. What it lacks is built there, and so are the user's solutions,
    /// unless the working directory is in another.
    pub source: Option<PathBuf>,
    /// Its way to the site.
    pub connect: Option<Connect>,
}

/// Solves, checks, times and explains Advent of Code puzzles.
#[derive(Debug, Parser)]
#[command(name = "advent", bin_name = "advent", version)]
#[command(after_help = "Start with `advent day 4`, or `advent list`.")]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    options: Options,
}

/// The options that go with every command.
#[derive(Clone, Debug, Default, clap::Args)]
#[command(next_help_heading = "Options for every command")]
struct Options {
    /// A year, or `practice` [default for a day: `$AOC_YEAR`, the path's, advent.toml's, else 2021]
    #[arg(long, short = 'y', visible_alias = "year", global = true, value_parser = year::parse)]
    event: Option<Event>,
    /// The inputs folder [default: `$ADVENT_INPUTS`, else the nearest `inputs`]
    #[arg(long, value_name = "DIR", global = true)]
    inputs: Option<PathBuf>,
    /// `builtin`, `plain` or one of yours [default: your newest, else builtin]
    #[arg(long, value_name = "NAME", global = true)]
    solution: Option<String>,
    /// Your solution, in any language, such as "python3 day{day}.py" [default: `$ADVENT_RUN`, else advent.toml's]
    #[arg(long, value_name = "COMMAND", global = true)]
    run: Option<String>,
    /// Change one of a puzzle's constants, such as the size of its grid
    #[arg(long, value_name = "NAME=VALUE", global = true, value_parser = assignment)]
    set: Vec<(String, i64)>,
    /// Show no answer to your input, no method unasked, and no part 2 early [default: `$ADVENT_NO_SPOILERS`, else advent.toml's]
    #[arg(long, global = true)]
    no_spoilers: bool,
    /// Undo --no-spoilers; `save` and `crosscheck` then show the answers to your input too
    #[arg(long, global = true, overrides_with = "no_spoilers")]
    spoilers: bool,
    /// The command's `--input`, whose path may hold the year.
    #[arg(skip)]
    input: Option<PathBuf>,
    /// Whether the command is for one day, and nothing names its year.
    #[arg(skip)]
    is_year_guessed: bool,
    #[arg(skip)]
    solutions: Rc<Solutions>,
}

fn assignment(text: &str) -> Result<(String, i64), &'static str> {
    let read = |(name, value): (&str, &str)| Some((name.to_owned(), value.parse().ok()?));
    text.split_once('=').and_then(read).ok_or("expected a name and a whole number, as in size=7")
}

impl Options {
    /// The inputs folder, if there is one. One that the user named has to exist.
    fn inputs(&self) -> anyhow::Result<Option<Inputs>> {
        match Inputs::locate(self.inputs.as_deref()) {
            Some(inputs) if !inputs.root().is_dir() => {
                anyhow::bail!("there is no inputs folder at {}", inputs.root().display())
            }
            inputs => Ok(inputs),
        }
    }
}

/// How a command that ran to its end went. It has already said why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Status {
    /// Exit status 0.
    Fine,
    /// Exit status 1: bad input, no answer, a wrong answer, or nothing to verify.
    Failed,
}

impl Status {
    fn fine_if(fine: bool) -> Self {
        if fine { Self::Fine } else { Self::Failed }
    }
}

/// Runs the command that the process's arguments name.
pub fn run(binary: Binary) -> ExitCode {
    let matches = Cli::command().get_matches();
    let Cli { command, mut options } =
        Cli::from_arg_matches(&matches).unwrap_or_else(|it| it.exit());
    guard::catch_solver_panics();
    options.solutions = Rc::new(Solutions::new(binary));
    let run = || {
        let (name, args) = matches.subcommand().expect("clap requires a command");
        options.input = argument(args, "input").map(PathBuf::from);
        let day = argument(args, "day").map(str::to_owned).or_else(|| command.default_day());
        options.take_year_of(day.as_deref().unwrap_or_default())?;
        options.is_year_guessed = day.as_deref().and_then(|it| options.guessed_day(it)).is_some();
        options.settle_spoilers()?;
        check_set(name, day.is_some(), &options)?;
        if command.runs_program(day.is_some()) {
            options.add_program(day.as_deref())?;
        }
        let status = command.run(&options).or_else(|error| {
            let lacking: Lacking = error.downcast()?;
            handover::hand_over(&options.solutions.binary, &lacking).map(|()| Status::Fine)
        })?;
        anyhow::Ok(if options.solutions.has_broken.get() { Status::Failed } else { status })
    };
    let result = run();
    script::finish();
    match result {
        Ok(Status::Fine) => ExitCode::SUCCESS,
        Ok(Status::Failed) => ExitCode::FAILURE,
        Err(error) => {
            terminal::error(format_args!("{error:#}"));
            ExitCode::from(if error.is::<select::Usage>() { 2 } else { 1 })
        }
    }
}

/// The text of a command's argument, if it has one of that name and it was given.
fn argument<'a>(args: &'a ArgMatches, name: &str) -> Option<&'a str> {
    args.try_get_raw(name).ok()??.next()?.to_str()
}

/// Refuses `--set` where it would be ignored, or where its answers would be kept as the input's.
fn check_set(command: &str, has_day: bool, options: &Options) -> Result<(), select::Usage> {
    const TAKE_IT: [&str; 5] = ["day", "compare", "check", "time", "watch"];
    if options.set.is_empty() || (TAKE_IT.contains(&command) && has_day) {
        return Ok(());
    }
    Err(select::Usage(format!(
        "--set goes with {} and a day; an answer file keeps settings in a [set] table",
        TAKE_IT.join(", ")
    )))
}

/// Whether `cargo run` started this process.
fn is_run_by_cargo() -> bool {
    std::env::var("CARGO_PKG_NAME").is_ok_and(|name| name.split('-').next() == Some("advent"))
}
