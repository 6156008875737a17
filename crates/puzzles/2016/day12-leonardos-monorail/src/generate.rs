//! Inputs like the official ones, and what those promise.

use assembunny::Instruction::Cpy;
use assembunny::Value::Number;
use common::Drill;
use common::prelude::*;

use crate::Monorail;

/// Rules, each with a program that leaves a result in `a`.
const DRILLS: [(&str, &str); 6] = [
    ("nothing but `cpy`, `inc` and `dec`", "cpy 4 a\ninc a\ninc a\ndec a\n"),
    ("a number of two digits", "cpy 26 a\ninc a\n"),
    ("a copy from a register", "cpy 4 b\ncpy b a\ninc a\n"),
    ("a jump forwards", "cpy 4 a\njnz a 2\ndec a\ninc a\n"),
    ("a jump backwards", "cpy 4 a\ncpy 3 b\ninc a\ndec b\njnz b -2\n"),
    ("a number, and not a register, as the test of `jnz`", "cpy 4 a\njnz 1 2\ndec a\ninc a\n"),
];

impl Generate for Monorail {
    /// Only two factors differ between official programs. A scale above 1 makes them larger.
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let [first, second] = [(); 2].map(|()| rng.range(11..=19));
        program(scale.side(first, first), scale.side(second, second))
    }

    fn promises(&self) -> Result<()> {
        let usual = "the program is the usual one, with positive numbers on lines 17 and 18";
        let Some(&[Cpy(Number(first @ 1..), _), Cpy(Number(second @ 1..), _)]) =
            self.program.get(16..18)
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
        // d counts the rounds: 26, and 7 more unless c is 0.
        "cpy 1 a\ncpy 1 b\ncpy 26 d\n",
        "jnz c 2\njnz 1 5\ncpy 7 c\ninc d\ndec c\njnz c -2\n",
        // Each round moves a and b on to the next pair of Fibonacci numbers.
        "cpy a c\ninc a\ndec b\njnz b -2\ncpy c b\ndec d\njnz d -6\n",
        // Add the product to a.
        &format!("cpy {first} c\ncpy {second} d\n"),
        "inc a\ndec d\njnz d -2\ndec c\njnz c -5\n",
    ];
    parts.concat()
}
