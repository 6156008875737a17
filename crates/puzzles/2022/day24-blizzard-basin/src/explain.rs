//! The working: the first trip's search minute by minute, and the times of all three.

use common::bits::ones;
use common::prelude::*;

use crate::{BAND, Cells, Valley};

/// The search is listed no further, even in the unabridged working.
const MOST_MINUTES: usize = 10_000;

impl Explain for Valley {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");
    const LEGENDS: [&str; 2] = ["blue to gold: how late the first trip can first reach a cell; dark: not before it ends";
        2];

    fn working(&self, out: &mut Explanation) {
        let Self { width, height, .. } = *self;
        out.line(format_args!(
            "The inside is {width}×{height}. After one minute, blizzards cover the cells marked *:"
        ));
        out.drawing(width, height, |at| if self.is_clear(at, 1) { '.' } else { '*' });

        out.part(Part::One, |out| {
            let (arrival, mut rows) = (self.crossing()?, Vec::new());
            self.trip(self.entrance, self.exit, 0, |minute, reached| {
                if minute <= MOST_MINUTES {
                    rows.push([minute, reached.count()]);
                }
            })?;
            out.table(["minute", "cells inside where the expedition could be"], rows, 20);
            out.line(format_args!("it steps into the far gap in minute {arrival}"));
            Ok(())
        });
        out.part(Part::Two, |out| {
            let [there, back, again] = self.arrivals()?;
            let trips =
                [("across", 0, there), ("back", there, back), ("across again", back, again)];
            let rows = trips.map(|(trip, start, end)| {
                [trip.to_owned(), (end - start).to_string(), end.to_string()]
            });
            out.table(["trip", "minutes", "ends in minute"], rows, 3);
            Ok(())
        });
    }

    fn drawing(&self, _part: Part) -> Result<Option<Picture>> {
        let arrival = self.crossing()?;
        let mut picture = Grid::new(self.width, self.height, Colour::NIGHT);
        let mut seen = Cells::new(self.width, self.height);
        self.trip(self.entrance, self.exit, 0, |minute, reached| {
            let colour = Colour::SEA.blend(Colour::GOLD, minute, arrival);
            for band in 0..reached.bands() {
                for (x, (word, seen)) in
                    reached.band(band).iter().zip(seen.band_mut(band)).enumerate()
                {
                    for bit in ones(word & !*seen) {
                        picture[Point::new(x, band * BAND + bit)] = colour;
                    }
                    *seen |= word;
                }
            }
        })?;
        Ok(Some(picture))
    }
}
