//! `advent generate`: a made-up input on standard output.

use anyhow::{Context, Result};
use common::Scale;

use crate::select::heading;
use crate::solve::guard;
use crate::terminal::{self, Progress};
use crate::{Options, Status};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// A day's number, or a puzzle's name
    day: String,
    /// One seed gives the same input on every platform
    #[arg(long, value_name = "N", default_value = "1")]
    seed: u64,
    /// 1 is official size, 0.05 tiny, 10 ten times the data
    #[arg(long, value_name = "X", default_value = "1")]
    scale: Scale,
}

pub fn run(args: &Args, options: &Options) -> Result<Status> {
    let entry = options.reference(&args.day)?;
    let progress = Progress::start("generating");
    let input = guard(|| Ok(entry.generate(args.seed, args.scale)))?;
    drop(progress);
    let input = input.with_context(|| format!("{} has no generator", heading(entry)))?;
    terminal::print_raw(input.as_bytes());
    Ok(Status::Fine)
}
