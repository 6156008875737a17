//! The classic mistakes.

use common::math::digits;
use common::prelude::*;

use crate::{Instruction, Leg, START, Walk, first_repeat};

const ONE_DIGIT: &str = "only the first digit of each number is read";

pub(crate) fn all() -> Vec<Mistake<Walk>> {
    vec![
        Mistake::in_one(ONE_DIGIT, |walk| with_first_digits(walk, 1).part_one()),
        Mistake::in_two(ONE_DIGIT, |walk| with_first_digits(walk, 1).part_two()),
        Mistake::in_one("only the first two digits of each number are read", |walk| {
            with_first_digits(walk, 2).part_one()
        }),
        Mistake::in_one("x and y are added with their signs, so that they partly cancel", |walk| {
            let Vec2 { x, y } = walk.end();
            Ok(x.abs().abs_diff(y.abs()).into())
        }),
        Mistake::in_one("each instruction walks first, and turns afterwards", |walk| {
            let (mut here, mut facing) = (START, Direction::Up);
            for leg in walk.legs() {
                here += facing.step() * leg.blocks;
                facing = leg.facing;
            }
            Ok(here.manhattan(START).into())
        }),
        Mistake::in_two("only the places where an instruction ends count as visited", |walk| {
            Ok(first_repeat(walk.legs().map(Leg::end))?.manhattan(START).into())
        }),
        Mistake::in_two("each turn counts as a second visit to its corner", |walk| {
            Ok(walk.instructions[0].blocks.into())
        }),
        Mistake::in_two("you walk on to the end of the instruction that makes the visit", |walk| {
            let mut latest = START;
            first_repeat(walk.legs().inspect(|leg| latest = leg.end()).flat_map(Leg::places))?;
            Ok(latest.manhattan(START).into())
        }),
    ]
}

fn with_first_digits(walk: &Walk, kept: u32) -> Walk {
    let cut = |&Instruction { turn, blocks }| {
        let lost = digits(u64::from(blocks)).saturating_sub(kept);
        Instruction { turn, blocks: blocks / 10_u32.pow(lost) }
    };
    Walk { instructions: walk.instructions.iter().map(cut).collect() }
}
