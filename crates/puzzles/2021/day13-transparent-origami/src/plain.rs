//! A new set of dots for every fold.

use std::collections::BTreeSet;

use common::letters;
use common::parse::integer_array;
use common::prelude::*;

use crate::MAX_CELLS;

/// Counts the dots after the first fold, or reads them after the last.
pub fn solve(input: &str, part: Part) -> Result<Answer> {
    let mut budget = Budget::for_plain(100_000_000);
    let (dots, folds) = input.split_once("\n\n").context("the folds follow a blank line")?;
    let mut dots: BTreeSet<[i128; 2]> =
        dots.lines().map(integer_array::<i128, 2>).collect::<Result<_, _>>()?;
    for fold in folds.trim_start().lines() {
        budget.spend(dots.len())?;
        let [line] = integer_array::<i128, 1>(fold)?;
        let flip = |at: i128| line - (at - line).abs();
        let folded =
            |&[x, y]: &[i128; 2]| if fold.contains('x') { [flip(x), y] } else { [x, flip(y)] };
        dots = dots.iter().map(folded).collect();
        if part == Part::One {
            return Ok(dots.len().into());
        }
    }

    let [(left, width), (top, height)] = [0, 1].map(|axis| {
        let all = || dots.iter().map(|dot| dot[axis]);
        let (low, high) = (all().min().unwrap_or(0), all().max().unwrap_or(0));
        (low, usize::try_from(high - low + 1).unwrap_or(usize::MAX))
    });
    ensure!(width.saturating_mul(height) <= MAX_CELLS, "the picture is too large");
    let has_dot = |Point { x, y }| dots.contains(&[left + x as i128, top + y as i128]);
    let picture = Grid::from_fn(width, height, has_dot);
    Ok(letters::read(&picture).unwrap_or_else(|| picture.to_string().trim_end().to_owned()).into())
}
