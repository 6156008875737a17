//! The working: the commonest letters of each name, and the names decrypted.

use common::prelude::*;
use common::text::{counted, join};

use crate::{Kiosk, Room};

impl Explain for Kiosk {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        let real = || self.rooms.iter().filter(|room| room.is_real());
        let rooms = counted(self.rooms.len(), "room");
        out.line(format_args!("{rooms}. Real ones: {}.", real().count()));
        out.part(Part::One, |out| {
            let rows = self.rooms.iter().map(|room| {
                let verdict = if room.is_real() { "real" } else { "decoy" };
                [room.to_string(), commonest(room), verdict.to_owned()]
            });
            out.table(["room", "most common letters", "verdict"], rows, 10);
            Ok(())
        });
        out.part(Part::Two, |out| {
            out.line(
                "The real rooms, with their letters moved forward by the sector ID modulo 26:",
            );
            let row = |room: &Room| {
                [room.sector.to_string(), (room.sector % 26).to_string(), room.decrypted()]
            };
            out.table(["sector", "shift", "name"], real().map(row), 8);
            let storage = self.storage()?;
            out.line(format_args!("{storage} is the `{}`.", storage.decrypted()));
            Ok(())
        });
    }
}

/// The five most common letters, each with its count.
fn commonest(room: &Room) -> String {
    let counts = room.letter_counts();
    let with_count =
        |letter| format!("{}×{}", char::from(letter), counts[usize::from(letter - b'a')]);
    join(room.commonest_letters().take(5).map(with_count), " ")
}
