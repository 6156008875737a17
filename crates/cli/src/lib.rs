//! The commands of the `advent` binary, for any list of puzzles.

#[macro_use]
mod terminal;

mod commands;
mod diagnosis;
mod input;
mod json;
mod select;
mod solve;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use common::{Entry, Event};
use store::Inputs;

use crate::commands::Command;

/// Solves, checks, times and explains Advent of Code puzzles.
#[derive(Debug, Parser)]
#[command(name = "advent", version, after_help = "Start with `advent day 4`, or `advent list`.")]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    options: Options,
}

/// The options that go with every command.
#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Options for every command")]
struct Options {
    /// A year, or `practice` [default for a day: `$AOC_YEAR`, else 2021]
    #[arg(long, short = 'y', visible_alias = "year", global = true)]
    event: Option<Event>,
    /// The inputs folder [default: `$ADVENT_INPUTS`, else the nearest `inputs`]
    #[arg(long, value_name = "DIR", global = true)]
    inputs: Option<PathBuf>,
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

/// Runs the command that the process's arguments name, on these puzzles, which are in order of
/// event and day.
pub fn run(puzzles: &'static [Entry]) -> ExitCode {
    select::set_puzzles(puzzles);
    let Cli { command, options } = Cli::parse();
    solve::catch_solver_panics();
    match command.run(&options) {
        Ok(Status::Fine) => ExitCode::SUCCESS,
        Ok(Status::Failed) => ExitCode::FAILURE,
        Err(error) => {
            terminal::error(format_args!("{error:#}"));
            ExitCode::from(if error.is::<select::Usage>() { 2 } else { 1 })
        }
    }
}

/// Whether `cargo run` started this process.
fn is_run_by_cargo() -> bool {
    std::env::var_os("CARGO_PKG_NAME").is_some_and(|name| name == "advent")
}
