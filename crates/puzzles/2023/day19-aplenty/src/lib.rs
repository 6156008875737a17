//! # Aplenty
//!
//! Workflows of rules accept or reject machine parts by four ratings. Part one adds up the ratings
//! of the listed parts that are accepted. Part two counts how many of all the 4000⁴ possible parts
//! would be.
//!
//! The [`plain`] solution sorts one part for each combination of ratings that the rules can tell
//! apart, and real workflows can tell billions apart.
//!
//! But the workflows form a [decision tree], in which each rule compares one rating with a number.
//! So all parts can go through at once, as a *batch*: a range for each of the four ratings. A rule
//! cuts the batch in two. One piece goes where the rule says, and the other meets the next rule.
//! Here is `in{x<11:A,m>100:R,A}`:
//!
//! ```text
//! rule      takes x   and m       leaves x   and m     accepted
//! x<11:A    1-10      1-4000      11-4000    1-4000    10 × 4000 × 4000²
//! m>100:R   11-4000   101-4000    11-4000    1-100
//! A         11-4000   1-100                            3990 × 100 × 4000²
//! ```
//!
//! The batches that end up accepted do not overlap, so their sizes add up. Part one uses the same
//! code, with batches of a single part.
//!
//! ## House rules
//!
//! Several rules may lead to one workflow. If a part would go round in a circle, there is no
//! answer. Numbers fit 64 bits, and a listed part may have ratings outside 1 to 4000. A file that
//! lists no parts stops only part one. Comments are skipped.
//!
//! An input is at most 8 MiB, and workflows that take too long to follow are refused past a work
//! limit.
//!
//! The example is from [the puzzle](https://adventofcode.com/2023/day/19), by Eric Wastl.
//!
//! [decision tree]: https://en.wikipedia.org/wiki/Decision_tree

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use std::ops::Range;

use common::Names;
use common::parse::{self, Parsed, blank_line, checked, error_at, integer, keyword, lines, list};
use common::parse::{mention, name, spaces};
use common::prelude::*;

/// The workflows and the parts.
#[derive(Clone, Debug)]
pub struct System {
    names: Names,
    /// The rules of each name's workflow.
    workflows: Vec<Vec<Rule>>,
    parts: Vec<Ratings>,
}

/// The numbers of the names `A`, `R` and `in`.
const ACCEPT: usize = 0;
const REJECT: usize = 1;
const START: usize = 2;

/// The letter of each rating, and its place.
const CATEGORIES: [(&str, usize); 4] = [("x", 0), ("m", 1), ("a", 2), ("s", 3)];

type Ratings = [u64; 4];

/// Every part whose ratings lie in these ranges.
type Batch = [Range<u128>; 4];

const EVERY_PART: Batch = [1..4001, 1..4001, 1..4001, 1..4001];

/// A rule sends the ratings on one side of `cut` to `target`. `x<5` takes those below 5, `x>5` those
/// from 6 up, and a workflow's last rule those from 0 up.
#[derive(Clone, Copy, Debug)]
struct Rule {
    category: usize,
    takes_below: bool,
    cut: u128,
    target: usize,
}

impl Puzzle for System {
    const EVENT: Event = Event::Year(2023);
    const DAY: u8 = 19;
    const NAME: &str = "aplenty";
    const TITLE: &str = "Aplenty";
    const SUMMARY: &str = "Sort machine parts through workflows of rules";
    const EXAMPLES: &[Example] = &[Example::new(include_str!("../example.txt"))
        .part_one("19114")
        .part_two("167409079868000")];
    const SPACES: Spaces = Spaces::Trimmed;
    const LAYOUT: Layout = Layout::Program;
    const MAX_MIB: usize = 8;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let mut names = Names::with_capacity(input.len() / 32);
        for name in ["A", "R", "in"] {
            names.intern(name);
        }
        let (listed, parts) = parse::all(input, (lines(|line| workflow(line, &mut names)), parts))?;
        let mut workflows = vec![Vec::new(); names.len()];
        for (name, number, rules) in listed {
            let is_new = number >= START && workflows[number].is_empty();
            ensure!(is_new, error_at(input, name, "this name is already taken"));
            workflows[number] = rules;
        }
        if let Some(missing) = (START..names.len()).find(|&it| workflows[it].is_empty()) {
            let name = names.name(missing);
            bail!(error_at(input, mention(input, name), format!("there is no workflow `{name}`")));
        }
        Ok(Self { names, workflows, parts })
    }

    fn part_one(&self) -> Result<Answer> {
        ensure!(!self.parts.is_empty(), "no parts are listed after the workflows");
        let mut total = 0;
        let add = |batch: &Batch| total += batch.iter().map(|ratings| ratings.start).sum::<u128>();
        self.sort(self.parts.iter().map(batch_of), add)?;
        Ok(total.into())
    }

    fn part_two(&self) -> Result<Answer> {
        let mut total = 0;
        self.sort([EVERY_PART], |batch| total += size(batch))?;
        Ok(total.into())
    }
}

