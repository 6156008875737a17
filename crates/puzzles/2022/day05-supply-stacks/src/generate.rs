//! Inputs like the official ones, and what those promise.

use common::prelude::*;
use common::shrink::{sublists, towards};
use common::text::{join, unlines};

use crate::{Cargo, Move, Stack};

const STACKS: usize = 9;

impl Generate for Cargo {
    /// The drawing is always of official size, since many programs count on that.
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let mut heights = [3, 4, 5, 6, 7, 7, 8, 8, 8];
        rng.shuffle(&mut heights);
        let stacks =
            heights.map(|height| (0..height).map(|_| *rng.pick(b"BCDFGHJLMNPQRSTVWZ")).collect());

        let (least, mut moves) = (scale.count(500, 3), Vec::new());
        while moves.len() < least || heights.contains(&0) {
            let (from, to) = (rng.below(STACKS), rng.below(STACKS));
            // The last few moves only fill the stacks that are empty.
            let is_over = moves.len() >= least;
            if from == to
                || heights[from] == 0
                || is_over && (heights[to] > 0 || heights[from] == 1)
            {
                continue;
            }
            let count = match rng.percent(15) {
                _ if is_over => 1,
                true => heights[from],
                false => rng.range(1..=heights[from]),
            };
            heights[from] -= count;
            heights[to] += count;
            moves.push(Move { count, from, to });
        }
        write(&stacks, &moves)
    }

    fn promises(&self) -> Result<()> {
        ensure!(self.stacks.len() == STACKS, "there are nine stacks");
        let is_real = |step: &Move| step.count > 0 && step.from != step.to;
        ensure!(self.moves.iter().all(is_real), "every move takes some crates to another stack");
        let end = self.rearranged(Part::Two)?;
        ensure!(
            !end.iter().chain(&self.stacks).any(Vec::is_empty),
            "no stack starts or ends empty"
        );
        Ok(())
    }

    fn simpler(&self, _input: &str) -> impl Iterator<Item = String> {
        let mut heights: Vec<_> = self.stacks.iter().map(Vec::len).collect();
        // The list can stop after any move that leaves no stack empty.
        let beginnings = self.moves.iter().enumerate().filter_map(move |(index, step)| {
            heights[step.from] -= step.count;
            heights[step.to] += step.count;
            (!heights.contains(&0)).then(|| self.moves[..=index].to_vec())
        });
        let lighter = self.moves.iter().enumerate().flat_map(move |(index, step)| {
            towards(step.count as i64, 1).map(move |count| {
                let mut moves = self.moves.clone();
                moves[index].count = count as usize;
                moves
            })
        });
        let lists = beginnings.chain(sublists(self.moves.clone())).chain(lighter);
        lists.map(|moves| write(&self.stacks, &moves))
    }
}

fn write(stacks: &[Stack], moves: &[Move]) -> String {
    format!("{}\n{}", unlines(draw(stacks)), unlines(moves))
}

/// The lines of the drawing, from the top.
fn draw(stacks: &[Stack]) -> impl Iterator<Item = String> {
    let height = stacks.iter().map(Vec::len).max().unwrap_or(0);
    let rows = (0..height).rev().map(|level| {
        let cell = |stack: &Stack| {
            stack.get(level).map_or("   ".into(), |&it| format!("[{}]", char::from(it)))
        };
        join(stacks.iter().map(cell), " ")
    });
    rows.chain([join((1..=stacks.len()).map(|number| format!("{number:^3}")), " ")])
}
