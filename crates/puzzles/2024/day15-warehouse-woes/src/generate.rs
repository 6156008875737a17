//! Inputs like the official ones, and what those promise.

use common::prelude::*;
use common::shrink::{cells, squares, sublists, towards};
use common::text::{join, unlines};

use crate::Plan;

/// How many moves official inputs have on a line.
pub(crate) const LINE: usize = 1000;

/// One wide box pushes up at two, of which only one has room. That takes a lucky order of moves,
/// which nearly any cut spoils, so a long input seldom shrinks to it by cuts alone.
const FORKS: [&str; 2] = [
    "######\n#..#.#\n#.OO.#\n#..O@#\n#....#\n######\n\n<v<^\n",
    "######\n#.#..#\n#.OO.#\n#..O@#\n#....#\n######\n\n<v<^\n",
];

impl Generate for Plan {
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let side = scale.side(50, 7);
        let mut map = Grid::from_fn(side - 2, side - 2, |_| match rng.below(100) {
            0..5 => b'#',
            5..31 => b'O',
            _ => b'.',
        });
        map[Point::new(side / 2 - 2, side / 2 - 2)] = b'@';
        let moves: Vec<_> =
            (0..scale.count(20_000, 12)).map(|_| *rng.pick(&Direction::ALL)).collect();
        write(&map.bordered(1, b'#'), &moves)
    }

    fn promises(&self) -> Result<()> {
        let side = self.map.width();
        ensure!(side == self.map.height(), "the map is square");
        let is_edge = |cell: &Point| [cell.x, cell.y].iter().any(|&at| at == 0 || at == side - 1);
        ensure!(
            self.map.points().filter(is_edge).all(|cell| self.map[cell] == b'#'),
            "its edge is all wall"
        );
        Ok(())
    }

    /// The smallest warehouses with a fork; then fewer moves, boxes and walls, and a smaller map.
    fn simpler(&self, input: &str) -> impl Iterator<Item = String> {
        let map = self.start(Part::One).drawn();
        let with_moves = |moves: &[Direction]| write(&self.start(Part::One).drawn(), moves);
        let lengths = towards(self.moves.len() as i64, 1);
        let first_moves = lengths.map(move |length| with_moves(&self.moves[..length as usize]));
        let fewer_moves = sublists(self.moves.clone()).map(move |moves| with_moves(&moves));
        let smaller = squares(map).map(|map| write(&map, &self.moves));
        let shorter = FORKS.map(String::from).into_iter().chain(first_moves);
        let emptier = cells(input, "O", '.').chain(smaller).chain(cells(input, "#", '.'));
        shorter.chain(emptier).chain(fewer_moves)
    }
}

fn write(map: &Grid<u8>, moves: &[Direction]) -> String {
    let line = |moves: &[Direction]| join(moves.iter().map(|it| it.arrow()), "");
    format!("{map}\n{}", unlines(moves.chunks(LINE).map(line)))
}
