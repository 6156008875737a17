//! The classic mistakes.

use common::prelude::*;

use crate::Dragon;
use crate::plain::{checksum, fill, text};

const LOST_ZEROS: &str = "the checksum is printed as a number, and loses its leading zeros";

pub(crate) fn all() -> Vec<Mistake<Dragon>> {
    vec![
        Mistake::in_one("the copy is flipped, but not reversed", |dragon| {
            grown_by(dragon, |data| {
                let copy: Vec<bool> = data.iter().map(|&digit| !digit).collect();
                data.push(false);
                data.extend(copy);
            })
        }),
        Mistake::in_one("the copy is reversed, but not flipped", |dragon| {
            grown_by(dragon, |data| {
                let copy: Vec<bool> = data.iter().rev().copied().collect();
                data.push(false);
                data.extend(copy);
            })
        }),
        Mistake::in_one("no 0 is put between the data and its copy", |dragon| {
            grown_by(dragon, |data| {
                let copy: Vec<bool> = data.iter().rev().map(|&digit| !digit).collect();
                data.extend(copy);
            })
        }),
        Mistake::in_one("an equal pair becomes 0, and an unequal pair 1", |dragon| {
            let flip = |digit| if digit == '0' { '1' } else { '0' };
            Ok(dragon.checksum(dragon.disks[0])?.chars().map(flip).collect::<String>().into())
        }),
        Mistake::in_one(LOST_ZEROS, |dragon| as_number(dragon, dragon.disks[0])),
        Mistake::in_two(LOST_ZEROS, |dragon| as_number(dragon, dragon.disks[1])),
    ]
}

/// Part one, if the data grows by another rule.
fn grown_by(dragon: &Dragon, step: fn(&mut Vec<bool>)) -> Result<Answer> {
    let disk = fill(dragon.initial.clone(), dragon.disks[0], step)?;
    Ok(text(&checksum(disk)?).into())
}

fn as_number(dragon: &Dragon, disk: u64) -> Result<Answer> {
    Ok(dragon.checksum(disk)?.parse::<u128>()?.to_string().into())
}
