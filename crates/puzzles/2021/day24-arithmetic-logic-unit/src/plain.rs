//! The program run on one number after another.

use common::TooSlow;
use common::prelude::*;
use common::text::join;

use crate::Monad;

/// An instruction: its name, the register that it changes, and its second operand.
type Line<'a> = (&'a str, usize, Operand);

#[derive(Clone, Copy)]
enum Operand {
    Register(usize),
    Number(i128),
}

type Registers = [i128; 4];

struct Search {
    /// The digits, in the order in which they are tried.
    order: [u8; 9],
    /// Whether the program has the official form.
    is_official: bool,
    /// The states that have been tried, by the number of lines that were left.
    tried: FastSet<(usize, Registers)>,
    budget: Budget,
}

/// Finds the first valid number, counting down from the largest or up from the smallest.
pub fn solve(input: &str, part: Part) -> Result<Answer> {
    let text = join(input.lines().filter(|line| !line.is_empty()), "\n");
    let lines: Vec<Line> = text.lines().map(line).collect::<Result<_>>()?;
    ensure!(input.matches("inp").count() <= 39, Overflow);
    let order =
        if part == Part::One { [9, 8, 7, 6, 5, 4, 3, 2, 1] } else { [1, 2, 3, 4, 5, 6, 7, 8, 9] };
    let is_official = Monad::parse(&text)?.promises().is_ok();
    let budget = Budget::for_plain(1_000_000_000);
    let mut search = Search { order, is_official, tried: FastSet::default(), budget };
    let digits = search.run(&lines, [0; 4])?.context("no model number is valid")?;
    Ok(digits.parse::<u128>().context("the number has no digits, or overflows 128 bits")?.into())
}

impl Search {
    /// The first digits with which the rest of the program ends with `z` at 0.
    fn run(&mut self, lines: &[Line], mut registers: Registers) -> Result<Option<String>> {
        for (at, &(name, target, operand)) in lines.iter().enumerate() {
            self.budget.spend(1)?;
            let a = registers[target];
            let b = match operand {
                Operand::Register(register) => registers[register],
                Operand::Number(number) => number,
            };
            registers[target] = match name {
                "inp" => return self.choose(target, &lines[at + 1..], registers),
                "add" => a.checked_add(b).or_overflow()?,
                "mul" => a.checked_mul(b).or_overflow()?,
                "div" if b != 0 => a.checked_div(b).or_overflow()?,
                "mod" if a >= 0 && b > 0 => a % b,
                "eql" => (a == b).into(),
                _ => return Ok(None),
            };
        }
        Ok((registers[3] == 0).then(String::new))
    }

    /// Tries each digit in the `target` register.
    fn choose(
        &mut self,
        target: usize,
        rest: &[Line],
        mut registers: Registers,
    ) -> Result<Option<String>> {
        registers[target] = 0;
        if self.is_official {
            // Each block clears `x` and `y` before it uses them, and only `div z` makes `z`
            // smaller.
            registers = [0, 0, 0, registers[3]];
            let divisors = rest.iter().skip(3).step_by(18).map(|line| match line.2 {
                Operand::Number(divisor) => divisor,
                Operand::Register(_) => 1,
            });
            if registers[3] >= divisors.product() {
                return Ok(None);
            }
        }
        if !self.tried.insert((rest.len(), registers)) {
            return Ok(None);
        }
        ensure!(self.tried.len() <= 3_000_000, TooSlow);
        for digit in self.order {
            registers[target] = digit.into();
            if let Some(tail) = self.run(rest, registers)? {
                return Ok(Some(format!("{digit}{tail}")));
            }
        }
        Ok(None)
    }
}

fn line(text: &str) -> Result<Line<'_>> {
    let words: Vec<&str> = text.split_whitespace().collect();
    let last = words[words.len() - 1];
    let operand = match "wxyz".find(last) {
        Some(register) => Operand::Register(register),
        None => Operand::Number(last.parse()?),
    };
    Ok((words[0], "wxyz".find(words[1]).context("an instruction names a register")?, operand))
}
