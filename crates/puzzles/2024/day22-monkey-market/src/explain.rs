//! The working: each buyer's secrets, and who pays what for the best changes.

use std::cmp::Reverse;
use std::iter::successors;

use common::prelude::*;
use common::text::{counted, join};

use crate::market::{KEYS, UNITS};
use crate::{Market, STEPS, next, prune};

impl Explain for Market {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        out.line(format_args!("{}.", counted(self.buyers.len(), "buyer")));
        out.part(Part::One, |out| {
            let rows = self.buyers.iter().zip(self.secrets_after(STEPS));
            let rows = rows.map(|(&first, last)| [first, next(prune(first)).into(), last.into()]);
            out.table(["first secret", "after 1 step", "after 2000"], rows, 10);
            Ok(())
        });
        out.part(Part::Two, |out| self.best_sales(out));
    }
}

impl Market {
    fn best_sales(&self, out: &mut Explanation) -> Result<()> {
        let earnings = self.earnings()?;
        let best = (0..KEYS).min_by_key(|&key| Reverse(earnings[key])).unwrap_or(0);
        let sale = |&first: &u64| {
            let prices = prices(first);
            let mut runs = (4_usize..).zip(prices.array_windows());
            runs.find(|&(_, &run)| usize::from(key(run)) == best)
                .map(|(step, &run)| (first, step, run))
        };
        let mut sales = self.buyers.iter().filter_map(sale).peekable();
        if let Some((_, _, run)) = sales.peek() {
            let changes = run.array_windows().map(|&[a, b]| i32::from(b) - i32::from(a));
            out.line(format_args!(
                "The best changes are {}. These buyers have them:",
                join(changes, ",")
            ));
        }
        let rows = sales.map(|(first, step, run)| {
            [first.to_string(), step.to_string(), join(run, " → "), run[4].to_string()]
        });
        out.table(["first secret", "by step", "prices", "pays"], rows, 12);
        Ok(())
    }
}

/// One buyer's prices.
pub(crate) fn prices(first: u64) -> Vec<u16> {
    let secrets = successors(Some(first), |&secret| Some(next(prune(secret)).into()));
    secrets.take(STEPS + 1).map(|secret| (secret % 10) as u16).collect()
}

/// The key under which the solver enters the changes between five prices.
#[inline]
pub(crate) fn key([first, later @ ..]: [u16; 5]) -> u16 {
    let mut key = 0;
    for (price, unit) in later.into_iter().zip(UNITS) {
        key += price * unit + u16::from(price < first) * (10 * unit + 10_000) - first * unit;
    }
    key
}
