//! The classic mistakes.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::iter::successors;

use common::prelude::*;

use crate::sweep::{Axis, Losses};
use crate::{City, Crucible, NORMAL, ULTRA};

const ONLY_RIGHT: &str = "the crucible always sets off to the right, and never downwards";
const ONLY_DOWN: &str = "the crucible always sets off downwards, and never to the right";
const FIRST_BLOCK: &str = "the block where the crucible starts loses heat too";
const NEVER_BACK: &str = "the crucible only ever goes right and down";
const RUN_FORGOTTEN: &str =
    "a block is visited only once for each heading, however far the crucible has gone straight";

pub(crate) fn all() -> Vec<Mistake<City>> {
    vec![
        Mistake::in_one(ONLY_RIGHT, |city| city.least_loss(NORMAL, &[Axis::Horizontal])),
        Mistake::in_one(ONLY_DOWN, |city| city.least_loss(NORMAL, &[Axis::Vertical])),
        Mistake::in_one(FIRST_BLOCK, |city| with_first_block(city, NORMAL)),
        Mistake::in_one(NEVER_BACK, |city| never_back(city, NORMAL)),
        Mistake::in_one("the crucible may go four blocks straight", |city| going(city, 1, 4)),
        Mistake::in_one("the crucible may go only two blocks straight", |city| going(city, 1, 2)),
        Mistake::in_one("the crucible may turn right round and go back", reversing),
        Mistake::in_one(RUN_FORGOTTEN, |city| forgetting_the_run(city, NORMAL)),
        Mistake::in_two(ONLY_RIGHT, |city| city.least_loss(ULTRA, &[Axis::Horizontal])),
        Mistake::in_two(ONLY_DOWN, |city| city.least_loss(ULTRA, &[Axis::Vertical])),
        Mistake::in_two(FIRST_BLOCK, |city| with_first_block(city, ULTRA)),
        Mistake::in_two(NEVER_BACK, |city| never_back(city, ULTRA)),
        Mistake::in_two("the crucible may turn after three blocks", |city| going(city, 3, 10)),
        Mistake::in_two("the crucible may turn only after five blocks", |city| going(city, 5, 10)),
        Mistake::in_two("the crucible may go only nine blocks straight", |city| going(city, 4, 9)),
        Mistake::in_two("the crucible may go eleven blocks straight", |city| going(city, 4, 11)),
        Mistake::in_two(
            "the crucible may stop at the factory fewer than four blocks after a turn",
            stopping_short,
        ),
        Mistake::in_two(RUN_FORGOTTEN, |city| forgetting_the_run(city, ULTRA)),
    ]
}

fn going(city: &City, least: usize, most: usize) -> Result<Answer> {
    city.least_loss(Crucible { least, most }, &Axis::BOTH)
}

fn with_first_block(city: &City, crucible: Crucible) -> Result<Answer> {
    let loss = Losses::find(&city.blocks, crucible, &Axis::BOTH)?.least(city.factory())?;
    Ok((u32::from(loss) + u32::from(city.blocks.cells()[0])).into())
}

/// The places where a run to `end` could have started, nearest first, each with the run's loss.
fn runs_to(city: &City, end: Point, axis: Axis) -> impl Iterator<Item = (Point, u32)> {
    let [back, _] = axis.directions();
    successors(Some((end, 0)), move |&(at, loss)| {
        Some((city.blocks.step(at, back)?, loss + u32::from(city.blocks[at])))
    })
}

fn never_back(city: &City, crucible: Crucible) -> Result<Answer> {
    // The least loss with which a run along each axis ends on each block.
    let mut losses = city.blocks.map(|_| [Some(0); 2]);
    for end in city.blocks.points().skip(1) {
        losses[end] = Axis::BOTH.map(|axis| {
            let runs = runs_to(city, end, axis).take(crucible.most + 1).skip(crucible.least);
            runs.filter_map(|(start, loss)| Some(losses[start][1 - axis as usize]? + loss)).min()
        });
    }
    Ok(losses[city.factory()].into_iter().flatten().min().context("there is no route")?.into())
}

/// Dijkstra's algorithm on whole runs, each of which may take any heading but the last one.
fn reversing(city: &City) -> Result<Answer> {
    let blocks = &city.blocks;
    ensure!(blocks.cells().len() <= 1_000_000, "the city is too large to search");
    let mut best = blocks.map(|_| [u32::MAX; 4]);
    let mut heap = BinaryHeap::from([(Reverse(0), 0_u32, Direction::Up)]);
    while let Some((Reverse(loss), index, came)) = heap.pop() {
        let start = blocks.point_of(index as usize);
        if start == city.factory() {
            return Ok(loss.into());
        }
        for heading in [came.left(), came.right(), came.back()] {
            let mut loss = loss;
            for at in
                successors(Some(start), |&at| blocks.step(at, heading)).skip(1).take(NORMAL.most)
            {
                loss += u32::from(blocks[at]);
                if loss < best[at][heading.index()] {
                    best[at][heading.index()] = loss;
                    heap.push((Reverse(loss), blocks.index_of(at) as u32, heading));
                }
            }
        }
    }
    bail!("there is no route")
}

fn stopping_short(city: &City) -> Result<Answer> {
    let losses = &Losses::find(&city.blocks, ULTRA, &Axis::BOTH)?;
    let totals = Axis::BOTH.into_iter().flat_map(|axis| {
        let runs = runs_to(city, city.factory(), axis).take(ULTRA.least);
        runs.filter_map(move |(turn, loss)| Some(u32::from(losses.get(turn, axis)?) + loss))
    });
    Ok(totals.min().context("there is no route")?.into())
}

/// Dijkstra's algorithm on single steps, with the length of the run left out of what has been seen.
fn forgetting_the_run(city: &City, crucible: Crucible) -> Result<Answer> {
    let blocks = &city.blocks;
    ensure!(blocks.cells().len() <= 250_000, "the city is too large to search");
    let mut seen = blocks.map(|_| [false; 4]);
    let starts = [Direction::Right, Direction::Down].map(|heading| Reverse((0, 0, 0, heading)));
    let mut heap = BinaryHeap::from(starts);
    while let Some(Reverse((loss, run, index, heading))) = heap.pop() {
        let at = blocks.point_of(index);
        if at == city.factory() && run >= crucible.least {
            return Ok(Answer::from(loss));
        }
        if std::mem::replace(&mut seen[at][heading.index()], true) {
            continue;
        }
        for way in [heading, heading.left(), heading.right()] {
            let (is_allowed, run) = if way == heading {
                (run < crucible.most, run + 1)
            } else {
                (run >= crucible.least, 1)
            };
            if is_allowed && let Some(next) = blocks.step(at, way) {
                heap.push(Reverse((
                    loss + u32::from(blocks[next]),
                    run,
                    blocks.index_of(next),
                    way,
                )));
            }
        }
    }
    bail!("there is no route")
}
