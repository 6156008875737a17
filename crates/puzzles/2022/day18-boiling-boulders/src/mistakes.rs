//! The classic mistakes.

use common::prelude::*;

use crate::{Cell, Droplet, Tank};

const CELLS_OFF: &str =
    "cells of trapped air are taken off the total, and not the faces round them";

pub(crate) fn all() -> Vec<Mistake<Droplet>> {
    vec![
        Mistake::in_one("two cubes that touch hide only one face between them", |droplet| {
            let tank = Tank::new(&droplet.cubes)?;
            Ok((6 * tank.lava.len() - tank.faces(Cell::Lava) / 2).into())
        }),
        Mistake::in_one("the empty cells beside the lava are counted, and not the faces", |it| {
            Ok(cells_beside(&Tank::new(&it.cubes)?, Cell::Air).into())
        }),
        Mistake::in_two(
            "the cells of steam beside the lava are counted, and not the faces",
            |it| Ok(cells_beside(&Tank::new(&it.cubes)?.flooded(), Cell::Steam).into()),
        ),
        Mistake::in_two("six faces are taken off for every cell of trapped air", |droplet| {
            let tank = Tank::new(&droplet.cubes)?;
            Ok((tank.faces(Cell::Air) as i64 - 6 * trapped_cells(tank)).into())
        }),
        Mistake::in_two(CELLS_OFF, |droplet| {
            let tank = Tank::new(&droplet.cubes)?;
            Ok((tank.faces(Cell::Air) as i64 - trapped_cells(tank)).into())
        }),
        Mistake::in_two(CELLS_OFF, without_enclosed_cells),
        Mistake::in_two("only the largest pocket is left out, and not the small ones", one_pocket),
        Mistake::in_two("the faces that touch trapped air are counted, and not the others", |it| {
            Ok(Tank::new(&it.cubes)?.flooded().faces(Cell::Air).into())
        }),
        Mistake::in_two("the answer is the number of cells of trapped air", |droplet| {
            Ok(trapped_cells(Tank::new(&droplet.cubes)?).into())
        }),
        Mistake::in_two("only pockets of a single cell are left out", |droplet| {
            faces_where(droplet, |tank, air, _| {
                tank.neighbours(air).iter().any(|&it| tank.cells.get(it) != Some(&Cell::Lava))
            })
        }),
        Mistake::in_two(
            "air counts as trapped if there is lava somewhere in all six directions",
            |it| {
                faces_where(it, |tank, air, _| {
                    tank.steps.iter().any(|&step| sees_out(tank, air, step))
                })
            },
        ),
        Mistake::in_two(
            "a face counts only if a straight line leads from it to the outside",
            |it| faces_where(it, sees_out),
        ),
        Mistake::in_two("the steam cannot go below 0, although there are cubes at 0", |droplet| {
            without_faces_at(droplet, &[Vec3::ZERO])
        }),
        Mistake::in_two(
            "the steam's box has no spare layer beyond the highest coordinates",
            |it| without_faces_at(it, &it.bounds()[1..]),
        ),
        Mistake::in_two(
            "the steam's box fits the droplet exactly, with no spare layer",
            |droplet| without_faces_at(droplet, &droplet.bounds()),
        ),
    ]
}

fn trapped_cells(tank: Tank) -> i64 {
    tank.flooded().cells.iter().filter(|&&cell| cell == Cell::Air).count() as i64
}

fn cells_beside(tank: &Tank, kind: Cell) -> usize {
    let beside = tank.lava.iter().flat_map(|&cube| tank.neighbours(cube));
    beside.filter(|&next| tank.cells[next] == kind).collect::<FastSet<_>>().len()
}

/// Part one, less the cells beside the lava that have lava somewhere in all six directions.
fn without_enclosed_cells(droplet: &Droplet) -> Result<Answer> {
    let tank = Tank::new(&droplet.cubes)?;
    ensure!(tank.cells.len() <= 500_000, "the droplet is too large");
    let is_enclosed = |&cell: &usize| {
        tank.cells[cell] == Cell::Air && !tank.steps.iter().any(|&it| sees_out(&tank, cell, it))
    };
    let beside = tank.lava.iter().flat_map(|&cube| tank.neighbours(cube));
    let enclosed: FastSet<_> = beside.filter(is_enclosed).collect();
    Ok((tank.faces(Cell::Air) - enclosed.len()).into())
}

/// Part one, less the faces round the pocket that has the most.
fn one_pocket(droplet: &Droplet) -> Result<Answer> {
    let tank = Tank::new(&droplet.cubes)?;
    let all_faces = tank.faces(Cell::Air);
    let mut tank = tank.flooded();
    let mut most = 0;
    for start in 0..tank.cells.len() {
        if tank.cells[start] != Cell::Air {
            continue;
        }
        let mut waiting = vec![start];
        let mut faces = 0;
        while let Some(cell) = waiting.pop() {
            match tank.cells[cell] {
                Cell::Lava => faces += 1,
                Cell::Steam => {}
                Cell::Air => {
                    tank.cells[cell] = Cell::Steam;
                    waiting.extend(tank.neighbours(cell));
                }
            }
        }
        most = most.max(faces);
    }
    Ok((all_faces - most).into())
}

/// Counts the faces that pass a test, which is given the air at the face and the step into it.
fn faces_where(droplet: &Droplet, test: fn(&Tank, usize, isize) -> bool) -> Result<Answer> {
    let tank = Tank::new(&droplet.cubes)?;
    ensure!(tank.cells.len() <= 500_000, "the droplet is too large");
    let faces =
        tank.lava.iter().flat_map(|&cube| tank.neighbours(cube).into_iter().zip(tank.steps));
    let passes =
        |&(air, step): &(usize, isize)| tank.cells[air] == Cell::Air && test(&tank, air, step);
    Ok(faces.filter(passes).count().into())
}

/// Whether a straight line from a cell reaches the side of the box without meeting lava.
fn sees_out(tank: &Tank, from: usize, step: isize) -> bool {
    let stride = step.unsigned_abs();
    // The line stays within one row, one layer or the whole box.
    let mut longer = tank.steps.iter().map(|it| it.unsigned_abs());
    let span = longer.find(|&it| it > stride).unwrap_or(tank.cells.len());
    let line = std::iter::successors(Some(from), |at| at.checked_add_signed(step));
    line.take_while(|at| at / span == from / span).all(|at| tank.cells[at] != Cell::Lava)
}

/// Part two, less the faces that lie on the sides of the box through these corners.
fn without_faces_at(droplet: &Droplet, corners: &[Vec3]) -> Result<Answer> {
    let faces = Tank::new(&droplet.cubes)?.flooded().faces(Cell::Steam) as i64;
    let on_sides = |corner: &Vec3| {
        let offsets = droplet.cubes.iter().flat_map(|&cube| (cube - *corner).axes());
        offsets.filter(|&offset| offset == 0).count() as i64
    };
    Ok((faces - corners.iter().map(on_sides).sum::<i64>()).into())
}
