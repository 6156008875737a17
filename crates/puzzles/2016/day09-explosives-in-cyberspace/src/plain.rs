//! The file decompressed a character at a time, with every copy written out.

use std::collections::VecDeque;

use common::prelude::*;

/// The length of the decompressed file.
pub fn solve(input: &str, part: Part) -> Result<Answer> {
    let mut budget = Budget::for_plain(50_000_000);
    let mut unread: VecDeque<char> = input.chars().filter(|c| !c.is_whitespace()).collect();
    let mut output = String::new();
    while let Some(next) = unread.pop_front() {
        let marker = if next == '(' { take_marker(&mut unread) } else { None };
        let Some((length, copies)) = marker else {
            output.push(next);
            continue;
        };
        ensure!(length <= unread.len(), "a marker reaches past the end of the file");
        budget.spend(length.saturating_mul(copies))?;
        let repeated = unread.drain(..length).collect::<String>().repeat(copies);
        match part {
            Part::One => output += &repeated,
            Part::Two => repeated.chars().rev().for_each(|c| unread.push_front(c)),
        }
    }
    Ok(output.len().into())
}

/// Takes the rest of a marker, such as `3x2)`, if that is what comes next.
fn take_marker(unread: &mut VecDeque<char>) -> Option<(usize, usize)> {
    let inside: String = unread.iter().take_while(|&&c| c != '(' && c != ')').collect();
    let (length, copies) = inside.split_once('x')?;
    let (length, copies) = (length.parse::<u32>().ok()?, copies.parse::<u32>().ok()?);
    if unread.get(inside.len()) != Some(&')') {
        return None;
    }
    unread.drain(..=inside.len());
    Some((length as usize, copies as usize))
}
