//! The parser: a heading and then a beacon to a line, with blank lines between scanners.

use std::sync::OnceLock;

use common::parse::{Parsed, array, blocks, integer, lines, literal, newline};

use crate::space::Vector;
use crate::{Reports, Scanner};

pub(crate) fn reports(input: &[u8]) -> Parsed<'_, Reports> {
    let mut beacons = Vec::with_capacity(input.len() / 12);
    let (rest, scanners) = blocks(|input| scanner(input, &mut beacons))(input)?;
    Ok((rest, Reports { scanners, beacons, survey: OnceLock::new() }))
}

/// Reads one scanner, and appends its list to `beacons`.
fn scanner<'a>(input: &'a [u8], beacons: &mut Vec<Vector>) -> Parsed<'a, Scanner> {
    let (input, ()) = literal("--- scanner ")(input)?;
    let (input, label) = integer(input)?;
    let (input, ()) = literal(" ---")(input)?;
    let (input, ()) = newline(input)?;
    let start = beacons.len();
    let (rest, _) = lines(|input| {
        let (rest, axes) = array(",", integer::<i32>)(input)?;
        beacons.push(axes.map(i64::from).into());
        Ok((rest, ()))
    })(input)?;
    Ok((rest, Scanner { label, list: start..beacons.len() }))
}
