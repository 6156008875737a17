//! The classic mistakes.

use common::prelude::*;

use crate::{Page, PrintQueue, middle};

const PAST_MIDDLE: &str = "the page after the middle one is taken";
const ONE_PASS: &str =
    "the rules are gone through only once, swapping the pages of each broken one";

pub(crate) fn all() -> Vec<Mistake<PrintQueue>> {
    vec![
        Mistake::in_one(PAST_MIDDLE, |queue| {
            let in_order = queue.updates.iter().filter(|update| queue.is_in_order(update));
            let pages = in_order.filter_map(|update| update.get(update.len() / 2 + 1));
            Ok(pages.copied().map(u64::from).sum::<u64>().into())
        }),
        Mistake::in_one("each page keeps only the last of the rules that start with it", |queue| {
            let mut waits_for = vec![0; queue.waits_for.len()];
            for (first, second) in queue.rules.iter().copied().collect::<FastMap<_, _>>() {
                waits_for[usize::from(second)] |= 1 << first;
            }
            PrintQueue { waits_for, ..queue.clone() }.part_one()
        }),
        Mistake::in_one("every update counts, even one that breaks a rule", |queue| {
            Ok(queue.updates.iter().map(|update| middle(update)).sum::<u64>().into())
        }),
        Mistake::in_two(PAST_MIDDLE, |queue| {
            mending(queue, |queue, pages| {
                *pages = queue.sorted(pages).unwrap_or_else(|_| pages.clone());
                pages.rotate_left(1);
            })
        }),
        Mistake::in_two(
            "the middle pages are taken before the updates are put in order",
            |queue| mending(queue, |_, _| {}),
        ),
        Mistake::in_two("the pages are sorted by their numbers, and not by the rules", |queue| {
            mending(queue, |_, pages| pages.sort_unstable())
        }),
        Mistake::in_two(ONE_PASS, one_pass),
        Mistake::in_two(ONE_PASS, |queue| {
            let mut queue = queue.clone();
            queue.rules.sort_unstable();
            one_pass(&queue)
        }),
        Mistake::in_two("neighbours that break a rule are swapped in one pass only", |queue| {
            mending(queue, |queue, pages| {
                for late in 1..pages.len() {
                    if queue.waits(pages[late - 1], 1 << pages[late]) {
                        pages.swap(late - 1, late);
                    }
                }
            })
        }),
    ]
}

fn one_pass(queue: &PrintQueue) -> Result<Answer> {
    mending(queue, |queue, pages| {
        for &(first, second) in &queue.rules {
            let place = |page| pages.iter().position(|&it| it == page);
            if let (Some(first), Some(second)) = (place(first), place(second))
                && first > second
            {
                pages.swap(first, second);
            }
        }
    })
}

/// Part two, if this is how an update is put in order.
fn mending(queue: &PrintQueue, mend: fn(&PrintQueue, &mut Vec<Page>)) -> Result<Answer> {
    let mut budget = Budget::new(500_000_000, || anyhow!("there are too many rules and updates"));
    let mut total = 0;
    for mut pages in queue.out_of_order().cloned() {
        budget.spend(queue.rules.len() * pages.len())?;
        mend(queue, &mut pages);
        total += middle(&pages);
    }
    Ok(total.into())
}
