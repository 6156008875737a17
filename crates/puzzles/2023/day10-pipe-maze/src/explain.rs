//! The working: the loop by itself, with the tiles that it encloses.

use common::prelude::*;

use crate::{Loop, Maze, turn};

/// The marks for tiles that are not on the loop.
pub(crate) const INSIDE: u8 = b'I';
pub(crate) const OUTSIDE: u8 = b'.';

impl Explain for Maze {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");
    const LEGENDS: [&str; 2] =
        ["blue: the loop; red: the start", "blue: the loop; red: the start; gold: enclosed tiles"];

    fn working(&self, out: &mut Explanation) {
        let Point { x, y } = self.tiles.point_of(self.start);
        out.line(format_args!("S is in row {y} and column {x}, counted from 1."));
        if let Ok(hidden) = self.hidden_pipe() {
            out.line(format_args!("It hides `{}`.", char::from(hidden)));
        }
        out.part(Part::One, |out| {
            out.line("The loop alone:");
            draw(&self.survey()?.map(|&tile| if tile == INSIDE { OUTSIDE } else { tile }), out);
            let Loop { length, ends: [first, _], .. } = *self.main_loop()?;
            let mut path = Vec::new();
            self.walk(first, |index| path.push(index));
            let Point { x, y } = self.tiles.point_of(path[path.len() / 2 - 1]);
            out.line(format_args!("The farthest tile is in row {y} and column {x}."));
            out.line(format_args!("length {length} / 2 = {}", self.part_one()?));
            Ok(())
        });
        out.part(Part::Two, |out| {
            let (Loop { length, area, .. }, map) = (self.main_loop()?, self.survey()?);
            out.line("The loop, with I for the tiles inside:");
            draw(&map, out);
            let counts =
                map.rows().map(|row| row.iter().map(|&it| usize::from(it == INSIDE)).sum());
            let rows = counts.enumerate().filter(|&(_, count)| count > 0);
            out.table(["row", "tiles inside"], rows.map(<[usize; 2]>::from), 15);
            out.line(format_args!("area {area} − length {length} / 2 + 1 = {}", self.part_two()?));
            Ok(())
        });
    }

    fn drawing(&self, part: Part) -> Result<Option<Picture>> {
        // Tiles are two pixels apart, which leaves room to show which of them are joined.
        let map = self.survey()?;
        Ok(Some(Picture::from_fn(2 * map.width(), 2 * map.height(), |Point { x, y }| {
            let point = Point::new(x / 2, y / 2);
            match (map[point], x % 2, y % 2) {
                (_, 0, 0) if map.index_of(point) == self.start => Colour::CORAL,
                (INSIDE, 0, 0) if part == Part::Two => Colour::GOLD,
                (INSIDE | OUTSIDE, ..) => Colour::NIGHT,
                (_, 0, 0) | (b'-' | b'L' | b'F', 1, 0) | (b'|' | b'7' | b'F', 0, 1) => Colour::SEA,
                _ => Colour::NIGHT,
            }
        })))
    }
}

/// Draws a map without its border.
fn draw(map: &Grid<u8>, out: &mut Explanation) {
    out.drawing(map.width() - 2, map.height() - 2, |Point { x, y }| map.row(y + 1)[x + 1].into());
}

/// The pipe that joins the two sides that are open, or ground if none does.
pub(crate) fn pipe(opens: impl Fn(Direction) -> bool) -> u8 {
    let Some(side) = Direction::ALL.into_iter().find(|&side| opens(side)) else { return b'.' };
    let joins = |&pipe: &u8| turn(side.back(), pipe).is_some_and(&opens);
    b"|-LJ7F".iter().copied().find(joins).unwrap_or(b'.')
}

impl Maze {
    fn hidden_pipe(&self) -> Result<u8> {
        let ends = self.main_loop()?.ends;
        Ok(pipe(|side| ends.contains(&side)))
    }

    /// The tiles of the loop, with every other tile marked as inside or outside.
    pub(crate) fn survey(&self) -> Result<Grid<u8>> {
        self.survey_with(self.hidden_pipe()?, b"|LJ")
    }

    /// The survey that comes of taking `S` for this tile, and these pipes for crossings.
    pub(crate) fn survey_with(&self, start: u8, crossings: &[u8]) -> Result<Grid<u8>> {
        let mut map = self.tiles.map(|_| OUTSIDE);
        self.walk(self.main_loop()?.ends[0], |it| map.cells_mut()[it] = self.tiles.cells()[it]);
        map.cells_mut()[self.start] = start;
        for y in 0..map.height() {
            let (mut is_inside, width) = (false, map.width());
            for tile in &mut map.row_mut(y)[..width - 1] {
                is_inside ^= crossings.contains(tile);
                if is_inside && *tile == OUTSIDE {
                    *tile = INSIDE;
                }
            }
        }
        Ok(map)
    }
}
