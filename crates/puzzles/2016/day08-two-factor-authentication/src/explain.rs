//! The working: the screen after each of the first operations, and at the end.

use common::prelude::*;
use common::text::{counted, join};

use crate::{Card, Screen, count_lit};

/// The most pixels that are drawn, even when nothing is to be cut.
const MAX_PIXELS: usize = 10_000_000;

impl Explain for Card {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");
    const LEGENDS: [&str; 2] = ["", "Lit pixels are gold"];

    fn working(&self, out: &mut Explanation) {
        let (width, height) = (self.width, self.height);
        let operations = counted(self.operations.len(), "operation");
        out.line(format_args!("{operations} on a screen of {width}×{height}, with # for lit."));
        out.part(Part::One, |out| {
            let shown = self.operations.len().min(out.limit(4));
            ensure!(shown <= MAX_PIXELS / (width * height), "there are too many screens to show");
            let mut screen = Screen::new(width, height, false);
            for operation in &self.operations[..shown] {
                operation.apply(&mut screen);
                out.line(format_args!("After {operation}:"));
                draw(&screen, out);
            }
            if shown < self.operations.len() {
                out.line(format_args!("… and {} more", self.operations.len() - shown));
            }
            let screen = self.screen();
            let rows = screen.rows().map(|row| row.iter().filter(|&&is_lit| is_lit).count());
            let (rows, total) = (join(rows, " + "), count_lit(&screen));
            out.line(format_args!("Lit pixels at the end, row by row: {rows} = {total}"));
            Ok(())
        });
        out.part(Part::Two, |out| {
            out.line("The screen at the end:");
            draw(&self.screen(), out);
            Ok(())
        });
    }

    fn drawing(&self, part: Part) -> Result<Option<Picture>> {
        if part == Part::One {
            return Ok(None);
        }
        let colour = |&is_lit: &bool| if is_lit { Colour::GOLD } else { Colour::NIGHT };
        Ok(Some(self.screen().map(colour).bordered(1, Colour::NIGHT)))
    }
}

fn draw(screen: &Screen, out: &mut Explanation) {
    out.drawing(screen.width(), screen.height(), |pixel| if screen[pixel] { '#' } else { '.' });
}
