//! The drawing of the stacks: reading it, and writing it.

use common::parse::{Parse, Parsed, byte, end_of_line, integer, newline, rejected, spaces};
use common::text::join;

use crate::Stack;

pub(crate) const IN_MID_AIR: &str = "this crate has nothing under it";

/// Rows of crates, and then the row of numbers.
pub(crate) fn read(start: &[u8]) -> Parsed<'_, Vec<Stack>> {
    let (mut input, mut rows) = (start, Vec::new());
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
    let (mut input, mut items) = (spaces(line)?.0, Vec::new());
    while items.is_empty() || end_of_line(input).is_err() {
        let (rest, value) = item.parse(input)?;
        items.push((line.len() - input.len(), value));
        (input, ()) = spaces(rest)?;
    }
    Ok((input, items))
}

/// The lines of the drawing, from the top.
pub(crate) fn write(stacks: &[Stack]) -> impl Iterator<Item = String> {
    let height = stacks.iter().map(Vec::len).max().unwrap_or(0);
    let rows = (0..height).rev().map(|level| {
        let cell = |stack: &Stack| {
            stack.get(level).map_or("   ".into(), |&it| format!("[{}]", char::from(it)))
        };
        join(stacks.iter().map(cell), " ")
    });
    rows.chain([join((1..=stacks.len()).map(|number| format!("{number:^3}")), " ")])
}
