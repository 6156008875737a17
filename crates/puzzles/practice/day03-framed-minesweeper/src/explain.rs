//! The working and the picture, which are those of any [`minefield`].

use common::prelude::*;

use crate::FramedMinesweeper;

impl Explain for FramedMinesweeper {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");
    const LEGENDS: [&str; 2] = minefield::LEGENDS;

    fn working(&self, out: &mut Explanation) {
        self.field.explain(out, || self.annotated());
    }

    fn drawing(&self, part: Part) -> Result<Option<Picture>> {
        self.field.picture(part).map(Some)
    }
}
