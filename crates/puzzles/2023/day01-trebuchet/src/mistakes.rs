//! The classic mistakes.

use common::prelude::*;

use crate::{Document, WORDS, figure, figure_or_word, value};

const LONE: &str = "a line with only one digit is worth that digit, such as 7 and not 77";
const HALF: &str = "a line with only one digit gets 0 as its last, such as 70 and not 77";

pub(crate) fn all() -> Vec<Mistake<Document>> {
    vec![
        Mistake::in_one(LONE, |document| document.total(|line| lone(line, figure, 1))),
        Mistake::in_one(HALF, |document| document.total(|line| lone(line, figure, 10))),
        Mistake::in_one("the search from the back never looks at a line's first character", |it| {
            it.total(|line| {
                let last = value(&line[1..], figure).map_or(0, |value| value % 10);
                Some(value(line, figure)? / 10 * 10 + last)
            })
        }),
        Mistake::in_two(
            "words may not share a letter, so that `oneight` is only a 1",
            |document| document.total(without_overlaps),
        ),
        Mistake::in_two(
            "a word that is in a line twice is found only the first time",
            |document| document.total(without_repeats),
        ),
        Mistake::in_two(
            "words are replaced in order from `one` to `nine`, so that `eightwo` is only a 2",
            |document| document.total(|line| replaced(line, 0..9)),
        ),
        Mistake::in_two(
            "words are replaced in order from `nine` to `one`, so that `oneight` is only an 8",
            |document| document.total(|line| replaced(line, (0..9).rev())),
        ),
        Mistake::in_two("a word that ends on a line's last character is missed", |document| {
            let digit = |text: &[u8]| figure(text).or(figure_or_word(&text[..text.len() - 1]));
            document.total(|line| value(line, digit))
        }),
        Mistake::in_two(LONE, |document| document.total(|line| lone(line, figure_or_word, 1))),
        Mistake::in_two(HALF, |document| document.total(|line| lone(line, figure_or_word, 10))),
    ]
}

/// A line's number if a lone digit is multiplied by `factor`, and not by 11.
fn lone(line: &[u8], digit: fn(&[u8]) -> Option<u8>, factor: u8) -> Option<u8> {
    let mut digits = (0..line.len()).filter_map(|start| digit(&line[start..]));
    let first = digits.next()?;
    Some(digits.next_back().map_or(factor * first, |last| 10 * first + last))
}

/// A line's number after each of these [`WORDS`] in turn has been replaced by its figure.
fn replaced(line: &[u8], order: impl Iterator<Item = usize>) -> Option<u8> {
    let mut line = String::from_utf8_lossy(line).into_owned();
    for index in order {
        line = line.replace(WORDS[index], &(index + 1).to_string());
    }
    value(line.as_bytes(), figure)
}

/// A line's number if each word is used up as it is found.
pub(crate) fn without_overlaps(mut line: &[u8]) -> Option<u8> {
    let mut digits = Vec::new();
    while !line.is_empty() {
        digits.extend(figure_or_word(line));
        let word = WORDS.iter().find(|word| line.starts_with(word.as_bytes()));
        line = &line[word.map_or(1, |word| word.len())..];
    }
    Some(10 * digits.first()? + digits.last()?)
}

fn without_repeats(line: &[u8]) -> Option<u8> {
    let mut words = FastSet::default();
    let digit = |text| figure(text).or_else(|| figure_or_word(text).filter(|&it| words.insert(it)));
    let digits: Vec<_> = (0..line.len()).map(|start| &line[start..]).filter_map(digit).collect();
    Some(10 * digits.first()? + digits.last()?)
}
