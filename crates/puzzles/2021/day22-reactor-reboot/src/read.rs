//! The parser: one step to a line, such as `on x=-3..4,y=0..0,z=7..12`.

use common::parse::{Parsed, integer, keyword, lines, literal, rejected};

use crate::Step;
use crate::cuboid::Cuboid;

pub(crate) fn steps(input: &[u8]) -> Parsed<'_, Vec<Step>> {
    lines(step)(input)
}

#[inline(always)]
fn step(input: &[u8]) -> Parsed<'_, Step> {
    let (input, on) = keyword("`on` or `off`", [("on", true), ("off", false)])(input)?;
    let (input, x) = range(" x=", input)?;
    let (input, y) = range(",y=", input)?;
    let (rest, z) = range(",z=", input)?;
    Ok((rest, Step { on, cuboid: Cuboid { low: [x.0, y.0, z.0], high: [x.1, y.1, z.1] } }))
}

#[inline(always)]
fn range<'a>(name: &'static str, input: &'a [u8]) -> Parsed<'a, (i64, i64)> {
    let (start, ()) = literal(name)(input)?;
    let (input, low) = integer(start)?;
    let (input, ()) = literal("..")(input)?;
    let (rest, high) = integer(input)?;
    if low > high {
        return rejected(start, "a range runs from low to high");
    }
    Ok((rest, (low, high)))
}
