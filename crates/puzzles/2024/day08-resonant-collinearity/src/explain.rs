//! The working: the antennas of each frequency, and the map of the antinodes.

use common::prelude::*;
use common::text::join;

use crate::City;

impl Explain for City {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");
    const LEGENDS: [&str; 2] = [
        "Antennas are red, and antinodes gold",
        "Antennas are red, part one's antinodes gold, and the rest of part two's blue",
    ];

    fn working(&self, out: &mut Explanation) {
        let frequencies = (0..=u8::MAX).zip(self.antennas.iter()).filter(|(_, it)| !it.is_empty());
        let row = |(code, antennas)| [char::from(code).to_string(), join(antennas, " ")];
        out.table(["frequency", "antennas at x,y, from 0"], frequencies.map(row), 4);
        for part in Part::BOTH {
            out.part(part, |out| {
                let antinodes = self.antinodes(part)?;
                let cell = |point| if antinodes[point] { '#' } else { '.' };
                out.drawing(antinodes.width(), antinodes.height(), cell);
                out.line("Each `#` is a cell with an antinode.");
                Ok(())
            });
        }
    }

    fn drawing(&self, part: Part) -> Result<Option<Picture>> {
        let beyond = self.antinodes(Part::One)?;
        let all = self.antinodes(part)?;
        Ok(Some(Picture::from_fn(self.map.width(), self.map.height(), |point| match point {
            _ if self.map[point].is_ascii_alphanumeric() => Colour::CORAL,
            _ if beyond[point] => Colour::GOLD,
            _ if all[point] => Colour::SEA,
            _ => Colour::NIGHT,
        })))
    }
}
