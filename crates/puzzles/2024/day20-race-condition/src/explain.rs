//! The working: how many cheats save each amount. The picture: the track, and part one's cheats.

use common::prelude::*;

use crate::{LONGEST, Racetrack};

impl Explain for Racetrack {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");
    const LEGENDS: [&str; 2] = [
        "The track fades from blue at the start to white at the end; cheats go through gold walls",
        "The track fades from blue at the start to white at the end; gold walls are part one's cheats",
    ];

    fn working(&self, out: &mut Explanation) {
        let race = self.steps_from(self.start)[self.end];
        if let Some(race) = race {
            out.line(format_args!("Without cheating, the race takes {race} steps."));
        }
        for part in Part::BOTH {
            out.part(part, |out| {
                let longest = LONGEST[part.index()];
                let least = self.least_saving;
                let mut counts = vec![0; race.unwrap_or(0) as usize];
                self.each_cheat(longest, least, |_, _, saving| counts[saving] += 1)?;
                let rows = counts.iter().enumerate().filter(|&(_, &count)| count > 0);
                out.table(["saving", "cheats"], rows.map(|(saving, &count)| [saving, count]), 15);
                let total: usize = counts.iter().sum();
                out.line(format_args!(
                    "Cheats of up to {longest} steps that save {least} or more: {total}"
                ));
                Ok(())
            });
        }
    }

    fn drawing(&self, _part: Part) -> Result<Option<Picture>> {
        let times = self.steps_from(self.start);
        let race = times[self.end].unwrap_or(0) as usize;
        let mut picture = times.map(|&time| match time {
            Some(time) => Colour::SEA.blend(Colour::FOAM, time as usize, race),
            None => Colour::NIGHT,
        });
        self.each_cheat(LONGEST[0], self.least_saving, |start, end, _| {
            picture[Point::new(start.x.midpoint(end.x), start.y.midpoint(end.y))] = Colour::GOLD;
        })?;
        Ok(Some(picture))
    }
}
