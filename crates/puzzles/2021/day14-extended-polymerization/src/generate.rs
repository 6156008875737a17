//! Inputs like the official ones, and what those promise.

use common::prelude::*;
use common::shrink::sublists;
use common::text::unlines;

use crate::explain::{between, spell};
use crate::{LETTERS, Letter, Polymer, Rule, STEPS};

/// The ten letters of official inputs, then the others.
const ALPHABET: &[u8; LETTERS] = b"BCFHKNOPSVADEGIJLMQRTUWXYZ";

impl Generate for Polymer {
    fn input(rng: &mut Rng, scale: Scale) -> String {
        // The rules are a square: up to four letters, an input has under 20 lines.
        let alphabet = &ALPHABET[..scale.side(10, rng.range(2..=3)).min(LETTERS)];
        let letters: Vec<Letter> = alphabet.iter().map(|capital| capital - b'A').collect();
        let length = scale.count(20, rng.range(4..=6));
        loop {
            let mut template: Vec<Letter> = (0..length).map(|_| *rng.pick(&letters)).collect();
            // A pair that comes twice catches programs that set its count to 1.
            if rng.percent(50) {
                template.copy_within(..2, rng.range(2..=length - 2));
            }
            let pairs = letters.iter().flat_map(|&a| letters.iter().map(move |&b| [a, b]));
            let mut rules: Vec<Rule> = pairs.map(|pair| (pair, *rng.pick(&letters))).collect();
            rng.shuffle(&mut rules);
            let input = write(&template, &rules);
            if Polymer::parse(&input).and_then(|polymer| polymer.promises()).is_ok() {
                return input;
            }
        }
    }

    fn promises(&self) -> Result<()> {
        let letters = letters_in_use(self);
        ensure!(letters.len() >= 2, "at least two letters are in use");
        let between = between(self);
        let has_rules = |&a: &Letter| letters.iter().all(|&b| between.contains_key(&[a, b]));
        ensure!(
            letters.iter().all(has_rules) && self.rules.len() == letters.len().pow(2),
            "there is one rule for every pair of the letters in use"
        );
        // Otherwise programs differ on whether the rarest letter has a count of 0.
        let tally = self.tally(STEPS[0]);
        let starts_a_pair = |letter: &Letter| {
            let as_last = u128::from(self.template.last() == Some(letter));
            tally[usize::from(*letter)] > as_last
        };
        ensure!(
            letters.iter().all(starts_a_pair),
            "after ten steps, every letter in use starts a pair"
        );
        Ok(())
    }

    fn simpler(&self, _input: &str) -> impl Iterator<Item = String> {
        // A letter that goes takes its rules with it, and one that stays stands in for it
        // elsewhere.
        let fewer_letters = sublists(letters_in_use(self)).flat_map(move |kept| {
            (0..kept.len().min(2)).map(move |shift| {
                let stand_in = |letter: Letter| match kept.binary_search(&letter) {
                    Ok(_) => letter,
                    Err(_) => kept[(usize::from(letter) + shift) % kept.len()],
                };
                let template: Vec<_> = self.template.iter().copied().map(stand_in).collect();
                let rules = self.rules.iter().filter(|(pair, _)| pair.map(stand_in) == *pair);
                let rules: Vec<_> = rules.map(|&(pair, new)| (pair, stand_in(new))).collect();
                write(&template, &rules)
            })
        });
        let shorter = sublists(self.template.iter().copied());
        fewer_letters.chain(shorter.map(|template| write(&template, &self.rules)))
    }
}

fn write(template: &[Letter], rules: &[Rule]) -> String {
    let rules = rules.iter().map(|(pair, new)| format!("{} -> {}", spell(pair), spell(&[*new])));
    format!("{}\n\n{}", spell(template), unlines(rules))
}

/// The letters that the template or the rules mention.
fn letters_in_use(polymer: &Polymer) -> Vec<Letter> {
    let in_rules = polymer.rules.iter().flat_map(|&([left, right], new)| [left, right, new]);
    let mut in_use = [false; LETTERS];
    for letter in in_rules.chain(polymer.template.iter().copied()) {
        in_use[usize::from(letter)] = true;
    }
    (0..LETTERS as Letter).filter(|&letter| in_use[usize::from(letter)]).collect()
}
