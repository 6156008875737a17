//! Inputs like the official ones, and what those promise.

use common::prelude::*;
use common::shrink::{sublists, towards};
use common::text::join;

use crate::{Race, Sheet};

/// The races of an official sheet. With more, the long race's record would not fit 64 bits.
const RACES: usize = 4;

impl Generate for Sheet {
    fn input(rng: &mut Rng, scale: Scale) -> String {
        // Later records have four digits to their time's two, so the long race can be won as well.
        let race = |index| {
            let (times, least) = if index == 0 { (40..=60, 200) } else { (66..=99, 1000) };
            let time: u64 = rng.range(times);
            let furthest = u128::from(time * time / 4);
            Race { time, record: rng.range(least..=furthest - 10) }
        };
        write(&(0..scale.count(RACES, 1).min(RACES)).map(race).collect::<Vec<_>>())
    }

    fn promises(&self) -> Result<()> {
        let races = self.races()?;
        ensure!(races.len() <= RACES, "there are at most four races");
        ensure!(races.iter().all(|race| race.time < 100), "times are below 100");
        let can_be_won = races.iter().chain([&self.long_race()?]).all(|race| race.ways() > 0);
        ensure!(can_be_won, "every race can be won, the long one too");
        Ok(())
    }

    /// Fewer races, and then one race that is shorter or has a lower record.
    fn simpler(&self, _input: &str) -> impl Iterator<Item = String> {
        let races = self.races().unwrap_or_default();
        let fewer = sublists(races.clone());
        let changes = races.clone().into_iter().enumerate();
        let changes = changes.flat_map(|(index, race)| smaller(race).map(move |it| (index, it)));
        let changed = changes.map(move |(index, race)| {
            let mut races = races.clone();
            races[index] = race;
            races
        });
        fewer.chain(changed).map(|races| write(&races))
    }
}

/// Short races whose record can be equalled, and then this race with a lower time or record.
fn smaller(race: Race) -> impl Iterator<Item = Race> {
    let lower = |number: u128| towards(number.try_into().unwrap_or(1), 1).map(i64::unsigned_abs);
    let short = (4..8).map(|time| Race { time, record: (time - 1).into() });
    let times = lower(race.time.into()).map(move |time| Race { time, ..race });
    let records = lower(race.record).map(move |record| Race { record: record.into(), ..race });
    short.chain(times).chain(records)
}

fn write(races: &[Race]) -> String {
    let times = join(races.iter().map(|race| format!("{:6}", race.time)), " ");
    let records = join(races.iter().map(|race| format!("{:6}", race.record)), " ");
    format!("Time:    {times}\nDistance:{records}\n")
}
