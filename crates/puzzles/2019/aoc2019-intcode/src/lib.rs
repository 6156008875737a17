//! # Intcode
//!
//! Twelve days of 2019 have a program as their input. It is a list of numbers, called words, which is
//! also the machine's memory. This crate has what those days share.
//!
//! An instruction is a word and up to three parameters. The word's last two digits are the opcode, and
//! the digits before them give each parameter's [addressing mode], from right to left:
//!
//! ```text
//! words          opcode       modes    assembly
//! 1002,4,3,4     02 multiply  0, 1, 0  mul [4], 3, [4]
//! 204,-1         04 output    2        out [rb-1]
//! ```
//!
//! So `3` is the number itself, `[4]` is the word at address 4, and `[rb-1]` is the word just below the
//! relative base.
//!
//! A [`Machine`] is a [coroutine]: it runs until it has a word to give, needs one, or halts, and can
//! then be resumed. That lets a day drive one machine or fifty from a plain loop, with no threads.
//! `machine.rs` has the whole interpreter, and `sprint.rs` a faster way through ordinary instructions,
//! which [`Machine::drain`] takes.
//!
//! | To | Use |
//! | --- | --- |
//! | read and run a program | [`Program`], [`Machine`], [`budget`] |
//! | show it in `--explain` | [`listing`] |
//! | write one in a generator | [`Assembler`] |
//! | find the rule that somebody's machine gets wrong | [`probes`], [`drills`] |
//!
//! ## House rules
//!
//! Words have 64 bits, and arithmetic past that is an error. So are an unknown opcode or mode, a write
//! in immediate mode and a negative address. Memory past the program holds zeros, and grows when it is
//! written to, up to 16 million words. Nothing can tell whether a program will halt, so each part of a
//! day may take 100 million steps. A step is an instruction, or a word of memory that is set aside.
//!
//! [addressing mode]: https://en.wikipedia.org/wiki/Addressing_mode
//! [coroutine]: https://en.wikipedia.org/wiki/Coroutine

mod assembler;
mod drills;
mod instruction;
pub mod listing;
mod machine;
pub mod probes;
mod program;
mod sprint;
mod syntax;

pub use assembler::{Assembler, TERMINAL};
pub use drills::drills;
pub use instruction::{Instruction, Mode, Op, Parameter};
pub use machine::{MAX_STEPS, Machine, Stop, budget, text};
pub use program::Program;
