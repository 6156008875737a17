//! Inputs like the official ones, and what those promise.

use common::prelude::*;
use common::text::join;

use crate::{Operation, Sequence};

/// Official labels have no vowel and no `w`.
const LETTERS: &[u8] = b"bcdfghjklmnpqrstvxz";

/// The lengths of labels, as often as they occur.
const LENGTHS: &[usize] = &[2, 2, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3, 3, 3, 4, 4, 4, 4, 5, 5, 6];

impl Generate for Sequence {
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let label = |_| (0..*rng.pick(LENGTHS)).map(|_| char::from(*rng.pick(LETTERS))).collect();
        let labels: Vec<String> = (0..scale.count(575, 3)).map(label).collect();
        let step = |_| match rng.pick(&labels) {
            label if rng.percent(50) => format!("{label}-"),
            label => format!("{label}={}", rng.range(1..=9)),
        };
        join((0..scale.count(4000, 8)).map(step), ",") + "\n"
    }

    fn promises(&self) -> Result<()> {
        for &(label, operation) in &self.steps {
            let label = self.labels.name(label).as_bytes();
            ensure!(operation != Operation::Unknown, "a step ends in `-`, or in `=` and one digit");
            ensure!(
                (2..=6).contains(&label.len()) && label.iter().all(u8::is_ascii_lowercase),
                "a label is two to six small letters"
            );
            ensure!(operation != Operation::Insert(0), "focal lengths are 1 to 9");
        }
        Ok(())
    }
}
