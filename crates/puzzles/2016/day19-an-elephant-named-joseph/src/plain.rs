//! The game played theft by theft, with queues.

use std::collections::VecDeque;

use common::prelude::*;

use crate::Circle;

/// The elf who is left.
pub fn solve(input: &str, part: Part) -> Result<Answer> {
    let elves = usize::try_from(Circle::parse(input)?.elves).unwrap_or(usize::MAX);
    Budget::for_plain(40_000_000).spend(elves)?;
    let circle = (1..=elves).collect();
    let winner = match part {
        Part::One => rob_next(circle),
        Part::Two => rob_across(circle),
    };
    Ok(winner.into())
}

/// The thief is always at the front of the queue.
fn rob_next(mut circle: VecDeque<usize>) -> usize {
    while circle.len() > 1 {
        circle.rotate_left(1);
        circle.pop_front();
    }
    circle[0]
}

/// The thief is at the front of the near half, and the victim at the front of the far half.
fn rob_across(mut near: VecDeque<usize>) -> usize {
    let mut far = near.split_off(near.len() / 2);
    while let Some(thief) = near.pop_front() {
        far.pop_front();
        far.push_back(thief);
        if far.len() > near.len() + 1 {
            near.extend(far.pop_front());
        }
    }
    far[0]
}
