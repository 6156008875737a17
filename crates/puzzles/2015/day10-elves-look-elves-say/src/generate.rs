//! Inputs like the official ones, and what those promise.
//!
//! Each official input is one of Conway's 92 elements, and some fast programs know no other strings.

use std::sync::LazyLock;

use common::prelude::*;
use common::text::unlines;

use crate::{Sequence, say};

/// The elements, shortest first. They are all that `3` falls into, when it is cut wherever it can be.
static ELEMENTS: LazyLock<Vec<String>> = LazyLock::new(|| {
    let mut elements = Vec::new();
    let mut waiting = vec!["3".to_owned()];
    while let Some(digits) = waiting.pop() {
        if let Some(cut) = (1..digits.len()).find(|&cut| stays_apart(&digits, cut)) {
            waiting.extend([digits[..cut].to_owned(), digits[cut..].to_owned()]);
        } else if !elements.contains(&digits) {
            waiting.push(say(&digits));
            elements.push(digits);
        }
    }
    elements.sort_by_key(String::len);
    elements
});

impl Generate for Sequence {
    /// Official inputs have ten digits. No element has more than 42.
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let wanted = scale.count(10, 5);
        let distance = |element: &String| element.len().abs_diff(wanted);
        let least = ELEMENTS.iter().map(distance).min();
        let nearest: Vec<_> = ELEMENTS.iter().filter(|it| Some(distance(it)) == least).collect();
        unlines([rng.pick(&nearest)])
    }

    fn promises(&self) -> Result<()> {
        ensure!(ELEMENTS.contains(&self.digits), "the digits are one of Conway's 92 elements");
        Ok(())
    }

    fn simpler(&self, _input: &str) -> impl Iterator<Item = String> {
        let shorter = ELEMENTS.iter().filter(|element| element.len() < self.digits.len());
        shorter.map(|element| unlines([element]))
    }
}

/// Whether no run crosses this cut for a dozen steps. That is long enough to find the elements.
fn stays_apart(digits: &str, cut: usize) -> bool {
    let last = &digits[cut - 1..cut];
    let mut right = digits[cut..].to_owned();
    (0..12).all(|_| {
        let is_apart = !right.starts_with(last);
        right = say(&right[..right.len().min(30)]);
        is_apart
    })
}
