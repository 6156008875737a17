//! The working: the beams after each row of splitters.

use common::prelude::*;
use common::text::join;

use crate::{Beams, Manifold, SPLITTER};

impl Explain for Manifold {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");
    const LEGENDS: [&str; 2] = [
        "Beams are blue; splitters are white if they are hit, and red if not",
        "Beams go from blue to gold as they carry more timelines; splitters are white if they are \
         hit, and red if not",
    ];

    fn working(&self, out: &mut Explanation) {
        out.line("The beams below each row that has splitters. Rows and columns count from 1.");
        out.part(Part::One, |out| {
            let describe = |beams: &Beams| {
                let lit = beams.timelines.iter().enumerate().filter(|&(_, &count)| count > 0);
                [beams.splits.to_string(), join(lit.map(|(column, _)| column), " ")]
            };
            out.table(["row", "splits so far", "columns with a beam"], self.rows(describe), 12);
            let splitters = self.map.points_where(|&cell| cell == SPLITTER).count();
            out.line(format_args!("Splitters hit: {} of {splitters}.", self.outcome().splits));
            Ok(())
        });
        out.part(Part::Two, |out| {
            let describe = |beams: &Beams| {
                let total = beams.total().map_or("too many".into(), |total| total.to_string());
                [total, join(beams.timelines.iter().filter(|&&count| count > 0), " ")]
            };
            out.table(["row", "timelines", "in each beam, from the left"], self.rows(describe), 12);
            out.line("Add up the timelines in the beams that reach the bottom.");
            Ok(())
        });
    }

    fn drawing(&self, part: Part) -> Result<Option<Picture>> {
        let bits = |count: u128| count.checked_ilog2().unwrap_or(0) as usize;
        let Beams { timelines, .. } = self.outcome();
        let most = bits(timelines.iter().copied().fold(0, u128::max));
        let mut picture = self.map.map(|&cell| match cell {
            SPLITTER => Colour::CORAL,
            b'S' => Colour::SEA,
            _ => Colour::NIGHT,
        });
        let mut beams = self.first_beam();
        for (y, row) in self.rows_below_start() {
            for (x, pixel) in picture.row_mut(y).iter_mut().enumerate() {
                match beams.timelines[x + 1] {
                    0 => {}
                    _ if row[x] == SPLITTER => *pixel = Colour::FOAM,
                    _ if part == Part::One => *pixel = Colour::SEA,
                    count => *pixel = Colour::SEA.blend(Colour::GOLD, bits(count), most),
                }
            }
            beams.fall_through(row);
        }
        Ok(Some(picture))
    }
}

impl Manifold {
    /// For each row that has splitters, its number and a description of the beams below it.
    fn rows(&self, describe: fn(&Beams) -> [String; 2]) -> impl Iterator<Item = [String; 3]> {
        let mut beams = self.first_beam();
        self.rows_below_start().filter(|(_, row)| row.contains(&SPLITTER)).map(move |(y, row)| {
            beams.fall_through(row);
            let [total, each] = describe(&beams);
            [(y + 1).to_string(), total, each]
        })
    }
}
