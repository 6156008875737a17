//! A JSON parser with no recursion.

use common::parse::{Parsed, expected, integer, keyword, literal, rejected};

use crate::{Container, Kind, Number};

/// Reads one value on each turn of the loop. `current` is the innermost container that is open.
pub(crate) fn document(text: &[u8]) -> Parsed<'_, (Vec<Container>, Vec<Number>)> {
    let mut containers =
        vec![Container { kind: Kind::Document, start: 0, parent: 0, has_red: false }];
    let mut numbers = Vec::new();
    let mut current = 0;
    let mut input = text;
    loop {
        if containers[current].kind == Kind::Object {
            (input, _) = string(input.trim_ascii_start())?;
            (input, ()) = literal(":")(input.trim_ascii_start())?;
        }
        input = input.trim_ascii_start();
        match input {
            [bracket @ (b'[' | b'{'), rest @ ..] => {
                let kind = if *bracket == b'[' { Kind::Array } else { Kind::Object };
                let start = text.len() - input.len();
                containers.push(Container { kind, start, parent: current, has_red: false });
                current = containers.len() - 1;
                input = rest.trim_ascii_start();
                // Unless it is empty, its first value comes next.
                if !matches!(input, [b']' | b'}', ..]) {
                    continue;
                }
            }
            [b'"', ..] => {
                let (rest, is_red) = string(input)?;
                containers[current].has_red |= is_red;
                input = rest;
            }
            [b'-' | b'0'..=b'9', ..] => {
                let (rest, value) = whole_number(input)?;
                numbers.push(Number { value, container: current });
                input = rest;
            }
            _ => {
                let constant = keyword("a value", [("true", ()), ("false", ()), ("null", ())]);
                (input, ()) = constant(input)?;
            }
        }

        (input, current) = close(input, &containers, current)?;
        if current == 0 {
            return Ok((input, (containers, numbers)));
        }
    }
}

/// Reads the closing brackets and the comma after a value, and gives the container that is still open.
fn close<'a>(
    mut input: &'a [u8],
    containers: &[Container],
    mut current: usize,
) -> Parsed<'a, usize> {
    loop {
        input = input.trim_ascii_start();
        match (containers[current].kind, input) {
            (Kind::Document, _) => return Ok((input, current)),
            (_, [b',', rest @ ..]) => return Ok((rest, current)),
            (Kind::Array, [b']', rest @ ..]) | (Kind::Object, [b'}', rest @ ..]) => input = rest,
            (Kind::Array, _) => return expected(input, "`,` or `]`"),
            (Kind::Object, _) => return expected(input, "`,` or `}`"),
        }
        current = containers[current].parent;
    }
}

fn whole_number(input: &[u8]) -> Parsed<'_, i64> {
    match integer(input)? {
        ([b'.' | b'e' | b'E', ..], _) => {
            rejected(input, "expected a whole number, with no fraction or exponent")
        }
        number => Ok(number),
    }
}

/// Reads a string, and says whether it is `"red"`.
pub(crate) fn string(input: &[u8]) -> Parsed<'_, bool> {
    let (mut input, ()) = literal("\"")(input)?;
    // What is still to come of "red", for as long as the string matches it.
    let mut wanted = Some("red");
    loop {
        let character;
        (input, character) = match input {
            [b'"', rest @ ..] => return Ok((rest, wanted == Some(""))),
            [b'\\', rest @ ..] => escape(rest)?,
            [byte @ b' '..=u8::MAX, rest @ ..] => (rest, char::from(*byte)),
            _ => return expected(input, "a closing `\"`"),
        };
        wanted = wanted.and_then(|letters| letters.strip_prefix(character));
    }
}

/// What follows a backslash. Only a code such as `u0065` can be a letter, so the others all give `?`.
fn escape(input: &[u8]) -> Parsed<'_, char> {
    match input {
        [b'"' | b'\\' | b'/' | b'b' | b'f' | b'n' | b'r' | b't', rest @ ..] => Ok((rest, '?')),
        [b'u', a, b, c, d, rest @ ..] => {
            let mut code = 0;
            for digit in [a, b, c, d].map(|&digit| char::from(digit).to_digit(16)) {
                let Some(digit) = digit else {
                    return rejected(input, "`u` needs four hex digits");
                };
                code = 16 * code + digit;
            }
            Ok((rest, char::from_u32(code).unwrap_or('?')))
        }
        _ => expected(input, "an escape"),
    }
}
