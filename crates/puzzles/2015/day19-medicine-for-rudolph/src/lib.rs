//! # Medicine for Rudolph
//!
//! A molecule is a row of elements, and a rule replaces one element with one or more others. Part one
//! counts the different molecules that are one replacement away from the medicine: we put them all in
//! a set. Part two asks for the fewest replacements that make the medicine from a single `e`.
//!
//! The [`plain`] solution undoes replacements in a breadth-first search, which is hopeless beyond a few
//! dozen elements. Undoing whichever rule fits is quick, but can run into a dead end.
//!
//! The rules are a [context-free grammar], so part two is a job for a [chart parser]. Call a stretch
//! of the medicine a *piece* if a single element can grow into it. The chart lists the pieces that
//! start at each place, with the fewest steps for each. We fill it from right to left. Here it is for
//! the medicine `HOH`, and the rules `e => O`, `O => HH` and `H => HO`:
//!
//! ```text
//! start   stretch   grows from   steps   because
//!   3         H         H          0     it is there already
//!   2        O          O          0     it is there already
//!   2        O          e          1     e => O
//!   1       H           H          0     it is there already
//!   1       HO          H          1     H => HO
//!   1       HOH         O          2     O => HH, with the pieces HO and H
//!   1       HOH         e          3     e => O
//! ```
//!
//! We first cut up the long rules, so that none has more than two symbols on its right. Then, for each
//! new piece, we try the rules whose right side begins with its element. The second symbol must match a
//! piece that starts where this one ends, and those are all in the chart already. We take the cheapest
//! new piece first, as in [Dijkstra's algorithm], so its steps cannot be beaten later. The answer is the
//! piece that grows from `e` and covers everything.
//!
//! ## A shortcut that we do not take
//!
//! Read `Rn`, `Y` and `Ar` as `(`, `,` and `)`. Every official rule then makes `AB`, `A(B)`, `A(B,C)`
//! or `A(B,C,D)`. If we leave out the brackets, and each comma with the element after it, every step
//! adds exactly one element. So the number of steps is
//!
//! ```text
//! elements − Rn − Ar − 2 × Y − 1
//! ```
//!
//! This holds only for rules of those forms, so it fails on the example. It also gives a number for a
//! molecule that cannot be made at all. The chart has neither fault.
//!
//! A longer medicine has more places, and more pieces at each. Five times the input takes about a
//! hundred times as long.
//!
//! ## House rules
//!
//! An element is a capital or a digit, with any small letters after it, and there are up to 255
//! different ones. A rule replaces one whole element, so a rule for `C` leaves `Ca` alone. `e` stands
//! only on the left of a rule. A medicine with many thousands of elements goes past a work limit.
//!
//! The examples are from [the puzzle](https://adventofcode.com/2015/day/19), by Eric Wastl.
//!
//! [context-free grammar]: https://en.wikipedia.org/wiki/Context-free_grammar
//! [chart parser]: https://en.wikipedia.org/wiki/Chart_parser
//! [Dijkstra's algorithm]: https://en.wikipedia.org/wiki/Dijkstra%27s_algorithm

mod chart;
mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::Names;
use common::parse::{self, Parsed, blank_line, expected, lines, literal, rejected};
use common::prelude::*;

/// The replacements that the machine knows, and the medicine.
#[derive(Clone, Debug)]
pub struct Machine {
    names: Names,
    rules: Vec<Rule>,
    medicine: Molecule,
}

#[derive(Clone, Debug)]
struct Rule {
    from: Element,
    to: Molecule,
}

/// The number of an element's name.
type Element = u8;

/// One or more elements.
type Molecule = Vec<Element>;

/// The element `e`, whose name is the first to get a number.
const ELECTRON: Element = 0;

/// How many elements part one may copy, and how many rules it may try.
const MAX_WORK: usize = 300_000_000;

impl Puzzle for Machine {
    const EVENT: Event = Event::Year(2015);
    const DAY: u8 = 19;
    const NAME: &str = "medicine-for-rudolph";
    const TITLE: &str = "Medicine for Rudolph";
    const SUMMARY: &str = "Make new molecules by replacing one element at a time";
    const EXAMPLES: &[Example] = &[
        Example::new(include_str!("../example.txt")).part_one("4").part_two("3"),
        Example::new(include_str!("../example2.txt")).part_one("7").part_two("6"),
    ];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 4;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        Ok(parse::all(input, machine)?)
    }

    fn part_one(&self) -> Result<Answer> {
        let different: FastSet<Molecule> = self.replacements()?.into_iter().collect();
        Ok(different.len().into())
    }

    fn part_two(&self) -> Result<Answer> {
        let chart = chart::fill(self)?;
        let from_electron = &chart[0][usize::from(ELECTRON)];
        let whole = from_electron.iter().find(|piece| piece.end == self.medicine.len());
        Ok(whole.context("the medicine cannot be made from `e`")?.steps.into())
    }
}

impl Machine {
    /// What each rule makes of the medicine at each place where it fits, repeats included.
    fn replacements(&self) -> Result<Vec<Molecule>> {
        let mut budget = Budget::new(MAX_WORK, || anyhow!("there are too many replacements"));
        let mut molecules = Vec::new();
        for (place, &element) in self.medicine.iter().enumerate() {
            budget.spend(self.rules.len())?;
            let (before, after) = (&self.medicine[..place], &self.medicine[place + 1..]);
            for rule in self.rules.iter().filter(|rule| rule.from == element) {
                budget.spend(50 + self.medicine.len() + rule.to.len())?;
                molecules.push([before, &rule.to, after].concat());
            }
        }
        Ok(molecules)
    }
}

fn machine(input: &[u8]) -> Parsed<'_, Machine> {
    let mut names = Names::default();
    names.intern("e");
    let (input, rules) = lines(|input| rule(input, &mut names)).before(blank_line)(input)?;
    let (rest, medicine) = molecule(input, &mut names)?;
    Ok((rest, Machine { names, rules, medicine }))
}

fn rule<'a>(input: &'a [u8], names: &mut Names) -> Parsed<'a, Rule> {
    let (input, from) = match input {
        [b'e', rest @ ..] => (rest, ELECTRON),
        _ => element(input, names)?,
    };
    let (input, ()) = literal(" => ")(input)?;
    let (rest, to) = molecule(input, names)?;
    Ok((rest, Rule { from, to }))
}

fn molecule<'a>(mut input: &'a [u8], names: &mut Names) -> Parsed<'a, Molecule> {
    let mut molecule = Molecule::new();
    while molecule.is_empty() || input.first().is_some_and(u8::is_ascii_alphanumeric) {
        let (rest, next) = element(input, names)?;
        molecule.push(next);
        input = rest;
    }
    Ok((input, molecule))
}

fn element<'a>(input: &'a [u8], names: &mut Names) -> Parsed<'a, Element> {
    let [b'A'..=b'Z' | b'0'..=b'9', tail @ ..] = input else {
        return expected(input, "an element, such as `H` or `Ca`");
    };
    let small_letters = tail.iter().take_while(|byte| byte.is_ascii_lowercase()).count();
    let (name, rest) = input.split_at(1 + small_letters);
    match Element::try_from(names.intern(&String::from_utf8_lossy(name))) {
        Ok(element) => Ok((rest, element)),
        Err(_) => rejected(input, "there are more than 255 different elements"),
    }
}
