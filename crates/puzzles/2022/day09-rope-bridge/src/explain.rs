//! The working: the knots after each motion, and the trail.

use common::prelude::*;
use common::text::join;

use crate::generate::write;
use crate::{Bridge, KNOTS, Offset, catch_up, vectors};

/// The most pixels along a side of the picture.
const PIXELS: i64 = 1000;

impl Explain for Bridge {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");
    const LEGENDS: [&str; 2] = [
        "The tail's trail is blue, and the start red",
        "The short rope's trail is blue, the long one's gold, and the start red",
    ];

    fn working(&self, out: &mut Explanation) {
        out.line("Places are x,y from the start, with y growing downwards.");
        for part in Part::BOTH {
            out.part(part, |out| {
                // This refuses too many steps.
                self.head()?;
                let shown = out.limit(16);
                let mut rope = vec![Vec2::ZERO; KNOTS[part.index()]];
                let mut visited = FastSet::from_iter([Vec2::ZERO]);
                let rows = self.motions.iter().enumerate().map(|(index, &(direction, steps))| {
                    if index >= shown {
                        return Default::default();
                    }
                    for _ in 0..steps {
                        pull(&mut rope, direction);
                        visited.extend(rope.last());
                    }
                    [write((direction, steps)), visited.len().to_string(), join(&rope, "  ")]
                });
                out.table(["after", "visited", "knots, from the head"], rows, shown);
                Ok(())
            });
        }
    }

    fn drawing(&self, part: Part) -> Result<Option<Picture>> {
        let short = path(&self.tail(KNOTS[0])?);
        let long = if part == Part::Two { path(&self.tail(KNOTS[1])?) } else { Vec::new() };
        let places = || short.iter().chain(&long).copied();
        let low = places().fold(Vec2::ZERO, |corner, place| corner.zip(place, i64::min));
        let high = places().fold(Vec2::ZERO, |corner, place| corner.zip(place, i64::max));
        let places_per_pixel = (high.x - low.x).max(high.y - low.y) / PIXELS + 1;
        let pixel = |place: Vec2| (place - low).map(|axis| axis / places_per_pixel);
        let last = pixel(high);
        let mut picture = Picture::new(last.x as usize + 1, last.y as usize + 1, Colour::NIGHT);
        for (path, colour) in [(&short, Colour::SEA), (&long, Colour::GOLD)] {
            for &place in path {
                picture[pixel(place)] = colour;
            }
        }
        picture[pixel(Vec2::ZERO)] = Colour::CORAL;
        Ok(Some(picture))
    }
}

/// One step of a whole rope, which shows where all its knots are at the same moment.
fn pull(rope: &mut [Vec2], direction: Direction) {
    rope[0] += direction.step();
    for knot in 1..rope.len() {
        rope[knot] += catch_up(rope[knot - 1] - rope[knot]);
    }
}

/// The places that some steps lead through, beginning with the start.
pub(crate) fn path(steps: &[Offset]) -> Vec<Vec2> {
    let vectors = vectors();
    let mut path = vec![Vec2::ZERO];
    for &step in steps {
        path.push(path[path.len() - 1] + vectors[usize::from(step)]);
    }
    path
}
