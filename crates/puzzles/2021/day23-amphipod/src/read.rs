//! The parser: a ceiling, the hallway, the rows of the rooms, and a floor.

use common::parse::{
    self, Parsed, alt, array, delimited, error_at, keyword, literal, newline, opt, rejected, spaces,
};
use common::prelude::*;

use crate::hallway::SPOTS;
use crate::{Burrow, Kind, MAX_DEPTH, ROOMS, Row};

pub(crate) fn burrow(text: &str) -> Result<Burrow> {
    let burrow = parse::all(text, diagram)?;
    let depth = burrow.rows.len();
    // Too few of a kind cannot be pointed at, so one too many is looked for first.
    let everybody = || burrow.hallway.iter().chain(burrow.rows.as_flattened()).flatten();
    let counts = Kind::ALL.map(|kind| (kind, everybody().filter(|&&other| other == kind).count()));
    let surplus = counts.iter().find(|(_, count)| *count > depth);
    if let Some((kind, count)) = surplus.or(counts.iter().find(|(_, count)| *count < depth)) {
        let letter = kind.letter();
        let at = text.match_indices(letter).nth(depth).map_or(text.len(), |(offset, _)| offset);
        let why = format!("room {letter} holds {depth}, but the burrow has {count} of that kind");
        bail!(error_at(text, &text[at..], why));
    }
    Ok(burrow)
}

fn diagram(input: &[u8]) -> Parsed<'_, Burrow> {
    let (input, _) = (literal("#############"), newline).parse(input)?;
    let (mut input, hallway) = hallway.before(newline)(input)?;
    let mut rows: Vec<Row> = Vec::new();
    while rows.is_empty() || !spaces(input)?.0.starts_with(b"####") {
        if rows.len() == MAX_DEPTH {
            return rejected(input, "the limit for a room's depth is 250");
        }
        let (rest, row) = row.before(newline)(input)?;
        let is_gap = |above: &Row| (0..ROOMS).any(|r| above[r].is_some() && row[r].is_none());
        if rows.last().is_some_and(is_gap) {
            return rejected(input, "this row has an empty place under an amphipod");
        }
        rows.push(row);
        input = rest;
    }
    let (rest, _) = (spaces, literal("#########"), opt(literal("####"))).parse(input)?;
    Ok((rest, Burrow::new(hallway, rows)))
}

fn hallway(input: &[u8]) -> Parsed<'_, [Option<Kind>; SPOTS.len()]> {
    let (cells, ()) = literal("#")(input)?;
    let (rest, places): (_, [_; 11]) = array("", place)(cells)?;
    if let Some(x) = (0..places.len()).find(|x| places[*x].is_some() && !SPOTS.contains(x)) {
        return rejected(&cells[x..], "an amphipod never stops in front of a door");
    }
    let (rest, ()) = literal("#")(rest)?;
    Ok((rest, SPOTS.map(|x| places[x])))
}

/// A row of the rooms. The rock on either side may be drawn or not.
fn row(input: &[u8]) -> Parsed<'_, Row> {
    let wall = || alt((literal("###"), literal("#")));
    delimited((spaces, wall()), array("#", place), wall()).parse(input)
}

fn place(input: &[u8]) -> Parsed<'_, Option<Kind>> {
    let [a, b, c, d] = Kind::ALL.map(Some);
    let places = [(".", None), ("A", a), ("B", b), ("C", c), ("D", d)];
    keyword("`A`, `B`, `C`, `D` or `.`", places)(input)
}
