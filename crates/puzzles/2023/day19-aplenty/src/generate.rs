//! Inputs like the official ones, and what those promise.

use std::collections::VecDeque;

use common::Interval;
use common::prelude::*;
use common::shrink::{numbers, sublists};
use common::text::unlines;

use crate::{CATEGORIES, Ratings, START, System};

/// Official names have no vowel and no `w`, apart from `in`.
const LETTERS: &[u8] = b"bcdfghjklmnpqrstvxz";

/// Systems that can be worked by hand.
const SMALL: [&str; 2] =
    ["in{x<3:A,R}\n\n{x=3,m=1,a=1,s=1}\n{x=2,m=1,a=1,s=1}\n", "in{x>3:R,A}\n\n{x=3,m=1,a=1,s=1}\n"];

impl Generate for System {
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let count = scale.count(rng.range(510..=600), 3) - 1;
        let mut names = names(rng, count);
        let mut parts: Vec<Ratings> =
            (0..scale.count(200, 3)).map(|_| [(); 4].map(|()| rng.range(1..=4000))).collect();

        // The tree grows level by level, and each test cuts the batch that reaches it.
        let (mut lines, mut waiting) =
            (Vec::new(), VecDeque::from([("in".to_owned(), [Interval::new(1, 4000); 4])]));
        while let Some((name, mut batch)) = waiting.pop_front() {
            let mut send = |rng: &mut Rng, batch| {
                let goes_on =
                    waiting.is_empty() || rng.percent(if lines.len() < 30 { 90 } else { 55 });
                let next =
                    names.pop_if(|_| goes_on).inspect(|it| waiting.push_back((it.clone(), batch)));
                next.unwrap_or_else(|| (*rng.pick(&["A", "R"])).to_owned())
            };
            let mut rules = Vec::new();
            for _ in 0..rng.range(1..=3) {
                let widest =
                    [rng.below(4), rng.below(4)].into_iter().max_by_key(|&it| batch[it].len());
                let (category, takes_below) = (widest.unwrap_or(0), rng.percent(50));
                let (first, last) = (batch[category].first, batch[category].last);
                let margin = (last - first).max(0) / 4;
                let number = rng.range(first + margin..=first.max(last - margin)).clamp(2, 3999);
                let cut = number + i64::from(!takes_below);
                let (mut below, mut above) = (batch, batch);
                [below[category], above[category]] = batch[category].split(cut);
                let [taken, left] = if takes_below { [below, above] } else { [above, below] };
                let sign = if takes_below { '<' } else { '>' };
                rules.push(format!(
                    "{}{sign}{number}:{}",
                    CATEGORIES[category].0,
                    send(rng, taken)
                ));
                batch = left;
                // A rating on the boundary tells `<` from `<=`.
                if name == "in" {
                    parts[rules.len() - 1][category] = number as u64;
                }
            }
            rules.push(send(rng, batch));
            lines.push(format!("{name}{{{}}}", rules.join(",")));
        }
        rng.shuffle(&mut lines);
        write(&lines.join("\n"), &parts)
    }

    fn promises(&self) -> Result<()> {
        ensure!(!self.parts.is_empty(), "some parts are listed");
        let mut ways_in = vec![0; self.names.len()];
        for rule in self.workflows.iter().flatten() {
            ways_in[rule.target] += 1;
        }
        ensure!(
            ways_in[START] == 0 && ways_in[START + 1..].iter().all(|&ways| ways == 1),
            "no rule leads to `in`, and one to each other workflow"
        );
        ensure!(
            self.workflows[START..].iter().all(|rules| (2..=4).contains(&rules.len())),
            "a workflow has two to four rules"
        );
        ensure!(
            self.parts.as_flattened().iter().all(|it| (1..=4000).contains(it)),
            "ratings are 1 to 4000"
        );
        Ok(())
    }

    /// Fewer parts, fewer workflows, and then smaller numbers. A workflow that leads to no other is
    /// replaced by `A` or `R`.
    fn simpler(&self, input: &str) -> impl Iterator<Item = String> {
        let workflows = input.split("\n\n").next().unwrap_or(input);
        let fewer_parts = sublists(self.parts.clone()).map(move |parts| write(workflows, &parts));
        let is_leaf = |&it: &usize| self.workflows[it].iter().all(|rule| rule.target < START);
        let leaves = (START + 1..self.names.len()).filter(is_leaf).map(|it| self.names.name(it));
        let cuts = sublists(leaves.clone()).chain([Vec::new()]).flat_map(move |kept| {
            let gone: FastSet<_> = leaves.clone().filter(|leaf| !kept.contains(leaf)).collect();
            ["A", "R"].map(|verdict| write(&without(workflows, &gone, verdict), &self.parts))
        });
        let rules = numbers(workflows, 2).map(|workflows| write(workflows.trim_end(), &self.parts));
        SMALL
            .map(String::from)
            .into_iter()
            .chain(fewer_parts)
            .chain(cuts)
            .chain(rules)
            .chain(numbers(input, 1))
    }
}

/// The workflows with some left out, and a verdict in each rule that led to one of those.
fn without(workflows: &str, gone: &FastSet<&str>, verdict: &str) -> String {
    let kept = workflows
        .lines()
        .filter(|line| !line.split('{').next().is_some_and(|it| gone.contains(it)));
    let text = unlines(kept);
    let pieces = text.trim_end().split_inclusive(['{', ':', ',', '}']).map(|piece| {
        let name = piece.trim_end_matches([',', '}']);
        if gone.contains(name) { piece.replacen(name, verdict, 1) } else { piece.to_owned() }
    });
    pieces.collect()
}

/// Up to `count` different names of two or three letters.
fn names(rng: &mut Rng, count: usize) -> Vec<String> {
    let mut seen = FastSet::default();
    let name = || (0..rng.range(2..=3)).map(|_| char::from(*rng.pick(LETTERS))).collect();
    let names = std::iter::repeat_with(name).filter(|name: &String| seen.insert(name.clone()));
    names.take(count.min(6000)).collect()
}

fn write(workflows: &str, parts: &[Ratings]) -> String {
    let part = |[x, m, a, s]: &Ratings| format!("{{x={x},m={m},a={a},s={s}}}");
    format!("{workflows}\n\n{}", unlines(parts.iter().map(part)))
}
