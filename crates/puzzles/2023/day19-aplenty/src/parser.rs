//! Reading the workflows and the parts.

use common::Names;
use common::parse::{self, Parsed, blank_line, error_at, integer, lines, literal, mention};
use common::parse::{preceded, rejected, spaces};
use common::prelude::*;

use crate::{ACCEPT, REJECT, Ratings, Rule, START, System};

pub(crate) fn system(text: &str) -> Result<System> {
    let mut names = Names::with_capacity(text.len() / 32);
    for name in ["A", "R", "in"] {
        names.intern(name);
    }
    let mut system = System { names, workflows: Vec::new(), rules: Vec::new(), parts: Vec::new() };
    let workflows = lines(|input| workflow(input, &mut system));
    system.parts = parse::all(text, preceded(workflows, parts))?;

    system.workflows.resize(system.names.len(), 0..0);
    if let Some(missing) = (START..system.names.len()).find(|&it| system.workflows[it].is_empty()) {
        let name = system.names.name(missing);
        let message = format_args!("there is no workflow `{name}`");
        return Err(error_at(text, mention(text, name), message).into());
    }
    Ok(system)
}

/// Adds a line such as `pv{a>1716:R,A}` to the system.
fn workflow<'a>(line: &'a [u8], system: &mut System) -> Parsed<'a, ()> {
    let (input, number) = system.names.read(line)?;
    let (mut input, ()) = literal("{")(input)?;
    let first = system.rules.len();
    system.workflows.resize(system.names.len(), 0..0);
    if number == ACCEPT || number == REJECT || !system.workflows[number].is_empty() {
        return rejected(line, "this name is already taken");
    }
    loop {
        let (rest, test) = condition(input)?;
        let (rest, target) = system.names.read(rest)?;
        let (category, takes_below, cut) = test.unwrap_or((0, false, 0));
        system.rules.push(Rule { category, takes_below, cut, target });
        if test.is_none() {
            system.workflows[number] = first..system.rules.len();
            return literal("}")(rest);
        }
        (input, ()) = spaces.after(",")(rest)?;
    }
}

/// A test such as `a>1716:`, if there is one, as a rule's category, side and cut.
fn condition(input: &[u8]) -> Parsed<'_, Option<(u8, bool, i128)>> {
    let [letter, sign @ (b'<' | b'>'), rest @ ..] = input else { return Ok((input, None)) };
    let Some(category) = b"xmas".iter().position(|it| it == letter) else {
        return rejected(input, "a rating is `x`, `m`, `a` or `s`");
    };
    let (rest, number) = integer::<u64>.before(":")(rest)?;
    Ok((
        rest,
        Some((category as u8, *sign == b'<', i128::from(number) + i128::from(*sign == b'>'))),
    ))
}

/// The parts after the workflows, unless the input ends there.
fn parts(input: &[u8]) -> Parsed<'_, Vec<Ratings>> {
    if input.trim_ascii_start().is_empty() {
        return Ok((input, Vec::new()));
    }
    preceded(blank_line, lines(part)).parse(input)
}

fn part(input: &[u8]) -> Parsed<'_, Ratings> {
    let next = |label: &'static str| integer.after(label).after(spaces.after(","));
    let ratings = (integer.after("{x="), next("m="), next("a="), next("s="));
    ratings.before("}").map(Ratings::from).parse(input)
}
