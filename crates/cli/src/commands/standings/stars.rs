//! `advent stars`: the user's stars for a year, as a calendar.

use anyhow::Result;
use common::text::join;
use serde_json::json;
use site::{Client, Day};

use super::is_to_come;
use crate::json;
use crate::terminal::{Progress, Tone, paint};

const DAYS_IN_A_ROW: usize = 5;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Print a JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, client: &Client, opening: Day) -> Result<()> {
    let event = opening.event();
    let progress = Progress::start(format_args!("fetching your stars for {event}"));
    let stars = client.stars(opening)?;
    drop(progress);

    let total: usize = stars.iter().sum();
    if args.json {
        json::print(&json!({ "event": event.to_string(), "stars": total, "days": stars }));
        return Ok(());
    }
    out!(
        "{}\n",
        paint(Tone::Strong, format_args!("{event}: {total} of {} stars", 2 * stars.len()))
    );
    let cells: Vec<_> = opening.whole_year().zip(stars).map(|(day, it)| cell(day, it)).collect();
    for row in cells.chunks(DAYS_IN_A_ROW) {
        out!("{}", join(row, "   ").trim_end());
    }
    Ok(())
}

/// A day's number, then a star for each part that is solved and a dot for each that is open.
fn cell(day: Day, stars: usize) -> String {
    let number = format!("{:2}", day.number());
    if is_to_come(day, stars) {
        return paint(Tone::Faint, number) + "   ";
    }
    let earned = paint(Tone::Warning, "*".repeat(stars));
    format!("{number} {earned}{}", paint(Tone::Faint, ".".repeat(2 - stars)))
}
