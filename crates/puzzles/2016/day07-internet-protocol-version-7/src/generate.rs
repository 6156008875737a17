//! Inputs like the official ones, and what those promise.

use common::prelude::*;
use common::shrink::{self, cuts};
use common::text::unlines;

use crate::Network;

/// What may be planted outside the brackets and inside them. `a`, `b` and `c` stand for any three
/// different letters.
const PATTERNS: [[&str; 2]; 10] = [
    ["abba", ""],
    ["abba", "bccb"],
    ["", "abba"],
    ["aaaa", "aaa"],
    ["aba", "bab"],
    ["aba", "bab"],
    ["aba", "bab"],
    ["abab", "aba"],
    ["acaba", "bab"],
    ["aba", "aba"],
];

impl Generate for Network {
    /// A small input has short sequences, and a pattern in every address.
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let count = scale.count(2000, 2);
        let (shortest, percent_planted) = if count < 100 { (5, 100) } else { (15, 20) };
        unlines((0..count).map(|_| address(rng, shortest, percent_planted)))
    }

    fn promises(&self) -> Result<()> {
        for address in &self.addresses {
            ensure!(
                (1..=3).contains(&address.inside().count()),
                "every address has one, two or three sequences in brackets"
            );
            ensure!(
                address.sequences().all(|sequence| sequence.len() >= 4),
                "there are at least four letters before, inside and after each pair of brackets"
            );
        }
        Ok(())
    }

    /// Fewer addresses, and then fewer characters.
    fn simpler(&self, input: &str) -> impl Iterator<Item = String> {
        let text = input.trim_end();
        let shorter =
            cuts(text.len()).map(|cut| [&text[..cut.start], &text[cut.end..], "\n"].concat());
        shrink::lines(input).chain(shorter)
    }
}

fn address(rng: &mut Rng, shortest: usize, percent_planted: usize) -> String {
    let pairs = rng.range(1..=3);
    let mut sequences: Vec<Vec<char>> = Vec::new();
    for _ in 0..=2 * pairs {
        let length = shortest + rng.below(5);
        sequences.push((0..length).map(|_| char::from(rng.range(b'a'..=b'z'))).collect());
    }
    if rng.percent(percent_planted) {
        let mut alphabet: Vec<_> = ('a'..='z').collect();
        rng.shuffle(&mut alphabet);
        let [outside, inside] = *rng.pick(&PATTERNS);
        for (index, pattern) in
            [(2 * rng.below(pairs + 1), outside), (2 * rng.below(pairs) + 1, inside)]
        {
            let start = rng.range(0..=sequences[index].len() - pattern.len());
            for (letter, symbol) in sequences[index][start..].iter_mut().zip(pattern.bytes()) {
                *letter = alphabet[usize::from(symbol - b'a')];
            }
        }
    }
    let mut text = String::new();
    for (sequence, bracket) in sequences.iter().zip(['[', ']'].into_iter().cycle()) {
        text.extend(sequence);
        text.push(bracket);
    }
    text.pop();
    text
}
