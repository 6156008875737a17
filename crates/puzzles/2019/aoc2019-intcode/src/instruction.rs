//! What the words of an instruction mean.

use std::fmt;

use common::prelude::*;

/// What an instruction does. Its number is the opcode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Op {
    /// Stores the sum of two values.
    Add = 1,
    /// Stores their product.
    Multiply = 2,
    /// Stores the next word of input.
    Input = 3,
    /// Outputs a value.
    Output = 4,
    /// Jumps to the second value if the first is not zero.
    JumpIfTrue = 5,
    /// Jumps to the second value if the first is zero.
    JumpIfFalse = 6,
    /// Stores 1 if the first value is less than the second, and otherwise 0.
    LessThan = 7,
    /// Stores 1 if two values are equal, and otherwise 0.
    Equals = 8,
    /// Adds a value to the relative base.
    AdjustBase = 9,
    /// Ends the program.
    Halt = 99,
}

impl Op {
    /// The one with this opcode.
    #[inline]
    pub const fn of(opcode: i64) -> Option<Self> {
        Some(match opcode {
            1 => Self::Add,
            2 => Self::Multiply,
            3 => Self::Input,
            4 => Self::Output,
            5 => Self::JumpIfTrue,
            6 => Self::JumpIfFalse,
            7 => Self::LessThan,
            8 => Self::Equals,
            9 => Self::AdjustBase,
            99 => Self::Halt,
            _ => return None,
        })
    }

    /// How many parameters it has.
    #[inline]
    pub const fn arity(self) -> usize {
        match self {
            Self::Add | Self::Multiply | Self::LessThan | Self::Equals => 3,
            Self::JumpIfTrue | Self::JumpIfFalse => 2,
            Self::Input | Self::Output | Self::AdjustBase => 1,
            Self::Halt => 0,
        }
    }

    /// Whether its last parameter is a place to write to.
    pub fn writes(self) -> bool {
        self.arity() == 3 || self == Self::Input
    }

    /// Its name in assembly.
    pub fn mnemonic(self) -> &'static str {
        match self {
            Self::Add => "add",
            Self::Multiply => "mul",
            Self::Input => "in",
            Self::Output => "out",
            Self::JumpIfTrue => "jnz",
            Self::JumpIfFalse => "jz",
            Self::LessThan => "lt",
            Self::Equals => "eq",
            Self::AdjustBase => "arb",
            Self::Halt => "halt",
        }
    }
}

/// How a parameter is understood. Its number is the digit that selects it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    /// As an address.
    #[default]
    Position = 0,
    /// As the value itself.
    Immediate = 1,
    /// As an address that is counted from the relative base.
    Relative = 2,
}

impl Mode {
    #[inline]
    pub(crate) const fn of(digit: i64) -> Option<Self> {
        match digit {
            0 => Some(Self::Position),
            1 => Some(Self::Immediate),
            2 => Some(Self::Relative),
            _ => None,
        }
    }
}

/// One of the words after an opcode, and its mode.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Parameter {
    /// How the word is understood.
    pub mode: Mode,
    /// The word.
    pub word: i64,
}

/// A decoded instruction. It is displayed as a line of assembly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Instruction {
    /// What it does.
    pub op: Op,
    /// Its parameters. Those past the [arity](Op::arity) mean nothing.
    pub parameters: [Parameter; 3],
}

impl Instruction {
    /// Decodes the instruction that starts at the first of these words.
    #[inline]
    pub fn decode([first, rest @ ..]: [i64; 4]) -> Result<Self> {
        let op = Op::of(first % 100).with_context(|| format!("{first} has no known opcode"))?;
        let mut parameters = [Parameter::default(); 3];
        let mut modes = first / 100;
        for index in 0..op.arity() {
            let digit = modes % 10;
            let Some(mode) = Mode::of(digit) else { bail!("{first} has the unknown mode {digit}") };
            parameters[index] = Parameter { mode, word: rest[index] };
            modes /= 10;
        }
        Ok(Self { op, parameters })
    }

    /// How many words it takes up.
    #[inline]
    pub fn size(&self) -> usize {
        1 + self.op.arity()
    }
}

/// The word that starts an instruction: 1002 for a multiplication whose second parameter is immediate.
pub(crate) fn encode(op: Op, modes: &[Mode]) -> i64 {
    let digits = modes.iter().rfold(0, |digits, &mode| 10 * digits + mode as i64);
    100 * digits + op as i64
}

impl fmt::Display for Parameter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.mode {
            Mode::Position => write!(f, "[{}]", self.word),
            Mode::Immediate => write!(f, "{}", self.word),
            Mode::Relative => write!(f, "[rb{:+}]", self.word),
        }
    }
}

impl fmt::Display for Instruction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.op.mnemonic())?;
        for (index, parameter) in self.parameters[..self.op.arity()].iter().enumerate() {
            write!(f, "{} {parameter}", if index == 0 { "" } else { "," })?;
        }
        Ok(())
    }
}
