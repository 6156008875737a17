//! # Monkey Math
//!
//! Each monkey yells a number, or the result of an operation on two other monkeys' numbers. Part
//! one asks what `root` yells. In part two `root` compares its two numbers instead, and the
//! question is what `humn` must yell to make them equal.
//!
//! The monkeys form an [expression tree], and part one is a recursion that asks for the operands
//! first. The [`plain`] solution does that on names. Ours turns the names into indices, and
//! remembers each monkey's answer.
//!
//! `humn` is used only once, so part two is solved with inverse operations, as on paper. The two
//! sides of `root` are equal if their difference is 0. One side is known, which gives a target for
//! the other. That monkey has one known operand too, and so on down to `humn`. In the example, with
//! `x` for the operand that depends on `humn`:
//!
//! ```text
//! monkey   needs            so x is
//! root     x - 150 =   0        150
//! pppw     x /   4 = 150        600
//! cczh     4 +   x = 600        596
//! lgvd     2 *   x = 596        298
//! ptdq     x -   3 = 298        301
//! ```
//!
//! ## House rules
//!
//! Names are letters and digits, with a letter first. Numbers are whole, may be negative, and fit
//! 64 bits. A division must be exact. Monkeys that `root` does not wait for are ignored, and
//! several may listen to the same one. The tree may be up to 2,000 monkeys deep.
//!
//! Part two checks that exactly one chain leads from `root` to `humn`, and that exactly one whole
//! number will do.
//!
//! The example is from [the puzzle](https://adventofcode.com/2022/day/21), by Eric Wastl.
//!
//! [expression tree]: https://en.wikipedia.org/wiki/Binary_expression_tree

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use Operator::{Add, Divide, Multiply, Subtract};
use common::Names;
use common::parse::{self, Parsed, error_at, gap, integer, keyword, lines, mention, rejected};
use common::prelude::*;

/// The monkeys and their jobs.
#[derive(Clone, Debug)]
pub struct Troop {
    names: Names,
    jobs: Vec<Job>,
    root: Monkey,
}

/// The number of a monkey's name.
type Monkey = usize;

#[derive(Clone, Copy, Debug)]
enum Job {
    Number(i64),
    Operation(Monkey, Operator, Monkey),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
}

/// An operation that has `x`, which depends on `humn`, on one side and a known number on the other.
#[derive(Clone, Copy, Debug)]
enum Link {
    Left(Operator, i64),
    Right(i64, Operator),
}

/// A monkey's number, or `None` if that depends on a number that is unknown.
type Yell = Option<i64>;

/// The longest chain of monkeys that wait for each other, which keeps the recursion within the
/// stack.
const MAX_DEPTH: usize = 2000;

impl Puzzle for Troop {
    const EVENT: Event = Event::Year(2022);
    const DAY: u8 = 21;
    const NAME: &str = "monkey-math";
    const TITLE: &str = "Monkey Math";
    const SUMMARY: &str = "Work out what a monkey yells, from a tree of operations";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("152").part_two("301")];
    const SPACES: Spaces = Spaces::Trimmed;
    const LAYOUT: Layout = Layout::Program;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        // An official line has about 13 bytes.
        let mut names = Names::with_capacity(input.len() / 12);
        let mut jobs = Vec::new();
        let line = |start| {
            let (rest, monkey) = (|input| names.read(input)).before(": ")(start)?;
            let (rest, job) = job(rest, &mut names)?;
            jobs.resize(names.len(), None);
            match jobs[monkey].replace(job) {
                Some(_) => rejected(start, "this monkey has a job already"),
                None => Ok((rest, ())),
            }
        };
        parse::all(input, lines(line))?;

        let jobless =
            |name| error_at(input, mention(input, name), format!("no line gives `{name}` a job"));
        if let Some(monkey) = jobs.iter().position(Option::is_none) {
            bail!(jobless(names.name(monkey)));
        }
        let root = names.find("root").ok_or_else(|| jobless("root"))?;
        Ok(Self { names, jobs: jobs.into_iter().flatten().collect(), root })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.yell(self.root, &mut vec![None; self.jobs.len()], 0)?.into())
    }

    fn part_two(&self) -> Result<Answer> {
        let mut target = 0;
        for (monkey, link) in self.chain()? {
            let name = self.names.name(monkey);
            let why = || format!("no single whole number of 64 bits makes `{name}` yell {target}");
            target = link.undo(target).with_context(why)?;
        }
        Ok(target.into())
    }
}

