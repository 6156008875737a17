//! The working: the count for each direction, and the letters that are used.

use common::prelude::*;

use crate::{BORDER, WordSearch, shapes};

/// Names for the [`shapes`] of each part.
const NAMES: [&[&str]; 2] = [
    &["up", "up right", "right", "down right", "down", "down left", "left", "up left"],
    &["left", "top", "right", "bottom"],
];

impl Explain for WordSearch {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");
    const LEGENDS: [&str; 2] =
        ["The letters of each XMAS are gold", "The letters of each cross are gold"];

    fn working(&self, out: &mut Explanation) {
        for (part, heading) in Part::BOTH.into_iter().zip(["direction", "side with both M"]) {
            out.part(part, |out| {
                let shapes = shapes(part);
                let rows = NAMES[part.index()].iter().zip(shapes.chunks(1));
                let rows = rows.map(|(&name, shape)| [name.into(), self.count(shape).to_string()]);
                out.table([heading, "found"], rows, 8);
                out.line(format_args!(
                    "That is {} in all, with these letters:",
                    self.count(&shapes)
                ));
                let used = self.used(part);
                out.drawing(used.width(), used.height(), |point| {
                    used[point].map_or('.', char::from)
                });
                Ok(())
            });
        }
    }

    fn drawing(&self, part: Part) -> Result<Option<Picture>> {
        Ok(Some(self.used(part).map(|letter| letter.map_or(Colour::NIGHT, |_| Colour::GOLD))))
    }
}

impl WordSearch {
    /// The grid without its border, and with only the letters that a part finds.
    fn used(&self, part: Part) -> Grid<Option<u8>> {
        let (width, height) = (self.letters.width(), self.letters.height());
        let mut used = Grid::new(width - 2 * BORDER, height - 2 * BORDER, None);
        for shape in shapes(part) {
            let matches = self.matches(&shape).into_iter().enumerate();
            for (index, _) in matches.filter(|&(_, fits)| fits == 1) {
                let anchor = Vec2::from(self.letters.point_of(index));
                for &(step, letter) in &shape {
                    used[anchor + step] = Some(letter);
                }
            }
        }
        used
    }
}
