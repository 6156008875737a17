//! The classic mistakes.

use common::prelude::*;
use common::text::join;

use crate::{DIAMOND, Instructions, Keypad, SQUARE};

const FROM_FIVE: &str = "every line starts again from 5";
const UPSIDE_DOWN: &str = "U and D are swapped";
const TRANSPOSED: &str = "x and y are swapped when the key is looked up";

pub(crate) fn all() -> Vec<Mistake<Instructions>> {
    vec![
        Mistake::in_one(FROM_FIVE, |it| Ok(each_from_five(it, SQUARE))),
        Mistake::in_two(FROM_FIVE, |it| Ok(each_from_five(it, DIAMOND))),
        Mistake::in_one(UPSIDE_DOWN, |it| Ok(upside_down(it, SQUARE))),
        Mistake::in_two(UPSIDE_DOWN, |it| Ok(upside_down(it, DIAMOND))),
        Mistake::in_one(TRANSPOSED, |it| Ok(transposed(it, SQUARE))),
        Mistake::in_two(TRANSPOSED, |it| Ok(transposed(it, DIAMOND))),
        Mistake::in_two("the finger starts in the middle, on 7", |it| {
            Ok(it.code(&Keypad { start: Point::new(2, 2), ..Keypad::new(DIAMOND) }).into())
        }),
        Mistake::in_two("the keys A to D are written as 10 to 13", |it| {
            let code = it.code(&Keypad::new(DIAMOND));
            Ok(join(code.chars().filter_map(|key| key.to_digit(16)), "").into())
        }),
    ]
}

fn each_from_five(instructions: &Instructions, rows: &[&str]) -> Answer {
    let keypad = Keypad::new(rows);
    let key = |line: &Vec<Direction>| {
        let step = |finger, &direction| keypad.step(finger, direction);
        keypad.keys[line.iter().fold(keypad.start, step)]
    };
    instructions.lines.iter().map(key).collect::<String>().into()
}

fn upside_down(instructions: &Instructions, rows: &[&str]) -> Answer {
    let rows: Vec<_> = rows.iter().rev().copied().collect();
    instructions.code(&Keypad::new(&rows)).into()
}

fn transposed(instructions: &Instructions, rows: &[&str]) -> Answer {
    let Keypad { keys, start } = Keypad::new(rows);
    instructions.code(&Keypad { keys: keys.transposed(), start }).into()
}
