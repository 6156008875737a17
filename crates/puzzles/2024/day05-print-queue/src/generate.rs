//! Inputs like the official ones, and what those promise.

use common::prelude::*;
use common::shrink::sublists;
use common::text::{join, unlines};

use crate::{Page, PrintQueue};

impl Generate for PrintQueue {
    /// The pages stand in a circle, and each comes before the half of the others that follow it.
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let half = scale.side(24, 3).min(24);
        let mut circle: Vec<Page> = (11..=99).collect();
        rng.shuffle(&mut circle);
        circle.truncate(2 * half + 1);
        let page = |place: usize| circle[place % circle.len()];
        let rules = (0..circle.len())
            .flat_map(|from| (1..=half).map(move |gap| (page(from), page(from + gap))));
        let mut rules: Vec<_> = rules.collect();
        rng.shuffle(&mut rules);

        let update = |number| {
            let start = rng.below(circle.len());
            let mut places: Vec<_> = (start..=start + half).collect();
            rng.shuffle(&mut places);
            places.truncate(2 * rng.range((half / 2).min(2)..=(half / 2).min(11)) + 1);
            let is_wanted_in_order = if number < 2 { number == 0 } else { rng.percent(50) };
            if is_wanted_in_order {
                places.sort_unstable();
            } else if places.is_sorted() {
                places.reverse();
            }
            places.into_iter().map(page).collect::<Vec<_>>()
        };
        write(&rules, &(0..scale.count(200, 3)).map(update).collect::<Vec<_>>())
    }

    fn promises(&self) -> Result<()> {
        let mut pages = self.rules.iter().flat_map(|&(first, second)| [first, second]);
        ensure!(pages.all(|page| matches!(page, 10..=99)), "pages have two digits");
        let (firsts, seconds): (FastSet<_>, FastSet<_>) = self.rules.iter().copied().unzip();
        ensure!(
            self.updates
                .iter()
                .flatten()
                .all(|page| firsts.contains(page) && seconds.contains(page)),
            "every page of an update comes first in some rule, and second in another"
        );
        for update in &self.updates {
            ensure!(matches!(update.len(), 3..=23), "an update has 3 to 23 pages");
            let is_total = |pages: Vec<Page>| {
                (0..pages.len()).all(|late| {
                    pages[..late].iter().all(|early| self.waits(pages[late], 1 << early))
                })
            };
            ensure!(
                self.sorted(update).is_ok_and(is_total),
                "any two pages of an update share a rule, and those rules have no cycle"
            );
        }
        Ok(())
    }

    /// Fewer updates, two pages fewer in the first update, or fewer rules.
    fn simpler(&self, input: &str) -> impl Iterator<Item = String> {
        let fewer_updates = sublists(self.updates.iter().map(Vec::as_slice))
            .map(|updates| write(&needed_rules(&self.rules, &updates.concat()), &updates));
        let pairs = (1..self.updates[0].len()).map(|second| {
            let mut updates = self.updates.clone();
            updates[0].drain(second - 1..=second);
            write(&needed_rules(&self.rules, &updates.concat()), &updates)
        });
        fewer_updates.chain(pairs).chain(common::shrink::text(input))
    }
}

/// The rules between these pages, and enough others to put each page on both sides of a rule.
fn needed_rules(rules: &[(Page, Page)], pages: &[Page]) -> Vec<(Page, Page)> {
    let mut needed = rules.to_vec();
    needed.retain(|(first, second)| pages.contains(first) && pages.contains(second));
    for &page in pages {
        if !needed.iter().any(|rule| rule.0 == page) {
            needed.extend(rules.iter().find(|rule| rule.0 == page));
        }
        if !needed.iter().any(|rule| rule.1 == page) {
            needed.extend(rules.iter().find(|rule| rule.1 == page));
        }
    }
    needed
}

fn write(rules: &[(Page, Page)], updates: &[impl AsRef<[Page]>]) -> String {
    let rules = unlines(rules.iter().map(|(first, second)| format!("{first}|{second}")));
    format!("{rules}\n{}", unlines(updates.iter().map(|update| join(update.as_ref(), ","))))
}
