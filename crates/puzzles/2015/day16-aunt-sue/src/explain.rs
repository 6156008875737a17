//! The working: what rules out the first aunts, and the facts of the one who fits.

use std::cmp::Ordering;

use common::prelude::*;

use crate::{Aunt, Fact, Family};

const HEADINGS: [&str; 4] = ["Sue", "thing", "has", "should have"];

/// How many aunts who do not fit are shown.
const SHOWN: usize = 5;

impl Explain for Family {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        for part in Part::BOTH {
            out.part(part, |out| {
                let objection = |aunt: &Aunt| {
                    let fact = aunt.facts.iter().find(|fact| !fact.fits(part))?;
                    Some(row(aunt, *fact, part))
                };
                out.line("The first fact that rules out each of the other aunts:");
                out.table(HEADINGS, self.0.iter().filter_map(objection), SHOWN);
                let sender = self.sender(part)?;
                out.line("Nothing rules out this one:");
                out.table(HEADINGS, sender.facts.iter().map(|&fact| row(sender, fact, part)), 10);
                Ok(())
            });
        }
    }
}

fn row(aunt: &Aunt, Fact { reading, amount }: Fact, part: Part) -> [String; 4] {
    let relation = match (part, reading.really) {
        (Part::One, _) | (_, Ordering::Equal) => "exactly",
        (Part::Two, Ordering::Less) => "fewer than",
        (Part::Two, Ordering::Greater) => "more than",
    };
    let wanted = format!("{relation} {}", reading.amount);
    [aunt.number.to_string(), reading.thing.to_owned(), amount.to_string(), wanted]
}
