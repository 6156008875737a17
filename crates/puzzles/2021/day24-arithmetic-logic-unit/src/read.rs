//! The parsers: one for whole blocks of the usual shape, and one for any legal program.

use common::parse::{Parse, Parsed, blocks, expected, integer, keyword, lines, literal};

use crate::alu::{Instruction, Operand, Operation, Register};
use crate::stack::{Block, SHAPE};

/// Blocks in which every byte but the constants is as usual.
pub(crate) fn usual_blocks(input: &[u8]) -> Parsed<'_, Vec<Block>> {
    each_line(input, |input| {
        let (input, ()) = literal(SHAPE[0])(input)?;
        let (input, divisor) = integer(input)?;
        let (input, ()) = literal(SHAPE[1])(input)?;
        let (input, check) = integer(input)?;
        let (input, ()) = literal(SHAPE[2])(input)?;
        let (input, offset) = integer(input)?;
        let (input, ()) = literal(SHAPE[3])(input)?;
        Ok((input, Block { divisor, check, offset }))
    })
}

pub(crate) fn instructions(input: &[u8]) -> Parsed<'_, Vec<Instruction>> {
    each_line(input, instruction)
}

/// Items that each start a line, with or without blank lines between them.
fn each_line<T>(input: &[u8], item: impl Fn(&[u8]) -> Parsed<'_, T>) -> Parsed<'_, Vec<T>> {
    let mut items = Vec::with_capacity(16);
    let keep = |input| item(input).map(|(rest, value)| (rest, items.push(value)));
    let (rest, _) = blocks(lines(keep))(input)?;
    Ok((rest, items))
}

fn instruction(input: &[u8]) -> Parsed<'_, Instruction> {
    let names = [
        ("inp", None),
        ("add", Some(Operation::Add)),
        ("mul", Some(Operation::Mul)),
        ("div", Some(Operation::Div)),
        ("mod", Some(Operation::Mod)),
        ("eql", Some(Operation::Eql)),
    ];
    let (input, operation) = keyword("`inp`, `add`, `mul`, `div`, `mod` or `eql`", names)(input)?;
    let (input, target) = register.after(" ")(input)?;
    let Some(operation) = operation else { return Ok((input, Instruction::Input(target))) };
    let (rest, operand) = operand.after(" ")(input)?;
    Ok((rest, Instruction::Compute(operation, target, operand)))
}

fn register(input: &[u8]) -> Parsed<'_, Register> {
    keyword("`w`, `x`, `y` or `z`", [("w", 0), ("x", 1), ("y", 2), ("z", 3)])(input)
}

fn operand(input: &[u8]) -> Parsed<'_, Operand> {
    match input {
        [b'w'..=b'z', ..] => register(input).map(|(rest, name)| (rest, Operand::Register(name))),
        [b'-' | b'0'..=b'9', ..] => integer(input).map(|(rest, n)| (rest, Operand::Number(n))),
        _ => expected(input, "a register or a number"),
    }
}
