//! The parser: one number to a line, read without recursion so that any depth is safe.

use common::parse::{Parsed, digit, expected, integer, lines, literal, spaces};

use crate::Homework;
use crate::number::{DEEPEST, Fate, Leaf, SLOTS};

/// Which element of a pair is being read.
#[derive(Clone, Copy)]
enum Side {
    Left,
    Right,
}

pub(crate) fn homework(input: &[u8]) -> Parsed<'_, Homework> {
    let leaves = Vec::with_capacity(input.len() / 3);
    let (total, winner) = Default::default();
    let mut homework = Homework { total, winner, leaves, bounds: vec![0], is_reduced: true };
    let mut open = Vec::new();
    let (rest, _) = lines(|input| number(input, &mut open, &mut homework))(input)?;
    Ok((rest, homework))
}

/// Appends one number to the homework. `open` is room for the pairs round the place being read.
fn number<'a>(input: &'a [u8], open: &mut Vec<Side>, homework: &mut Homework) -> Parsed<'a, ()> {
    let (mut input, ()) = literal("[")(input)?;
    open.push(Side::Left);
    let mut slot = 0;
    loop {
        while let [b'[', rest @ ..] = input {
            open.push(Side::Left);
            input = rest;
        }
        let value;
        (input, value) = regular(input)?;
        let fate = match open.last() {
            _ if open.len() < DEEPEST => Fate::Stays,
            Some(Side::Left) => Fate::FliesLeft,
            _ => Fate::FliesRight,
        };
        homework.leaves.push(Leaf { value, slot, fate });
        homework.is_reduced &= (value <= 9) & (open.len() <= DEEPEST);

        while let Some(Side::Right) = open.last() {
            (input, ()) = literal("]")(input)?;
            open.pop();
        }
        let Some(side) = open.last_mut() else {
            homework.bounds.push(homework.leaves.len());
            return Ok((input, ()));
        };
        *side = Side::Right;
        (input, ()) = spaces(literal(",")(input)?.0)?;
        if open.len() <= DEEPEST {
            // The right element starts halfway through its pair's slots.
            let half = (SLOTS >> open.len()) as u8;
            slot = (slot | half) & !(half - 1);
        }
    }
}

#[inline]
fn regular(input: &[u8]) -> Parsed<'_, u32> {
    match digit(input) {
        Ok(([b'0'..=b'9', ..], _)) => integer(input),
        Ok((rest, digit)) => Ok((rest, digit.into())),
        Err(_) => expected(input, "a number or `[`"),
    }
}
