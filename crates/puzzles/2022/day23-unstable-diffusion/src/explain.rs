//! The working: the bounding box after each of the first rounds, and the elves themselves.

use common::prelude::*;

use crate::{Board, Grove, ROUNDS, bounding_box};

impl Explain for Grove {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");
    const LEGENDS: [&str; 2] =
        ["The elves are green, after ten rounds", "The elves are green, where they come to rest"];

    fn working(&self, out: &mut Explanation) {
        out.part(Part::One, |out| {
            let mut board = self.start();
            let count = board.elves().len();
            let rows = (1..=ROUNDS).map(|round| {
                board.play(round - 1);
                let (_, size) = bounding_box(&board.elves());
                let first = ["north", "south", "west", "east"][(round - 1) % 4].to_owned();
                let empty = size.x * size.y - count;
                [round.to_string(), first, format!("{}×{}", size.x, size.y), empty.to_string()]
            });
            out.table(["round", "first side", "bounding box", "empty tiles"], rows, ROUNDS);
            let empty = self.part_one()?;
            out.line(format_args!("That is {empty} empty tiles, and {count} with an elf:"));
            board.draw(out);
            Ok(())
        });
        out.part(Part::Two, |out| {
            let mut board = self.start();
            let round = board.settle()?;
            out.line(format_args!("Nobody moves in round {round}, and the elves stand like this:"));
            board.draw(out);
            Ok(())
        });
    }

    fn drawing(&self, part: Part) -> Result<Option<Picture>> {
        let colour = |&is_elf: &bool| if is_elf { Colour::KELP } else { Colour::NIGHT };
        let board = match part {
            Part::One => self.after(0..ROUNDS),
            Part::Two => {
                let mut board = self.start();
                board.settle()?;
                board
            }
        };
        Ok(Some(board.map().map(colour)))
    }
}

impl Board {
    /// The elves in their bounding box.
    fn map(&self) -> Grid<bool> {
        let elves = self.elves();
        let (corner, size) = bounding_box(&elves);
        let mut map = Grid::new(size.x, size.y, false);
        for elf in elves {
            map[Point::new(elf.x - corner.x, elf.y - corner.y)] = true;
        }
        map
    }

    fn draw(&self, out: &mut Explanation) {
        let map = self.map();
        out.drawing(map.width(), map.height(), |tile| if map[tile] { '#' } else { '.' });
    }
}
