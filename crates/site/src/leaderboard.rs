//! A private leaderboard.

use std::cmp::Reverse;

use common::Event;
use serde_json::Value;

use crate::Token;

/// The standings of a private leaderboard in one year.
#[derive(Clone, Debug)]
pub struct Leaderboard {
    /// The id of the member who owns it.
    pub owner: u64,
    /// The members, best first.
    pub members: Vec<Member>,
}

/// One player on a leaderboard.
#[derive(Clone, Debug)]
pub struct Member {
    /// One more than the number of members with a higher score.
    pub rank: usize,
    /// The id of their account.
    pub id: u64,
    /// Any text at all, or `None` if they are anonymous.
    pub name: Option<String>,
    /// Their points on this leaderboard.
    pub score: u64,
    /// For each day of the year, when each star was earned, in seconds since 1970.
    pub days: Vec<[Option<u64>; 2]>,
}

impl Leaderboard {
    /// Reads the site's JSON; `None` unless all of it makes sense.
    pub(crate) fn parse(json: &str, event: Event, token: &Token) -> Option<Self> {
        let board: Value = serde_json::from_str(json).ok()?;
        let listed = board["members"].as_object()?.values();
        let mut members: Vec<_> =
            listed.map(|member| Member::read(member, event, token)).collect::<Option<_>>()?;
        members.sort_by_cached_key(|it| (Reverse((it.score, it.stars())), it.last_star(), it.id));

        let mut rank = 1;
        for tied in members.chunk_by_mut(|a, b| a.score == b.score) {
            for member in &mut *tied {
                member.rank = rank;
            }
            rank += tied.len();
        }
        Some(Self { owner: number(&board["owner_id"])?, members })
    }
}

impl Member {
    fn read(member: &Value, event: Event, token: &Token) -> Option<Self> {
        let mut days = vec![[None; 2]; event.days().into()];
        for (day, parts) in member["completion_day_level"].as_object()? {
            let times = days.get_mut(index(day)?)?;
            for (part, star) in parts.as_object()? {
                *times.get_mut(index(part)?)? = Some(number(&star["get_star_ts"])?);
            }
        }
        Some(Self {
            rank: 0,
            id: number(&member["id"])?,
            name: member["name"].as_str().map(|name| token.hide(name)),
            score: number(&member["local_score"])?,
            days,
        })
    }

    /// Their stars on each day of the year.
    pub fn stars_by_day(&self) -> impl Iterator<Item = usize> {
        self.days.iter().map(|times| times.iter().flatten().count())
    }

    /// Their stars in the year.
    pub fn stars(&self) -> usize {
        self.stars_by_day().sum()
    }

    fn last_star(&self) -> Option<u64> {
        self.days.iter().flatten().copied().max().flatten()
    }
}

/// A whole number, which older replies give as a string.
fn number(value: &Value) -> Option<u64> {
    value.as_u64().or_else(|| value.as_str()?.parse().ok())
}

/// The index of the day or part that a key names.
fn index(key: &str) -> Option<usize> {
    key.parse::<usize>().ok()?.checked_sub(1)
}
