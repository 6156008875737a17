//! # Assembunny
//!
//! The inputs of 2016's days 12, 23 and 25 are programs for one [register machine]. This crate reads
//! them and runs them. Below, `R` is a register, and `X` and `Y` are each a register or a number:
//!
//! ```text
//! cpy X R    R = X          jnz X Y    jump by Y if X is not 0
//! inc R      R = R + 1      tgl X      toggle the instruction X lines away
//! dec R      R = R - 1      out X      up to the day
//! ```
//!
//! The language can only count, so its programs spend nearly all their time in three kinds of [`Loop`],
//! which add, multiply and divide. [`Machine::step`] runs one instruction. [`Machine::advance`] first
//! looks whether such a loop starts there, and if so does all its work at once. That is a
//! [peephole optimisation]. It looks at the code as it is at that moment, so `tgl` cannot fool it.
//!
//! ## House rules
//!
//! The registers are `a` to `d`. They have 64 bits, and arithmetic past that is an error. A program ends
//! when it runs or jumps off either end. An instruction that writes to a number, such as `cpy 1 2`, is
//! an error in the input. If `tgl` makes one, it does nothing.
//!
//! [register machine]: https://en.wikipedia.org/wiki/Register_machine
//! [peephole optimisation]: https://en.wikipedia.org/wiki/Peephole_optimization

mod instruction;
mod loops;
mod machine;

pub use instruction::{Instruction, Register, Value, instruction};
pub use loops::Loop;
pub use machine::Machine;
