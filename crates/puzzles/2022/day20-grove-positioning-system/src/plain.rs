//! One vector, with each number taken out and put back in.

use common::parse::integers;
use common::prelude::*;

/// Mixes the numbers, and adds up the three coordinates.
pub fn solve(input: &str, part: Part) -> Result<Answer> {
    let (key, rounds) = if part == Part::One { (1, 1) } else { (811_589_153, 10) };
    let numbers: Vec<i64> = integers(input)?;
    let count = numbers.len();
    Budget::for_plain(4_000_000_000).spend((count * count).saturating_mul(rounds))?;

    // Each number goes with its line, since values repeat.
    let mut circle: Vec<_> =
        numbers.iter().map(|&number| i128::from(number) * key).enumerate().collect();
    for line in (0..count).cycle().take(rounds * count) {
        let from = circle.iter().position(|it| it.0 == line).context("a line is lost")?;
        let (_, number) = circle.remove(from);
        let to = (from as i128 + number).rem_euclid(circle.len().max(1) as i128);
        circle.insert(to as usize, (line, number));
    }
    let zero = circle.iter().position(|it| it.1 == 0).context("no number is 0")?;
    Ok([1000, 2000, 3000].iter().map(|place| circle[(zero + place) % count].1).sum::<i128>().into())
}
