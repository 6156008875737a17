//! The instructions, and how they are written.

use std::fmt;

use common::parse::{Parsed, alt, expected, integer, keyword};
use common::prelude::*;

/// One line of a program. Toggling can put a number where a register belongs, so every operand is a
/// [`Value`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Instruction {
    /// Copies the first value into the second.
    Cpy(Value, Value),
    /// Adds 1.
    Inc(Value),
    /// Subtracts 1.
    Dec(Value),
    /// Jumps by the second value if the first is not zero.
    Jnz(Value, Value),
    /// Toggles the instruction that is this many lines away.
    Tgl(Value),
    /// Gives a value to the world outside the machine.
    Out(Value),
}

/// One of the four registers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Register {
    /// Register `a`.
    A,
    /// Register `b`.
    B,
    /// Register `c`.
    C,
    /// Register `d`.
    D,
}

/// An operand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    /// What the register holds.
    Register(Register),
    /// The number itself.
    Number(i64),
}

const REGISTERS: [(&str, Register); 4] =
    [("a", Register::A), ("b", Register::B), ("c", Register::C), ("d", Register::D)];

impl Instruction {
    /// What `tgl` turns it into.
    pub fn toggled(self) -> Self {
        match self {
            Self::Inc(x) => Self::Dec(x),
            Self::Dec(x) | Self::Tgl(x) | Self::Out(x) => Self::Inc(x),
            Self::Jnz(x, y) => Self::Cpy(x, y),
            Self::Cpy(x, y) => Self::Jnz(x, y),
        }
    }
}

/// Reads one instruction.
pub fn instruction(input: &[u8]) -> Parsed<'_, Instruction> {
    let (name, operands) = input.split_at(input.len().min(3));
    match name {
        b"cpy" => (value, register).map(|(x, r)| Instruction::Cpy(x, r)).parse(operands),
        b"inc" => register.map(Instruction::Inc).parse(operands),
        b"dec" => register.map(Instruction::Dec).parse(operands),
        b"jnz" => (value, value).map(|(x, y)| Instruction::Jnz(x, y)).parse(operands),
        b"tgl" => value.map(Instruction::Tgl).parse(operands),
        b"out" => value.map(Instruction::Out).parse(operands),
        _ => expected(input, "an instruction, such as `cpy`"),
    }
}

/// A space, and then a register.
fn register(input: &[u8]) -> Parsed<'_, Value> {
    keyword("a register from `a` to `d`", REGISTERS).map(Value::Register).after(" ")(input)
}

/// A space, and then a number or a register.
fn value(input: &[u8]) -> Parsed<'_, Value> {
    let register = keyword("a number, or a register from `a` to `d`", REGISTERS);
    alt((integer.map(Value::Number), register.map(Value::Register))).after(" ")(input)
}

impl fmt::Display for Instruction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cpy(x, y) => write!(f, "cpy {x} {y}"),
            Self::Inc(x) => write!(f, "inc {x}"),
            Self::Dec(x) => write!(f, "dec {x}"),
            Self::Jnz(x, y) => write!(f, "jnz {x} {y}"),
            Self::Tgl(x) => write!(f, "tgl {x}"),
            Self::Out(x) => write!(f, "out {x}"),
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Register(register) => REGISTERS[register as usize].0.fmt(f),
            Self::Number(number) => number.fmt(f),
        }
    }
}
