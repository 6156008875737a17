//! Inputs like the official ones, and what those promise.

use std::fmt;

use common::prelude::*;
use common::text::unlines;

use crate::{Block, MAX_OFFSET, Monad, POP, PUSH, Pair, SHAPE, UNMET_CHECK};

/// The digits of an official model number.
const DIGITS: usize = 14;

impl Generate for Monad {
    /// There are always fourteen blocks. A small scale only keeps the stack low, so that each pair
    /// of digits lies close together.
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let height = scale.side(5, 2).min(5);
        let mut blocks: Vec<Block> = Vec::new();
        let mut stack = Vec::new();
        while blocks.len() < DIGITS {
            // As in official programs, the stack fills first and is not empty again until the end.
            let must_push = blocks.len() < height.min(3) || stack.len() == 1;
            let may_push = stack.len() < height && stack.len() < DIGITS - blocks.len();
            let offset = rng.range(0..=MAX_OFFSET);
            if may_push && (must_push || rng.percent(50)) {
                stack.push(offset);
                blocks.push(Block { divisor: PUSH, check: rng.range(UNMET_CHECK..=15), offset });
            } else if let Some(pushed) = stack.pop() {
                // A check of 0 catches programs that tell a pop by its minus sign.
                let (lowest, highest) = ((-8 - pushed).max(-16), (8 - pushed).min(0));
                let check = if rng.percent(15) { highest } else { rng.range(lowest..=highest) };
                blocks.push(Block { divisor: POP, check, offset });
            }
        }
        unlines(blocks)
    }

    fn promises(&self) -> Result<()> {
        let blocks = &self.blocks;
        ensure!(blocks.len() == DIGITS, "there are fourteen blocks");
        let pairs = self.pairs()?;
        ensure!(
            pairs.iter().all(|pair| blocks[pair.pop].check <= 0),
            "no block that pops has a positive check"
        );
        self.part_one().map(drop)
    }

    /// No block can go, so one pair at a time gets plain constants: with no gap, or else with its
    /// own.
    fn simpler(&self, _input: &str) -> impl Iterator<Item = String> {
        let blocks = &self.blocks;
        let pairs = self.pairs().unwrap_or_default();
        let rewrite = move |Pair { push, pop, .. }, gap: i64| {
            let mut blocks = blocks.clone();
            blocks[push] = Block { divisor: PUSH, check: UNMET_CHECK, offset: gap.max(0) };
            blocks[pop] = Block { divisor: POP, check: gap.min(0), offset: 0 };
            unlines(blocks)
        };
        let without_gap = pairs.clone().into_iter().map(move |pair| rewrite(pair, 0));
        without_gap.chain(pairs.into_iter().map(move |pair| rewrite(pair, pair.gap)))
    }
}

impl fmt::Display for Block {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut constants = [self.divisor, self.check, self.offset].into_iter();
        let lines = SHAPE.map(|line| match line.ends_with(' ').then(|| constants.next()) {
            Some(Some(constant)) => format!("{line}{constant}"),
            _ => line.to_owned(),
        });
        f.write_str(&lines.join("\n"))
    }
}
