//! Passing a command to a binary that holds what it needs.

use std::io::{self, IsTerminal};
use std::process::Command;
use std::{env, fmt};

use anyhow::{Context, Result};
use common::Event;
use common::text::join;

use crate::terminal::{Tone, paint};
use crate::{Binary, cargo};

/// The launcher's twin, which is built with features. Windows would not let cargo replace the launcher
/// while that runs.
const TWIN: &str = "advent-more";

/// The error of a command that this binary cannot run. It is raised before the command does anything.
#[derive(Debug)]
pub struct Lacking {
    /// The events whose days it lacks.
    pub events: Vec<Event>,
    /// Whether it lacks the client for the site.
    pub client: bool,
}

impl fmt::Display for Lacking {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let client = self.client.then(|| "the client for the site".to_owned());
        f.write_str(&join(self.events.iter().map(Event::to_string).chain(client), ", "))
    }
}

impl std::error::Error for Lacking {}

/// Makes this process one that has all that this binary has, and what it lacks.
pub fn hand_over(binary: &Binary, lacking: &Lacking) -> Result<()> {
    let root = binary.source.as_ref().with_context(|| format!("this binary lacks {lacking}"))?;
    let held = binary.puzzles.iter().map(|entry| entry.event);
    let mut features: Vec<_> =
        held.chain(lacking.events.clone()).map(|it| it.to_string()).collect();
    features.dedup();
    features.extend((lacking.client || binary.connect.is_some()).then(|| "site".to_owned()));

    let mut cargo = cargo::command("run", root);
    // Naming the package instead would resolve features afresh, and rebuild shared dependencies.
    cargo.args(["--bin", TWIN, "--features"]);
    cargo.arg(join(features.iter().map(|feature| format!("advent-launcher/{feature}")), ","));
    cargo::build_like_this_binary(&mut cargo);
    // Only a first build is long enough to be worth showing.
    let first = cargo::own_folder().map(|it| it.join(format!(".built-{}", features.join("-"))));
    let is_first = first.is_none_or(|mark| std::fs::File::create_new(mark).is_ok());
    if is_first {
        note!("{}", paint(Tone::Faint, format_args!("Building {lacking}…")));
    }
    cargo.args((!is_first || !io::stderr().is_terminal()).then_some("--quiet"));
    replace_process(cargo.arg("--").args(env::args_os().skip(1))).context("cannot run cargo")
}

/// Cargo in turn replaces itself, so the streams, signals and exit status are the new binary's own.
#[cfg(unix)]
fn replace_process(cargo: &mut Command) -> Result<()> {
    Err(std::os::unix::process::CommandExt::exec(cargo).into())
}

/// Ctrl-C reaches every process on the console, so this one only has to outlast the others.
#[cfg(not(unix))]
fn replace_process(cargo: &mut Command) -> Result<()> {
    program::interrupt::catch()?;
    std::process::exit(cargo.status()?.code().unwrap_or(1))
}
