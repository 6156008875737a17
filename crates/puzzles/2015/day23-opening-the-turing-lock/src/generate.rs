//! Inputs like the official ones, and what those promise.

use std::iter::successors;

use common::Drill;
use common::prelude::*;
use common::shrink;

use crate::{A, Computer, Instruction, execute};

/// The lines that count the rounds from `a` to 1.
const COLLATZ: &str = "jio a, +8\ninc b\njie a, +4\ntpl a\ninc a\njmp +2\nhlf a\njmp -7\n";

/// Numbers from here on are past the official size, and may climb past 32 bits.
const LARGE: u64 = 1_000_000;

/// Rules, each with a program that leaves a result in `b`.
const DRILLS: [(&str, &str); 6] = [
    ("nothing but `inc` and `tpl`", "inc b\ntpl b\ninc b\n"),
    ("`hlf`", "inc b\ninc b\ntpl b\nhlf b\n"),
    ("`jmp`", "inc b\njmp +2\ntpl b\ninc b\n"),
    ("`jie`", "inc b\njie b, +2\ninc b\njie b, +2\ntpl b\ninc b\n"),
    ("`jio` on 1", "inc b\njio b, +2\ntpl b\ninc b\n"),
    ("`jio` on another odd number, which does not jump", "inc b\ntpl b\njio b, +2\ntpl b\ninc b\n"),
];

impl Generate for Computer {
    /// The scale sets how often the two numbers are tripled while they are built.
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let triplings = scale.side(8, 1).min(30) as u32;
        let first = number(rng, triplings, 0);
        // One official number climbs past 31 bits. Those that do are rare, and a little larger.
        let second = if triplings == 8 && rng.percent(25) {
            number(rng, 11, 1 << 31)
        } else {
            number(rng, triplings + 2, 0)
        };
        program([first, second])
    }

    fn promises(&self) -> Result<()> {
        let usual = "the program builds one of two numbers, and then has the usual eight lines";
        let numbers = numbers(self).ok().filter(|it| it[0] > 1 && it[1] > 1).context(usual)?;
        ensure!(self.program == Self::parse(&program(numbers))?.program, usual);
        ensure!(numbers.into_iter().all(fits), "register a stays within 32 bits");
        Ok(())
    }

    /// One of the two numbers is smaller.
    fn simpler(&self, _: &str) -> impl Iterator<Item = String> {
        let [first, second] = numbers(self).unwrap_or([2, 3]);
        let smaller = |number: u64| {
            shrink::towards(number.try_into().unwrap_or(3).max(3), 3).map(i64::unsigned_abs)
        };
        let firsts = smaller(first).map(move |first| [first, second]);
        firsts.chain(smaller(second).map(move |second| [first, second])).map(program)
    }

    fn drills() -> Vec<Drill> {
        DRILLS.map(Drill::from).into()
    }
}

/// An odd number, like the official ones, that climbs to at least `height`.
fn number(rng: &mut Rng, triplings: u32, height: u64) -> u64 {
    let least = 3_u64.pow(triplings);
    loop {
        let number = rng.range(least..=2 * least - 1) | 1;
        if peak(number) >= Some(height) && fits(number) {
            return number;
        }
    }
}

fn fits(number: u64) -> bool {
    peak(number).is_some_and(|peak| number >= LARGE || peak <= u32::MAX.into())
}

/// The highest value on the way to 1, unless that is past 64 bits.
fn peak(mut number: u64) -> Option<u64> {
    let mut peak = number;
    while number > 1 {
        let is_even = number.is_multiple_of(2);
        number = if is_even { number / 2 } else { number.checked_mul(3)?.checked_add(1)? };
        peak = peak.max(number);
    }
    Some(peak)
}

/// What `a` holds in each part when `b` first goes up.
fn numbers(computer: &Computer) -> Result<[u64; 2]> {
    let [first, second] = Part::BOTH.map(|part| {
        computer.run(part, |instruction, registers| match instruction {
            Instruction::Increment(register) if register != A => Ok(i32::MAX),
            other => execute(other, registers),
        })
    });
    Ok([first?[A], second?[A]])
}

fn program([first, second]: [u64; 2]) -> String {
    let first = building(first, 0);
    let second = building(second, 1);
    let over_first = first.lines().count() + 2;
    let over_second = second.lines().count() + 1;
    format!("jio a, +{over_first}\n{first}jmp +{over_second}\n{second}{COLLATZ}")
}

/// The lines that take `a` from `start`, which is 0 or 1, to `number`: Horner's method in base 3.
fn building(number: u64, start: u64) -> String {
    let prefixes = successors(Some(number), |&rest| (rest >= 3).then_some(rest / 3));
    let mut digits: Vec<u64> = prefixes.map(|rest| rest % 3).collect();
    digits.reverse();
    digits[0] = digits[0].saturating_sub(start);
    let runs: Vec<String> = digits.iter().map(|&digit| "inc a\n".repeat(digit as usize)).collect();
    runs.join("tpl a\n")
}
