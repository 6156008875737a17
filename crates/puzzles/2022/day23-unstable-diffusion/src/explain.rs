//! The working: the bounding box after each of the first rounds, and the elves themselves.

use common::prelude::*;
use common::text::counted;

use crate::{Grove, Process, ROUNDS, bounding_box};

impl Explain for Grove {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");
    const LEGENDS: [&str; 2] = ["the elves are green, where they come to rest"; 2];

    fn working(&self, out: &mut Explanation) {
        out.part(Part::One, |out| {
            let mut process = self.start();
            let count = process.board.elves().len();
            let rows = (1..=ROUNDS).map(|round| {
                process.play();
                let (_, size) = bounding_box(&process.board.elves());
                let first = ["north", "south", "west", "east"][(round - 1) % 4].to_owned();
                let empty = size.x * size.y - count;
                [round.to_string(), first, format!("{}×{}", size.x, size.y), empty.to_string()]
            });
            out.table(["round", "first side", "bounding box", "empty tiles"], rows, ROUNDS);
            let empty = self.part_one()?;
            out.line(format_args!("That is {empty} empty tiles, and {count} with an elf:"));
            process.draw(out);
            Ok(())
        });
        out.part(Part::Two, |out| {
            let (answer, process) = (self.part_two()?, self.at_rest()?);
            let rounds = counted(process.rounds, "round");
            out.line(format_args!("Nobody moves in round {answer}. After {rounds}:"));
            process.draw(out);
            Ok(())
        });
    }

    fn drawing(&self, _part: Part) -> Result<Option<Picture>> {
        let colour = |&is_elf: &bool| if is_elf { Colour::KELP } else { Colour::NIGHT };
        Ok(Some(self.at_rest()?.map().map(colour)))
    }
}

impl Process {
    /// The elves in their bounding box.
    fn map(&self) -> Grid<bool> {
        let elves = self.board.elves();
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
