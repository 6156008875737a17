//! The working: the first display's wiring, and the outputs as digits.

use common::prelude::*;
use common::text::{counted, join};

use crate::{Notes, Pattern, Wiring};

/// The displays that are listed.
const SHOWN: usize = 15;

impl Explain for Notes {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        out.line(format_args!("The notes are on {}.", counted(self.0.len(), "display")));
        out.part(Part::One, |out| {
            let rows = [(1, 2), (7, 3), (4, 4), (8, 7)].map(|(digit, wires)| {
                [usize::from(digit), wires, self.digits().filter(|&it| it == digit).count()]
            });
            out.table(["digit", "wires", "in the outputs"], rows, 4);
            Ok(())
        });
        out.part(Part::Two, |out| {
            for (display, number) in self.0.iter().zip(1_usize..).take(out.limit(1)) {
                out.line(format_args!("The wires of display {number}, and its patterns, sorted:"));
                draw(display.wiring, out);
            }
            let rows = self.0.iter().zip(1_usize..);
            let rows =
                rows.map(|(display, number)| [number.to_string(), join(&display.output, "")]);
            out.table(["display", "output"], rows, SHOWN);
            Ok(())
        });
    }
}

/// The wire of each segment, beside the pattern of each digit.
fn draw(wiring: Wiring, out: &mut Explanation) {
    let [zero, one, _, three, four, five, six, seven, eight, nine] = wiring;
    let [top, middle, bottom] = [seven ^ one, eight ^ zero, nine & !four & !seven].map(word);
    let [upper_left, upper_right] = [nine ^ three, eight ^ six].map(word);
    let [lower_left, lower_right] = [six ^ five, one & six].map(word);
    let picture = [
        format!(" {} ", top.repeat(3)),
        format!("{upper_left}   {upper_right}"),
        format!(" {} ", middle.repeat(3)),
        format!("{lower_left}   {lower_right}"),
        format!(" {} ", bottom.repeat(3)),
    ];
    for (row, segments) in picture.iter().enumerate() {
        let [left, right] = [row, row + 5].map(|digit| word(wiring[digit]));
        out.line(format_args!("  {segments}    {row} {left:7}   {} {right}", row + 5));
    }
}

/// A pattern's letters, in alphabetical order.
pub(crate) fn word(pattern: Pattern) -> String {
    ('a'..='g')
        .zip(0..)
        .filter(|(_, wire)| pattern >> wire & 1 == 1)
        .map(|(letter, _)| letter)
        .collect()
}
