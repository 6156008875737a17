//! The working: the signal strengths, the first cycles of the beam, and the screen.

use common::prelude::*;
use common::text::counted;

use crate::{HEIGHT, Program, WIDTH, is_lit};

impl Explain for Program {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");
    const LEGENDS: [&str; 2] = ["", "Lit pixels are gold"];

    fn working(&self, out: &mut Explanation) {
        let trace = self.trace();
        out.line(format_args!("{}, counted from 1.", counted(trace.len(), "cycle")));
        out.part(Part::One, |out| {
            let rows = self.samples().map(|(cycle, x)| [cycle, x, cycle * x]);
            out.table(["cycle", "X during it", "strength"], rows, HEIGHT);
            Ok(())
        });
        out.part(Part::Two, |out| {
            let rows = trace.iter().enumerate().map(|(index, &x)| {
                let pixel = if is_lit(index % WIDTH, x) { "#" } else { "." };
                [
                    (index + 1).to_string(),
                    (index % WIDTH).to_string(),
                    x.to_string(),
                    pixel.to_owned(),
                ]
            });
            out.table(["cycle", "column from 0", "X during it", "pixel"], rows, 12);
            let screen = self.screen();
            out.drawing(WIDTH, HEIGHT, |pixel| if screen[pixel] { '#' } else { '.' });
            match common::letters::read(&screen) {
                Some(text) => out.line(format_args!("The screen reads {text}.")),
                None => out.line("The screen shows no row of known letters."),
            }
            Ok(())
        });
    }

    fn drawing(&self, part: Part) -> Result<Option<Picture>> {
        let colour = |&is_lit: &bool| if is_lit { Colour::GOLD } else { Colour::NIGHT };
        Ok((part == Part::Two).then(|| self.screen().map(colour)))
    }
}
