//! Inputs like the official ones, and what those promise.

use common::prelude::*;
use common::text::{join, unlines};

use crate::{CALORIES, LABELS, Pantry, Properties};

const NAMES: [&str; 7] =
    ["Butterscotch", "Candy", "Chocolate", "Frosting", "PeanutButter", "Sprinkles", "Sugar"];

/// Official inputs have one ingredient for each quality.
const INGREDIENTS: usize = 4;

impl Generate for Pantry {
    /// Most programs have a loop for each of four ingredients, so the scale changes nothing.
    fn input(rng: &mut Rng, _scale: Scale) -> String {
        let mut names = NAMES;
        rng.shuffle(&mut names);
        loop {
            let input = unlines((0..INGREDIENTS).map(|quality| {
                let numbers = LABELS.iter().zip(ingredient(rng, quality));
                let numbers = join(numbers.map(|(label, number)| format!("{label}{number}")), "");
                format!("{}{numbers}", names[quality])
            }));
            if Self::parse(&input).is_ok_and(|pantry| pantry.promises().is_ok()) {
                return input;
            }
        }
    }

    fn promises(&self) -> Result<()> {
        ensure!(self.ingredients.len() == INGREDIENTS, "there are four ingredients");
        for ingredient in &self.ingredients {
            ensure!(ingredient.iter().all(|it| it.abs() <= 9), "every number has one digit");
            ensure!(ingredient[CALORIES] > 0, "every ingredient has some calories");
        }
        for part in Part::BOTH {
            let cookie = self.cookie(part)?;
            ensure!(
                cookie.score > 0 && !cookie.amounts.contains(&0),
                "the best cookie scores above 0, and has some of every ingredient"
            );
        }
        Ok(())
    }

    /// No ingredient can go, and other digits would be no easier to follow.
    fn simpler(&self, _input: &str) -> impl Iterator<Item = String> {
        std::iter::empty()
    }
}

/// An ingredient that raises this quality, and lowers one other.
fn ingredient(rng: &mut Rng, quality: usize) -> Properties {
    let mut properties = Properties::default();
    properties[quality] = rng.range(2..=5);
    properties[(quality + rng.range(1..=3)) % INGREDIENTS] = rng.range(-3..=-1);
    properties[CALORIES] = rng.range(1..=9);
    properties
}
