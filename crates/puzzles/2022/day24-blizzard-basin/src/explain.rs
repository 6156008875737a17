//! The working: the first trip's search minute by minute, and the times of all three.

use common::bits::ones;
use common::prelude::*;

use crate::{Cells, Valley};

impl Explain for Valley {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");
    const LEGENDS: [&str; 2] =
        ["The later a cell is first reached from the entrance, the more gold"; 2];

    fn working(&self, out: &mut Explanation) {
        let Self { width, height, .. } = *self;
        out.line(format_args!(
            "The inside is {width}×{height}. After one minute, blizzards cover the cells marked *:"
        ));
        let is_hit =
            |at: Point| self.has_blizzard(Point::new(at.x + 1, at.y + 1), 1, [width, height]);
        out.drawing(width, height, |at| if is_hit(at) { '*' } else { '.' });

        out.part(Part::One, |out| {
            let (arrival, mut counts) = (self.crossing()?, Vec::new());
            self.trip(self.entrance, self.exit, 0, |_, reached| {
                let in_all: u32 = reached.0.cells().iter().map(|word| word.count_ones()).sum();
                counts.push(in_all - 1);
            })?;
            let rows = (1..).zip(counts).map(|(minute, count)| [minute, count]);
            out.table(["minute", "cells inside where the expedition could be"], rows, 20);
            out.line(format_args!("It steps into the far gap in minute {arrival}."));
            Ok(())
        });
        out.part(Part::Two, |out| {
            let there = self.crossing()?;
            let back = self.trip(self.exit, self.entrance, there, |_, _| {})?;
            let again = self.trip(self.entrance, self.exit, back, |_, _| {})?;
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
        let mut picture = Grid::new(self.width + 2, self.height + 2, Colour::NIGHT);
        let mut seen = self.inside.0.map(|_| 0);
        self.trip(self.entrance, self.exit, 0, |minute, Cells(reached)| {
            for (index, (word, seen)) in reached.cells().iter().zip(seen.cells_mut()).enumerate() {
                for bit in ones(word & !*seen) {
                    let Point { x, y } = reached.point_of(index);
                    picture[Point::new(64 * x + bit, y)] =
                        Colour::SEA.blend(Colour::GOLD, minute, arrival);
                }
                *seen |= word;
            }
        })?;
        Ok(Some(picture))
    }
}

impl Valley {
    /// Whether a cell of the inside has a blizzard, if those come round after `laps` columns and
    /// rows.
    pub(crate) fn has_blizzard(&self, at: Point, minute: usize, laps: [usize; 2]) -> bool {
        let laps = Vec2::from(Point::new(laps[0], laps[1]));
        Direction::ALL.into_iter().zip(&self.blizzards).any(|(wind, blizzards)| {
            let unwrapped = Vec2::from(at) - wind.step() * minute as i64;
            let origin = unwrapped.zip(laps, |at, lap| (at - 1).rem_euclid(lap) + 1).point();
            origin.is_some_and(|it| {
                it.x <= self.width && it.y <= self.height && blizzards.contains(it)
            })
        })
    }
}
