//! The capital letters that official inputs fold into.

use common::prelude::*;

use crate::Sheet;

const WIDTH: usize = 4;
pub(crate) const HEIGHT: usize = 6;

/// From one letter to the next: its columns and an empty one.
pub(crate) const PITCH: usize = WIDTH + 1;

pub(crate) const LETTERS: &[u8; 14] = b"ABCEFGHJKLPRUZ";

const SPECIMEN: [&[u8]; HEIGHT] = [
    b".##. ###. .##. #### #### .##. #..# ..## #..# #... ###. ###. #..# ####",
    b"#..# #..# #..# #... #... #..# #..# ...# #.#. #... #..# #..# #..# ...#",
    b"#..# ###. #... ###. ###. #... #### ...# ##.. #... #..# #..# #..# ..#.",
    b"#### #..# #... #... #... #.## #..# ...# #.#. #... ###. ###. #..# .#..",
    b"#..# #..# #..# #... #... #..# #..# #..# #.#. #... #... #.#. #..# #...",
    b"#..# ###. .##. #### #... .### #..# .##. #..# #### #... #..# .##. ####",
];

/// A letter's columns, the empty one too, with bit `y` set for a dot in row `y`.
type Glyph = [u8; PITCH];

/// The glyph of each of the [`LETTERS`].
const GLYPHS: [Glyph; LETTERS.len()] = {
    let mut glyphs = [[0; PITCH]; LETTERS.len()];
    let mut cell = 0;
    while cell < SPECIMEN[0].len() * HEIGHT {
        let (x, y) = (cell / HEIGHT, cell % HEIGHT);
        glyphs[x / PITCH][x % PITCH] |= ((SPECIMEN[y][x] == b'#') as u8) << y;
        cell += 1;
    }
    glyphs
};

/// The letters in a picture: rows of `#` and `.`, joined by newlines.
///
/// The picture may be cropped or have empty margins, and its rows may stop at their last dot.
/// `None` means that it is not one row of the letters ABCEFGHJKLPRUZ, each five columns after the
/// last.
pub fn read_letters(picture: &str) -> Option<String> {
    let mut dots = Vec::new();
    for (y, row) in (0..).zip(picture.lines()) {
        for (x, cell) in (0..).zip(row.bytes()) {
            match cell {
                b'#' => dots.push([x, y]),
                b'.' => {}
                _ => return None,
            }
        }
    }
    if dots.is_empty() { None } else { read(&Sheet::new(dots)) }
}

/// Every letter touches all four of its edges, J too, so cropping takes nothing off one.
pub(crate) fn read(sheet: &Sheet) -> Option<String> {
    // No letter has fewer dots than columns.
    let [width, height] = sheet.size_within(sheet.dots.len() * HEIGHT)?;
    if height != HEIGHT || width % PITCH != WIDTH {
        return None;
    }
    let mut columns = vec![0; width + 1];
    sheet.points().for_each(|point| columns[point.x] |= 1 << point.y);
    let letter = |glyph| GLYPHS.iter().position(|known| known == glyph);
    columns.as_chunks().0.iter().map(|glyph| Some(char::from(LETTERS[letter(glyph)?]))).collect()
}

/// The dots of the letter with this index in [`LETTERS`].
pub(crate) fn dots(letter: usize) -> impl Iterator<Item = Point> {
    let cells = (0..WIDTH).flat_map(|x| (0..HEIGHT).map(move |y| Point::new(x, y)));
    cells.filter(move |point| GLYPHS[letter][point.x] >> point.y & 1 == 1)
}
