//! `advent list`: the puzzles that exist, with the user's stars and solutions.

use std::fs;
use std::path::Path;

use anyhow::Result;
use common::Part;
use common::text::{counted, join};
use store::{History, Inputs, Verdict};

use crate::solutions::Solution;
use crate::terminal::{Tone, paint, safe};
use crate::{Options, Status, json};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Print a JSON object for each puzzle
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, options: &Options) -> Result<Status> {
    let inputs = Inputs::locate(options.inputs.as_deref());
    options.check_event()?;
    let stars_of = |first: &Solution| {
        inputs.as_ref().map_or(0, |all| stars(&all.day_folder(first.event, first.day)))
    };
    let days =
        options.solutions.days().filter(|day| options.event.is_none_or(|it| it == day[0].event));
    let days: Vec<_> = days.map(|day| (day, stars_of(&day[0]))).collect();

    let width = days.iter().map(|(day, _)| day[0].name.len()).max().unwrap_or(0);
    let total: usize = days.iter().map(|&(_, stars)| stars).sum();
    for (solutions, stars) in days {
        let Solution { event, day, name, facts, solution, .. } = &solutions[0];
        let (title, summary) = (&solutions[0].title(), facts.map_or("", |it| it.summary));
        let yours = solutions.iter().filter(|it| it.is_users());
        let yours: Vec<_> = yours.map(|it| it.solution.as_str()).collect();
        if args.json {
            let mut object = json::day(*event, *day);
            object["name"] = name.as_str().into();
            object["title"] = title.as_str().into();
            object["summary"] = summary.into();
            object["solution"] = yours.last().copied().unwrap_or(solution).into();
            object["yours"] = yours.into();
            object["stars"] = stars.into();
            json::print(&object);
            continue;
        }
        let stars = paint(Tone::Warning, format_args!("{:3}", "*".repeat(stars)));
        let stars = if total > 0 { &stars } else { "" };
        let about = safe(if summary.is_empty() { title } else { summary });
        let yours = Some(join(yours, ", ")).filter(|it| !it.is_empty());
        let yours = yours.map(|it| format!("  (yours: {it})")).unwrap_or_default();
        out!("{event:<8} {day:2}  {stars}{name:width$}  {about}{yours}");
    }
    if total > 0 {
        note!("{}", counted(total, "star"));
    }
    Ok(Status::Fine)
}

/// The parts that the site has accepted, going by the guesses and the page in a day's folder.
pub fn stars(folder: &Path) -> usize {
    let history = History::load(folder);
    let right = history.iter().flat_map(History::guesses).filter(|it| it.verdict == Verdict::Right);
    // Part two opens only after part one.
    let guessed = right.map(|guess| guess.part.index() + 1).max().unwrap_or(0);
    // Parsing every page in full would take seconds in a dev build.
    let page = Some(folder.join("puzzle-cache.html")).filter(|path| path.is_file());
    let page = page.and_then(|path| fs::read_to_string(path).ok()).unwrap_or_default();
    let is_complete = page.contains("Both parts of this puzzle are complete");
    let shown = if is_complete { 2 } else { page.matches("Your puzzle answer was").count() };
    guessed.max(shown).min(Part::BOTH.len())
}
