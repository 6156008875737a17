//! # Security Through Obscurity
//!
//! A room has an encrypted name, a sector ID and a checksum. It is real if the checksum is the five
//! most common letters of the name, in order, with ties going by the alphabet. Part one adds up the
//! sector IDs of the real rooms. Part two decrypts their names, to find where the North Pole
//! objects are.
//!
//! We count each letter of the name, and then take the most common one five times over. Here is
//! `hello-world`, whose checksum is `lodeh`:
//!
//! ```text
//! letter   d  e  h  l  o  r  w
//! count    1  1  1  3  2  1  1
//! taken    3  4  5  1  2
//! ```
//!
//! The tie is among all the letters of the name. So `lodew` is wrong, although its own letters are
//! in the right order.
//!
//! The names are in a [Caesar cipher]. To decrypt one, we move each letter forward through the
//! alphabet by the sector ID, going round from `z` to `a`, and turn the dashes into spaces. Every
//! 26 moves bring a letter back, so only the remainder by 26 matters. In sector 263 that is 3, and
//! `qlv` becomes `toy`.
//!
//! ## House rules
//!
//! Sector IDs fit 32 bits. A room whose name has fewer than five different letters is a decoy.
//!
//! The puzzle does not give the name that part two wants. In official inputs it is
//! `northpole object storage`. We look for `northpole`, which exactly one real room must have in
//! its name.
//!
//! The first example is from [the puzzle](https://adventofcode.com/2016/day/4), by Eric Wastl. The
//! second is ours.
//!
//! [Caesar cipher]: https://en.wikipedia.org/wiki/Caesar_cipher

mod explain;
mod generate;
mod mistakes;

use common::parse::{self, Parsed, array, byte, expected, integer, lines, run};
use common::prelude::*;

/// The list of rooms, real ones and decoys.
#[derive(Clone, Debug)]
pub struct Kiosk {
    rooms: Vec<Room>,
}

#[derive(Clone, Debug)]
struct Room {
    /// Lower-case letters and dashes.
    name: Vec<u8>,
    sector: u32,
    checksum: Checksum,
}

type Checksum = [u8; 5];

impl Puzzle for Kiosk {
    const EVENT: Event = Event::Year(2016);
    const DAY: u8 = 4;
    const NAME: &str = "security-through-obscurity";
    const TITLE: &str = "Security Through Obscurity";
    const SUMMARY: &str = "Tell real rooms from decoys by the most common letters in their names";
    const EXAMPLES: &[Example] = &[
        Example::new(include_str!("../example.txt")).part_one("1514"),
        Example::new(include_str!("../example2.txt")).part_one("368").part_two("263").ours(),
    ];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 4;
    const EXTRAS: Extras<Self> = Extras::new().mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        Ok(Self { rooms: parse::all(input, lines(room))? })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.sector_sum(Room::is_real))
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.storage()?.sector.into())
    }
}

impl Kiosk {
    fn sector_sum(&self, test: fn(&Room) -> bool) -> Answer {
        let rooms = self.rooms.iter().filter(|room| test(room));
        rooms.map(|room| u64::from(room.sector)).sum::<u64>().into()
    }

    /// The room where the North Pole objects are.
    fn storage(&self) -> Result<&Room> {
        let is_wanted = |room: &&Room| room.decrypted().contains("northpole") && room.is_real();
        let mut found = self.rooms.iter().filter(is_wanted);
        let room = found.next().context("no real room has `northpole` in its name")?;
        ensure!(found.next().is_none(), "several real rooms have `northpole` in their names");
        Ok(room)
    }
}

impl Room {
    fn is_real(&self) -> bool {
        self.commonest_letters().take(5).eq(self.checksum)
    }

    /// The letters of the name from the most common to the least, with ties in alphabetical order.
    fn commonest_letters(&self) -> impl Iterator<Item = u8> {
        let mut counts = self.letter_counts();
        std::iter::from_fn(move || {
            let most = counts.into_iter().max().filter(|&most| most > 0)?;
            let (letter, count) = (b'a'..).zip(&mut counts).find(|(_, count)| **count == most)?;
            *count = 0;
            Some(letter)
        })
    }

    /// How often the name has each of `a` to `z`.
    fn letter_counts(&self) -> [u32; 26] {
        let mut counts = [0; 26];
        for letter in self.name.iter().filter(|&&byte| byte != b'-') {
            counts[usize::from(letter - b'a')] += 1;
        }
        counts
    }

    fn decrypted(&self) -> String {
        let shift = (self.sector % 26) as u8;
        let decrypt = |&byte| if byte == b'-' { ' ' } else { char::from(shifted(byte, shift)) };
        self.name.iter().map(decrypt).collect()
    }
}

/// The letter that is up to 26 places further round the alphabet.
fn shifted(letter: u8, shift: u8) -> u8 {
    b'a' + (letter - b'a' + shift) % 26
}

fn room(input: &[u8]) -> Parsed<'_, Room> {
    let is_in_name = |byte: u8| byte.is_ascii_lowercase() || byte == b'-';
    let (rest, name) = run("a lower-case letter", is_in_name)(input)?;
    let Some(name) = name.strip_suffix(b"-") else {
        return expected(rest, "a lower-case letter or `-`");
    };
    let letter = byte("a lower-case letter", |byte| byte.is_ascii_lowercase());
    let checksum = array("", letter).after("[").before("]");
    let (rest, (sector, checksum)) = (integer, checksum).parse(rest)?;
    Ok((rest, Room { name: name.to_vec(), sector, checksum }))
}
