//! The command line of `advent crosscheck`.

use std::path::{Component, Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, ensure};
use common::Part;
use regex::Regex;

#[derive(Debug, clap::Args)]
#[command(after_help = "\
The program runs in a copy of its folder. How it reads its input and which parts it solves are found
out. An argument with {} in it gets the input's path.

  advent crosscheck 4
  advent crosscheck 4 -- python3 mine.py
  advent crosscheck 4 --part 2 -- ./mine {}
  advent crosscheck 4 --file data/day4.txt -- node mine.js
  advent crosscheck 4 --by-hand")]
pub struct Args {
    /// A day's number, or a puzzle's name
    pub day: String,
    /// Check only this part [default: those that the program solves]
    #[arg(long, short, value_name = "1|2")]
    pub part: Option<Part>,
    /// Try this input, and not the saved ones
    #[arg(long, short, value_name = "FILE")]
    pub input: Option<PathBuf>,
    /// Make the run repeatable [default: a new seed each time]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// How long to search, and then how long to shrink
    #[arg(long, value_name = "N", default_value = "10", value_parser = seconds)]
    pub seconds: Duration,
    /// Seconds that one run of the program may take [default: --seconds, and at least 5]
    #[arg(long, value_name = "N", value_parser = seconds)]
    pub timeout: Option<Duration>,
    /// The file that the program opens [default: found out]
    #[arg(long, value_name = "NAME", value_parser = file_name)]
    pub file: Option<PathBuf>,
    /// Where the answers are in the output: its groups, or its matches, in order
    #[arg(long, value_name = "REGEX", value_parser = judge::pattern)]
    pub regex: Option<Regex>,
    /// Run no program, but ask what your method gives on a few small inputs [default part: 1]
    #[arg(long, conflicts_with_all = ["seconds", "timeout", "file", "regex", "json", "command"])]
    pub by_hand: bool,
    /// Print a JSON object
    #[arg(long)]
    pub json: bool,
    /// The program and its arguments. No shell is involved [default: your own solution of the day]
    #[arg(last = true)]
    pub command: Vec<String>,
}

fn seconds(text: &str) -> Result<Duration> {
    let seconds: f64 = text.parse()?;
    ensure!((0.0..=1e6).contains(&seconds), "expected from 0 to a million seconds");
    Ok(Duration::from_secs_f64(seconds))
}

fn file_name(text: &str) -> Result<PathBuf> {
    let name = Path::new(text);
    let is_relative =
        !name.components().any(|c| matches!(c, Component::Prefix(_) | Component::RootDir));
    ensure!(
        is_relative && name.file_name().is_some(),
        "expected a relative file name, such as input.txt or ../data/day4.txt"
    );
    Ok(name.to_owned())
}
