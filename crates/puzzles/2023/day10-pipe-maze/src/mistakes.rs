//! The classic mistakes.

use common::grid::Touch;
use common::prelude::*;

use crate::Maze;
use crate::explain::{INSIDE, OUTSIDE};

const NO_PIPE: &str = "`S` is never replaced by the pipe that it hides";
const ONE_SIDE: &str = "you mark the tile beside each step, but miss the second one at a bend";
const NO_SQUEEZE: &str = "a flood fill from outside cannot squeeze between pipes";

pub(crate) fn all() -> Vec<Mistake<Maze>> {
    vec![
        Mistake::in_two(NO_PIPE, |maze| Ok(inside(&maze.survey_with(b'S', b"|LJ")?))),
        Mistake::in_two(NO_PIPE, |maze| Ok(inside(&maze.survey_with(b'S', b"|F7")?))),
        Mistake::in_two("`S` counts as a crossing, whatever pipe it hides", |maze| {
            Ok(inside(&maze.survey_with(b'|', b"|LJ")?))
        }),
        Mistake::in_two(
            "only ground counts as enclosed, and not the pipes that are off the loop",
            |maze| {
                let map = maze.survey()?;
                let inside = map.points_where(|&tile| tile == INSIDE);
                Ok(inside.filter(|&point| b".IO".contains(&maze.tiles[point])).count().into())
            },
        ),
        Mistake::in_two("only `|` counts as a crossing, and never a pair of bends", |maze| {
            let hidden = maze.survey()?.cells()[maze.start];
            Ok(inside(&maze.survey_with(hidden, b"|")?))
        }),
        Mistake::in_two(NO_SQUEEZE, |maze| left_dry(maze, Touch::Sides)),
        Mistake::in_two(NO_SQUEEZE, |maze| left_dry(maze, Touch::Corners)),
        Mistake::in_two(ONE_SIDE, |maze| beside_the_steps(maze, 0)),
        Mistake::in_two(ONE_SIDE, |maze| beside_the_steps(maze, 1)),
        Mistake::in_two("you give the polygon's area, which takes in part of the loop", |maze| {
            Ok(maze.main_loop()?.area.into())
        }),
        Mistake::off_by_one(Part::One),
    ]
}

fn inside(map: &Grid<u8>) -> Answer {
    map.points_where(|&tile| tile == INSIDE).count().into()
}

/// Walks round the loop from one of its two ends, and fills the inside from beside each tile entered.
fn beside_the_steps(maze: &Maze, end: usize) -> Result<Answer> {
    let map = maze.survey()?;
    let mut last = Vec2::from(map.point_of(maze.start));
    let mut seeds = Vec::new();
    maze.walk(maze.main_loop()?.ends[end], |index| {
        let here = Vec2::from(map.point_of(index));
        let across = Vec2::new(here.y - last.y, here.x - last.x);
        seeds.extend([here + across, here - across].into_iter().filter_map(Vec2::point));
        last = here;
    });
    seeds.retain(|&seed| map[seed] == INSIDE);
    Ok(map.distances(seeds, |_, &tile| tile == INSIDE).points_where(Option::is_some).count().into())
}

/// The tiles off the loop that a flood from the border does not reach.
fn left_dry(maze: &Maze, touch: Touch) -> Result<Answer> {
    let regions = maze.survey()?.regions(touch, |tile| [INSIDE, OUTSIDE].contains(tile)).labels();
    let flooded = regions[Point::new(0, 0)];
    Ok(regions.points_where(|&region| region.is_some() && region != flooded).count().into())
}
