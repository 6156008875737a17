//! Inputs like the official ones, and what those promise.

use common::math::gcd;
use common::prelude::*;
use common::shrink::{cuts, numbers};
use common::text::unlines;

use crate::Operator::{self, Add, Divide, Multiply, Subtract};
use crate::{Job, Link, Monkey, Troop};

/// The generator aims no higher, as there are only so many names of four letters.
const MAX_MONKEYS: usize = 100_000;

impl Generate for Troop {
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let monkeys = scale.count(2200, 10).min(MAX_MONKEYS);
        let (scalings, unit) = scalings(rng, (monkeys / 40).clamp(1, 32));
        let size = monkeys / (2 * scalings.len() + 2);
        let first = rng.range(20..=4000);
        let gap = if monkeys < 200 {
            rng.range(1..=20)
        } else {
            rng.range(3_000_000_000_000..=4_000_000_000_000) / unit
        };
        let taken = ["root", "humn"].map(String::from).into_iter().collect();
        let mut troop = Writer { rng, taken, lines: vec![format!("humn: {first}")] };

        // The chain is built upwards, with the number that it has in each part.
        let (mut top, mut numbers) = ("humn".to_owned(), [first, first + gap * unit]);
        for (operator, factor) in scalings {
            let addend = troop.rng.range(10..=999);
            let addend = if addend + factor < numbers[0] && troop.rng.percent(50) {
                -addend - factor
            } else {
                addend
            };
            let addend = addend
                + if operator == Divide { (-numbers[0] - addend).rem_euclid(factor) } else { 0 };
            top = troop.link(&top, if addend < 0 { Subtract } else { Add }, addend.abs(), size);
            top = troop.link(&top, operator, factor, size);
            numbers = numbers.map(|it| {
                if operator == Divide { (it + addend) / factor } else { (it + addend) * factor }
            });
        }
        // Near the top, the chain is subtracted from something, which the example never does.
        let target = troop.rng.range(1..=numbers[1]);
        let (minuend, other) = (troop.tree(numbers[1] + target, size), troop.tree(target, size));
        let top = troop.monkey(&format!("{minuend} - {top}"));
        troop.lines.push(format!("root: {top} + {other}"));
        troop.rng.shuffle(&mut troop.lines);
        unlines(troop.lines)
    }

    fn promises(&self) -> Result<()> {
        let is_usual =
            |name: &str| name.len() == 4 && name.bytes().all(|it| it.is_ascii_lowercase());
        ensure!(
            (0..self.jobs.len()).all(|it| is_usual(self.names.name(it))),
            "names are four small letters"
        );
        ensure!(matches!(self.jobs[self.root], Job::Operation(_, Add, _)), "`root` adds");
        let operations = self.jobs.iter().filter(|job| matches!(job, Job::Operation(..))).count();
        let order: Vec<_> = self.top_down().collect();
        let mut asked = vec![None; self.jobs.len()];
        ensure!(
            order.len() == self.jobs.len() && order.len() == 2 * operations + 1,
            "the monkeys form one tree"
        );
        ensure!(
            order.into_iter().all(|it| matches!(self.yell(it, &mut asked, 0), Ok(Some(1..)))),
            "every monkey yells a positive whole number"
        );
        ensure!(
            matches!(self.part_two(), Ok(Answer::Natural(1..))),
            "`humn` has a positive number to yell"
        );
        let divides_by_unknown =
            self.chain()?.iter().any(|it| matches!(it, (_, Link::Right(_, Divide))));
        ensure!(!divides_by_unknown, "no divisor depends on `humn`");
        Ok(())
    }

    /// One monkey gets its result as its job, or a link of the chain is left out, or a number
    /// falls.
    fn simpler(&self, input: &str) -> impl Iterator<Item = String> {
        let chain: Vec<_> = self.chain().into_iter().flatten().map(|(monkey, _)| monkey).collect();
        let shortcuts = cuts(chain.len()).filter_map({
            let chain = chain.clone();
            move |cut| Some(self.with_job(chain[cut.start], self.jobs[*chain.get(cut.end)?]))
        });
        let constants = self.top_down().filter_map(move |monkey| {
            let is_constant =
                matches!(self.jobs[monkey], Job::Operation(..)) && !chain.contains(&monkey);
            let number =
                is_constant.then(|| self.yell(monkey, &mut vec![None; self.jobs.len()], 0));
            Some(self.with_job(monkey, Job::Number(number?.ok()??)))
        });
        constants.chain(shortcuts).chain(numbers(input, 1))
    }
}

