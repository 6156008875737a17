//! Inputs like the official ones, and what those promise.

use std::fmt;

use common::prelude::*;
use common::shrink;
use common::text::unlines;

use crate::{Checksum, Kiosk, Room, shifted};

const STORAGE: &str = "northpole object storage";

/// A name is one or more kinds, then some goods, and then the work that is done on them.
const KINDS: &str = "experimental,frozen,glittering,hazardous,invisible,jumbo,luxury,mechanical,\
    oversized,quick drying,recycled,self winding,squeaky,waterproof";
const GOODS: &str = "bonnet,carrot,daffodil,duckling,gift box,hot cross bun,lollipop,marshmallow,\
    marzipan,ribbon,toffee";
const WORK: &str = "accounts,assembly,delivery,inspection,maintenance,packaging,planning,\
    quality control,repairs,storage,warehouse";

impl Generate for Kiosk {
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let count = scale.count(rng.range(930..=1100), 3);
        let percent_real = rng.range(35..=70);
        let words = [KINDS, GOODS, WORK].map(|list| list.split(',').collect::<Vec<_>>());
        let mut rooms = vec![real_room(rng, STORAGE)];
        for _ in 1..count {
            let mut name = vec![*rng.pick(&words[0]), *rng.pick(&words[1]), *rng.pick(&words[2])];
            while name.len() < 5 && rng.percent(20) {
                name.insert(0, *rng.pick(&words[0]));
            }
            name.dedup();
            let mut room = real_room(rng, &name.join(" "));
            if !rng.percent(percent_real) {
                room.checksum = decoy_checksum(rng, &room);
            }
            rooms.push(room);
        }
        rng.shuffle(&mut rooms);
        unlines(rooms)
    }

    fn promises(&self) -> Result<()> {
        for room in &self.rooms {
            ensure!((100..=999).contains(&room.sector), "every sector ID has three digits");
            ensure!(!room.sector.is_multiple_of(26), "no sector ID is a multiple of 26");
            ensure!(room.commonest_letters().count() >= 5, "every name has five different letters");
            let is_repeated = |index| room.checksum[..index].contains(&room.checksum[index]);
            ensure!(!(1..5).any(is_repeated), "no checksum has a letter twice");
            ensure!(
                room.is_real() || !has_top_counts(room, room.checksum),
                "no decoy's checksum is wrong only in how it breaks a tie"
            );
        }
        let is_alike =
            |name: &String| ["north", "pole", "object"].iter().any(|it| name.contains(it));
        ensure!(
            self.rooms.iter().map(Room::decrypted).filter(is_alike).eq([STORAGE])
                && self.storage().is_ok(),
            "one real room is the `{STORAGE}`, and no other has `north`, `pole` or `object` in it"
        );
        Ok(())
    }

    fn simpler(&self, input: &str) -> impl Iterator<Item = String> {
        shrink::lines(input)
    }
}

fn real_room(rng: &mut Rng, name: &str) -> Room {
    let shift: u8 = rng.range(1..=25);
    let encrypt = |byte| if byte == b' ' { b'-' } else { shifted(byte, 26 - shift) };
    let sector = 26 * rng.range(4..=37) + u32::from(shift);
    let mut room = Room { name: name.bytes().map(encrypt).collect(), sector, checksum: [0; 5] };
    let letters: Vec<_> = room.commonest_letters().take(5).collect();
    room.checksum.copy_from_slice(&letters);
    room
}

/// Five random letters, or now and then five of the name's own, in order from the second most common.
fn decoy_checksum(rng: &mut Rng, room: &Room) -> Checksum {
    loop {
        let mut letters: Vec<u8> = (b'a'..=b'z').collect();
        rng.shuffle(&mut letters);
        if rng.percent(1) {
            letters = room.commonest_letters().skip(1).collect();
        }
        if let Some(&checksum) = letters.first_chunk()
            && !has_top_counts(room, checksum)
        {
            return checksum;
        }
    }
}

/// Whether the checksum is right, or is wrong only in how it breaks ties.
fn has_top_counts(room: &Room, checksum: Checksum) -> bool {
    let counts = room.letter_counts();
    let count = |letter: u8| counts[usize::from(letter - b'a')];
    room.commonest_letters().take(5).map(count).eq(checksum.map(count))
}

impl fmt::Display for Room {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}[{}]", self.name.escape_ascii(), self.sector, self.checksum.escape_ascii())
    }
}
