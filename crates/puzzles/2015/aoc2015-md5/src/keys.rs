//! The word that each of these days takes as its input.

use common::parse::{Parsed, checked, name};
use common::prelude::*;

/// The longest key. With a number after it, it fits one block with room to spare.
pub const MAX_KEY: usize = 40;

const OFFICIAL_LENGTH: usize = 8;

/// Reads a key of letters and digits.
pub fn key(input: &[u8]) -> Parsed<'_, &str> {
    checked(name, "a key has at most 40 characters", |key| key.len() <= MAX_KEY)(input)
}

/// A key like the official ones.
pub fn random_key(rng: &mut Rng) -> String {
    (0..OFFICIAL_LENGTH).map(|_| char::from(rng.range(b'a'..=b'z'))).collect()
}

/// Checks what official keys promise.
pub fn ensure_official(key: &str) -> Result<()> {
    let is_letters = key.bytes().all(|byte| byte.is_ascii_lowercase());
    ensure!(is_letters && key.len() == OFFICIAL_LENGTH, "the input is eight small letters");
    Ok(())
}
