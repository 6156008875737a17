//! Inputs like the official ones, and what those promise.

use common::prelude::*;
use common::text::unlines;

use crate::Race;

const NAMES: [&str; 9] =
    ["Blitzen", "Comet", "Cupid", "Dancer", "Dasher", "Donner", "Prancer", "Rudolph", "Vixen"];

impl Generate for Race {
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let mut names = NAMES;
        rng.shuffle(&mut names);
        unlines((0..scale.count(NAMES.len(), 2)).map(|index| {
            // Past the first nine, a name ends in a letter for each digit of its number.
            let digits = if index < NAMES.len() { String::new() } else { index.to_string() };
            let suffix: String = digits.bytes().map(|it| char::from(it - b'0' + b'a')).collect();
            let (speed, flight, rest) = close_racer(rng);
            format!(
                "{}{suffix} can fly {speed} km/s for {flight} seconds, \
                 but then must rest for {rest} seconds.",
                names[index % NAMES.len()]
            )
        }))
    }

    fn promises(&self) -> Result<()> {
        let names: FastSet<_> = self.herd.iter().map(|reindeer| &reindeer.name).collect();
        ensure!(names.len() == self.herd.len(), "no two reindeer have the same name");
        ensure!(names.len() >= 2, "there are at least two reindeer");
        let mut numbers = self.herd.iter().flat_map(|it| [it.speed, it.flight, it.rest]);
        ensure!(numbers.all(|it| (1..=250).contains(&it)), "every number is from 1 to 250");
        Ok(())
    }
}

/// Official reindeer all average just over 1 km/s, so the lead often changes and is often shared.
fn close_racer(rng: &mut Rng) -> (u32, u32, u32) {
    loop {
        let speed = rng.range(3..=30);
        let flight = rng.range(1..=25);
        let cycle = speed * flight * rng.range(94..=100) / 100;
        if (35..=185).contains(&cycle) {
            return (speed, flight, cycle - flight);
        }
    }
}
