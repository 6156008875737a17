//! The solved board as a picture.

use common::prelude::*;

use crate::{MINE, Minefield, Survey};

/// The longest side on which every cell still gets a tile with its digit.
const MAX_TILED_SIDE: usize = 128;

/// The longest side, in pixels, of a picture without tiles.
const MAX_SIDE: usize = 4096;

/// A tile's side in pixels: a glyph, a margin, and a line at the top and the left.
const TILE: usize = 10;

/// The counts 1 to 8, then a mine. Each is five pixels wide, with a gap after it.
const GLYPHS: [&[u8]; 7] = [
    b"  #    ###   ###     #  #####  ###  #####  ###        ",
    b" ##   #   # #   #   ##  #     #         # #   # # # # ",
    b"  #       #     #  # #  ####  #        #  #   #  ###  ",
    b"  #      #    ##  #  #      # ####    #    ###  ##### ",
    b"  #     #       # #####     # #   #  #    #   #  ###  ",
    b"  #    #    #   #    #  #   # #   #  #    #   # # # # ",
    b" ###  #####  ###     #   ###   ###   #     ###        ",
];

impl Minefield {
    /// Draws mines in red, zeros dark, and other cells in blue that lightens with their count.
    ///
    /// A small board shows its counts as digits too. In part two, they are gold where a cell needs
    /// its own click.
    pub fn picture(&self, part: Part) -> Result<Picture> {
        ensure!(!self.cells.cells().is_empty(), "the board has no cells to draw");
        let (width, height) = (self.cells.width(), self.cells.height());
        let survey = self.survey();
        if width.max(height) <= MAX_TILED_SIDE {
            let (width, height) = (width * TILE + 1, height * TILE + 1);
            return Ok(Picture::from_fn(width, height, |pixel| tiled(&survey, part, pixel)));
        }
        let step = width.max(height).div_ceil(MAX_SIDE);
        Ok(Picture::from_fn(width.div_ceil(step), height.div_ceil(step), |Point { x, y }| {
            shade(survey.counts[Point::new(x * step, y * step)], Colour::FOAM)
        }))
    }
}

/// The colour of a count. Those above zero run from dark blue to `brightest`.
fn shade(count: u8, brightest: Colour) -> Colour {
    match count {
        0 => Colour::NIGHT,
        MINE => Colour::CORAL,
        _ => Colour::NIGHT.blend(Colour::SEA, 1, 2).blend(brightest, usize::from(count - 1), 7),
    }
}

fn tiled(survey: &Survey, part: Part, pixel: Point) -> Colour {
    let (x, y) = (pixel.x % TILE, pixel.y % TILE);
    if x == 0 || y == 0 {
        return Colour::NIGHT.blend(Colour::SEA, 1, 6);
    }
    let (count, is_lone) = survey.cell(Point::new(pixel.x / TILE, pixel.y / TILE));
    let is_ink = count > 0
        && (3..8).contains(&x)
        && (2..9).contains(&y)
        && GLYPHS[y - 2][usize::from(count - 1) * 6 + x - 3] == b'#';
    match (is_ink, count) {
        (false, _) => shade(count, Colour::SEA),
        (true, MINE) => Colour::NIGHT,
        (true, _) if is_lone && part == Part::Two => Colour::GOLD,
        (true, _) => Colour::FOAM,
    }
}
