//! The December loop: begin a day, fetch it, solve it and hand it in.

mod ask;
mod download;
mod earned;
mod example;
mod folder;
mod name;
mod new;
mod read;
mod remove;
mod shelf;
mod snippets;
mod start;
mod submit;
mod template;
mod watch;

use anyhow::Result;

pub use self::folder::{DayFolder, inputs};
pub use self::name::{DayId, day_of_folder};
use crate::{Options, Status};

#[derive(Debug, clap::Subcommand)]
pub enum Command {
    /// Start a day from adventofcode.com: your input, the text, and a place to write in
    Start(start::Args),
    /// Begin a solution of your own, of any day: make its crate and add it to your list
    New(new::Args),
    /// Take a solution off your list; its source stays
    Remove(remove::Args),
    /// Fetch your input from adventofcode.com, once
    Download(download::Args),
    /// Show a puzzle's text, and take its example and that example's answer
    Read(read::Args),
    /// On every save: run the example, and then the real input
    Watch(watch::Args),
    /// Send an answer to adventofcode.com, unless it is known to be wrong
    Submit(submit::Args),
}

impl Command {
    /// Whether the working directory's name may give the day.
    pub fn goes_by_folder(&self) -> bool {
        matches!(self, Self::Watch(_) | Self::Submit(_))
    }

    /// Whether it runs the program that `--run` names.
    pub fn runs_program(&self) -> bool {
        match self {
            Self::Submit(args) => args.answer.is_none(),
            command => matches!(command, Self::Watch(_)),
        }
    }

    pub fn run(self, options: &Options) -> Result<Status> {
        match self {
            Self::Start(args) => start::run(&args, options),
            Self::New(args) => new::run(&args, options),
            Self::Remove(args) => remove::run(&args, options),
            Self::Download(args) => download::run(&args, options),
            Self::Read(args) => read::run(&args, options),
            Self::Watch(args) => watch::run(&args, options),
            Self::Submit(args) => submit::run(&args, options),
        }
    }
}
