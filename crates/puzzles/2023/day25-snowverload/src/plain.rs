//! Every three wires are cut, to see what falls apart.

use common::prelude::*;
use common::{Names, UnionFind};

/// Multiplies the sizes of the two groups, for the one triple that splits the machine.
pub fn solve(input: &str, part: Part) -> Result<Answer> {
    if part == Part::Two {
        return Ok(Answer::NoSuchPart);
    }
    let (mut names, mut wires) = (Names::default(), Vec::new());
    for line in input.lines() {
        let (from, others) = line.split_once(':').context("a line has no colon")?;
        for to in others.split_whitespace() {
            let (from, to) = (names.intern(from.trim()), names.intern(to));
            wires.push([from.min(to), from.max(to)]);
        }
    }
    wires.retain(|[from, to]| from != to);
    wires.sort_unstable();
    wires.dedup();

    Budget::for_plain(1_000_000_000).spend(wires.len().saturating_pow(4) / 6)?;
    let mut splits = Vec::new();
    for a in 0..wires.len() {
        for b in 0..a {
            for c in 0..b {
                let mut groups = UnionFind::new(names.len());
                for (wire, &[from, to]) in wires.iter().enumerate() {
                    if ![a, b, c].contains(&wire) {
                        groups.join(from, to);
                    }
                }
                if groups.count() > 1 {
                    splits.push(groups.sizes().collect::<Vec<_>>());
                }
            }
        }
    }
    let [sizes] = &splits[..] else { bail!("{} triples split the machine", splits.len()) };
    let [left, right] = sizes[..] else { bail!("three cuts leave {} groups", sizes.len()) };
    Ok((left * right).into())
}
