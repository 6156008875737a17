//! # Extended Polymerization
//!
//! A polymer is a string of letters, and rules say which letter to insert between two neighbours.
//! On each step all the rules apply at once, as in an [L-system]. The answer is the count of the
//! commonest letter less that of the rarest: after 10 steps for part one, and after 40 for part
//! two.
//!
//! The string doubles on every step, and would end at twenty trillion letters. The [`plain`]
//! solution builds it for part one, and keeps its pairs in a map for part two.
//!
//! What grows between two neighbours depends on those two alone. The rule `AB -> C` turns every
//! pair `AB` into the pairs `AC` and `CB`, wherever it stands. So it is enough to know *how many*
//! there are of each pair, which is a [multiset]. Here the rules are `AB -> A`, `AA -> B` and `BA
//! -> A`:
//!
//! ```text
//! step   polymer       AA   AB   BA
//! 0      AB             0    1    0
//! 1      AAB            1    1    0
//! 2      ABAAB          1    2    1
//! 3      AABAABAAB      3    3    2
//! ```
//!
//! Every letter but the last starts exactly one pair, and the last never changes. So after step 3
//! there are 3 + 3 of `A`, and 2 of `B` plus the last one.
//!
//! ## House rules
//!
//! Elements are capital letters. A pair with no rule stays as it is. A rule may be repeated, but
//! not contradicted. The rarest letter is the rarest of those in the polymer.
//!
//! A step at most doubles the length, so every count fits 128 bits. An input may be up to 32 MiB.
//!
//! The example is from [the puzzle](https://adventofcode.com/2021/day/14), by Eric Wastl.
//!
//! [L-system]: https://en.wikipedia.org/wiki/L-system
//! [multiset]: https://en.wikipedia.org/wiki/Multiset

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::parse::{self, Parsed, blank_line, byte, lines, rejected, run};
use common::prelude::*;

/// A polymer's template, and the rules by which it grows.
#[derive(Clone, Debug)]
pub struct Polymer {
    /// At least one letter.
    template: Vec<Letter>,
    /// In file order.
    rules: Vec<Rule>,
}

/// A capital letter, from 0 for A.
type Letter = u8;

const LETTERS: usize = 26;

type Pair = [Letter; 2];

/// A pair, and the letter that goes into it.
type Rule = (Pair, Letter);

/// How many there are of each letter.
type Tally = [u128; LETTERS];

/// How many there are of each pair, by its first letter and its second.
type Census = [Tally; LETTERS];

/// The steps that each part asks about.
const STEPS: [usize; 2] = [10, 40];

impl Puzzle for Polymer {
    const EVENT: Event = Event::Year(2021);
    const DAY: u8 = 14;
    const NAME: &str = "extended-polymerization";
    const TITLE: &str = "Extended Polymerization";
    const SUMMARY: &str = "Grow a polymer by pair insertion, and count its elements";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("1588").part_two("2188189693529")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 32;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let template = run("a capital letter", |byte| byte.is_ascii_uppercase());
        let mut between = [[None; LETTERS]; LETTERS];
        let rules = lines(|input| {
            let (rest, (left, right, new)) = (letter, letter, letter.after(" -> ")).parse(input)?;
            if *between[usize::from(left)][usize::from(right)].get_or_insert(new) != new {
                return rejected(input, "an earlier rule puts another letter into this pair");
            }
            Ok((rest, ([left, right], new)))
        });
        let (template, rules) = parse::all(input, (template.before(blank_line), rules))?;
        Ok(Self { template: template.iter().map(|byte| byte - b'A').collect(), rules })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(spread(&self.tally(STEPS[0])).into())
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(spread(&self.tally(STEPS[1])).into())
    }
}

impl Polymer {
    /// The letters after some steps.
    fn tally(&self, steps: usize) -> Tally {
        let mut census = self.census();
        self.grow(&mut census, steps);
        self.letters(&census)
    }

    /// The pairs of the template.
    fn census(&self) -> Census {
        let mut census = [[0; LETTERS]; LETTERS];
        for &pair in self.template.array_windows() {
            *count(&mut census, pair) += 1;
        }
        census
    }

    fn grow(&self, census: &mut Census, steps: usize) {
        let mut taken = vec![0; self.rules.len()];
        for _ in 0..steps {
            // Every rule takes its pairs before any puts new ones back. A repeated rule finds none.
            for (taken, &(pair, _)) in taken.iter_mut().zip(&self.rules) {
                *taken = std::mem::take(count(census, pair));
            }
            for (taken, &([left, right], new)) in taken.iter().zip(&self.rules) {
                *count(census, [left, new]) += taken;
                *count(census, [new, right]) += taken;
            }
        }
    }

    /// The first letter of each pair, and the last of the polymer.
    fn letters(&self, census: &Census) -> Tally {
        let mut tally = census.each_ref().map(|pairs| pairs.iter().sum());
        tally[usize::from(self.template[self.template.len() - 1])] += 1;
        tally
    }
}

fn count(census: &mut Census, [left, right]: Pair) -> &mut u128 {
    &mut census[usize::from(left)][usize::from(right)]
}

/// The count of the commonest letter, less that of the rarest one that is there at all.
fn spread(counts: &[u128]) -> u128 {
    let present = counts.iter().filter(|&&count| count > 0);
    present.clone().max().unwrap_or(&0) - present.min().unwrap_or(&0)
}

fn letter(input: &[u8]) -> Parsed<'_, Letter> {
    let (rest, capital) = byte("a capital letter", |byte| byte.is_ascii_uppercase())(input)?;
    Ok((rest, capital - b'A'))
}
