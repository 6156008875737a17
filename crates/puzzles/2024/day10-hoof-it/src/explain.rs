//! The working: each trailhead's score and rating. The picture shows the cells that are on trails.

use common::prelude::*;
use common::text::counted;

use crate::{Map, Trailhead};

impl Explain for Map {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");
    const LEGENDS: [&str; 2] = ["Trails go from green to white as they climb, from gold trailheads; other ground is blue";
        2];

    fn working(&self, out: &mut Explanation) {
        let heads = self.trailheads();
        let count = counted(heads.len(), "trailhead");
        out.line(format_args!("{count}, with rows and columns counted from 0."));
        for (part, measure) in Part::BOTH.into_iter().zip(["summits (score)", "trails (rating)"]) {
            out.part(part, |out| {
                let row = |head: &Trailhead| {
                    let Point { x, y } = self.heights.point_of(head.cell);
                    [y - 1, x - 1, [head.score, head.rating][part.index()] as usize]
                };
                out.table(["row", "column", measure], heads.iter().map(row), 20);
                Ok(())
            });
        }
    }

    fn drawing(&self, _part: Part) -> Result<Option<Picture>> {
        let map = self.unbordered();
        let is_climb = |&from: &u8, &to: &u8| to == from + 1;
        let from_below = map.distances(map.points_where(|&it| it == b'0'), is_climb);
        let from_above =
            map.distances(map.points_where(|&it| it == b'9'), |from, to| is_climb(to, from));
        Ok(Some(Grid::from_fn(map.width(), map.height(), |at| {
            let height = usize::from(map[at].saturating_sub(b'0'));
            match from_below[at].and(from_above[at]) {
                Some(_) if height == 0 => Colour::GOLD,
                Some(_) => Colour::KELP.blend(Colour::FOAM, height, 9),
                None => Colour::NIGHT.blend(Colour::SEA, height, 12),
            }
        })))
    }
}
