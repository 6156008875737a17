//! `advent hint`: nudges towards a part's answer, one step at a time.

use std::num::NonZeroUsize;

use anyhow::{Result, ensure};
use common::Part;

use super::DayId;
use crate::select::{Usage, heading};
use crate::terminal::{Tone, paint, wrap};
use crate::{Options, Status, json};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// A day's number, or a puzzle's name
    day: String,
    /// The part that you are stuck on
    #[arg(value_name = "1|2", default_value = "1")]
    part: Part,
    /// How many hints to show; each gives away more than the last
    #[arg(long, value_name = "N", default_value = "1")]
    step: NonZeroUsize,
    /// Print a JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, options: &Options) -> Result<Status> {
    let (entry, part) = (options.builtin(&args.day, "hints")?, args.part);
    let mut hints = entry.hints(part);
    let steps = hints.len();
    ensure!(steps > 0, Usage(format!("{} has no part {part}", heading(entry))));
    options.ensure_unlocked(entry, part, "that hint")?;
    hints.truncate(args.step.get());

    if args.json {
        let mut object = json::day(entry.event, entry.day);
        object["title"] = entry.title.into();
        object["part"] = part.number().into();
        object["hints"] = hints.into();
        object["steps"] = steps.into();
        json::print(&object);
        return Ok(Status::Fine);
    }
    out!("{}", paint(Tone::Strong, format_args!("{}, part {part}", heading(entry))));
    for (number, hint) in (1..).zip(&hints) {
        out!("\n{}", wrap(hint, &format!("{number}. ")));
    }
    let (id, shown) = (DayId::of(entry), hints.len());
    let next = if shown < steps {
        format!("`{}` gives away more", id.command("hint", &format!("{part} --step {}", shown + 1)))
    } else {
        format!("`{}` has the whole method, for every part", id.command("essay", ""))
    };
    out!("\n{}", paint(Tone::Faint, format_args!("Hint {shown} of {steps}. {next}.")));
    Ok(Status::Fine)
}

/// The sentence that sends a user who is stuck to the hints, if the day has any.
pub fn pointer(id: DayId, part: Part, options: &Options) -> Option<String> {
    options.solutions.facts(id.event, id.day)?;
    let command = id.command("hint", &part.to_string());
    Some(format!("`{command}` gives a nudge, one step at a time."))
}
