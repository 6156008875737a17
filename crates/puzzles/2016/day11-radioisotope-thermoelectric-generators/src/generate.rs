//! Inputs like the official ones, and what those promise.

use common::prelude::*;
use common::shrink::sublists;
use common::text::unlines;

use crate::read::OPENINGS;
use crate::{Element, FLOORS, Facility};

/// Official inputs draw on the first eight. None starts with a vowel, so each takes `a`.
const NAMES: [&str; 16] = [
    "cobalt",
    "curium",
    "plutonium",
    "polonium",
    "promethium",
    "ruthenium",
    "strontium",
    "thulium",
    "berkelium",
    "caesium",
    "fermium",
    "neptunium",
    "radium",
    "technetium",
    "thorium",
    "tritium",
];

impl Generate for Facility {
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let count = scale.side(5, 2).min(NAMES.len());
        let mut names = NAMES[..count.max(8)].to_vec();
        rng.shuffle(&mut names);
        loop {
            // As in official inputs, one floor has no generator. A chip is with its own, or else
            // just above it on that floor.
            let bare = rng.range(1..=2);
            let mut element = |name: &&str| {
                let generator = *rng.pick(&[0, 3 - bare]);
                let is_apart = generator + 1 == bare && rng.percent(60);
                let chip = if is_apart { bare } else { generator };
                Element { name: (*name).to_owned(), generator, chip }
            };
            let facility = Self { elements: names[..count].iter().map(&mut element).collect() };
            if facility.promises().is_ok() {
                return write(&facility.elements);
            }
        }
    }

    fn promises(&self) -> Result<()> {
        let start = self.start(Part::One);
        let top = FLOORS - 1;
        ensure!(start.generators(top) + start.chips(top) == 0, "the fourth floor is empty");
        ensure!(start.pairs[0][0] > 0, "some element has both its items on the first floor");
        // Solutions that leave out moves which look wasteful go wrong without this.
        ensure!(
            start.generators(1) > 0 || start.chips(1) == 2,
            "the second floor has a generator, or else just two chips"
        );
        let [one, two] = Part::BOTH.map(|part| self.start(part).fewest_steps());
        let solvable = "both parts have an answer";
        let [one, two] = [one.context(solvable)?, two.context(solvable)?];
        ensure!(two == one + 24, "each new element adds 12 steps");
        Ok(())
    }

    /// Fewer elements.
    fn simpler(&self, _: &str) -> impl Iterator<Item = String> {
        sublists(self.elements.clone()).map(|elements| write(&elements))
    }
}

fn write(elements: &[Element]) -> String {
    unlines(OPENINGS.iter().enumerate().map(|(floor, opening)| {
        let mut items = Vec::new();
        for Element { name, generator, chip } in elements {
            if *generator == floor {
                items.push(format!("a {name} generator"));
            }
            if *chip == floor {
                items.push(format!("a {name}-compatible microchip"));
            }
        }
        let contents = match &items[..] {
            [] => "nothing relevant".to_owned(),
            [only] => only.clone(),
            [first, second] => format!("{first} and {second}"),
            [others @ .., last] => format!("{}, and {last}", others.join(", ")),
        };
        format!("{opening}{contents}.")
    }))
}
