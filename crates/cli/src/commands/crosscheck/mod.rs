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

use std::env;
use std::time::SystemTime;

use anyhow::Result;
use common::{Entry, Part};
use judge::crosscheck::{Finding, Judge, Observer, Request};
use program::Launch;

pub use self::args::Args;
pub use self::keep::is_finding;
use super::verify;
use crate::guard::guard;
use crate::solutions::Solution;
use crate::terminal::{self, Progress, safe};
use crate::{Options, Status, tokens};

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
    let is_own = args.command.is_empty() && !args.by_hand && chosen.script.is_none();
    let launch = launch(chosen, is_own, args, options)?;
    let Some(entry) = reference(chosen, options)? else {
        terminal::remark(format_args!(
            "{} day {} has no built-in solution, so only your saved examples and answers can judge",
            chosen.event, chosen.day
        ));
        return verify::run(
            &verify::Args { day: Some(args.day.clone()), json: args.json },
            options,
        );
    };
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
    let progress = Box::new(Progress::start("starting"));
    let mut outcome = guard(|| program::crosscheck(&launch, Judge::new(request, progress)))?;

    let entry = if is_own { options.solutions.load(chosen)? } else { entry };
    if is_own {
        outcome.subject = format!("The solution `{}`", entry.solution);
    }
    let report = report::Report {
        entry,
        is_own,
        args,
        options,
        seed,
        outcome: &outcome,
        tokens: &launch.tokens,
    };
    report.print(folder.as_ref());
    Ok(Status::fine_if(matches!(outcome.finding, Finding::Agrees)))
}

/// How to run the program that is named, or else the user's solution.
fn launch(chosen: &Solution, is_own: bool, args: &Args, options: &Options) -> Result<Launch> {
    let (command, folder) = match chosen.script {
        Some(script) => {
            script.prepare()?;
            (script.words.clone(), script.recipe.folder(script.id))
        }
        None if is_own => (own::command(chosen, args.part, options)?, env::current_dir()?),
        None => (args.command.clone(), env::current_dir()?),
    };
    Ok(Launch { command, folder, file: args.file.clone(), tokens: tokens::find() })
}

/// The solution that is taken to be right: ours, or else one of the user's in Rust.
fn reference(chosen: &Solution, options: &Options) -> Result<Option<&'static Entry>> {
    let solutions = &options.solutions;
    if let Some(ours) = solutions.held(chosen.event, chosen.day) {
        return Ok(Some(ours));
    }
    let newest = solutions.of(chosen.event, chosen.day).iter().rfind(|it| it.is_crate_of_users());
    let in_rust = if chosen.script.is_some() { newest } else { Some(chosen) };
    in_rust.map(|solution| solutions.load(solution)).transpose()
}
