//! # Science for Hungry People
//!
//! A cookie is exactly 100 teaspoons of ingredients, each of which adds to four qualities and to the
//! calories. Its score is the product of the four totals, where a negative total counts as 0. Part one
//! wants the best score, and part two the best with exactly 500 calories.
//!
//! The [`plain`] solution scores every recipe. Four ingredients have 176,851 of them.
//!
//! We choose the amounts one at a time, and give up early by [branch and bound]. Imagine an ideal
//! ingredient, which has the highest of each quality among the ingredients still to be chosen. Filling
//! the remaining teaspoons with it would match or beat any real recipe. At the start of the example:
//!
//! ```text
//!                 capacity   durability   flavor   texture   calories
//! Butterscotch          −1           −2        6         3          8
//! Cinnamon               2            3       −2        −1          3
//! ideal                  2            3        6         3          8
//! ```
//!
//! So no cookie scores above 200 × 300 × 600 × 300. The bound tightens with each choice, and once it
//! is no better than the best cookie so far, we turn back. In part two we also turn back if 500
//! calories are out of reach. When one ingredient is left, it is its own ideal, so the bound
//! is the true score.
//!
//! ## House rules
//!
//! There are up to 100 ingredients, whose numbers are from −32,768 to 32,767. An ingredient may be left
//! out of a recipe, and the best score may be 0. If no recipe has 500 calories, part two has no answer.
//! Six ingredients are always solved. With more, the search may be refused past a work limit.
//!
//! The example is from [the puzzle](https://adventofcode.com/2015/day/15), by Eric Wastl.
//!
//! [branch and bound]: https://en.wikipedia.org/wiki/Branch_and_bound

mod explain;
mod generate;
mod mistakes;
pub mod plain;
mod search;

use common::parse::{self, Parsed, error_at, integer, lines, name};
use common::prelude::*;

use crate::search::{Cookie, best_cookie};

/// The ingredients that a cookie may be made from.
#[derive(Clone, Debug)]
pub struct Pantry {
    names: Vec<String>,
    /// What one teaspoon of each adds.
    ingredients: Vec<Properties>,
    /// The best cookie of each part.
    cookies: [Shared<Cookie>; 2],
}

/// The four qualities, and then the calories.
type Properties = [i64; 5];

const LABELS: [&str; 5] =
    [": capacity ", ", durability ", ", flavor ", ", texture ", ", calories "];

/// The place of the calories among the [`Properties`].
const CALORIES: usize = 4;

const TEASPOONS: i64 = 100;
const MEAL: i64 = 500;

/// The search recurses once for each ingredient.
const MAX_INGREDIENTS: usize = 100;

impl Puzzle for Pantry {
    const EVENT: Event = Event::Year(2015);
    const DAY: u8 = 15;
    const NAME: &str = "science-for-hungry-people";
    const TITLE: &str = "Science for Hungry People";
    const SUMMARY: &str = "Share 100 teaspoons among ingredients to bake the best cookie";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("62842880").part_two("57600000")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 4;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let list = parse::all(input, lines(ingredient))?;
        if let Some((extra, _)) = list.get(MAX_INGREDIENTS) {
            bail!(error_at(input, extra, format!("there are over {MAX_INGREDIENTS} ingredients")));
        }
        let (names, ingredients) = list.into_iter().map(|(name, it)| (name.to_owned(), it)).unzip();
        Ok(Self { names, ingredients, cookies: Default::default() })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.cookie(Part::One)?.score.into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.cookie(Part::Two)?.score.into())
    }
}

impl Pantry {
    fn cookie(&self, part: Part) -> Result<&Cookie> {
        let calories = (part == Part::Two).then_some(MEAL);
        self.cookies[part.index()].get(|| best_cookie(&self.ingredients, calories))
    }
}

/// The totals after some more teaspoons of an ingredient.
fn add(totals: Properties, teaspoons: i64, ingredient: Properties) -> Properties {
    std::array::from_fn(|property| totals[property] + teaspoons * ingredient[property])
}

/// A total has at most 22 bits, so the product fits.
fn score(totals: Properties) -> i128 {
    let [capacity, durability, flavor, texture, _] = totals;
    if capacity < 0 || durability < 0 || flavor < 0 || texture < 0 {
        return 0;
    }
    i128::from(capacity * durability) * i128::from(flavor * texture)
}

fn ingredient(input: &[u8]) -> Parsed<'_, (&str, Properties)> {
    let (mut input, name) = name(input)?;
    let mut properties = Properties::default();
    for (property, label) in properties.iter_mut().zip(LABELS) {
        (input, *property) = integer::<i16>.after(label).map(i64::from).parse(input)?;
    }
    Ok((input, (name, properties)))
}
