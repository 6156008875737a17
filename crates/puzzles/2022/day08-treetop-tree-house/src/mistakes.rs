//! The classic mistakes.

use std::iter::successors;

use common::prelude::*;

use crate::Forest;

pub(crate) fn all() -> Vec<Mistake<Forest>> {
    vec![
        Mistake::in_one("a tree can be seen past another of the same height", |forest| {
            visible(forest, |tree, line| line.iter().all(|&other| other <= tree))
        }),
        Mistake::in_one("a tree is compared only with the one next to it", |forest| {
            visible(forest, |tree, line| line.first().is_none_or(|&next| next < tree))
        }),
        Mistake::in_one(
            "a tree counts only if the heights fall at every step from it to the edge",
            |forest| {
                visible(forest, |tree, line| {
                    is_clear(tree, line) && line.is_sorted_by(|a, b| a > b)
                })
            },
        ),
        Mistake::in_one("the tallest so far starts at 0, which hides a 0 on the edge", |forest| {
            visible(forest, |tree, line| tree > 0 && is_clear(tree, line))
        }),
        Mistake::in_one("the trees on the edge are left out", |forest| {
            let sweeps = forest.sweeps();
            let inner = forest.heights.points().filter(|&tree| sweeps.score(tree) > 0);
            Ok(inner.filter(|&tree| sweeps.is_visible(tree)).count().into())
        }),
        Mistake::in_one("the four corners are counted twice", |forest| {
            let trees = forest.heights.points().filter(|&tree| forest.sweeps().is_visible(tree));
            Ok((trees.count() + 4).into())
        }),
        Mistake::in_one("a tree counts once for each side that it can be seen from", |forest| {
            let views = forest.heights.points().flat_map(|tree| forest.sweeps().views(tree));
            Ok(views.filter(|view| view.is_clear).count().into())
        }),
        Mistake::in_two("the four distances are added, and not multiplied", |forest| {
            let sum =
                |tree| forest.sweeps().views(tree).iter().map(|it| it.distance).sum::<usize>();
            Ok(forest.heights.points().map(sum).max().into())
        }),
        Mistake::in_two("the tree that blocks a view is not counted", |forest| best(forest, lower)),
        Mistake::in_two("one more tree is counted where a view reaches the edge", |forest| {
            best(forest, |tree, line| lower(tree, line) + 1)
        }),
        Mistake::in_two(
            "only a taller tree blocks a view, and not one of the same height",
            |forest| best(forest, |tree, line| line.len().min(lower(tree + 1, line) + 1)),
        ),
        Mistake::in_two("a low tree is not counted when it stands behind a taller one", |forest| {
            best(forest, |tree, line| {
                let mut tallest = 0;
                let in_view = line.iter().take(lower(tree, line) + 1).filter(|&&other| {
                    tallest = other.max(tallest);
                    other == tallest
                });
                in_view.count()
            })
        }),
    ]
}

fn is_clear(tree: u8, line: &[u8]) -> bool {
    lower(tree, line) == line.len()
}

/// How many trees come before the first that is at least this tall.
fn lower(tree: u8, line: &[u8]) -> usize {
    line.iter().take_while(|&&other| other < tree).count()
}

fn visible(forest: &Forest, is_seen: fn(u8, &[u8]) -> bool) -> Result<Answer> {
    Ok(views(forest, is_seen)?.iter().filter(|sides| sides.contains(&true)).count().into())
}

fn best(forest: &Forest, distance: fn(u8, &[u8]) -> usize) -> Result<Answer> {
    let score = |sides: [usize; 4]| sides.map(|it| it as u64).iter().product::<u64>();
    Ok(views(forest, distance)?.into_iter().map(score).max().into())
}

/// What `look` makes of each tree's height and of the heights in each direction, nearest first.
fn views<T>(forest: &Forest, look: fn(u8, &[u8]) -> T) -> Result<Vec<[T; 4]>> {
    let heights = &forest.heights;
    let mut budget = Budget::new(100_000_000, || anyhow!("the forest is too large"));
    budget.spend(heights.cells().len().saturating_mul(heights.width() + heights.height()))?;
    let mut line = Vec::new();
    let mut view = |tree: Point, direction: Direction| {
        let cells = successors(Some(tree), |&cell| heights.step(cell, direction));
        line.clear();
        line.extend(cells.skip(1).map(|cell| heights[cell]));
        look(heights[tree], &line)
    };
    Ok(heights.points().map(|tree| Direction::ALL.map(|way| view(tree, way))).collect())
}
