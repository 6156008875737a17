//! The parser of the notes on the monkeys.

use common::parse::{self, Parse, Parsed, alt, blocks, checked, end_of_line, error_at};
use common::parse::{integer, integer_in, list, literal, newline, preceded, spaces};
use common::prelude::*;

use crate::{Monkey, Operation};

pub(crate) fn read(input: &str) -> Result<Vec<Monkey>> {
    let mut numbers = 0..;
    let monkeys = parse::all(input, blocks(|input| monkey(input, numbers.next())))?;
    let targets = monkeys.iter().flat_map(|monkey| monkey.targets);
    for (target, (_, throw)) in targets.zip(input.match_indices("throw")) {
        let unknown = || error_at(input, throw, format!("there is no monkey {target}"));
        ensure!(target < monkeys.len(), unknown());
    }
    Ok(monkeys)
}

fn monkey(input: &[u8], number: Option<usize>) -> Parsed<'_, Monkey> {
    let is_next = |&it: &usize| Some(it) == number && it < 64;
    let name = checked(integer, "monkeys are numbered in order, from 0 to at most 63", is_next);
    let items = alt((end_of_line.map(|()| Vec::new()), list(",", integer)));
    let divisor = integer_in(1.., "a divisor is at least 1");
    let target = || checked(integer, "a monkey cannot throw to itself", |&it| Some(it) != number);
    let (rest, (_, items, operation, divisor, if_true, if_false)) = (
        name.after("Monkey ").before(":"),
        field("Starting items:", items),
        field("Operation: new = old ", operation),
        field("Test: divisible by ", divisor),
        field("If true: throw to monkey ", target()),
        field("If false: throw to monkey ", target()),
    )
        .parse(input)?;
    Ok((rest, Monkey { items, operation, divisor, targets: [if_true, if_false] }))
}

/// The next line: any indent, a label and a value.
fn field<'a, T>(label: &'static str, value: impl Parse<'a, T>) -> impl Parse<'a, T> {
    preceded((newline, spaces), value.after(label))
}

fn operation(input: &[u8]) -> Parsed<'_, Operation> {
    let square = literal("* old").map(|()| Operation::Square);
    let double = literal("+ old").map(|()| Operation::Multiply(2));
    let multiply = integer.after("* ").map(Operation::Multiply);
    let add = integer.after("+ ").map(Operation::Add);
    alt((square, double, multiply, add, |input| parse::expected(input, "`+` or `*`"))).parse(input)
}
