//! Reading the four sentences.

use common::parse::{self, Parsed, error_at, keyword, literal, newline, word};
use common::prelude::*;

use crate::{Element, FLOORS};

pub(crate) const OPENINGS: [&str; FLOORS] = [
    "The first floor contains ",
    "The second floor contains ",
    "The third floor contains ",
    "The fourth floor contains ",
];
const MAX_ELEMENTS: usize = 100;

/// An item's element, whether it is a generator, and its floor.
type Item<'a> = (&'a str, bool, usize);

/// Pairs each generator with its chip.
pub(crate) fn elements(input: &str) -> Result<Vec<Element>> {
    let items = parse::all(input, floors)?;
    if let Some((name, ..)) = items.get(2 * MAX_ELEMENTS) {
        bail!(error_at(input, name, "there are more than 100 elements"));
    }
    let mut elements = Vec::new();
    for &(name, is_generator, _) in &items {
        let find = |kind| items.iter().filter(move |item| (item.0, item.1) == (name, kind));
        let floors = [true, false].map(|kind| find(kind).map(|item| item.2).collect::<Vec<_>>());
        let (&[generator], &[chip]) = (&floors[0][..], &floors[1][..]) else {
            bail!(error_at(input, name, "an element needs one generator and one microchip"))
        };
        if is_generator {
            elements.push(Element { name: name.to_owned(), generator, chip });
        }
    }
    Ok(elements)
}

fn floors(mut input: &[u8]) -> Parsed<'_, Vec<Item<'_>>> {
    let article = keyword("`a` or `an`", [("a ", ()), ("an ", ())]);
    let kinds = [(" generator", true), ("-compatible microchip", false)];
    let kind = keyword("` generator` or `-compatible microchip`", kinds);
    let links = [(", and ", true), (", ", true), (" and ", true), (".", false)];
    let link = keyword("a comma, `and` or a full stop", links);

    let mut items = Vec::new();
    for (floor, opening) in OPENINGS.into_iter().enumerate() {
        if floor > 0 {
            (input, ()) = newline(input)?;
        }
        (input, ()) = literal(opening)(input)?;
        let mut has_more = !input.starts_with(b"nothing");
        if !has_more {
            (input, ()) = literal("nothing relevant.")(input)?;
        }
        while has_more {
            let (rest, ((), name, is_generator)) = (article, word, kind).parse(input)?;
            items.push((name, is_generator, floor));
            (input, has_more) = link(rest)?;
        }
    }
    Ok((input, items))
}
