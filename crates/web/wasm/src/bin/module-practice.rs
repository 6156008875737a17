//! The module for the practice puzzles. Being the smallest, it also has room for the tables of all the
//! text encodings.

use wasm_bindgen::prelude::*;

fn main() {
    web::start(advent_practice::PUZZLES);
}

/// The text in a file.
#[wasm_bindgen]
pub fn decode(bytes: &[u8]) -> Result<String, String> {
    judge::decode(bytes).map_err(web::sentence)
}
