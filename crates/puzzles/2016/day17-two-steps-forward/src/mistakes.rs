//! The classic mistakes.

use common::prelude::*;

use crate::{Maze, NO_PATH};

pub(crate) fn all() -> Vec<Mistake<Maze>> {
    vec![
        Mistake::in_one("the passcode is left at the front of the path", |maze| {
            Ok(format!("{}{}", maze.passcode, maze.part_one()?).into())
        }),
        Mistake::in_one("the answer is the path's length, and not the path itself", |maze| {
            Ok(maze.paths()?.first().context(NO_PATH)?.len().into())
        }),
        Mistake::in_one("a depth-first search stops at the first path that it finds", |maze| {
            let turns = |path: &&String| path.chars().map(|it| "UDLR".find(it)).collect::<Vec<_>>();
            Ok(maze.paths()?.iter().min_by_key(turns).context(NO_PATH)?.clone().into())
        }),
        Mistake::in_two("the passcode's letters are counted as steps", |maze| {
            Ok((maze.passcode.len() + maze.paths()?.last().context(NO_PATH)?.len()).into())
        }),
        Mistake::in_two("the answer is the number of paths, and not the greatest length", |maze| {
            Ok(maze.paths()?.len().into())
        }),
        Mistake::off_by_one(Part::Two),
    ]
}
