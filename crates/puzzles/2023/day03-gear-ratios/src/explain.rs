//! The working: the part numbers of each line, and the gears.

use common::prelude::*;
use common::text::join;

use crate::{Number, Schematic, is_symbol, ratio, sum};

impl Explain for Schematic {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");
    const LEGENDS: [&str; 2] = [
        "Part numbers are green, other numbers red, and symbols blue",
        "Part numbers are green, other numbers red, gears gold and other symbols blue",
    ];

    fn working(&self, out: &mut Explanation) {
        out.line("Lines and columns count from 1.");
        out.part(Part::One, |out| {
            let numbers: Vec<_> = self.part_numbers().collect();
            let row = |line: &[Number]| {
                let values = || line.iter().map(|number| number.value);
                [line[0].end.y.to_string(), sum(values()).to_string(), join(values(), " ")]
            };
            let lines = numbers.chunk_by(|a, b| a.end.y == b.end.y);
            out.table(["line", "sum", "part numbers"], lines.map(row), 15);
            let (all, total) = (self.numbers.len(), self.part_one()?);
            out.line(format_args!(
                "{} of {all} numbers touch a symbol, and add up to {total}.",
                numbers.len()
            ));
            Ok(())
        });
        out.part(Part::Two, |out| {
            let row = |(at, pair): (Point, [u64; 2])| {
                [at.y.to_string(), at.x.to_string(), join(pair, " × "), ratio(pair).to_string()]
            };
            out.table(["line", "column", "gear", "ratio"], self.gears().map(row), 15);
            Ok(())
        });
    }

    fn drawing(&self, part: Part) -> Result<Option<Picture>> {
        let parts: FastSet<_> = self.part_numbers().map(|number| self.labels[number.end]).collect();
        let colour = |point: Point| match self.labels[point] {
            0 if is_symbol(self.map[point]) => Colour::SEA,
            0 => Colour::NIGHT,
            label if parts.contains(&label) => Colour::KELP,
            _ => Colour::CORAL,
        };
        let mut picture = Picture::from_fn(self.map.width(), self.map.height(), colour);
        if part == Part::Two {
            self.gears().for_each(|(gear, _)| picture[gear] = Colour::GOLD);
        }
        Ok(Some(picture))
    }
}
