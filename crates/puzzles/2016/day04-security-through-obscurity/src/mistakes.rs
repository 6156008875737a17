//! The classic mistakes.

use std::cmp::Reverse;

use common::prelude::*;

use crate::{Kiosk, Room};

pub(crate) fn all() -> Vec<Mistake<Kiosk>> {
    vec![
        Mistake::in_one("ties go by which letter comes first in the name", |kiosk| {
            Ok(kiosk.sector_sum(|room| is_real_with_ties(room, in_order_of_appearance(room))))
        }),
        Mistake::in_one("ties go by the alphabet backwards", |kiosk| {
            Ok(kiosk.sector_sum(|room| is_real_with_ties(room, (b'a'..=b'z').rev().collect())))
        }),
        Mistake::in_one("the dashes are counted as letters", |kiosk| {
            Ok(kiosk.sector_sum(is_real_with_dashes))
        }),
        Mistake::in_one(
            "the checksum's letters are compared with each other, and not with the rest of the name",
            |kiosk| Ok(kiosk.sector_sum(is_in_order)),
        ),
        Mistake::in_one(
            "a room is real if its name has all the letters of the checksum",
            |kiosk| Ok(kiosk.sector_sum(has_all_letters)),
        ),
        Mistake::in_one("the sector IDs of the decoys are added up", |kiosk| {
            Ok(kiosk.sector_sum(|room| !room.is_real()))
        }),
        Mistake::in_one("the real rooms are counted, and their sector IDs not added up", |kiosk| {
            Ok(kiosk.rooms.iter().filter(|room| room.is_real()).count().into())
        }),
        Mistake::in_two("the sector ID is given modulo 26", |kiosk| {
            Ok((kiosk.storage()?.sector % 26).into())
        }),
    ]
}

/// Whether the room is real, if ties go by the order of these letters.
fn is_real_with_ties(room: &Room, mut letters: Vec<u8>) -> bool {
    let counts = room.letter_counts();
    letters.sort_by_key(|letter| Reverse(counts[usize::from(letter - b'a')]));
    letters.starts_with(&room.checksum)
}

fn in_order_of_appearance(room: &Room) -> Vec<u8> {
    let mut letters = Vec::new();
    for &byte in &room.name {
        if byte != b'-' && !letters.contains(&byte) {
            letters.push(byte);
        }
    }
    letters
}

/// A dash sorts before every letter, so it wins a tie for fifth place.
fn is_real_with_dashes(room: &Room) -> bool {
    let dashes: u32 = room.name.iter().map(|&byte| u32::from(byte == b'-')).sum();
    room.is_real() && dashes < room.letter_counts()[usize::from(room.checksum[4] - b'a')]
}

fn has_all_letters(room: &Room) -> bool {
    room.checksum.iter().all(|letter| room.name.contains(letter))
}

fn is_in_order(room: &Room) -> bool {
    room.commonest_letters().filter(|letter| room.checksum.contains(letter)).eq(room.checksum)
}
