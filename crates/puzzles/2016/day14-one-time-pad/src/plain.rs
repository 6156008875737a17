//! One hash at a time, as text, with a list of those that are known.

use common::prelude::*;

use crate::{KEYS, ROUNDS, WINDOW};

/// The index of the last key that is needed.
pub fn solve(salt: &str, part: Part, settings: &Settings) -> Result<Answer> {
    let rounds: usize = match part {
        Part::One => 0,
        Part::Two => settings.get(ROUNDS)?,
    };
    let mut missing: usize = settings.get(KEYS)?;
    let mut budget = Budget::for_plain(60_000_000);
    let mut hashes = Vec::new();
    let mut index = 0;
    loop {
        while hashes.len() <= index + WINDOW {
            budget.spend(1 + rounds)?;
            hashes.push(stretched(&format!("{salt}{}", hashes.len()), rounds));
        }
        if is_key(&hashes[index], &hashes[index + 1..]) {
            missing -= 1;
            if missing == 0 {
                return Ok(index.into());
            }
        }
        index += 1;
    }
}

fn stretched(message: &str, rounds: usize) -> String {
    let mut hash = md5::hex(message);
    for _ in 0..rounds {
        hash = md5::hex(&hash);
    }
    hash
}

fn is_key(hash: &str, following: &[String]) -> bool {
    let is_triple = |three: &&[u8]| three[0] == three[1] && three[1] == three[2];
    let Some(triple) = hash.as_bytes().windows(3).find(is_triple) else { return false };
    let five = char::from(triple[0]).to_string().repeat(5);
    following.iter().any(|hash| hash.contains(&five))
}
