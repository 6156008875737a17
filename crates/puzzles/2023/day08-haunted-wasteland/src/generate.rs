//! Inputs like the official ones, and what those promise.
//!
//! Each ghost goes round a ring of its own, with two nodes at each of a prime number of stages. It
//! takes the `Z` at the last stage only after four right turns, which come only at the end of the
//! list. So it is on its end exactly when it finishes the ring and the list together.

use std::cmp::Ordering;

use common::prelude::*;
use common::search::breadth_first;
use common::shrink::sublists;
use common::text::{join, unlines};

use crate::{Ghost, Network};

const PASSWORD: &str = "RRRR";

impl Generate for Network {
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let ghosts = scale.side(6, 2).min(6);
        let least = scale.side(43, 5).min(140);
        let mut rings: Vec<_> =
            primes(least).take(ghosts * 3 / 2).filter(|&stages| stages < 2 * least).collect();
        let shortest =
            scale.side(rng.range(260..=300), 7).min(1000).max(rings[rings.len() - 1] + 1);
        let length = primes(shortest).next().unwrap_or(shortest);
        rng.shuffle(&mut rings);

        let mut turns = String::from("L");
        while turns.len() + PASSWORD.len() + 1 < length {
            turns.push(if turns.ends_with(&PASSWORD[1..]) || rng.percent(35) { 'L' } else { 'R' });
        }
        let mut taken = FastSet::default();
        let mut lines = Vec::new();
        for (ghost, &stages) in rings.iter().take(ghosts).enumerate() {
            let mut name = |last: u8| loop {
                let mut letter = || char::from(*rng.pick(b"BCDFGHJKLMNPQRSTVX"));
                let name =
                    join([letter(), letter(), if last == 0 { letter() } else { last.into() }], "");
                if taken.insert(name.clone()) {
                    return name;
                }
            };
            let mut pairs: Vec<_> = (0..stages).map(|_| [name(0), name(0)]).collect();
            let [start, end] = if ghost == 0 {
                ["AAA", "ZZZ"].map(String::from)
            } else {
                [name(b'A'), name(b'Z')]
            };
            pairs[0][1] = end;
            lines.push(line(&start, &pairs[1][0], &pairs[1][1]));
            lines.extend(ring(&pairs));
        }
        rng.shuffle(&mut lines);
        format!("{turns}L{PASSWORD}\n\n{}", unlines(lines))
    }

    fn promises(&self) -> Result<()> {
        let is_short = |node| self.names.name(node).len() == 3;
        ensure!((0..self.names.len()).all(is_short), "names have three characters");
        self.part_one().context("`AAA` leads to `ZZZ`")?;
        let is_regular = |ghost: &Ghost| {
            let Some((first, end)) = self.visits(ghost).next() else { return false };
            let multiples =
                (1..=(ghost.lead_in + ghost.period) / first).map(|it| (it * first, end));
            ghost.period.is_multiple_of(first) && self.visits(ghost).eq(multiples)
        };
        let ghosts = self.ghosts()?;
        ensure!(
            ghosts.iter().all(is_regular),
            "each ghost visits one end, exactly at the multiples of its first arrival"
        );
        let arrivals = ghosts.iter().filter_map(|ghost| ghost.ends.first()).copied();
        ensure!(
            arrivals.clone().max() < arrivals.min().map(|first| 2 * first),
            "every ghost has come to its end before any does so again"
        );
        Ok(())
    }

    /// Tries two tiny networks, and then leaves out whole ghosts with the nodes that only they reach.
    fn simpler(&self, input: &str) -> impl Iterator<Item = String> {
        let fewer =
            sublists(self.ghosts().into_iter().flatten().map(|ghost| ghost.start)).map(|starts| {
                let reached =
                    breadth_first(starts, |&node| [0, 1].map(|turn| self.exits[turn][node]));
                let lines = reached.map(|(node, _)| {
                    let [left, right] = [0, 1].map(|turn| self.names.name(self.exits[turn][node]));
                    line(self.names.name(node), left, right)
                });
                format!("{}\n\n{}", input.lines().next().unwrap_or(""), unlines(lines))
            });
        let two_laps = circle(&["AAA", "BBB", "CCC", "DDD", "ZZZ"]);
        let three_laps = circle(&["FFA", "GGG", "HHH", "JJJ", "KKK", "MMM", "FFZ"]);
        let tiny = [format!("LR\n\n{two_laps}"), format!("LR\n\n{two_laps}{three_laps}")];
        tiny.into_iter().chain(fewer)
    }
}

/// The lines for a path on which turns make no difference. Its end leads where its start does.
fn circle(path: &[&str]) -> String {
    let steps = path[1..].windows(2).map(|pair| line(pair[0], pair[1], pair[1]));
    let ends = [path[path.len() - 1], path[0]].map(|node| line(node, path[1], path[1]));
    unlines(steps.chain(ends))
}

/// The lines for a ring. Near its end, the second node of a pair means "only right turns so far".
fn ring(pairs: &[[String; 2]]) -> impl Iterator<Item = String> {
    pairs.iter().enumerate().flat_map(|(stage, [first, second])| {
        let [left, right] = &pairs[(stage + 1) % pairs.len()];
        match (pairs.len() - stage).cmp(&PASSWORD.len()) {
            Ordering::Greater => [line(first, left, right), line(second, right, left)],
            Ordering::Equal => [line(first, left, right), line(second, left, right)],
            Ordering::Less => [line(first, left, left), line(second, left, right)],
        }
    })
}

fn line(node: &str, left: &str, right: &str) -> String {
    format!("{node} = ({left}, {right})")
}

fn primes(least: usize) -> impl Iterator<Item = usize> {
    (least..usize::MAX).filter(|&number| (2..=number.isqrt()).all(|factor| number % factor != 0))
}
