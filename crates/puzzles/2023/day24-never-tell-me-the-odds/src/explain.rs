//! The working: the verdict on each pair of paths, and when and where the rock hits.

use common::prelude::*;
use common::text::{counted, join};

use crate::rock::Rock;
use crate::{Area, Crossing, Storm};

/// A longer table would take too much memory.
const MAX_ROWS: usize = 2_000_000;

impl Explain for Storm {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        out.line(format_args!("{}, counted from 1.", counted(self.hail.len(), "hailstone")));
        out.part(Part::One, |out| {
            let (Area { least, most }, count) = (self.area, self.hail.len());
            out.line(format_args!("The test area is {least} to {most}. Places are rounded."));
            let shown = out.limit(15).min(count * (count - 1) / 2);
            ensure!(shown <= MAX_ROWS, "there are too many pairs to list");
            let pairs = (0..count).flat_map(|a| (a + 1..count).map(move |b| (a, b)));
            let rows = pairs.take(shown).map(|(a, b)| pair(self, a, b));
            out.table(["pair", "lines cross at", "verdict"], rows, shown);
            let pairs = counted(count * (count - 1) / 2, "pair");
            out.line(format_args!("inside, of {pairs} in all: {}", self.part_one()?));
            Ok(())
        });
        out.part(Part::Two, |out| {
            let rock = Rock::aim(&self.hail)?;
            let [position, velocity] = [rock.position, rock.velocity].map(|it| join(it, ", "));
            out.line(format_args!("The rock is {position} @ {velocity}. It hits:"));
            let hits = (1..).zip(&self.hail).filter_map(|(number, stone)| {
                let time = rock.hits(stone)?;
                Some([format!("{number}"), time.to_string(), join(stone.at(time), ", ")])
            });
            out.table(["hailstone", "time", "place"], hits, 10);
            out.line(format_args!("{} = {}", join(rock.position, " + "), self.part_two()?));
            Ok(())
        });
    }
}

fn pair(storm: &Storm, a: usize, b: usize) -> [String; 3] {
    let (names, first) = (format!("{} and {}", a + 1, b + 1), &storm.hail[a]);
    let crossing = Crossing::of(first, &storm.hail[b]);
    if crossing.denominator == 0 {
        return [names, String::new(), "parallel".into()];
    }
    let verdict = match crossing.times.map(|time| time < 0) {
        [true, true] => "in the past of both",
        [true, false] => "in the past of the first",
        [false, true] => "in the past of the second",
        _ if crossing.is_inside(first, storm.area) => "inside",
        _ => "outside",
    };
    let time = crossing.times[0] as f64 / crossing.denominator as f64;
    let along = |position: i64, speed: i64| position as f64 + speed as f64 * time;
    let (x, y) =
        (along(first.position.x, first.velocity.x), along(first.position.y, first.velocity.y));
    [names, format!("{x:.1}, {y:.1}"), verdict.into()]
}
