//! The parser of the drawing of the stacks.

use common::parse::{Parse, Parsed, byte, end_of_line, integer, newline, rejected, spaces};

use crate::Stack;

pub(crate) const IN_MID_AIR: &str = "this crate has nothing under it";

/// Rows of crates, and then the row of numbers.
pub(crate) fn read(mut input: &[u8]) -> Parsed<'_, Vec<Stack>> {
    let mut rows = Vec::new();
    while rows.is_empty() || spaces(input)?.0.starts_with(b"[") {
        let letter = byte("a letter", |byte| byte.is_ascii_alphanumeric());
        let (rest, crates) = row(input, letter.after("[").before("]"))?;
        rows.push((input, crates));
        (input, ()) = newline(rest)?;
    }
    let (rest, numbers) = row(input, integer::<usize>)?;
    if !numbers.iter().map(|&(_, number)| number).eq(1..=numbers.len()) {
        return rejected(input, "the stacks are numbered 1, 2, 3 and so on");
    }

    let mut stacks = vec![Stack::new(); numbers.len()];
    for (height, (line, crates)) in rows.into_iter().rev().enumerate() {
        for (column, letter) in crates {
            // A number starts under the letter, or under the bracket if it is a long one.
            let stack = numbers.partition_point(|&(start, _)| start < column);
            if numbers.get(stack).is_none_or(|&(start, _)| start > column + 1) {
                return rejected(&line[column..], "this crate is not above a stack's number");
            }
            if stacks[stack].len() != height {
                return rejected(&line[column..], IN_MID_AIR);
            }
            stacks[stack].push(letter);
        }
    }
    Ok((rest, stacks))
}

/// One or more items that fill a line, each with the column in which it starts.
fn row<'a, T>(line: &'a [u8], mut item: impl Parse<'a, T>) -> Parsed<'a, Vec<(usize, T)>> {
    let (mut input, ()) = spaces(line)?;
    let mut items = Vec::new();
    while items.is_empty() || end_of_line(input).is_err() {
        let (rest, value) = item.parse(input)?;
        items.push((line.len() - input.len(), value));
        (input, ()) = spaces(rest)?;
    }
    Ok((input, items))
}
