//! The working: the low points and the basins, as lists and as maps.

use common::prelude::*;
use common::text::{counted, join};

use crate::{HeightMap, RIDGE, largest_three};

/// The cells of the largest map that is drawn.
const MAX_PIXELS: usize = 4096 * 4096;

impl Explain for HeightMap {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");
    const LEGENDS: [&str; 2] = [
        "white: low points; brighter blue: lower ground",
        "white: low points; gold, red and green: the three largest basins; blue: the other basins; \
        dark: height 9",
    ];

    fn working(&self, out: &mut Explanation) {
        let heights = &self.heights;
        let (width, height) = (heights.width(), heights.height());
        out.line(format_args!(
            "The map is {width} wide and {height} high. Places are x,y from 0,0."
        ));

        out.part(Part::One, |out| {
            out.line("The low points, each lower than all the cells that share a side with it:");
            out.drawing(width, height, |point| {
                let is_low = heights[point] < self.lowest_beside(point);
                if is_low { char::from(b'0' + heights[point]) } else { '.' }
            });
            let first = self.low_points().take(out.limit(10));
            out.line(format_args!("in reading order, from the first: {}", join(first, "  ")));
            let (count, risk) = (self.low_points().count() as u64, self.total_risk());
            let points = counted(count as usize, "low point");
            out.line(format_args!("heights {} + 1 each for {points} = {risk}", risk - count));
            Ok(())
        });
        out.part(Part::Two, |out| {
            let basins = self.basins();
            let sizes = join(basins.sizes().iter().take(out.limit(12)), " ");
            let count = counted(basins.count(), "basin");
            out.line(format_args!(
                "{count}. Their sizes in reading order, from the first: {sizes}"
            ));
            let largest = largest_three(basins.sizes())?;
            if heights.cells().len() <= MAX_PIXELS {
                let labels = basins.labels();
                let rank =
                    |point| largest.iter().position(|&(_, b)| labels[point] == Some(b as u32));
                let starts = (0..3).filter_map(|r| labels.points().find(|&p| rank(p) == Some(r)));
                out.line(format_args!(
                    "The largest, A, B and C, start at {}. # is 9:",
                    join(starts, "  ")
                ));
                out.drawing(width, height, |point| match rank(point) {
                    Some(rank) => char::from(b'A' + rank as u8),
                    None if heights[point] == RIDGE => '#',
                    None => '.',
                });
            }
            let [a, b, c] = largest.map(|(size, _)| size as u128);
            out.line(format_args!("{a} × {b} × {c} = {}", a * b * c));
            Ok(())
        });
    }

    /// Lower ground is brighter. In part two the three largest basins have colours of their own.
    fn drawing(&self, part: Part) -> Result<Option<Picture>> {
        let heights = &self.heights;
        ensure!(heights.cells().len() <= MAX_PIXELS, "a picture has at most {MAX_PIXELS} cells");
        let basins = self.basins();
        let (labels, largest) = (basins.labels(), largest_three(basins.sizes()).ok());
        let mut picture = Grid::from_fn(heights.width(), heights.height(), |point| {
            if part == Part::One {
                return Colour::SEA.blend(Colour::NIGHT, heights[point].into(), 12);
            }
            let Some(label) = labels[point] else { return Colour::NIGHT };
            let rank = largest.iter().flatten().position(|&(_, basin)| basin == label as usize);
            let colour =
                rank.map_or(Colour::SEA, |r| [Colour::GOLD, Colour::CORAL, Colour::KELP][r]);
            colour.blend(Colour::NIGHT, heights[point].into(), 14)
        });
        for point in self.low_points() {
            picture[point] = Colour::FOAM;
        }
        Ok(Some(picture))
    }
}
