//! The working: the knots after each motion, and the trail.

use common::bits;
use common::prelude::*;
use common::text::join;

use crate::{Bridge, LETTERS, Rope, TAILS, Trail};

/// The most pixels along a side of the picture.
const PIXELS: i64 = 1000;

impl Explain for Bridge {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");
    const LEGENDS: [&str; 2] =
        ["the short rope's trail is blue, the long one's gold, and the start red"; 2];

    fn working(&self, out: &mut Explanation) {
        out.line("Places are x,y from the start, with y growing downwards.");
        for part in Part::BOTH {
            out.part(part, |out| {
                // Motions that are too long for the solver are not followed.
                self.trails()?;
                let shown = out.limit(16);
                let mut rope = Rope::new();
                let rows = self.motions.iter().enumerate().map(|(index, &(direction, steps))| {
                    if index >= shown {
                        return Default::default();
                    }
                    rope.pull(&[(direction, steps)]);
                    [
                        format!("{} {steps}", char::from(LETTERS[direction.index()])),
                        rope.trails[part.index()].count().to_string(),
                        join(&rope.knots()[..=TAILS[part.index()]], "  "),
                    ]
                });
                out.table(["after", "visited", "knots, from the head"], rows, shown);
                Ok(())
            });
        }
    }

    fn drawing(&self, _part: Part) -> Result<Option<Picture>> {
        let [short, long] = self.trails()?;
        let places = || short.places().chain(long.places());
        let low = places().fold(Vec2::ZERO, |corner, place| corner.zip(place, i64::min));
        let high = places().fold(Vec2::ZERO, |corner, place| corner.zip(place, i64::max));
        let places_per_pixel = (high.x - low.x).max(high.y - low.y) / PIXELS + 1;
        let pixel = |place: Vec2| (place - low).map(|axis| axis / places_per_pixel);
        let last = pixel(high);
        let mut picture = Picture::new(last.x as usize + 1, last.y as usize + 1, Colour::NIGHT);
        short.places().for_each(|place| picture[pixel(place)] = Colour::SEA);
        long.places().for_each(|place| picture[pixel(place)] = Colour::GOLD);
        picture[pixel(Vec2::ZERO)] = Colour::CORAL;
        Ok(Some(picture))
    }
}

impl Trail {
    fn places(&self) -> impl Iterator<Item = Vec2> {
        self.0.iter().flat_map(|(&block, &word)| {
            bits::ones(word).map(move |bit| block * 8 + Point::new(bit % 8, bit / 8).into())
        })
    }
}
