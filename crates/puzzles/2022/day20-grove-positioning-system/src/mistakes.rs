//! The classic mistakes.

use common::prelude::*;

use crate::{File, KEY, grove_sum, mix};

const BY_VALUE: &str = "a number is looked up by its value, although values repeat";
const FULL_LAPS: &str = "a long move is shortened by laps that count the moving number itself";
const POSITION: &str = "the new position is taken modulo the length, and not the length less one";

pub(crate) fn all() -> Vec<Mistake<File>> {
    vec![
        Mistake::in_one(BY_VALUE, |file| in_a_list(file, true, file.numbers.len() - 1)),
        Mistake::in_one(POSITION, |file| in_a_list(file, false, file.numbers.len())),
        Mistake::in_one(
            "a number is looked up by its value, and its new position is taken modulo the length",
            |file| in_a_list(file, true, file.numbers.len()),
        ),
        Mistake::in_one(FULL_LAPS, |file| Ok(shortened(file, 1, 1, |it, lap| it % lap))),
        Mistake::in_one(FULL_LAPS, |file| Ok(shortened(file, 1, 1, i128::rem_euclid))),
        Mistake::in_two(FULL_LAPS, |file| Ok(shortened(file, KEY, 10, |it, lap| it % lap))),
        Mistake::in_two(FULL_LAPS, |file| Ok(shortened(file, KEY, 10, i128::rem_euclid))),
        Mistake::in_two("the numbers are mixed only once", |file| {
            Ok(grove_sum(&file.mixed(KEY, 1), KEY).into())
        }),
        Mistake::in_two(
            "each round takes the numbers in the order that the last round left",
            |file| {
                let mut file = file.clone();
                for _ in 0..10 {
                    file.numbers = file.mixed(KEY, 1);
                }
                Ok(grove_sum(&file.numbers, KEY).into())
            },
        ),
    ]
}

/// The answer if each move is first cut down by `remainder`, with the whole circle as a lap.
fn shortened(file: &File, key: i64, rounds: usize, remainder: fn(i128, i128) -> i128) -> Answer {
    let count = file.numbers.len() as i128;
    let places = |&number: &i64| {
        remainder(i128::from(number) * i128::from(key), count).rem_euclid((count - 1).max(1))
            as usize
    };
    let order = mix(&file.numbers.iter().map(places).collect::<Vec<_>>(), rounds);
    let circle: Vec<_> = order.into_iter().map(|line| file.numbers[line]).collect();
    grove_sum(&circle, key).into()
}

/// Part one in a plain list, where a new position is taken modulo `lap`.
fn in_a_list(file: &File, is_by_value: bool, lap: usize) -> Result<Answer> {
    Budget::new(1_000_000_000, || anyhow!("there are too many numbers"))
        .spend(file.numbers.len().pow(2))?;
    let mut circle: Vec<_> = file.numbers.iter().copied().enumerate().collect();
    for (line, &number) in file.numbers.iter().enumerate() {
        let is_it = |it: &(usize, i64)| if is_by_value { it.1 == number } else { it.0 == line };
        let from = circle.iter().position(is_it).context("a number is lost")?;
        let moving = circle.remove(from);
        let to = (from as i128 + i128::from(number)).rem_euclid(lap.max(1) as i128);
        circle.insert(to as usize, moving);
    }
    Ok(grove_sum(&circle.iter().map(|it| it.1).collect::<Vec<_>>(), 1).into())
}
