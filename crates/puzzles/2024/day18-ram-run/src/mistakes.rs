//! The classic mistakes.

use common::grid::Touch;
use common::prelude::*;
use common::search::breadth_first;

use crate::{Memory, START};

pub(crate) fn all() -> Vec<Mistake<Memory>> {
    vec![
        Mistake::in_one("one byte falls with each step that you take", |memory| {
            let landings = memory.landings();
            let mut is_seen = landings.map(|_| false);
            steps(memory, |&(cell, time)| {
                let around = landings.neighbours(cell, Touch::Sides);
                let free = around.filter(|&next| landings[next] > time);
                let new = free.filter(|&next| !std::mem::replace(&mut is_seen[next], true));
                new.map(|next| (next, time + 1)).collect()
            })
        }),
        Mistake::in_one("you may also step diagonally", |memory| {
            let landings = memory.landings();
            steps(memory, |&(cell, time)| {
                let around = landings.neighbours(cell, Touch::Corners);
                around
                    .filter(|&next| landings[next] >= memory.fallen)
                    .map(|it| (it, time))
                    .collect()
            })
        }),
        Mistake::in_two("you give the byte as y,x", |memory| {
            let Point { x, y } = memory.bytes[memory.first_blocker()?];
            Ok(format!("{y},{x}").into())
        }),
        Mistake::in_two("you give the last byte that still leaves a way through", |memory| {
            byte(memory, memory.first_blocker()?.checked_sub(1))
        }),
        Mistake::in_two("you give the byte after the one that cuts the way", |memory| {
            byte(memory, Some(memory.first_blocker()? + 1))
        }),
        Mistake::in_two("you give the byte's index, and not its coordinates", |memory| {
            Ok(memory.first_blocker()?.into())
        }),
        Mistake::in_two(
            "you give the number of fallen bytes, and not the last one's place",
            |it| Ok((it.first_blocker()? + 1).into()),
        ),
        Mistake::off_by_one(Part::One),
    ]
}

/// A cell, and the time if that matters.
type State = (Point, usize);

fn steps(memory: &Memory, moves: impl FnMut(&State) -> Vec<State>) -> Result<Answer> {
    let end = breadth_first([(START, 0)], moves).find(|&((cell, _), _)| cell == memory.exit());
    Ok(end.context("the exit is cut off")?.1.into())
}

fn byte(memory: &Memory, index: Option<usize>) -> Result<Answer> {
    let byte = index.and_then(|index| memory.bytes.get(index));
    Ok(byte.context("there is no such byte")?.to_string().into())
}
