//! The working: how many cheats save each amount. The picture: the track, and part one's cheats.

use common::prelude::*;

use crate::{BORDER, LONGEST, Racetrack, WALL};

impl Explain for Racetrack {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");
    const LEGENDS: [&str; 2] = ["The track fades from blue at the start to white at the end; gold walls are part one's cheats";
        2];

    fn working(&self, out: &mut Explanation) {
        if let Ok(times) = self.times() {
            out.line(format_args!("Without cheating, the race takes {} steps.", times.race));
        }
        for part in Part::BOTH {
            out.part(part, |out| {
                let (longest, least) = (LONGEST[part.index()], self.least_saving);
                let mut counts = vec![0; self.times()?.race as usize];
                self.times()?.each_cheat(longest, least, |_, _, saving| {
                    counts[saving as usize] += 1;
                });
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
        let times = self.times()?;
        let mut colours = times.from_start.map(|&time| match time {
            WALL.. => Colour::NIGHT,
            _ => Colour::SEA.blend(Colour::FOAM, time as usize, times.race as usize),
        });
        times.each_cheat(LONGEST[0], self.least_saving, |start, end, _| {
            colours[Point::new(start.x.midpoint(end.x), start.y.midpoint(end.y))] = Colour::GOLD;
        });
        let (width, height) = (colours.width() - 2 * BORDER, colours.height() - 2 * BORDER);
        let inside = |Point { x, y }| colours[Point::new(x + BORDER, y + BORDER)];
        Ok(Some(Picture::from_fn(width, height, inside)))
    }
}
