//! The working: the numbers by their sign, and the red objects with what each takes away.

use common::prelude::*;
use common::text::{counted, join};

use crate::{Document, Kind};

/// How many characters of an object are shown.
const SHOWN: usize = 50;

impl Explain for Document {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        let count = |kind| self.containers.iter().filter(|it| it.kind == kind).count();
        out.line(format_args!(
            "The document has {}, {} and {}.",
            counted(count(Kind::Array), "array"),
            counted(count(Kind::Object), "object"),
            counted(self.numbers.len(), "number"),
        ));
        out.part(Part::One, |out| {
            let values = || self.numbers.iter().map(|number| i128::from(number.value));
            out.line(format_args!("In order: {}", join(values().take(out.limit(100)), " ")));
            let row = |(name, sign): (&str, i128)| {
                let values = || values().filter(|value| value.signum() == sign);
                [name.to_owned(), values().count().to_string(), values().sum::<i128>().to_string()]
            };
            out.table(["sign", "count", "sum"], [("positive", 1), ("negative", -1)].map(row), 2);
            Ok(())
        });
        out.part(Part::Two, |out| {
            show_red_objects(self, out);
            Ok(())
        });
    }
}

fn show_red_objects(document: &Document, out: &mut Explanation) {
    let objects = outermost_red_objects(document);
    if objects.is_empty() {
        out.line("No object has the value \"red\", so nothing is ignored.");
        return;
    }
    out.line("These red objects are ignored. Any that lie inside them are not listed:");
    let row = |&(start, sum): &(usize, i128)| {
        let text = document.text[start..].chars().map(|c| if c == '\n' { ' ' } else { c });
        [(start + 1).to_string(), sum.to_string(), text.take(SHOWN).collect()]
    };
    out.table(["at byte", "sum", "the text from there"], objects.iter().map(row), 12);
    let all = document.sum_without(|_| false);
    let lost: i128 = objects.iter().map(|(_, sum)| sum).sum();
    out.line(format_args!("{all} in all − {lost} ignored = {}", all - lost));
}

/// Where each red object that lies in no other starts, and the sum of all the numbers inside it.
fn outermost_red_objects(document: &Document) -> Vec<(usize, i128)> {
    let mut objects = Vec::new();
    // For each container, the one of those objects that it is, or lies in.
    let mut owners = vec![None; document.containers.len()];
    for (index, container) in document.containers.iter().enumerate() {
        owners[index] = owners[container.parent];
        if owners[index].is_none() && container.is_red_object() {
            owners[index] = Some(objects.len());
            objects.push((container.start, 0));
        }
    }
    for number in &document.numbers {
        if let Some(owner) = owners[number.container] {
            objects[owner].1 += i128::from(number.value);
        }
    }
    objects
}
