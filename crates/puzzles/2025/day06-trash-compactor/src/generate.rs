//! Inputs like the official ones, and what those promise.

use std::ops::Range;

use common::math::digits;
use common::prelude::*;
use common::shrink::{cells, sublists};
use common::text::{join, unlines};

use crate::{Problem, Worksheet};

/// The rows of numbers in official inputs.
const ROWS: usize = 4;

impl Generate for Worksheet {
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let problems: Vec<_> = (0..scale.count(1000, 2)).map(|_| problem(rng)).collect();
        side_by_side(&problems)
    }

    fn promises(&self) -> Result<()> {
        let lines = self.aligned_lines().context("numbers are in line with their operators")?;
        let sheet_width = lines.iter().map(String::len).fold(0, usize::max);
        ensure!(self.rows.len() == ROWS, "there are four rows of numbers");
        ensure!(self.rows.iter().all(|row| !row.text.contains('0')), "no digit is 0");
        for (index, problem) in self.problems.iter().enumerate() {
            let lengths: Vec<_> = self.across(index).map(|it| digits(it) as usize).collect();
            let mut columns = problem.columns_within(sheet_width);
            let width = columns.len();
            ensure!(
                width <= 4 && lengths.contains(&width),
                "a problem is as wide as its longest number, which has at most four digits"
            );
            let has_gap = |x| {
                let column = lines.iter().map(|line| line.get(x..=x).unwrap_or(" "));
                column.collect::<String>().trim().contains(' ')
            };
            ensure!(!columns.any(has_gap), "no column has a gap between digits");
        }
        Ok(())
    }

    fn simpler(&self, input: &str) -> impl Iterator<Item = String> {
        let width = input.lines().map(str::len).fold(0, usize::max);
        let problems = self.problems.iter().map(move |problem| {
            let cell = |line: &str, x| line.as_bytes().get(x).map_or(' ', |&it| char::from(it));
            let cut = |line| problem.columns_within(width).map(|x| cell(line, x)).collect();
            input.lines().map(cut).collect()
        });
        let fewer = sublists(problems).map(|problems| side_by_side(&problems));
        fewer.chain(cells(input, "23456789", '1'))
    }
}

impl Problem {
    fn columns_within(&self, width: usize) -> Range<usize> {
        self.columns.start..self.columns.end.min(width)
    }
}

/// The lines of one problem, all of one width.
fn problem(rng: &mut Rng) -> Vec<String> {
    let (operator, widest) = *rng.pick(&[('+', 4), ('*', 3)]);
    let width = rng.range(2..=widest);
    let mut lengths: [usize; ROWS] = std::array::from_fn(|_| rng.range(1..=width));
    // Numbers that only grow or only shrink leave no gap in a column.
    lengths[0] = width;
    lengths.sort_unstable();
    if rng.percent(50) {
        lengths.reverse();
    }
    let is_flush_left = rng.percent(50);
    let numbers = lengths.map(|length| {
        let number = join((0..length).map(|_| rng.range(1..=9)), "");
        if is_flush_left { format!("{number:<width$}") } else { format!("{number:>width$}") }
    });
    numbers.into_iter().chain([format!("{operator:width$}")]).collect()
}

fn side_by_side(problems: &[Vec<String>]) -> String {
    let height = problems.first().map_or(0, Vec::len);
    unlines((0..height).map(|y| join(problems.iter().map(|lines| &lines[y]), " ")))
}
