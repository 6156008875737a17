//! Inputs like the official ones, and what those promise.

use assembunny::Instruction::{Cpy, Jnz};
use assembunny::Value::Number;
use common::Drill;
use common::prelude::*;

use crate::Safe;

/// Rules, each with a program that leaves a result in `a`.
const DRILLS: [(&str, &str); 9] = [
    ("nothing but `cpy`, `inc` and `dec`", "cpy 4 a\ninc a\ninc a\ndec a\n"),
    ("the starting value of a", "inc a\n"),
    ("a number as the test of `jnz`, and a register as its offset", "cpy 2 c\njnz 1 c\ndec a\n"),
    ("toggling `inc`", "cpy 1 c\ntgl c\ninc a\n"),
    ("toggling `dec`", "cpy 1 c\ntgl c\ndec a\n"),
    ("toggling `jnz`", "cpy 1 c\ntgl c\njnz 5 a\ninc a\n"),
    ("toggling `cpy`", "cpy 2 d\ncpy 1 c\ntgl c\ncpy 1 d\ndec a\ninc a\n"),
    ("a toggle past the end of the program", "cpy 2 c\ntgl c\ninc a\n"),
    ("a toggle that makes an invalid instruction", "cpy 1 c\ntgl c\njnz 1 2\ninc a\n"),
];

impl Generate for Safe {
    /// Only two factors differ between official programs. A scale above 1 makes them larger.
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let [first, second] = [(); 2].map(|()| rng.range(71..=99));
        program(scale.side(first, first), scale.side(second, second))
    }

    fn promises(&self) -> Result<()> {
        let usual = "the program is the usual one, with positive numbers on lines 20 and 21";
        let Some(&[Cpy(Number(first @ 1..), _), Jnz(Number(second @ 1..), _)]) =
            self.program.get(19..21)
        else {
            bail!(usual)
        };
        let expected = program(first.try_into()?, second.try_into()?);
        ensure!(self.program == Self::parse(&expected)?.program, usual);
        Ok(())
    }

    /// Any cut would spoil the usual program.
    fn simpler(&self, _: &str) -> impl Iterator<Item = String> {
        std::iter::empty()
    }

    fn drills() -> Vec<Drill> {
        DRILLS.map(Drill::from).into()
    }
}

fn program(first: usize, second: usize) -> String {
    let parts = [
        // Multiply a by b, which counts down from a − 1.
        "cpy a b\ndec b\n",
        "cpy a d\ncpy 0 a\ncpy b c\ninc a\ndec c\njnz c -2\ndec d\njnz d -5\ndec b\n",
        // Toggle the line that is 2b ahead, and go round again. The last toggle spoils that jump.
        "cpy b c\ncpy c d\ndec d\ninc c\njnz d -2\ntgl c\ncpy -16 c\njnz 1 c\n",
        // Once every second line has been toggled, these add the product to a.
        &format!("cpy {first} c\njnz {second} d\n"),
        "inc a\ninc d\njnz d -2\ninc c\njnz c -5\n",
    ];
    parts.concat()
}
