//! The race, one second at a time.

use common::prelude::*;

use crate::{Race, Reindeer};

/// The winner's distance or points.
pub fn solve(input: &str, part: Part, settings: &Settings) -> Result<Answer> {
    let Race { herd, seconds } = Race::parse_with(input, settings)?;
    let mut racers: Vec<_> = herd.into_iter().map(Racer::new).collect();
    let mut budget = Budget::for_plain(200_000_000);
    for _ in 0..seconds {
        budget.spend(racers.len())?;
        racers.iter_mut().for_each(Racer::tick);
        let lead = racers.iter().map(|racer| racer.distance).max();
        for racer in &mut racers {
            if Some(racer.distance) == lead {
                racer.points += 1;
            }
        }
    }
    let best = match part {
        Part::One => racers.iter().map(|racer| racer.distance).max(),
        Part::Two => racers.iter().map(|racer| racer.points).max(),
    };
    Ok(best.into())
}

struct Racer {
    reindeer: Reindeer,
    flight_left: u64,
    rest_left: u64,
    distance: u64,
    points: u64,
}

impl Racer {
    fn new(reindeer: Reindeer) -> Self {
        Self { reindeer, flight_left: 0, rest_left: 0, distance: 0, points: 0 }
    }

    fn tick(&mut self) {
        if self.flight_left == 0 && self.rest_left == 0 {
            self.flight_left = self.reindeer.flight;
            self.rest_left = self.reindeer.rest;
        }
        if self.flight_left > 0 {
            self.flight_left -= 1;
            self.distance += self.reindeer.speed;
        } else {
            self.rest_left -= 1;
        }
    }
}
