//! The working: each block's constants, the constraints on the digits, and the digits chosen.

use common::prelude::*;

use crate::{Block, Monad, PUSH, Pair, highest, lowest};

/// The most blocks that are listed.
const SHOWN: usize = 16;

impl Explain for Monad {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        out.line("Block n reads digit dn, counted from the left. Its constants are:");
        let rows = (1..).zip(&self.blocks).map(|(n, it)| [n, it.divisor, it.check, it.offset]);
        out.table(["block", "div z", "add x", "add y"], rows, SHOWN);
        if let Ok(pairs) = self.pairs() {
            out.gap();
            out.line(format_args!(
                "`div z {PUSH}` pushes its digit plus `add y`; the block that pops it adds `add x`:"
            ));
            out.list(pairs.iter().map(|pair| constraint(&self.blocks, pair)), SHOWN / 2);
        }
        out.part(Part::One, |out| digits(self, highest, out));
        out.part(Part::Two, |out| digits(self, lowest, out));
    }
}

fn digits(monad: &Monad, choose: fn(i64) -> i64, out: &mut Explanation) -> Result<()> {
    let chosen = |Pair { push, pop, gap }| match gap {
        -8..=8 => format!("d{} = {}, d{} = {}", push + 1, choose(gap), pop + 1, choose(gap) + gap),
        _ => format!("no digits fit d{} and d{}", push + 1, pop + 1),
    };
    out.list(monad.pairs()?.into_iter().map(chosen), SHOWN / 2);
    Ok(())
}

fn constraint(blocks: &[Block], &Pair { push, pop, gap }: &Pair) -> String {
    let term = |n: i64| format!("{} {}", if n < 0 { '-' } else { '+' }, n.abs());
    let (offset, check) = (term(blocks[push].offset), term(blocks[pop].check));
    format!("d{} = d{first} {offset} {check} = d{first} {}", pop + 1, term(gap), first = push + 1)
}
