//! The parser: on each line ten patterns, a `|`, and the patterns of the output.

use common::parse::{
    Parsed, alt, array, expected, lines, list, literal, newline, rejected, run, terminated,
};
use common::prelude::*;
use common::simd::{dispatch, level};

use crate::wiring::{self, Pattern};
use crate::{Notes, USUAL_DIGITS, usual};

/// Bytes in the shortest line of an official input.
const SHORTEST_LINE: usize = 73;

pub(crate) fn notes(input: &[u8]) -> Parsed<'_, Notes> {
    let most = input.len() / SHORTEST_LINE + 1;
    let digits = Vec::with_capacity(most * USUAL_DIGITS);
    let mut notes = Notes { digits, ends: Vec::with_capacity(most), first_wiring: [0; 10] };
    let (rest, _) = lines(|input| {
        let (rest, ()) = line(input, &mut notes)?;
        Ok((dispatch!(level(), simd => usual::lines(simd, rest, &mut notes)), ()))
    })(input)?;
    Ok((rest, notes))
}

/// Adds one display to the notes, or says what is wrong with its line.
fn line<'a>(input: &'a [u8], notes: &mut Notes) -> Parsed<'a, ()> {
    let bar = (literal(" |"), alt((literal(" "), newline)));
    let (output, patterns) = terminated(array(" ", pattern), bar).parse(input)?;
    let Some(wiring) = wiring::deduce(patterns) else {
        return rejected(input, "no wiring makes these patterns the ten digits");
    };
    if notes.ends.is_empty() {
        notes.first_wiring = wiring;
    }
    let (rest, _) = list(" ", |input| {
        let (rest, pattern) = pattern(input)?;
        let Some(digit) = wiring.iter().position(|&shown| shown == pattern) else {
            return rejected(input, "this output is not one of the ten patterns");
        };
        notes.digits.push(digit as u8);
        Ok((rest, ()))
    })(output)?;
    notes.ends.push(notes.digits.len());
    Ok((rest, ()))
}

fn pattern(input: &[u8]) -> Parsed<'_, Pattern> {
    const WIRE: &str = "a wire from `a` to `g`";
    let (rest, letters) = run(WIRE, |byte| matches!(byte, b'a'..=b'g'))(input)?;
    if !matches!(rest, [] | [b' ' | b'\n', ..]) {
        return expected(rest, WIRE);
    }
    let mut pattern = 0;
    for (index, letter) in letters.iter().enumerate() {
        let wire = 1 << (letter - b'a');
        if pattern & wire != 0 {
            return rejected(&input[index..], "a pattern names each wire once");
        }
        pattern |= wire;
    }
    Ok((rest, pattern))
}
