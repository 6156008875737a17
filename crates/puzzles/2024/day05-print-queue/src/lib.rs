//! # Print Queue
//!
//! A rule `47|53` says that page 47 comes before page 53 in any update that has both. Part one adds
//! up the middle pages of the updates that keep the rules. Part two puts the others in order, and
//! adds up their middle pages.
//!
//! The [`plain`] solution swaps any two pages that break a rule, until no two do.
//!
//! It is tempting to rank all the pages once, but the rules of a real input go round in a circle.
//! Only the pages of one update have an order, and a **topological sort** finds it: again and again,
//! take the page that waits for none of those that are left. With the rules held as **bit sets**,
//! one `&` tells whether a page still waits.
//!
//! ## House rules
//!
//! Pages are 0 to 127. An update has an odd number of them, all different. Two pages that share no
//! rule may stand either way round, but part two has no answer unless the rules settle the middle
//! page of each update that it has to mend.
//!
//! The example is from [the puzzle](https://adventofcode.com/2024/day/5), by Eric Wastl.

mod explain;
mod generate;
pub mod plain;

use common::Rows;
use common::parse::rejected;
use common::parse::{self, Parsed, blank_line, checked, each, end_of_line, integer, lines};
use common::prelude::*;
use common::text::join;

/// The rules for the order of pages, and the updates to print.
#[derive(Clone, Debug)]
pub struct PrintQueue {
    rules: Vec<(Page, Page)>,
    /// For each page, those that must come before it.
    waits_for: Vec<PageSet>,
    updates: Rows<Page>,
}

type Page = u8;

/// A bit for each page.
type PageSet = u128;

impl Puzzle for PrintQueue {
    const EVENT: Event = Event::Year(2024);
    const DAY: u8 = 5;
    const NAME: &str = "print-queue";
    const TITLE: &str = "Print Queue";
    const SUMMARY: &str = "Check and mend the order of pages";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("143").part_two("123")];
    const SPACES: Spaces = Spaces::Trimmed;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve);

    fn parse(input: &str) -> Result<Self> {
        Ok(parse::all(input, print_queue)?)
    }

    fn part_one(&self) -> Result<Answer> {
        let in_order = self.updates.iter().filter(|update| self.is_in_order(update));
        Ok(in_order.map(middle).sum::<u64>().into())
    }

    fn part_two(&self) -> Result<Answer> {
        let middles = self.out_of_order().map(|update| Ok(middle(&self.sorted(update)?)));
        Ok(middles.sum::<Result<u64>>()?.into())
    }
}

impl PrintQueue {
    fn out_of_order(&self) -> impl Iterator<Item = &[Page]> {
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
        let mut left = update.iter().fold(0, |set, page| set | 1 << page);
        for done in 0..pages.len() {
            let Some(ready) = (done..pages.len()).find(|&it| !self.waits(pages[it], left)) else {
                bail!("the rules for the update {} go round in a circle", join(update, ","));
            };
            pages.swap(done, ready);
            left ^= 1 << pages[done];
        }
        ensure!(
            self.is_middle_fixed(&pages),
            "the rules leave the update {} more than one middle page",
            join(update, ",")
        );
        Ok(pages)
    }

    /// Whether a chain of rules ties every page of a sorted update to the middle one.
    fn is_middle_fixed(&self, pages: &[Page]) -> bool {
        let half = pages.len() / 2;
        let mut earlier: PageSet = 1 << pages[half];
        let mut later = earlier;
        for &page in pages[..=half].iter().rev() {
            if earlier & (1 << page) == 0 {
                return false;
            }
            earlier |= self.waits_for[usize::from(page)];
        }
        pages[half + 1..].iter().all(|&page| {
            later |= 1 << page;
            self.waits(page, later)
        })
    }

    /// Whether a page must come after any of these.
    fn waits(&self, page: Page, others: PageSet) -> bool {
        self.waits_for[usize::from(page)] & others != 0
    }
}

fn middle(update: &[Page]) -> u64 {
    update[update.len() / 2].into()
}

/// Rules, a blank line, and updates.
fn print_queue(input: &[u8]) -> Parsed<'_, PrintQueue> {
    let rule = (page, page.after("|"));
    let rule = checked(rule, "a rule names two different pages", |(first, second)| first != second);
    let (input, rules) = lines(rule).before(blank_line)(input)?;
    let mut waits_for = vec![0; PageSet::BITS as usize];
    for &(first, second) in &rules {
        waits_for[usize::from(second)] |= 1 << first;
    }

    let mut updates = Rows::default();
    let (rest, _) = lines(|line| {
        let (mut set, mut count): (PageSet, u32) = (0, 0);
        let take = |page: Page| {
            updates.push(page);
            (set, count) = (set | 1 << page, count + 1);
        };
        let (rest, ()) = each(",", page, take)(line)?;
        end_of_line(rest)?;
        updates.end_row();
        if count % 2 == 0 || count != set.count_ones() {
            return rejected(line, "an update has an odd number of pages, all different");
        }
        Ok((rest, ()))
    })(input)?;
    Ok((rest, PrintQueue { rules, waits_for, updates }))
}

#[inline(always)]
fn page(input: &[u8]) -> Parsed<'_, Page> {
    checked(integer, "a page is 0 to 127", |&page| u32::from(page) < PageSet::BITS)(input)
}
