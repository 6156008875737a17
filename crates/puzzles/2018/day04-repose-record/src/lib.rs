//! # Repose Record
//!
//! Shuffled records say when guards begin their shifts, fall asleep and wake up. Part one picks the
//! guard who sleeps the most in all, and part two the guard who is most often asleep in one and the same
//! minute. Each wants that guard's ID times the minute in which they are most often asleep.
//!
//! The plain method is the right one here. Only the record that begins a shift names the guard, so we
//! first sort the records by time. Then we go through them, and keep a [histogram] for each guard: sixty
//! counters, one for each minute after midnight. A nap includes the minute of falling asleep, but not
//! that of waking up.
//!
//! ```text
//! guard   naps                 minute 0 1 2 3 4 5 6 7    sum   peak
//! #7      0 to 4, 3 to 8              1 1 1 2 1 1 1 1      9      2
//! #11     4 to 6, 5 to 6,             0 0 0 0 1 3 1 0      5      3
//!         5 to 7
//! ```
//!
//! The parts differ only in how they rank the histograms. Part one goes by the sum, which gives 7 × 3.
//! Part two goes by the peak, which gives 11 × 5.
//!
//! ## House rules
//!
//! A nap begins and ends between 00:00 and 00:59 of one day, during a shift, and with no other record in
//! between. Records with the same time keep their order. Dates are not checked against a calendar. A part
//! has no answer if nobody sleeps, or if guards or minutes tie and would give different answers.
//!
//! The example is from [the puzzle](https://adventofcode.com/2018/day/4), by Eric Wastl.
//!
//! [histogram]: https://en.wikipedia.org/wiki/Histogram

mod explain;
mod generate;
mod mistakes;

use std::collections::BTreeMap;

use common::parse::{self, Parsed, alt, array, integer, integer_in, keyword, lines};
use common::prelude::*;

/// The records, in the order of the input.
#[derive(Clone, Debug)]
pub struct Log {
    records: Vec<Record>,
}

#[derive(Clone, Copy, Debug)]
struct Record {
    /// Year, month and day.
    date: [u16; 3],
    hour: u8,
    minute: usize,
    action: Action,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Action {
    /// The guard with this ID begins a shift.
    Begins(u32),
    FallsAsleep,
    WakesUp,
}

/// On how many nights a guard is asleep in each minute after midnight.
type Histogram = [u32; 60];

impl Puzzle for Log {
    const EVENT: Event = Event::Year(2018);
    const DAY: u8 = 4;
    const NAME: &str = "repose-record";
    const TITLE: &str = "Repose Record";
    const SUMMARY: &str = "Find the sleepiest guard, and the best minute to sneak past";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("240").part_two("4455")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 4;
    const EXTRAS: Extras<Self> = Extras::new().mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        Ok(Self { records: parse::all(input, lines(record))? })
    }

    fn part_one(&self) -> Result<Answer> {
        self.strategy(sum)
    }

    fn part_two(&self) -> Result<Answer> {
        self.strategy(peak)
    }
}

impl Log {
    /// The histogram of each guard who ever sleeps, by ID.
    fn histograms(&self) -> Result<BTreeMap<u32, Histogram>> {
        let mut sorted: Vec<_> = self.records.iter().zip(1..).collect();
        sorted.sort_by_cached_key(|(record, _)| record.time());
        let mut histograms = BTreeMap::new();
        let mut on_duty = None;
        let mut asleep_since = None;
        for (record, number) in sorted {
            match (record.action, on_duty, asleep_since.take()) {
                (Action::Begins(guard), _, None) => on_duty = Some(guard),
                (Action::FallsAsleep, Some(_), None) => asleep_since = Some(record),
                (Action::WakesUp, Some(guard), Some(since)) => {
                    let is_in_hour = since.date == record.date && record.hour == 0;
                    ensure!(is_in_hour, "record {number} ends a nap outside the midnight hour");
                    let histogram = histograms.entry(guard).or_insert([0; 60]);
                    (since.minute..record.minute).for_each(|minute| histogram[minute] += 1);
                }
                (_, _, Some(_)) => bail!("a guard is still asleep at the time of record {number}"),
                (_, None, _) => bail!("no shift has begun by the time of record {number}"),
                (Action::WakesUp, ..) => bail!("no guard is asleep at the time of record {number}"),
            }
        }
        ensure!(asleep_since.is_none(), "the last nap never ends");
        Ok(histograms)
    }

    /// The ID of the guard who ranks highest, times the minute of their peak.
    fn strategy(&self, rank: fn(&Histogram) -> u32) -> Result<Answer> {
        let histograms = self.histograms()?;
        let highest = histograms.values().map(rank).max().context("no guard ever sleeps")?;
        let mut answers = Vec::new();
        for (&guard, histogram) in histograms.iter().filter(|(_, it)| rank(it) == highest) {
            let minutes = (0..60).filter(|&minute| histogram[minute] == peak(histogram));
            answers.extend(minutes.map(|minute| u64::from(guard) * minute as u64));
        }
        ensure!(answers.iter().all(|&it| it == answers[0]), "the best guards or minutes are tied");
        Ok(answers[0].into())
    }
}

impl Record {
    /// The time as one number, which is quicker to sort by than its five parts.
    fn time(&self) -> u64 {
        let day = self.date.iter().fold(0, |day, &part| day << 16 | u64::from(part));
        (day * 24 + u64::from(self.hour)) * 60 + self.minute as u64
    }
}

fn sum(histogram: &Histogram) -> u32 {
    histogram.iter().sum()
}

fn peak(histogram: &Histogram) -> u32 {
    histogram.iter().copied().max().unwrap_or(0)
}

fn record(input: &[u8]) -> Parsed<'_, Record> {
    let (input, date) = array("-", integer).after("[")(input)?;
    let (input, hour) = integer_in(..24, "an hour is 0 to 23").after(" ")(input)?;
    let (input, minute) = integer_in(..60, "a minute is 0 to 59").after(":").before("] ")(input)?;
    let begins = integer.after("Guard #").before(" begins shift").map(Action::Begins);
    let words = [("falls asleep", Action::FallsAsleep), ("wakes up", Action::WakesUp)];
    let others = keyword("`Guard`, `falls asleep` or `wakes up`", words);
    alt((begins, others)).map(|action| Record { date, hour, minute, action }).parse(input)
}
