//! # Some Assembly Required
//!
//! A circuit of bitwise gates carries 16-bit signals, and its gates are listed in any order. Part one
//! asks for the signal on wire `a`. Part two puts that signal on wire `b`, and asks again.
//!
//! The [`plain`] solution goes through the list again and again, and fires each gate whose inputs are
//! ready. It can take as many passes as there are gates.
//!
//! It is quicker to start at `a`, and work out only what is asked for. That is a [depth-first search].
//! We remember each signal that we find, which is called [memoisation]. Without it, a wire that feeds
//! two gates would be worked out twice, and the work would double at every such fork.
//!
//! Recursion would do, but a long chain of gates could overflow the call stack. So we keep our own stack
//! of the wires that are waiting. Here it is for `b OR c -> a`, `b LSHIFT 1 -> c` and `5 -> b`:
//!
//! ```text
//! waiting   the last of them
//! a         needs b
//! a b       is 5
//! a         needs c
//! a c       is 10, since b is known
//! a         is 15
//! ```
//!
//! If the stack grows longer than the list of wires, some wire is on it twice, by the [pigeonhole
//! principle]. That wire is waiting for itself, so we have found a loop.
//!
//! For part two we forget all the signals, and note `b` as known. Its own gate is then never looked at.
//!
//! ## House rules
//!
//! A wire's name is made of small letters, and exactly one instruction feeds it. Any input of a gate may
//! be a wire or a number up to 65535. A shift by 16 or more gives 0. There is no answer if `a` depends on
//! a loop, but a loop elsewhere does no harm.
//!
//! The example is ours, because the one in [the puzzle](https://adventofcode.com/2015/day/7), by Eric
//! Wastl, has no wire `a`. For such a circuit, `--explain` still shows the signals.
//!
//! [depth-first search]: https://en.wikipedia.org/wiki/Depth-first_search
//! [memoisation]: https://en.wikipedia.org/wiki/Memoization
//! [pigeonhole principle]: https://en.wikipedia.org/wiki/Pigeonhole_principle

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::Names;
use common::parse::{self, Parsed, checked, error_at, integer, keyword, lines, mention, name};
use common::prelude::*;
use common::text::join;

/// The wires, and the gate that feeds each.
#[derive(Clone, Debug)]
pub struct Circuit {
    names: Names,
    gates: Vec<Gate>,
}

/// An index into the names and the gates.
type Wire = usize;

#[derive(Clone, Copy, Debug)]
enum Gate {
    Copy(Source),
    Not(Source),
    Binary(Source, Operator, Source),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Source {
    Number(u16),
    Wire(Wire),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Operator {
    And,
    Or,
    LeftShift,
    RightShift,
}

const OPERATORS: [(&str, Operator); 4] = [
    ("AND", Operator::And),
    ("OR", Operator::Or),
    ("LSHIFT", Operator::LeftShift),
    ("RSHIFT", Operator::RightShift),
];

impl Puzzle for Circuit {
    const EVENT: Event = Event::Year(2015);
    const DAY: u8 = 7;
    const NAME: &str = "some-assembly-required";
    const TITLE: &str = "Some Assembly Required";
    const SUMMARY: &str = "Find the signal on a wire in a circuit of bitwise gates";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("9").part_two("13").ours()];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 4;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let mut names = Names::default();
        let instructions = parse::all(input, lines(|input| instruction(input, &mut names)))?;
        let mut gates = vec![None; names.len()];
        for (gate, wire, name) in instructions {
            if gates[wire].replace(gate).is_some() {
                bail!(error_at(input, name, format_args!("wire `{name}` is fed twice")));
            }
        }
        if let Some(wire) = gates.iter().position(Option::is_none) {
            let name = names.name(wire);
            bail!(error_at(
                input,
                mention(input, name),
                format_args!("nothing feeds wire `{name}`")
            ));
        }
        Ok(Self { names, gates: gates.into_iter().flatten().collect() })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.signal(self.wire("a")?, &mut self.no_signals())?.into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(self.signal(self.wire("a")?, &mut self.overridden()?)?.into())
    }
}

impl Circuit {
    fn wire(&self, name: &str) -> Result<Wire> {
        self.names.find(name).with_context(|| format!("there is no wire `{name}`"))
    }

