//! Each string really decoded, or really encoded, and then measured.

use common::prelude::*;

/// The total difference in length.
pub fn solve(input: &str, part: Part) -> Result<Answer> {
    let mut difference = 0;
    for line in input.lines() {
        difference += match part {
            Part::One => line.len() - decode(line)?.len(),
            Part::Two => encode(line).len() - line.len(),
        };
    }
    Ok(difference.into())
}

/// The bytes that a line stands for.
fn decode(line: &str) -> Result<Vec<u8>> {
    let mut characters = line[1..line.len() - 1].bytes();
    let mut decoded = Vec::new();
    while let Some(character) = characters.next() {
        if character != b'\\' {
            decoded.push(character);
            continue;
        }
        match characters.next().context("a backslash ends the string")? {
            b'x' => {
                let digits: String = characters.by_ref().take(2).map(char::from).collect();
                decoded.push(u8::from_str_radix(&digits, 16)?);
            }
            escaped => decoded.push(escaped),
        }
    }
    Ok(decoded)
}

/// Backslashes go first, so that the ones put before quotes are not doubled.
fn encode(line: &str) -> String {
    let escaped = line.replace('\\', r"\\").replace('"', r#"\""#);
    format!("\"{escaped}\"")
}
