//! The working: the visible trees, and the views from the best ones.

use std::cmp::Reverse;

use common::prelude::*;
use common::text::join;

use crate::Forest;

impl Explain for Forest {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");
    const LEGENDS: [&str; 2] = [
        "Taller trees are brighter: green if visible from outside, else blue",
        "Taller trees are brighter: green if visible from outside, else blue. The best view is gold",
    ];

    fn working(&self, out: &mut Explanation) {
        out.part(Part::One, |out| {
            let sweeps = self.sweeps();
            let cell = |tree| {
                if sweeps.is_visible(tree) { char::from(b'0' + self.heights[tree]) } else { '.' }
            };
            out.drawing(self.heights.width(), self.heights.height(), cell);
            out.line("Hidden trees are dots.");
            Ok(())
        });
        out.part(Part::Two, |out| {
            let sweeps = self.sweeps();
            let mut trees: Vec<_> =
                self.heights.points().filter(|&it| sweeps.score(it) > 0).collect();
            trees.sort_by_cached_key(|&tree| Reverse(sweeps.score(tree)));
            let row = |&tree: &Point| {
                let distances = join(sweeps.views(tree).map(|view| view.distance), " × ");
                [
                    tree.to_string(),
                    self.heights[tree].to_string(),
                    distances,
                    sweeps.score(tree).to_string(),
                ]
            };
            out.table(
                ["x,y from 0", "height", "up, down, left, right", "score"],
                trees.iter().map(row),
                10,
            );
            Ok(())
        });
    }

    fn drawing(&self, part: Part) -> Result<Option<Picture>> {
        let sweeps = self.sweeps();
        let mut picture = Picture::from_fn(self.heights.width(), self.heights.height(), |tree| {
            let colour = if sweeps.is_visible(tree) { Colour::KELP } else { Colour::SEA };
            Colour::NIGHT.blend(colour, usize::from(self.heights[tree]) + 3, 12)
        });
        if part == Part::Two
            && let Some(best) = self.heights.points().max_by_key(|&tree| sweeps.score(tree))
        {
            picture[best] = Colour::GOLD;
        }
        Ok(Some(picture))
    }
}
