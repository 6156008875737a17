//! Inputs like the official ones, and what those promise.

use common::prelude::*;
use common::shrink::towards;
use common::text::join;

use crate::Opcode::{Adv, Bst, Bxc, Bxl, Cdv, Jnz, Out};
use crate::{Computer, State, decode, quine};

impl Generate for Computer {
    /// Official programs all have one length, so a small scale only makes A, and the output, shorter.
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let passes = scale.side(9, 2).min(9);
        let lowest = 1_u64 << (3 * (passes - 1));
        let a = rng.range(lowest..=4 * lowest);
        loop {
            let mut body = vec![(Bst, 4), (Bxl, rng.range(1..=7)), (Cdv, 5)];
            body.extend([(Bxl, rng.range(1..=7)), (Bxc, rng.range(0..=7)), (Out, 5)]);
            rng.shuffle(&mut body[3..5]);
            body.insert(rng.range(3..=6), (Adv, 3));
            body.push((Jnz, 0));
            let program = body.iter().flat_map(|&(opcode, operand)| [opcode as u8, operand]);
            let computer = Self { start: State::default(), program: program.collect() };
            if quine::lowest(&computer).is_ok() {
                return write(a, &computer.program);
            }
        }
    }

    fn promises(&self) -> Result<()> {
        let State { a, b, c, .. } = self.start;
        ensure!(
            (1..1 << 27).contains(&a) && b == 0 && c == 0,
            "A has 1 to 27 bits, and B and C are 0"
        );
        let mut rest: Vec<_> = self.program.as_chunks().0.iter().copied().map(decode).collect();
        rest.retain(|&instruction| instruction != (Adv, 3));
        ensure!(
            matches!(
                rest[..],
                [(Bst, 4), (Bxl, _), (Cdv, 5), (Bxl, _), (Bxc, _), (Out, 5), (Jnz, 0)]
                    | [(Bst, 4), (Bxl, _), (Cdv, 5), (Bxc, _), (Bxl, _), (Out, 5), (Jnz, 0)]
            ) && self.program.len() == 16,
            "the program is bst A, bxl, cdv B, bxl and bxc in either order, out B and jnz 0, with one adv 3"
        );
        ensure!(self.part_two().is_ok(), "some value of A makes the program print itself");
        Ok(())
    }

    /// The same program with a smaller A, which takes fewer passes.
    fn simpler(&self, _input: &str) -> impl Iterator<Item = String> {
        let a = self.start.a;
        let smaller = towards(a.try_into().unwrap_or(i64::MAX), 1).map(i64::unsigned_abs);
        [a % 8, a % 64, a / 8].into_iter().chain(smaller).map(|a| write(a, &self.program))
    }
}

fn write(a: u64, program: &[u8]) -> String {
    format!("Register A: {a}\nRegister B: 0\nRegister C: 0\n\nProgram: {}\n", join(program, ","))
}