    fn no_signals(&self) -> Vec<Option<u16>> {
        vec![None; self.gates.len()]
    }

    /// What is known at the start of part two: only that `b` has the signal that `a` had.
    fn overridden(&self) -> Result<Vec<Option<u16>>> {
        let mut known = self.no_signals();
        known[self.wire("b")?] = Some(self.signal(self.wire("a")?, &mut self.no_signals())?);
        Ok(known)
    }

    /// The signal on a wire. Every signal that is found on the way is added to `known`.
    fn signal(&self, goal: Wire, known: &mut [Option<u16>]) -> Result<u16> {
        let mut waiting = Vec::new();
        loop {
            if let Some(signal) = known[goal] {
                return Ok(signal);
            }
            let wire = waiting.pop().unwrap_or(goal);
            match self.gates[wire].output(known) {
                Ok(signal) => known[wire] = Some(signal),
                Err(needed) => waiting.extend([wire, needed]),
            }
            ensure!(waiting.len() <= self.gates.len(), self.name_loop(&waiting));
        }
    }

    /// Describes the loop that a stack has gone round, from its last wire back to the same one.
    fn name_loop(&self, waiting: &[Wire]) -> String {
        let last = waiting[waiting.len() - 1];
        let others = waiting.iter().rev().skip(1).take_while(|&&wire| wire != last);
        let mut names: Vec<_> = others.map(|&wire| self.names.name(wire)).collect();
        if names.len() > 8 {
            names.splice(8.., ["…"]);
        }
        let last = self.names.name(last);
        format!("the wires form a loop: {}", join([&[last], &names[..], &[last]].concat(), " -> "))
    }
}

impl Gate {
    /// The gate's signal, or else a wire that it needs and that is not known yet.
    fn output(self, known: &[Option<u16>]) -> Result<u16, Wire> {
        let read = |source| match source {
            Source::Number(number) => Ok(number),
            Source::Wire(wire) => known[wire].ok_or(wire),
        };
        Ok(match self {
            Self::Copy(source) => read(source)?,
            Self::Not(source) => !read(source)?,
            Self::Binary(left, operator, right) => operator.apply(read(left)?, read(right)?),
        })
    }
}

impl Operator {
    fn apply(self, left: u16, right: u16) -> u16 {
        match self {
            Self::And => left & right,
            Self::Or => left | right,
            Self::LeftShift => left.unbounded_shl(right.into()),
            Self::RightShift => left.unbounded_shr(right.into()),
        }
    }
}

/// A gate and the wire that it feeds, with that wire's name as it stands in the input.
fn instruction<'a>(input: &'a [u8], names: &mut Names) -> Parsed<'a, (Gate, Wire, &'a str)> {
    let (input, gate) = gate(input, names)?;
    let (rest, name) = wire_name.after(" -> ")(input)?;
    Ok((rest, (gate, names.intern(name), name)))
}

fn gate<'a>(input: &'a [u8], names: &mut Names) -> Parsed<'a, Gate> {
    let mut source = |input| source(input, names);
    if let Some(input) = input.strip_prefix(b"NOT ") {
        return source.map(Gate::Not).parse(input);
    }
    let (input, left) = source(input)?;
    if input.starts_with(b" -") {
        return Ok((input, Gate::Copy(left)));
    }
    let operator = keyword("`->`, `AND`, `OR`, `LSHIFT` or `RSHIFT`", OPERATORS);
    let (rest, (operator, right)) = (operator.after(" "), source.after(" ")).parse(input)?;
    Ok((rest, Gate::Binary(left, operator, right)))
}

fn source<'a>(input: &'a [u8], names: &mut Names) -> Parsed<'a, Source> {
    match input {
        [b'0'..=b'9', ..] => integer.map(Source::Number).parse(input),
        _ => wire_name.map(|name| Source::Wire(names.intern(name))).parse(input),
    }
}

fn wire_name(input: &[u8]) -> Parsed<'_, &str> {
    let is_small = |name: &&str| name.bytes().all(|byte| byte.is_ascii_lowercase());
    checked(name, "a wire's name is made of small letters", is_small)(input)
}
