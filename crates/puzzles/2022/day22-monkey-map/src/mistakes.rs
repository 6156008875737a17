//! The classic mistakes.

use common::prelude::*;

use crate::{Cube, Move, Notes, Pose, VOID, WALL};

const FROM_ZERO: &str = "rows and columns are counted from 0";
const LAST_MOVE: &str = "the last number of the path is never walked, since no turn follows it";
const SWAPPED: &str = "the row and the column are swapped in the password";

pub(crate) fn all() -> Vec<Mistake<Notes>> {
    vec![
        Mistake::in_one(FROM_ZERO, |notes| Ok((flat(notes)?.password() - 1004).into())),
        Mistake::in_one(LAST_MOVE, |notes| without_last_move(notes).part_one()),
        Mistake::in_one(SWAPPED, |notes| Ok(transposed(flat(notes)?))),
        Mistake::in_one("the facing is scored from up, and not from right", |notes| {
            let end = flat(notes)?;
            Ok(Pose { facing: end.facing.right(), ..end }.password().into())
        }),
        Mistake::in_one(
            "left and right turns are swapped, as happens if y is taken to grow upwards",
            |notes| {
                let mirrored = notes.path.iter().map(|&step| match step {
                    Move::Left => Move::Right,
                    Move::Right => Move::Left,
                    Move::Forward(_) => step,
                });
                Notes { path: mirrored.collect(), ..notes.clone() }.part_one()
            },
        ),
        Mistake::in_two(FROM_ZERO, |notes| Ok((folded(notes)?.password() - 1004).into())),
        Mistake::in_two(LAST_MOVE, |notes| without_last_move(notes).part_two()),
        Mistake::in_two(
            "you turn to suit the next face even when a wall there keeps you from crossing",
            turning_at_walls,
        ),
    ]
}

fn flat(notes: &Notes) -> Result<Pose> {
    notes.walk(|edge| notes.wrap(edge), |_| {})
}

fn folded(notes: &Notes) -> Result<Pose> {
    let cube = Cube::fold(notes)?;
    notes.walk(|edge| cube.cross(edge), |_| {})
}

fn transposed(end: Pose) -> Answer {
    Pose { tile: Vec2::new(end.tile.y, end.tile.x), ..end }.password().into()
}

fn without_last_move(notes: &Notes) -> Notes {
    let mut notes = notes.clone();
    notes.path.pop_if(|step| matches!(step, Move::Forward(_)));
    notes
}

fn turning_at_walls(notes: &Notes) -> Result<Answer> {
    let cube = Cube::fold(notes)?;
    let mut budget = Budget::new(20_000_000, || anyhow!("the path is too long"));
    let mut pose = Pose { tile: notes.start, facing: Direction::Right };
    for &step in &notes.path {
        match step {
            Move::Left => pose.facing = pose.facing.left(),
            Move::Right => pose.facing = pose.facing.right(),
            Move::Forward(count) => {
                for _ in 0..count {
                    budget.spend(1)?;
                    let mut tile = pose.tile + pose.facing.step();
                    if notes.tile(tile) == VOID {
                        Pose { tile, facing: pose.facing } = cube.cross(pose);
                    }
                    if notes.tile(tile) == WALL {
                        break;
                    }
                    pose.tile = tile;
                }
            }
        }
    }
    Ok(pose.password().into())
}
