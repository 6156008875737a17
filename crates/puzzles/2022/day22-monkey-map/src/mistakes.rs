//! The classic mistakes.

use common::prelude::*;

use crate::cube::face_side;
use crate::{Cube, Move, Notes, Pose, VOID, WALL};

const FROM_ZERO: &str = "rows and columns are counted from 0";
const LAST_MOVE: &str = "the last number of the path is never walked, since no turn follows it";
const SWAPPED: &str = "the row and the column are swapped in the password";
const FACING: &str = "you end on the right tile, but give the wrong number for the facing";
const MIRRORED: &str =
    "one of the cube's edges is joined back to front, so that you come out at its wrong end";

pub(crate) fn all() -> Vec<Mistake<Notes>> {
    let mut all = vec![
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
        Mistake::in_one(
            "you start in the top left corner, and not on the first open tile",
            from_the_corner,
        ),
        Mistake::in_two(FROM_ZERO, |notes| Ok((folded(notes)?.password() - 1004).into())),
        Mistake::in_two(LAST_MOVE, |notes| without_last_move(notes).part_two()),
        Mistake::in_two(
            "you turn to suit the next face even when a wall there keeps you from crossing",
            turning_at_walls,
        ),
        Mistake::choice(Part::One, FACING, |notes| Ok(every_facing(flat(notes)?))),
        Mistake::choice(Part::Two, FACING, |notes| Ok(every_facing(folded(notes)?))),
    ];
    // Each of the seven seams is a form of the same mistake.
    let seams = [seam::<0>, seam::<1>, seam::<2>, seam::<3>, seam::<4>, seam::<5>, seam::<6>];
    all.extend(seams.into_iter().flat_map(|forms| forms()));
    all
}

/// A seam may be wrong in either direction, or in both.
fn seam<const SEAM: usize>() -> [Mistake<Notes>; 3] {
    [
        Mistake::in_two(MIRRORED, |notes| back_to_front(notes, SEAM, &[0])),
        Mistake::in_two(MIRRORED, |notes| back_to_front(notes, SEAM, &[1])),
        Mistake::in_two(MIRRORED, |notes| back_to_front(notes, SEAM, &[0, 1])),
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
    stepping(notes, notes.start, |pose| cube.cross(pose))
}

/// Outside the map, a step wraps round only once the whole row or column lies behind.
fn from_the_corner(notes: &Notes) -> Result<Answer> {
    let span = notes.map.width().max(notes.map.height()) as i64;
    ensure!(span <= 1000, "the map is too large");
    stepping(notes, Vec2::ZERO, |pose| {
        let line = |step: Vec2| (0..span).map(move |count| pose.tile + step * count);
        let is_on_map = |&tile: &Vec2| notes.tile(tile) != VOID;
        if is_on_map(&pose.tile) {
            return notes.wrap(pose);
        }
        let far_end = line(-pose.facing.step()).rfind(is_on_map);
        Pose { tile: far_end.unwrap_or(pose.tile + pose.facing.step()), ..pose }
    })
}

/// The password, if the facing that `cross` gives is kept even when a wall is in the way.
fn stepping(notes: &Notes, start: Vec2, cross: impl Fn(Pose) -> Pose) -> Result<Answer> {
    let mut budget = Budget::new(1_000_000, || anyhow!("the path is too long"));
    let mut pose = Pose { tile: start, facing: Direction::Right };
    for &step in &notes.path {
        match step {
            Move::Left => pose.facing = pose.facing.left(),
            Move::Right => pose.facing = pose.facing.right(),
            Move::Forward(count) => {
                for _ in 0..count {
                    budget.spend(1)?;
                    let mut tile = pose.tile + pose.facing.step();
                    if notes.tile(tile) == VOID {
                        Pose { tile, facing: pose.facing } = cross(pose);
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

/// Part two, if steps over these `sides` of one seam come out at the other end of it.
fn back_to_front(notes: &Notes, seam: usize, sides: &[usize]) -> Result<Answer> {
    let cube = Cube::fold(notes)?;
    let side = face_side(&notes.map).context("the map is no cube")? as i64;
    let corner = |tile: Vec2| tile.map(|at| at - at % side);
    let edge = |pose: Pose| Pose { tile: corner(pose.tile), ..pose };

    // A seam is two edges, and an edge is a face's corner with the way out of that face.
    let mut seams: Vec<[Pose; 2]> = Vec::new();
    let corners = notes.map.points().map(Vec2::from).filter(|&tile| tile == corner(tile));
    for tile in corners.filter(|&tile| notes.tile(tile) != VOID) {
        for facing in Direction::ALL {
            let out = Pose { tile, facing };
            let step = facing.step();
            if notes.tile(tile + step * side) == VOID && !seams.as_flattened().contains(&out) {
                let rim = tile + step.map(|it| it.max(0)) * (side - 1);
                let beyond = cube.cross(Pose { tile: rim, facing });
                seams.push([out, edge(Pose { facing: beyond.facing.left().left(), ..beyond })]);
            }
        }
    }
    let seam = seams.get(seam).context("the cube has fewer seams")?;

    let cross = |mut pose: Pose| {
        if sides.iter().any(|&it| seam[it] == edge(pose)) {
            let along = if pose.facing.step().x == 0 { &mut pose.tile.x } else { &mut pose.tile.y };
            *along += side - 1 - 2 * (*along % side);
        }
        cube.cross(pose)
    };
    Ok(notes.walk(cross, |_| {})?.password().into())
}

fn every_facing(end: Pose) -> Vec<u128> {
    Direction::ALL.map(|facing| Pose { facing, ..end }.password().unsigned_abs().into()).to_vec()
}
