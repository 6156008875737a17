//! The whole disk, filled and then halved.

use common::prelude::*;

use crate::Dragon;

/// The checksum of the part's disk.
pub fn solve(input: &str, part: Part, settings: &Settings) -> Result<Answer> {
    let Dragon { initial, disks } = Dragon::parse_with(input, settings)?;
    let disk = fill(initial, disks[part.index()], grow)?;
    Ok(text(&checksum(disk)?).into())
}

/// The data, grown step by step and then cut to the length of the disk.
pub(crate) fn fill(mut data: Vec<bool>, disk: u64, step: fn(&mut Vec<bool>)) -> Result<Vec<bool>> {
    let length = usize::try_from(disk).unwrap_or(usize::MAX);
    Budget::for_plain(100_000_000).spend(length)?;
    while data.len() < length {
        step(&mut data);
    }
    data.truncate(length);
    Ok(data)
}

pub(crate) fn grow(data: &mut Vec<bool>) {
    let copy: Vec<bool> = data.iter().rev().map(|&digit| !digit).collect();
    data.push(false);
    data.extend(copy);
}

pub(crate) fn checksum(mut data: Vec<bool>) -> Result<Vec<bool>> {
    ensure!(data.len().is_multiple_of(2), "a disk of odd length cannot be split into pairs");
    while data.len().is_multiple_of(2) {
        data = data.chunks(2).map(|pair| pair[0] == pair[1]).collect();
    }
    Ok(data)
}

pub(crate) fn text(digits: &[bool]) -> String {
    digits.iter().map(|&digit| if digit { '1' } else { '0' }).collect()
}
