//! One module for each command.

mod all;
mod check;
mod compare;
mod completions;
mod crosscheck;
mod day;
mod december;
mod essay;
mod generate;
mod hint;
pub mod import;
mod list;
mod save;
mod standings;
mod strays;
mod time;
mod verify;

use anyhow::Result;

pub use self::check::input_near;
pub use self::crosscheck::is_finding;
pub use self::december::{DayFolder, DayId, day_of_folder, inputs};
pub use self::list::stars;
use crate::{Options, Status};

#[derive(Debug, clap::Subcommand)]
pub enum Command {
    /// Solve one puzzle
    Day(day::Args),
    /// Solve every puzzle, or one event's
    All(all::Args),
    /// List every puzzle, or one event's
    List(list::Args),
    /// Check every saved input against its saved answers
    Verify(verify::Args),
    /// Record today's answers beside an input, or beside all of yours
    Save(save::Args),
    /// Copy inputs and answers from another layout into the inputs folder
    Import(import::Args),
    /// Time the puzzles: median, minimum and share of the total
    Time(time::Args),
    /// Run every solution of a day, and set their answers and times side by side
    Compare(compare::Args),
    /// Print a made-up input that is like an official one
    Generate(generate::Args),
    /// Say whether an answer is right, too high or too low, without showing the right one
    Check(check::Args),
    /// Give a nudge towards a part's answer, one step at a time
    Hint(hint::Args),
    /// Explain how a day is solved
    Essay(essay::Args),
    /// Find a small input on which another program, or your own solution, is wrong
    Crosscheck(crosscheck::Args),
    /// Print a completion script for a shell
    Completions(completions::Args),
    #[command(flatten)]
    December(december::Command),
    #[command(flatten)]
    Standings(standings::Command),
}

impl Command {
    /// The day that is meant if none is given.
    pub fn default_day(&self) -> Option<String> {
        let goes_by_folder = matches!(self, Self::December(it) if it.goes_by_folder());
        day_of_folder().filter(|_| goes_by_folder).map(|day| day.to_string())
    }

    /// Whether it runs the program that `--run` names.
    pub fn runs_program(&self, has_day: bool) -> bool {
        match self {
            Self::Day(_)
            | Self::All(_)
            | Self::Verify(_)
            | Self::Save(_)
            | Self::Time(_)
            | Self::Compare(_) => true,
            Self::Check(args) => args.answer.is_none(),
            Self::Crosscheck(args) => args.command.is_empty() && !args.by_hand,
            Self::December(command) => has_day && command.runs_program(),
            _ => false,
        }
    }

    pub fn run(self, options: &Options) -> Result<Status> {
        match self {
            Self::Day(args) => day::run(&args, options),
            Self::All(args) => all::run(&args, options),
            Self::List(args) => list::run(&args, options),
            Self::Verify(args) => verify::run(&args, options),
            Self::Save(args) => save::run(&args, options),
            Self::Import(args) => import::run(&args, options),
            Self::Time(args) => time::run(&args, options),
            Self::Compare(args) => compare::run(&args, options),
            Self::Generate(args) => generate::run(&args, options),
            Self::Check(args) => check::run(&args, options),
            Self::Hint(args) => hint::run(&args, options),
            Self::Essay(args) => essay::run(&args, options),
            Self::Crosscheck(args) => crosscheck::run(&args, options),
            Self::Completions(args) => Ok(completions::run(&args)),
            Self::December(command) => command.run(options),
            Self::Standings(command) => command.run(options),
        }
    }
}