impl System {
    /// Sends batches through the workflows, and shows `accept` the pieces that are accepted.
    fn sort(
        &self,
        batches: impl IntoIterator<Item = Batch>,
        mut accept: impl FnMut(&Batch),
    ) -> Result<()> {
        let mut budget =
            Budget::new(50_000_000, || anyhow!("the workflows take too long to follow"));
        let mut waiting: Vec<_> = batches.into_iter().map(|batch| (START, batch, 0)).collect();
        while let Some((at, mut batch, depth)) = waiting.pop() {
            // A way that is longer than the list of workflows has one of them twice.
            let is_circling = depth > self.workflows.len();
            ensure!(
                !is_circling,
                "a part goes round in a circle, through `{}`",
                self.names.name(at)
            );
            budget.spend(self.workflows[at].len())?;
            for rule in &self.workflows[at] {
                match (rule.take_from(&mut batch), rule.target) {
                    (None, _) | (_, REJECT) => {}
                    (Some(taken), ACCEPT) => accept(&taken),
                    (Some(taken), next) => waiting.push((next, taken, depth + 1)),
                }
                if batch[rule.category].is_empty() {
                    break;
                }
            }
        }
        Ok(())
    }
}

impl Rule {
    /// Removes the parts that pass this rule from a batch, and returns them if there are any.
    fn take_from(&self, batch: &mut Batch) -> Option<Batch> {
        let Range { start, end } = batch[self.category];
        let cut = self.cut.clamp(start, end);
        let mut taken = batch.clone();
        (taken[self.category], batch[self.category]) =
            if self.takes_below { (start..cut, cut..end) } else { (cut..end, start..cut) };
        (!taken[self.category].is_empty()).then_some(taken)
    }
}

fn batch_of(part: &Ratings) -> Batch {
    part.map(u128::from).map(|rating| rating..rating + 1)
}

fn size(batch: &Batch) -> u128 {
    batch.iter().map(|ratings| ratings.end - ratings.start).product()
}

/// A line such as `pv{a>1716:R,A}`: the workflow's name, that name's number, and the rules.
fn workflow<'a>(input: &'a [u8], names: &mut Names) -> Parsed<'a, (&'a str, usize, Vec<Rule>)> {
    let (input, name) = name.before("{")(input)?;
    let number = names.intern(name);
    let has_no_test = |rule: &Rule| rule.cut == 0 && !rule.takes_below;
    let ends_well = |rules: &Vec<Rule>| rules.iter().position(has_no_test) == Some(rules.len() - 1);
    let rules = list(",", |input| rule(input, names)).before("}");
    let (rest, rules) =
        checked(rules, "the last rule, and no other, has no test", ends_well)(input)?;
    Ok((rest, (name, number, rules)))
}

/// A rule such as `a>1716:R`, or just a name.
fn rule<'a>(input: &'a [u8], names: &mut Names) -> Parsed<'a, Rule> {
    let [_, sign @ (b'<' | b'>'), ..] = *input else {
        let (rest, target) = names.read(input)?;
        return Ok((rest, Rule { category: 0, takes_below: false, cut: 0, target }));
    };
    let (input, category) = keyword("`x`, `m`, `a` or `s`", CATEGORIES)(input)?;
    let (input, number) = integer::<u64>.before(":")(&input[1..])?;
    let (rest, target) = names.read(input)?;
    let cut = u128::from(number) + u128::from(sign == b'>');
    Ok((rest, Rule { category, takes_below: sign == b'<', cut, target }))
}

/// The parts after the workflows, unless the input ends there.
fn parts(input: &[u8]) -> Parsed<'_, Vec<Ratings>> {
    if input.trim_ascii_start().is_empty() {
        return Ok((input, Vec::new()));
    }
    lines(part).after(blank_line)(input)
}

fn part(input: &[u8]) -> Parsed<'_, Ratings> {
    let next = |label: &'static str| integer.after(label).after(spaces.after(","));
    let ratings = (integer.after("{x="), next("m="), next("a="), next("s="));
    ratings.before("}").map(Ratings::from).parse(input)
}
