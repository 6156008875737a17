//! The trench is dug cell by cell, and the outside is flooded.

use common::prelude::*;
use common::search::breadth_first;

/// The cells of a box round the trench, less those that can be reached from its edge.
pub fn solve(input: &str, part: Part) -> Result<Answer> {
    let steps = input.lines().map(|line| step(line, part)).collect::<Result<Vec<_>>>()?;
    let length = steps.iter().map(|&(_, length)| i128::from(length)).sum::<i128>();
    ensure!(length <= 1 << 62, "the trench is too long");
    let (mut at, mut low, mut high) = (Vec2::ZERO, Vec2::ZERO, Vec2::ZERO);
    for &(way, length) in &steps {
        at += way.step() * length;
        (low, high) = (low.zip(at, i64::min), high.zip(at, i64::max));
    }
    ensure!(at == Vec2::ZERO, "the trench is not a loop");
    let (low, high) = (low.map(|it| it - 1), high.map(|it| it + 1));
    let cells = usize::try_from((high.x - low.x + 1).saturating_mul(high.y - low.y + 1))?;
    Budget::for_plain(10_000_000).spend(cells)?;

    let mut trench = FastSet::default();
    for (way, length) in steps {
        for _ in 0..length {
            at += way.step();
            ensure!(trench.insert(at), "the trench meets itself");
        }
    }
    trench.insert(at);

    let is_open =
        |at: &Vec2| at.zip(low, i64::max).zip(high, i64::min) == *at && !trench.contains(at);
    let outside = breadth_first([low], |at| at.neighbours().into_iter().filter(is_open));
    Ok((cells - outside.count()).into())
}

fn step(line: &str, part: Part) -> Result<(Direction, i64)> {
    let words: Vec<_> = line.split_whitespace().collect();
    let (way, length) = match (part, &words[..]) {
        (Part::One, &[way, length, ..]) => (way, length.parse()?),
        (Part::Two, [_, _, colour]) => (&colour[7..8], i64::from_str_radix(&colour[2..7], 16)?),
        _ => bail!("a step has no colour"),
    };
    let way = match way {
        "R" | "0" => Direction::Right,
        "D" | "1" => Direction::Down,
        "L" | "2" => Direction::Left,
        "U" | "3" => Direction::Up,
        _ => bail!("a colour does not end in a direction"),
    };
    Ok((way, length))
}
