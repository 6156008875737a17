//! The working: where each leg ends, which legs cross first, and a map of the walk.

use common::prelude::*;
use common::text::counted;

use crate::{Leg, START, Walk};

/// The most pixels that the walk takes up each way, and the space round it.
const SIDE: i64 = 400;
const MARGIN: i64 = 3;

const HEADINGS: [&str; 4] = ["number", "instruction", "facing", "ends at x,y"];

/// The most rows that a table has, even when nothing is to be cut.
const MAX_ROWS: usize = 200_000;

impl Explain for Walk {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");
    const LEGENDS: [&str; 2] = [
        "North is up; the walk is blue, its start white and its end red",
        "North is up; the walk is blue, its start white and the first place visited twice gold",
    ];

    fn working(&self, out: &mut Explanation) {
        out.line(format_args!(
            "{}, numbered from 1. The start is 0,0. East adds to x, and north adds to y.",
            counted(self.instructions.len(), "instruction")
        ));
        let row = |(index, leg): (usize, Leg)| {
            let facing = ["north", "east", "south", "west"][leg.facing.index()];
            let instruction = self.instructions[index].to_string();
            [(index + 1).to_string(), instruction, facing.to_owned(), written(leg.end())]
        };
        out.part(Part::One, |out| {
            let shown = self.instructions.len().min(out.limit(10));
            ensure!(shown <= MAX_ROWS, "there are too many instructions to show");
            out.table(HEADINGS, self.legs().enumerate().map(row), 10);
            out.line(format_args!("The walk ends at {}.", with_distance(self.end())));
            Ok(())
        });
        out.part(Part::Two, |out| {
            let place = self.first_revisited()?;
            out.line(format_args!("The first place visited twice is {}.", with_distance(place)));
            if place == START {
                out.line("That is the start, and this instruction comes back to it:");
            } else {
                out.line("These two instructions reach it:");
            }
            let legs = self.legs().enumerate().filter(|&(_, leg)| reaches(leg, place));
            out.table(HEADINGS, legs.take(if place == START { 1 } else { 2 }).map(row), 2);
            Ok(())
        });
    }

    fn drawing(&self, part: Part) -> Result<Option<Picture>> {
        let goal = match part {
            Part::One => (self.end(), Colour::CORAL),
            Part::Two => (self.first_revisited()?, Colour::GOLD),
        };
        let low = self.legs().fold(START, |low, leg| low.zip(leg.end(), i64::min));
        let high = self.legs().fold(START, |high, leg| high.zip(leg.end(), i64::max));
        let blocks_per_pixel = 1 + (high.x - low.x).max(high.y - low.y) / SIDE;
        let pixel = |place: Vec2| (place - low).map(|at| at / blocks_per_pixel + MARGIN);

        let size = pixel(high).map(|last| last + 1 + MARGIN);
        let mut picture = Grid::new(size.x.try_into()?, size.y.try_into()?, Colour::NIGHT);
        for leg in self.legs() {
            fill(&mut picture, pixel(leg.from), pixel(leg.end()), Colour::SEA);
        }
        let reach = Vec2::new(1, 1) * i64::from(size.x.max(size.y) > 50);
        for (place, colour) in [(START, Colour::FOAM), goal] {
            fill(&mut picture, pixel(place) - reach, pixel(place) + reach, colour);
        }
        Ok(Some(picture))
    }
}

/// Whether the place is one of the leg's [places](Leg::places).
fn reaches(leg: Leg, place: Vec2) -> bool {
    let blocks = (place - leg.from).dot(leg.facing.step());
    (1..=leg.blocks).contains(&blocks) && Leg { blocks, ..leg }.end() == place
}

/// A place with `y` growing northwards, as most people have it. In a [`Vec2`] it grows downwards.
fn written(place: Vec2) -> String {
    format!("{},{}", place.x, -place.y)
}

fn with_distance(place: Vec2) -> String {
    format!("{}, at a distance of {} + {}", written(place), place.x.abs(), place.y.abs())
}

/// Paints the rectangle that has these opposite corners.
fn fill(picture: &mut Picture, a: Vec2, b: Vec2, colour: Colour) {
    for y in a.y.min(b.y)..=a.y.max(b.y) {
        for x in a.x.min(b.x)..=a.x.max(b.x) {
            picture[Vec2::new(x, y)] = colour;
        }
    }
}
