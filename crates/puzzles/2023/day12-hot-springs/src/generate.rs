//! Inputs like the official ones, and what those promise.

use common::prelude::*;
use common::shrink;
use common::text::{join, unlines};

use crate::{COPIES, Counter, Records};

/// The springs in the longest official row.
const LONGEST: usize = 20;

/// Rows that are enough by themselves to show many mistakes.
const TINY: [&str; 6] = ["? 1", "# 1", "?? 1", "?# 1", "#? 1", "??? 1,1"];

#[derive(Clone)]
struct Row {
    springs: Vec<u8>,
    groups: Vec<u16>,
}

impl Generate for Records {
    fn input(rng: &mut Rng, scale: Scale) -> String {
        // A rare row with next to nothing known would outweigh all the others.
        let is_modest = |row: &Row| {
            Counter::new().count(&row.springs, &row.groups, COPIES).unwrap_or(0)
                < 20_000_000_000_000
        };
        let rows = std::iter::repeat_with(|| row(rng)).filter(is_modest).take(scale.count(1000, 3));
        unlines(rows.map(|row| written(&row)))
    }

    fn promises(&self) -> Result<()> {
        let mut counter = Counter::new();
        for (springs, groups) in self.springs.iter().zip(self.groups.iter()) {
            ensure!(
                springs.len() <= LONGEST && groups.len() <= 6,
                "a row has at most 20 springs and 6 groups"
            );
            ensure!(counter.count(springs, groups, 1)? > 0, "every row has an arrangement");
            ensure!(
                counter.count(springs, groups, COPIES)? < 1 << 53,
                "a double holds each unfolded row's count"
            );
        }
        Ok(())
    }

    /// A tiny row by itself, then fewer rows, and then one row made shorter.
    fn simpler(&self, input: &str) -> impl Iterator<Item = String> {
        let row =
            |index| Row { springs: self.springs[index].into(), groups: self.groups[index].into() };
        let shortened = (0..self.springs.len()).flat_map(move |index| {
            shorter(&row(index)).map(move |shorter| {
                let mut lines: Vec<_> = input.lines().map(String::from).collect();
                lines[index] = written(&shorter);
                unlines(lines)
            })
        });
        TINY.into_iter().map(|row| unlines([row])).chain(shrink::lines(input)).chain(shortened)
    }
}

/// The row with fewer springs. It may lose groups too, or a spring from one group.
fn shorter(row: &Row) -> impl Iterator<Item = Row> + use<> {
    let mut lists: Vec<_> = shrink::sublists(row.groups.clone()).collect();
    lists.push(row.groups.clone());
    for index in (0..row.groups.len()).filter(|&index| row.groups[index] > 1) {
        let mut groups = row.groups.clone();
        groups[index] -= 1;
        lists.push(groups);
    }
    shrink::sublists(row.springs.clone()).flat_map(move |springs| {
        lists.clone().into_iter().map(move |groups| Row { springs: springs.clone(), groups })
    })
}

fn written(row: &Row) -> String {
    format!("{} {}", String::from_utf8_lossy(&row.springs), join(&row.groups, ","))
}

/// Lays out a true row, and then smudges most of it.
fn row(rng: &mut Rng) -> Row {
    let length = rng.range(10..=LONGEST + 2).min(LONGEST);
    let mut groups = vec![1_u16; rng.range(2..=(length / 3).min(6))];
    let mut gaps = vec![1; groups.len() + 1];
    (gaps[0], gaps[groups.len()]) = (0, 0);
    let favourite = rng.below(groups.len());
    for _ in 2 * groups.len() - 1..length {
        let (group, gap) = (rng.below(groups.len()), rng.below(gaps.len()));
        match rng.below(10) {
            0..3 => groups[favourite] += 1,
            3..5 => groups[group] += 1,
            _ => gaps[gap] += 1,
        }
    }
    let pieces = gaps.iter().zip(groups.iter().chain(&[0]));
    let truth =
        join(pieces.map(|(&gap, &size)| ".".repeat(gap) + &"#".repeat(usize::from(size))), "");
    let smudged = rng.range(50..=80);
    let springs = truth.bytes().map(|it| if rng.percent(smudged) { b'?' } else { it }).collect();
    Row { springs, groups }
}
