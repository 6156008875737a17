//! `advent crosscheck`: finds a small input on which another program is wrong.
//!
//! The work is done by [`program::crosscheck`]. This gathers the user's [`inputs`], makes a program
//! of their [`own`] solution if they name none, and prints the [`report`]. With no program at all,
//! the user answers [`by_hand`].

mod args;
mod by_hand;
mod evidence;
mod inputs;
mod json;
mod keep;
mod own;
mod report;
mod tokens;

use std::time::SystemTime;

use anyhow::Result;
use common::Part;
use judge::crosscheck::{Finding, Judge, Observer, Request};
use program::Launch;

pub use self::args::Args;
pub use self::keep::is_finding;
use crate::guard::guard;
use crate::terminal::{self, Progress, safe};
use crate::{Options, Status};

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
    let chosen = options.choose(&args.day)?;
    options.solutions.require([chosen.event])?;
    let is_own = args.command.is_empty() && !args.by_hand;
    let command =
        if is_own { own::command(chosen, args.part, options)? } else { args.command.clone() };
    let ours = options.solutions.held(chosen.event, chosen.day);
    let entry = ours.map_or_else(|| options.solutions.load(chosen), Ok)?;
    let seed = args.seed.unwrap_or_else(|| {
        SystemTime::UNIX_EPOCH.elapsed().map_or(0, |now| u64::from(now.subsec_micros()))
    });
    let folder = options.inputs()?;
    let mut inputs = inputs::cases(entry, args.input.as_deref(), folder.as_ref(), options)?;
    let secrets = (!options.spoilers).then(|| inputs::secrets(entry, &inputs, folder.as_ref()));
    if args.by_hand {
        let part = args.part.unwrap_or(Part::One);
        return by_hand::run(entry, part, secrets.unwrap_or_default(), seed, options);
    }
    if is_own {
        // A solution in Rust is always given decoded text.
        for case in &mut inputs {
            case.as_saved = None;
        }
    }
    let request = Request {
        entry,
        secrets,
        hides_promises: options.no_spoilers,
        inputs,
        look_for_input: args.input.is_none() && !is_own,
        part: args.part,
        regex: args.regex.clone(),
        seed,
        seconds: args.seconds,
        timeout: args.timeout,
    };
    let launch = Launch { command, file: args.file.clone(), tokens: tokens::find() };
    let progress = Box::new(Progress::start("starting"));
    let mut outcome = guard(|| program::crosscheck(&launch, Judge::new(request, progress)))?;

    let entry = if is_own { options.solutions.load(chosen)? } else { entry };
    if is_own {
        outcome.subject = format!("The solution `{}`", entry.solution);
    }
    let report =
        report::Report { entry, args, options, seed, outcome: &outcome, tokens: &launch.tokens };
    report.print(folder.as_ref());
    Ok(Status::fine_if(matches!(outcome.finding, Finding::Agrees)))
}
