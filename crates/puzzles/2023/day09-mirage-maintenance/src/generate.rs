//! Inputs like the official ones, and what those promise.

use common::prelude::*;
use common::shrink::{lines, towards};
use common::text::{join, unlines};

use crate::Report;
use crate::explain::table;

/// The values in an official history.
const LENGTH: usize = 21;

impl Generate for Report {
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let count = scale.count(200, 2);
        let (most_rows, trap) = (if count < 10 { 4 } else { 19 }, rng.below(count));
        unlines((0..count).map(|index| {
            let mut firsts = vec![rng.range(-9..=29)];
            if index == trap {
                // The second differences rise evenly from -9 steps to 9, and so add up to zero.
                let step = rng.range(1..=5);
                firsts.extend([rng.range(-5..=15), -9 * step, step]);
            } else {
                firsts.extend((2..rng.range(2..=most_rows)).map(|_| rng.range(-12..=24)));
                firsts.push(rng.range(1..=9));
            }
            history(firsts)
        }))
    }

    fn promises(&self) -> Result<()> {
        for history in self.histories.iter() {
            ensure!(history.len() == LENGTH, "a history has 21 values");
            ensure!(history.iter().all(|&it| i32::try_from(it).is_ok()), "values fit 32 bits");
            ensure!(table(history).count() < LENGTH, "the differences come to a row of zeros");
        }
        Ok(())
    }

    /// A small trap, fewer histories, and then one history with fewer rows of differences, or smaller ones.
    fn simpler(&self, input: &str) -> impl Iterator<Item = String> {
        let usual = self.histories.iter().enumerate().filter(|(_, values)| values.len() == LENGTH);
        let tamer = usual.flat_map(move |(index, values)| {
            tamer(values).into_iter().map(move |column| {
                let mut lines: Vec<_> = input.lines().map(String::from).collect();
                lines[index] = history(column);
                unlines(lines)
            })
        });
        // The differences of the first add up to zero, and those of the second end in zero.
        let traps = [vec![0, -19, 2], vec![0, -19, 1]].map(|column| history(column) + "\n");
        traps.into_iter().chain(lines(input)).chain(tamer)
    }
}

/// Simpler lists of first values for the rows of a history's differences.
fn tamer(values: &[i64]) -> Vec<Vec<i64>> {
    let firsts = table(values).map(|row| i32::try_from(row[0]).map(i64::from));
    let Ok(firsts) = firsts.collect::<Result<Vec<_>, _>>() else { return Vec::new() };
    let mut columns: Vec<_> = (1..firsts.len()).map(|rows| firsts[..rows].to_vec()).collect();
    columns.extend((1..firsts.len()).rev().map(|top| firsts[top..].to_vec()));
    for (row, &first) in firsts.iter().enumerate() {
        columns.extend(
            towards(first, 0).map(|it| [&firsts[..row], &[it], &firsts[row + 1..]].concat()),
        );
    }
    columns
}

/// The history whose rows of differences start with these values.
fn history(mut column: Vec<i64>) -> String {
    let next = |_| {
        let value = column[0];
        (1..column.len()).for_each(|row| column[row - 1] += column[row]);
        value
    };
    join((0..LENGTH).map(next), " ")
}
