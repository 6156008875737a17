//! Inputs like the official ones, and what those promise.

use assembunny::Instruction::Cpy;
use assembunny::Value::Number;
use common::prelude::*;
use common::shrink;

use crate::{Antenna, Verdict, budget};

/// The sum that official programs have to reach, which is 101010101010 in binary.
const OFFICIAL_SUM: usize = 2730;

impl Generate for Antenna {
    /// Only two factors differ between official programs. Their product is a little less than a sum
    /// whose bits alternate, and the scale chooses how many bits that has.
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let mut sum = 0b1010;
        while sum < scale.count(OFFICIAL_SUM, 0) {
            sum = sum << 2 | 0b10;
        }
        let product = sum - rng.range(sum / 20 + 1..=sum / 14 + 3);
        let first = rng.range(4..=15).min(product.isqrt());
        program(first, product / first)
    }

    fn promises(&self) -> Result<()> {
        let usual = "the program is the usual one, with positive numbers on lines 2 and 3";
        let Some(&[Cpy(Number(first @ 1..), _), Cpy(Number(second @ 1..), _)]) =
            self.program.get(1..3)
        else {
            bail!(usual)
        };
        let expected = program(first.try_into()?, second.try_into()?);
        ensure!(self.program == Self::parse(&expected)?.program, usual);
        // Solutions that take the next such sum from the product on would answer 0.
        let is_zero_right = self.verdict(0, &mut budget())? == Verdict::Clock;
        ensure!(!is_zero_right, "a start of 0 gives no clock signal");
        Ok(())
    }

    /// The same program with a smaller product.
    fn simpler(&self, _: &str) -> impl Iterator<Item = String> {
        shrink::fresh::<Self>()
    }
}

fn program(first: usize, second: usize) -> String {
    let parts = [
        // Keep a plus the product in d.
        &format!("cpy a d\ncpy {first} c\ncpy {second} b\n"),
        "inc d\ndec b\njnz b -2\ndec c\njnz c -5\n",
        "cpy d a\njnz 0 0\n",
        // Halve a, which leaves c at 2 less the remainder.
        "cpy a b\ncpy 0 a\n",
        "cpy 2 c\njnz b 2\njnz 1 6\ndec b\ndec c\njnz c -4\ninc a\njnz 1 -7\n",
        // Put the remainder in b.
        "cpy 2 b\njnz c 2\njnz 1 4\ndec b\ndec c\njnz 1 -4\njnz 0 0\n",
        // Send it, and go on to the next bit. After the last, start again from d.
        "out b\njnz a -19\njnz 1 -21\n",
    ];
    parts.concat()
}
