//! `advent leaderboard`: a private leaderboard's ranks, scores and stars.

use std::time::Duration;

use anyhow::Result;
use common::text::join;
use serde_json::{Value, json};
use site::{Client, Day, Fetched, LEADERBOARD_LIFE, Member, spell};
use unicode_width::UnicodeWidthStr;

use super::is_to_come;
use crate::json;
use crate::terminal::{self, Progress, Tone, abridge, paint, safe};

/// The columns that a name may take, which keeps a row of 25 days within 80.
const NAME_WIDTH: usize = 32;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The number at the end of the leaderboard's address
    #[arg(value_parser = id)]
    id: u64,
    /// Print a JSON object
    #[arg(long)]
    json: bool,
}

fn id(text: &str) -> Result<u64, &'static str> {
    text.parse().map_err(|_| "expected a number; in a code to join, it is the part before the `-`")
}

pub fn run(args: &Args, client: &Client, opening: Day) -> Result<()> {
    let (id, event) = (args.id, opening.event());
    let progress = Progress::start(format_args!("fetching leaderboard {id} for {event}"));
    let Fetched { board, age, not_kept } = client.leaderboard(opening, id)?;
    drop(progress);

    if args.json {
        json::print(&json!({
            "event": event.to_string(),
            "id": id,
            "owner_id": board.owner,
            "age_seconds": age.unwrap_or_default().as_secs(),
            "members": board.members.iter().map(object).collect::<Vec<_>>(),
        }));
    } else {
        out!("{}\n", paint(Tone::Strong, format_args!("{event}: private leaderboard {id}")));
        show(&board.members, opening);
        out!("\n{} both stars   + one   {} none", mark(2), mark(0));
        out!("{}", freshness(age));
    }
    if let Some(error) = not_kept {
        let life = spell(LEADERBOARD_LIFE);
        terminal::remark(format_args!(
            "no copy was kept: {error:#}\nThe site asks you to wait {life} before asking again."
        ));
    }
    Ok(())
}

fn freshness(age: Option<Duration>) -> String {
    age.map_or("Fetched just now.".into(), |age| {
        let left = spell(LEADERBOARD_LIFE.saturating_sub(age));
        format!("Fetched {} ago; it can be fetched again in {left}.", spell(age))
    })
}

/// Prints the table. Names come last, so that none can push a figure out of line.
fn show(members: &[Member], opening: Day) {
    let row = |rank: &str, score: &str, stars: &str, days: &str, name: &str| {
        format!("{rank:>4}  {score:>5}  {stars:>5}  {days}  {name}").trim_end().to_owned()
    };
    let numbers = || opening.whole_year().map(Day::number);
    let tens = join(numbers().map(|day| day / 10), "").replace('0', " ");
    let units = join(numbers().map(|day| day % 10), "");
    out!("{}", paint(Tone::Strong, row("", "", "", &tens, "")));
    out!("{}", paint(Tone::Strong, row("rank", "score", "stars", &units, "name")));
    for member in members {
        let days = opening.whole_year().zip(member.stars_by_day());
        let days = days.map(|(day, it)| if is_to_come(day, it) { " ".into() } else { mark(it) });
        let (rank, score, stars) =
            (member.rank.to_string(), member.score.to_string(), member.stars().to_string());
        out!("{}", row(&rank, &score, &stars, &join(days, ""), &name(member)));
    }
}

/// A day's stars as one character, which needs no colour to be told apart.
fn mark(stars: usize) -> String {
    match stars {
        0 => paint(Tone::Faint, '.'),
        1 => "+".into(),
        _ => paint(Tone::Warning, '*'),
    }
}

/// A member's name as one short line that cannot act on a terminal.
fn name(member: &Member) -> String {
    let line = safe(&join(member.name.iter().flat_map(|name| name.split_whitespace()), " "));
    // A character may take two columns, so fewer are tried until they fit.
    let mut shorter = (1..=NAME_WIDTH).rev().map(|length| abridge(&line, length));
    let visible = shorter.find(|name| (1..=NAME_WIDTH).contains(&name.width()));
    visible.unwrap_or_else(|| format!("(anonymous user #{})", member.id))
}

fn object(member: &Member) -> Value {
    json!({
        "rank": member.rank,
        "id": member.id,
        "name": member.name,
        "score": member.score,
        "stars": member.stars(),
        "days": member.stars_by_day().collect::<Vec<_>>(),
        "times": member.days,
    })
}
