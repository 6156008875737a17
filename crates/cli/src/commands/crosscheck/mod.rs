//! `advent crosscheck`: finds a small input on which another program is wrong.
//!
//! The work is done in the [`crosscheck`] crate. This gathers the user's [`inputs`], makes a program
//! of their [`own`] solution if they name none, and prints the [`report`].

mod args;
mod evidence;
mod inputs;
mod json;
mod keep;
mod own;
mod report;
mod tokens;
mod verdict;

use std::time::SystemTime;

use anyhow::Result;
use crosscheck::{Finding, Observer, Request};

pub use self::args::Args;
pub use self::keep::is_finding;
use crate::guard::guard;
use crate::terminal::{self, Progress, safe};
use crate::{Options, Status, select};

impl Observer for Progress {
    fn progress(&self, doing: &str) {
        self.update(doing);
    }

    fn remark(&self, text: &str) {
        terminal::remark(safe(text));
    }
}

pub fn run(args: &Args, options: &Options) -> Result<Status> {
    options.check_year(&args.day)?;
    let chosen = options.puzzle(&args.day)?;
    let entry = select::ours(chosen);
    let is_own = args.command.is_empty();
    let command = if is_own { own::command(chosen, args.part)? } else { args.command.clone() };
    let seed = args.seed.unwrap_or_else(|| {
        SystemTime::UNIX_EPOCH.elapsed().map_or(0, |now| u64::from(now.subsec_micros()))
    });
    let folder = options.inputs()?;
    let inputs = inputs::cases(entry, args.input.as_deref(), folder.as_ref())?;
    let request = Request {
        entry,
        command,
        secrets: (!args.spoilers).then(|| inputs::secrets(entry, &inputs, folder.as_ref())),
        inputs,
        look_for_input: args.input.is_none() && !is_own,
        part: args.part,
        file: args.file.clone(),
        regex: args.regex.clone(),
        translate: is_own.then_some(own::translate),
        seed,
        seconds: args.seconds,
        timeout: args.timeout,
        tokens: tokens::find(),
    };
    let outcome = guard(|| crosscheck::run(&request, &Progress::start("starting")))?;

    let entry = if is_own { chosen } else { entry };
    let report = report::Report { entry, args, seed, outcome: &outcome, tokens: &request.tokens };
    report.print(folder.as_ref());
    Ok(Status::fine_if(matches!(outcome.finding, Finding::Agrees)))
}