impl Troop {
    /// The input with one job changed, and without the monkeys that are no longer waited for.
    fn with_job(&self, monkey: Monkey, job: Job) -> String {
        let mut troop = self.clone();
        troop.jobs[monkey] = job;
        let name = |monkey| self.names.name(monkey);
        unlines(troop.top_down().map(|it| match troop.jobs[it] {
            Job::Number(number) => format!("{}: {number}", name(it)),
            Job::Operation(a, operator, b) => {
                format!("{}: {} {operator} {}", name(it), name(a), name(b))
            }
        }))
    }
}

/// Multiplications and divisions that roughly cancel, and the least change in `humn` that keeps
/// them all exact.
fn scalings(rng: &mut Rng, count: usize) -> (Vec<(Operator, i64)>, i64) {
    let (mut scalings, mut unit, mut change) = (Vec::new(), 1_i64, 1);
    for _ in 0..count {
        let factor = *rng.pick(&[2, 2, 2, 3, 3, 4, 4, 5, 6, 7, 9, 11, 12]);
        let missing = factor / gcd(change, factor);
        if change < unit {
            change *= factor;
            scalings.push((Multiply, factor));
        } else if unit * missing < 1_000_000_000_000 {
            (unit, change) = (unit * missing, change * missing / factor);
            scalings.push((Divide, factor));
        }
    }
    (scalings, unit)
}

struct Writer<'a> {
    rng: &'a mut Rng,
    taken: FastSet<String>,
    lines: Vec<String>,
}

impl Writer<'_> {
    /// Adds a monkey with this job, and gives its name.
    fn monkey(&mut self, job: &str) -> String {
        loop {
            let name: String = (0..4).map(|_| char::from(self.rng.range(b'a'..=b'z'))).collect();
            if self.taken.insert(name.clone()) {
                self.lines.push(format!("{name}: {job}"));
                return name;
            }
        }
    }

    /// Adds an operation to the top of the chain.
    fn link(&mut self, top: &str, operator: Operator, number: i64, size: usize) -> String {
        let known = self.tree(number, size);
        let is_swapped = matches!(operator, Add | Multiply) && self.rng.percent(50);
        let (left, right) = if is_swapped { (&*known, top) } else { (top, &*known) };
        self.monkey(&format!("{left} {operator} {right}"))
    }

    /// Adds about `size` monkeys, with small numbers as their leaves, that come to a positive
    /// `number`.
    fn tree(&mut self, number: i64, size: usize) -> String {
        if size < 2 && number < 1000 {
            return self.monkey(&number.to_string());
        }
        let small = self.rng.range(2..=9);
        let (left, operator, right) = match self.rng.below(3) {
            _ if number % small == 0 => (number / small, Multiply, small),
            _ if number >= 1000 => (number - number % small, Add, number % small),
            0 if number > small => (small, Add, number - small),
            1 if number < 100 => (number * small, Divide, small),
            _ if number < 990 => (number + small, Subtract, small),
            _ => (number - small, Add, small),
        };
        let rest = size.saturating_sub(1);
        let share = self.rng.range(rest / 4..=rest - rest / 4);
        let (left, right) = (self.tree(left, share), self.tree(right, rest - share));
        self.monkey(&format!("{left} {operator} {right}"))
    }
}
