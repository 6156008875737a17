//! # Print Queue
//!
//! A rule `47|53` says that page 47 comes before page 53 in any update that has both. Part one adds
//! up the middle pages of the updates that keep the rules. Part two puts the others in order, and
//! adds up their middle pages.
//!
//! The [`plain`] solution swaps any two pages that break a rule, until no two do.
//!
//! It is tempting to rank all the pages once, but the rules of a real input go round in a circle.
//! Only the pages of one update have an order, and a [topological sort] finds it: again and again,
//! take a page that waits for none of those that are left. With the rules `1|2`, `2|3`, `1|3`,
//! `3|4` and `4|1`, the update `3,1,2` goes like this. Page 4 is not in it, so the circle does no
//! harm.
//!
//! ```text
//! left    3 waits for   1 waits for   2 waits for   take
//! 3 1 2   1 and 2       nothing       1             1
//! 3 2     2                           nothing       2
//! 3       nothing                                   3
//! ```
//!
//! Each set of pages is a [bit array], so one `&` tells whether a page still waits.
//!
//! ## House rules
//!
//! Pages are 0 to 127. An update has an odd number of them, all different. Two pages that share no
//! rule may stand either way round, but part two has no answer unless the rules settle the middle
//! page of each update that it has to mend. An input is at most 8 MiB.
//!
//! The example is from [the puzzle](https://adventofcode.com/2024/day/5), by Eric Wastl.
//!
//! [topological sort]: https://en.wikipedia.org/wiki/Topological_sorting
//! [bit array]: https://en.wikipedia.org/wiki/Bit_array

mod explain;
mod generate;
mod mistakes;
pub mod plain;

use common::parse::{self, Parsed, blank_line, checked, end_of_line, integer_in, lines, list};
use common::prelude::*;
use common::text::join;

/// The rules for the order of pages, and the updates to print.
#[derive(Clone, Debug)]
pub struct PrintQueue {
    rules: Vec<(Page, Page)>,
    /// For each page, those that must come before it.
    waits_for: Vec<PageSet>,
    updates: Vec<Vec<Page>>,
}

type Page = u8;

/// A bit for each page.
type PageSet = u128;

impl Puzzle for PrintQueue {
    const EVENT: Event = Event::Year(2024);
    const DAY: u8 = 5;
    const NAME: &str = "print-queue";
    const TITLE: &str = "Print Queue";
    const SUMMARY: &str = "Check the order of pages against a list of rules";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("143").part_two("123")];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 8;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let (rules, updates) = parse::all(input, (lines(rule).before(blank_line), lines(update)))?;
        let mut waits_for = vec![0; PageSet::BITS as usize];
        for &(first, second) in &rules {
            waits_for[usize::from(second)] |= 1 << first;
        }
        Ok(Self { rules, waits_for, updates })
    }

    fn part_one(&self) -> Result<Answer> {
        let in_order = self.updates.iter().filter(|update| self.is_in_order(update));
        Ok(in_order.map(|update| middle(update)).sum::<u64>().into())
    }

    fn part_two(&self) -> Result<Answer> {
        let middles = self.out_of_order().map(|update| Ok(middle(&self.sorted(update)?)));
        Ok(middles.sum::<Result<u64>>()?.into())
    }
}

impl PrintQueue {
    fn out_of_order(&self) -> impl Iterator<Item = &Vec<Page>> {
        self.updates.iter().filter(|update| !self.is_in_order(update))
    }

    fn is_in_order(&self, update: &[Page]) -> bool {
        let mut later = 0;
        update.iter().rev().all(|&page| {
            later |= 1 << page;
            !self.waits(page, later)
        })
    }

    /// The update in an order that the rules allow, if all such orders have the same middle page.
    fn sorted(&self, update: &[Page]) -> Result<Vec<Page>> {
        let mut pages = update.to_vec();
        let mut left = set_of(update);
        for done in 0..pages.len() {
            let Some(ready) = (done..pages.len()).find(|&it| !self.waits(pages[it], left)) else {
                bail!("the rules for the update {} go round in a circle", join(update, ","));
            };
            pages.swap(done, ready);
            left ^= 1 << pages[done];
        }
        let is_fixed = self.is_middle_fixed(&pages);
        ensure!(is_fixed, "the update {} could have more than one middle page", join(update, ","));
        Ok(pages)
    }

    /// Whether no page of a sorted update could pass the middle one. That is so if each has a rule
    /// with the middle page, or with a page between itself and the middle.
    fn is_middle_fixed(&self, pages: &[Page]) -> bool {
        let half = pages.len() / 2;
        let has_rule = |early: usize, late: usize| self.waits(pages[late], 1 << pages[early]);
        (0..half).all(|early| (early + 1..=half).any(|late| has_rule(early, late)))
            && (half + 1..pages.len()).all(|late| (half..late).any(|early| has_rule(early, late)))
    }

    /// Whether a page must come after any of these.
    fn waits(&self, page: Page, others: PageSet) -> bool {
        self.waits_for[usize::from(page)] & others != 0
    }
}

fn middle(update: &[Page]) -> u64 {
    update[update.len() / 2].into()
}

fn set_of(pages: &[Page]) -> PageSet {
    pages.iter().fold(0, |set, page| set | 1 << page)
}

fn rule(input: &[u8]) -> Parsed<'_, (Page, Page)> {
    checked((page, page.after("|")), "a rule names two different pages", |(a, b)| a != b)(input)
}

fn update(input: &[u8]) -> Parsed<'_, Vec<Page>> {
    let pages = list(",", page).before(end_of_line);
    checked(pages, "an update has an odd number of pages, all different", |pages| {
        pages.len() % 2 == 1 && pages.len() == set_of(pages).count_ones() as usize
    })(input)
}

#[inline(always)]
fn page(input: &[u8]) -> Parsed<'_, Page> {
    integer_in(0..=127, "a page is 0 to 127")(input)
}
