//! How far the user has come in a year, alone and beside others.

mod leaderboard;
mod stars;

use anyhow::{Context, Result, bail};
use common::Event;
use site::{Client, Day, Settings, SystemClock};

use crate::select::Usage;
use crate::{Options, Status};

#[derive(Debug, clap::Subcommand)]
pub enum Command {
    /// Show your stars on adventofcode.com as a calendar [default year: the latest]
    Stars(stars::Args),
    /// Show a private leaderboard: ranks, scores and stars by day [default year: the latest]
    Leaderboard(leaderboard::Args),
}

impl Command {
    pub fn run(self, options: &Options) -> Result<Status> {
        let opening = opening(options)?;
        if let Some(left) = opening.locked_for(&SystemClock) {
            bail!(site::Error::Locked(opening, left));
        }
        let connect = options.solutions.connect()?;
        let client = Client::new(Settings::from_env()?, connect)?;
        match self {
            Self::Stars(args) => stars::run(&args, &client, opening)?,
            Self::Leaderboard(args) => leaderboard::run(&args, &client, opening)?,
        }
        Ok(Status::Fine)
    }
}

/// Day 1 of the year that is named, else of the latest that has begun.
fn opening(options: &Options) -> Result<Day> {
    match options.named_event()? {
        Some(Event::Year(year)) => Day::new(year, 1),
        Some(Event::Practice) => {
            bail!(Usage("the practice puzzles are not on adventofcode.com".into()))
        }
        None => Day::latest_opening(&SystemClock)
            .context("no event has begun; is this computer's clock right?"),
    }
}

/// Whether a day is left blank. A star outranks this computer's clock.
fn is_to_come(day: Day, stars: usize) -> bool {
    stars == 0 && day.locked_for(&SystemClock).is_some()
}
