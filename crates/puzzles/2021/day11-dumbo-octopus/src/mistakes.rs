//! The classic mistakes.

use common::grid::Touch;
use common::prelude::*;

use crate::{Cavern, FULL, OPENING_STEPS, Octopuses};

pub(crate) fn all() -> Vec<Mistake<Cavern>> {
    vec![
        Mistake::in_one("only 99 steps are taken", |cavern| flashes(cavern, OPENING_STEPS - 1)),
        Mistake::in_one("101 steps are taken", |cavern| flashes(cavern, OPENING_STEPS + 1)),
        Mistake::in_one("only 10 steps are taken", |cavern| flashes(cavern, 10)),
        Mistake::in_one("an octopus flashes on reaching 9, and not on passing it", |cavern| {
            by_rules(cavern, FULL, |grid, cell| grid.neighbours(cell, Touch::Corners).collect())
        }),
        Mistake::in_one("a flash does not reach the diagonal neighbours", |cavern| {
            by_rules(cavern, FULL + 1, |grid, cell| grid.neighbours(cell, Touch::Sides).collect())
        }),
        Mistake::in_one("an index of -1 takes a flash round to the last row or column", |cavern| {
            by_rules(cavern, FULL + 1, round_the_edge)
        }),
        Mistake::in_two("the steps are counted from the grid that part one left", |cavern| {
            let mut octopuses = Octopuses::new(&cavern.0);
            octopuses.flashes_in(OPENING_STEPS)?;
            Ok(octopuses.steps_to_common_flash()?.into())
        }),
        Mistake::in_two(
            "the steps are counted from 0, and from the grid that part one left",
            |cavern| {
                let mut octopuses = Octopuses::new(&cavern.0);
                octopuses.flashes_in(OPENING_STEPS)?;
                Ok((octopuses.steps_to_common_flash()? - 1).into())
            },
        ),
        Mistake::in_two("the first step is numbered 0, and not 1", |cavern| {
            Ok((Octopuses::new(&cavern.0).steps_to_common_flash()? - 1).into())
        }),
        Mistake::in_two("the flashes so far are given, and not the step", |cavern| {
            flashes(cavern, Octopuses::new(&cavern.0).steps_to_common_flash()?)
        }),
        Mistake::off_by_one(Part::Two),
    ]
}

fn flashes(cavern: &Cavern, steps: usize) -> Result<Answer> {
    Ok(Octopuses::new(&cavern.0).flashes_in(steps)?.into())
}

/// Part one, if an octopus flashes at energy `peak` and that reaches the cells `around` it.
fn by_rules(
    cavern: &Cavern,
    peak: u8,
    around: fn(&Grid<u8>, Point) -> Vec<Point>,
) -> Result<Answer> {
    ensure!(cavern.0.cells().len() <= 100_000, "the grid is too large");
    let mut grid = cavern.0.map(|&energy| energy.min(peak - 1));
    let mut flashes = 0_u32;
    for _ in 0..OPENING_STEPS {
        let mut gaining: Vec<Point> = grid.points().collect();
        while let Some(cell) = gaining.pop() {
            grid[cell] += 1;
            if grid[cell] == peak {
                flashes += 1;
                gaining.extend(around(&grid, cell));
            }
        }
        grid = grid.map(|&energy| if energy < peak { energy } else { 0 });
    }
    Ok(flashes.into())
}

fn round_the_edge(grid: &Grid<u8>, Point { x, y }: Point) -> Vec<Point> {
    let near = |at: usize, size: usize| [(at + size - 1) % size, at, at + 1];
    let block = near(x, grid.width()).map(|x| near(y, grid.height()).map(|y| Point::new(x, y)));
    block.into_iter().flatten().filter(|&cell| grid.contains(cell)).collect()
}