impl Troop {
    /// What a monkey yells. `asked` holds the answers so far, so that none is worked out twice.
    fn yell(&self, monkey: Monkey, asked: &mut [Option<Yell>], depth: usize) -> Result<Yell> {
        let (left, operator, right) = match (asked[monkey], self.jobs[monkey]) {
            (Some(yell), _) => return Ok(yell),
            (None, Job::Number(number)) => return Ok(Some(number)),
            (None, Job::Operation(left, operator, right)) => (left, operator, right),
        };
        let name = || self.names.name(monkey);
        ensure!(depth < MAX_DEPTH, "`{}` waits for itself, or is over 2,000 monkeys deep", name());
        let operands =
            self.yell(left, asked, depth + 1)?.zip(self.yell(right, asked, depth + 1)?);
        let why = || format!("`{}` has no whole result that fits 64 bits", name());
        let yell = operands.map(|(a, b)| operator.apply(a, b).with_context(why)).transpose()?;
        Ok(*asked[monkey].insert(yell))
    }

    /// The operations from `root` down to `humn`. That of `root` is a subtraction, to come to 0.
    fn chain(&self) -> Result<Vec<(Monkey, Link)>> {
        let human = self.names.find("humn").context("`root` does not depend on `humn`")?;
        let mut asked = vec![None; self.jobs.len()];
        asked[human] = Some(None);
        let mut chain = Vec::new();
        let mut monkey = self.root;
        while monkey != human
            && let Job::Operation(left, operator, right) = self.jobs[monkey]
        {
            let operator = if monkey == self.root { Subtract } else { operator };
            let (next, link) =
                match (self.yell(left, &mut asked, 1)?, self.yell(right, &mut asked, 1)?) {
                    (None, Some(known)) => (left, Link::Left(operator, known)),
                    (Some(known), None) => (right, Link::Right(known, operator)),
                    (None, None) => bail!("part two needs `humn` to be used only once"),
                    (Some(_), Some(_)) => break,
                };
            chain.push((monkey, link));
            monkey = next;
        }
        ensure!(monkey == human, "`root` does not depend on `humn`");
        Ok(chain)
    }
}

impl Operator {
    /// The result, if it is whole and fits.
    fn apply(self, left: i64, right: i64) -> Option<i64> {
        match self {
            Add => left.checked_add(right),
            Subtract => left.checked_sub(right),
            Multiply => left.checked_mul(right),
            Divide => (left.checked_rem(right)? == 0).then(|| left / right),
        }
    }
}

impl Link {
    /// The `x` that gives this result, if there is exactly one.
    fn undo(self, result: i64) -> Option<i64> {
        match self {
            Self::Left(Divide, 0) | Self::Right(0, Divide) => None,
            Self::Left(Add, known) | Self::Right(known, Add) => Subtract.apply(result, known),
            Self::Left(Multiply, known) | Self::Right(known, Multiply) => {
                Divide.apply(result, known)
            }
            Self::Left(Subtract, known) => Add.apply(result, known),
            Self::Left(Divide, known) => Multiply.apply(result, known),
            // `k − x = r` means `x = k − r`, and likewise for division.
            Self::Right(known, operator) => operator.apply(known, result),
        }
    }
}

fn job<'a>(input: &'a [u8], names: &mut Names) -> Parsed<'a, Job> {
    if !input.first().is_some_and(u8::is_ascii_alphabetic) {
        return integer.map(Job::Number).parse(input);
    }
    let signs = [("+", Add), ("-", Subtract), ("*", Multiply), ("/", Divide)];
    let (input, left) = names.read(input)?;
    let (input, operator) = keyword("`+`, `-`, `*` or `/`", signs).after(gap).before(gap)(input)?;
    let (rest, right) = names.read(input)?;
    Ok((rest, Job::Operation(left, operator, right)))
}
