//! Step by step: on the flat map for part one, and on a cube in space for part two.

use std::collections::HashMap;

use common::prelude::*;

/// Follows the path, and works out the password.
pub fn solve(input: &str, part: Part) -> Result<Answer> {
    let (map, path) = input.split_once("\n\n").context("there is no path")?;
    let mut is_open = HashMap::new();
    for (y, row) in (1..).zip(map.lines()) {
        let tiles = (1..).zip(row.chars()).filter(|&(_, tile)| tile != ' ');
        is_open.extend(tiles.map(|(x, tile)| (Vec2::new(x, y), tile != '#')));
    }
    let start =
        Vec2::new(map.find(['.', '^', '>', 'v', '<']).context("no tile is open")? as i64 + 1, 1);
    let cube = if part == Part::Two { Some(Cube::wrap(&is_open, start)?) } else { None };

    let mut budget = Budget::for_plain(50_000_000);
    let (mut tile, mut facing) = (start, Direction::Right);
    for piece in path.trim().split_inclusive(['L', 'R']) {
        for _ in 0..piece.trim_end_matches(['L', 'R']).parse().unwrap_or(0_u32) {
            let mut next = (tile + facing.step(), facing);
            budget.spend(1)?;
            if let Some(cube) = &cube {
                next = cube.poses[&cube.spots[&(tile, facing)].forward(cube.side)];
            } else if !is_open.contains_key(&next.0) {
                while is_open.contains_key(&(next.0 - facing.step())) {
                    budget.spend(1)?;
                    next.0 -= facing.step();
                }
            }
            if !is_open[&next.0] {
                break;
            }
            (tile, facing) = next;
        }
        match piece.chars().last() {
            Some('L') => facing = facing.left(),
            Some('R') => facing = facing.right(),
            _ => {}
        }
    }
    Ok((1000 * tile.y + 4 * tile.x + facing.left().index() as i64).into())
}

/// A walker on the cube. Lengths are in half tiles, from the middle of the cube.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Spot {
    at: Vec3,
    heading: Vec3,
    up: Vec3,
}

impl Spot {
    fn forward(self, side: i64) -> Self {
        let Self { at, heading, up } = self;
        if at.dot(heading) + 2 < side {
            Self { at: at + heading * 2, ..self }
        } else {
            Self { at: at + heading - up, heading: -up, up: heading }
        }
    }
}

/// Every tile and facing on the map with its spot on the cube, and the other way round.
struct Cube {
    side: i64,
    spots: HashMap<(Vec2, Direction), Spot>,
    poses: HashMap<Spot, (Vec2, Direction)>,
}

impl Cube {
    /// Explores the map, and makes every move on the cube as well.
    fn wrap(tiles: &HashMap<Vec2, bool>, start: Vec2) -> Result<Self> {
        let side = (tiles.len() as i64 / 6).isqrt();
        ensure!(6 * side * side == tiles.len() as i64, "the map is not six squares");
        let [x, y] = start.map(|at| 2 * ((at - 1) % side) + 1 - side).axes();
        let spot =
            Spot { at: Vec3::new(x, y, side), heading: Vec3::new(1, 0, 0), up: Vec3::new(0, 0, 1) };
        let (mut spots, mut poses) = (HashMap::new(), HashMap::new());
        let mut budget = Budget::for_plain(200_000_000);
        budget.spend(150 * tiles.len())?;
        let mut stack = vec![(start, Direction::Right, spot)];
        while let Some((tile, facing, spot)) = stack.pop() {
            if tiles.contains_key(&tile) && !spots.contains_key(&(tile, facing)) {
                spots.insert((tile, facing), spot);
                poses.insert(spot, (tile, facing));
                stack.push((
                    tile,
                    facing.right(),
                    Spot { heading: spot.up.cross(spot.heading), ..spot },
                ));
                stack.push((tile + facing.step(), facing, spot.forward(side)));
            }
        }
        ensure!(poses.len() == 4 * tiles.len(), "the map does not cover a cube");
        Ok(Self { side, spots, poses })
    }
}
