//! The classic mistakes.

use common::prelude::*;

use crate::{Command, Direction, Dive, Submarine, product};

pub(crate) fn all() -> Vec<Mistake<Dive>> {
    vec![
        Mistake::in_one("`up` adds to the depth, as `down` does", |dive| {
            let sink = |&command: &Command| match command.direction {
                Direction::Up => Command { direction: Direction::Down, ..command },
                _ => command,
            };
            Dive { commands: dive.commands.iter().map(sink).collect() }.part_one()
        }),
        Mistake::in_one("the position and the depth are added, and not multiplied", |dive| {
            Ok((dive.end().position + dive.end().aim).into())
        }),
        Mistake::in_two("`down` and `up` still change the depth, as well as the aim", |dive| {
            let end = dive.end();
            product(end.position, end.depth + i128::from(end.aim))
        }),
        Mistake::in_two("the depth is given, without multiplying it by the position", |dive| {
            Ok(dive.end().depth.into())
        }),
        Mistake::in_two(
            "the position and the depth carry on from where part one left them",
            |dive| {
                let end = dive.end();
                product(2 * end.position, end.depth + i128::from(end.aim))
            },
        ),
        Mistake::in_two(
            "the aim is multiplied by the position so far, and not by the amount",
            |dive| {
                steered(dive, |depth, at, _| {
                    depth.checked_add(i128::from(at.aim) * i128::from(at.position))
                })
            },
        ),
        Mistake::in_two("`forward` sets the depth, and does not add to it", |dive| {
            steered(dive, |_, at, amount| Some(i128::from(at.aim) * amount))
        }),
    ]
}

/// Part two, if `forward` gives the depth from the old one, the moved submarine and the amount.
fn steered(dive: &Dive, forward: fn(i128, Submarine, i128) -> Option<i128>) -> Result<Answer> {
    let mut submarine = Submarine::default();
    let mut depth = 0;
    for &command in &dive.commands {
        submarine = submarine.obey(command);
        if command.direction == Direction::Forward {
            depth = forward(depth, submarine, command.amount.into()).or_overflow()?;
        }
    }
    product(submarine.position, depth)
}
