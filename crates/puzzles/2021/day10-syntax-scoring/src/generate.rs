//! Inputs like the official ones, and what those promise.

use common::prelude::*;
use common::shrink::{cuts, sublists};
use common::text::unlines;

use crate::{Subsystem, Verdict, judge, kind};

const OPENERS: [u8; 4] = *b"([{<";
pub(crate) const CLOSERS: [u8; 4] = *b")]}>";

/// How deep official lines nest. Scores from 14 or 15 closers pass 32 bits.
const MAX_DEPTH: usize = 15;

impl Generate for Subsystem {
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let count = scale.count(rng.range(90..=110), 4);
        let incomplete = (count / 2) | 1;
        let usual_length = scale.side(90, 18).min(90);
        let mut lines: Vec<String> = (0..count)
            .map(|index| {
                let length = usual_length + rng.below(usual_length / 5 + 2);
                line(rng, length, index >= incomplete)
            })
            .collect();
        rng.shuffle(&mut lines);
        unlines(lines)
    }

    fn promises(&self) -> Result<()> {
        for line in self.text.lines() {
            let (mut open, mut wrong) = (Vec::new(), 0);
            for byte in line.bytes() {
                if let Some(kind) = OPENERS.iter().position(|&opener| opener == byte) {
                    open.push(kind);
                } else {
                    wrong += usize::from(open.pop() != Some(kind(byte)));
                }
                ensure!(
                    (1..=MAX_DEPTH).contains(&open.len()),
                    "all along a line, 1 to {MAX_DEPTH} brackets are open"
                );
            }
            ensure!(wrong <= 1, "a line has at most one wrong closer");
        }
        ensure!(
            self.verdicts().iter().any(|it| matches!(it, Verdict::Corrupt(..))),
            "some line is corrupt"
        );
        ensure!(self.scores().len() % 2 == 1, "an odd number of lines is incomplete");
        Ok(())
    }

    fn simpler(&self, _input: &str) -> impl Iterator<Item = String> {
        let is_incomplete =
            |line: &&str| matches!(judge(line, &mut Vec::new()), Verdict::Incomplete(_));
        let fewer = sublists(self.text.lines()).map(move |mut lines| {
            // One more line goes if that is what it takes to keep a middle score.
            if lines.iter().copied().filter(is_incomplete).count() % 2 == 0
                && let Some(last) = lines.iter().rposition(is_incomplete)
            {
                lines.remove(last);
            }
            unlines(lines)
        });
        let reduced = std::iter::once_with(|| unlines(self.text.lines().map(without_pairs)));
        let shorter = self.text.lines().enumerate().flat_map(move |(changed, line)| {
            let cut = cuts(line.len()).map(|cut| [&line[..cut.start], &line[cut.end..]].concat());
            std::iter::once(without_pairs(line)).chain(cut).map(move |new| {
                let lines = self.text.lines().enumerate();
                unlines(lines.map(|(index, old)| if index == changed { &new } else { old }))
            })
        });
        fewer.chain(reduced).chain(shorter)
    }
}

/// A line of about `length` brackets, with one wrong closer if it is to be corrupt.
fn line(rng: &mut Rng, length: usize, corrupt: bool) -> String {
    let depth = rng.range(14..=MAX_DEPTH) - if rng.percent(65) { 0 } else { rng.range(1..=7) };
    let pairs = (length - depth) / 2;
    let mut wrong = corrupt.then(|| rng.below(pairs));
    let (mut openers_left, mut closed) = (depth + pairs, 0);
    let (mut line, mut open) = (String::new(), Vec::new());
    while openers_left > 0 || closed < pairs {
        let may_close = closed < pairs && open.len() > 1;
        let may_open = openers_left > 0 && open.len() < MAX_DEPTH;
        if may_open && (!may_close || rng.percent(60)) {
            let kind = rng.below(4);
            open.push(kind);
            line.push(OPENERS[kind].into());
            openers_left -= 1;
        } else if let Some(kind) = open.pop() {
            let error = wrong.take_if(|wrong| *wrong == closed).map_or(0, |_| rng.range(1..=3));
            line.push(CLOSERS[(kind + error) % 4].into());
            closed += 1;
        }
    }
    line
}

/// The line without its well-formed chunks, which leaves its score as it was.
fn without_pairs(line: &str) -> String {
    let mut kept = Vec::new();
    for byte in line.bytes() {
        let pairs_up = |last: &mut u8| OPENERS.into_iter().zip(CLOSERS).any(|p| p == (*last, byte));
        if kept.pop_if(pairs_up).is_none() {
            kept.push(byte);
        }
    }
    kept.into_iter().map(char::from).collect()
}
