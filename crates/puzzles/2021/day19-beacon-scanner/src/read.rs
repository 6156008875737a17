//! The parser: a heading and then a beacon to a line, with blank lines between scanners.

use common::parse::{Parsed, array, blocks, integer, lines, literal, newline, rejected};
use common::prelude::*;

use crate::{Reports, Scanner};

pub(crate) fn reports(input: &[u8]) -> Parsed<'_, Reports> {
    let mut beacons = Vec::with_capacity(input.len() / 12);
    let mut labels = FastSet::default();
    let (rest, scanners) = blocks(|input| scanner(input, &mut beacons, &mut labels))(input)?;
    Ok((rest, Reports { scanners, beacons, survey: Shared::default() }))
}

/// Reads one scanner, and appends its list to `beacons`. `labels` has the numbers so far.
fn scanner<'a>(
    input: &'a [u8],
    beacons: &mut Vec<Vec3>,
    labels: &mut FastSet<u32>,
) -> Parsed<'a, Scanner> {
    let (number, ()) = literal("--- scanner ")(input)?;
    let (input, label) = integer.before(" ---").before(newline)(number)?;
    if !labels.insert(label) {
        return rejected(number, "this scanner number is repeated: an earlier scanner has it too");
    }
    let start = beacons.len();
    let (rest, _) = lines(|input| {
        let (rest, axes) = array::<i32, 3>(",", integer)(input)?;
        beacons.push(Vec3::from(axes));
        Ok((rest, ()))
    })(input)?;
    Ok((rest, Scanner { label, list: start..beacons.len() }))
}
