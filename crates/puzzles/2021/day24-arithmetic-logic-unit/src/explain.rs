//! The working: each block's constants, the constraints on the digits, and the digits chosen.

use common::prelude::*;

use crate::stack::{self, Block, PUSH, Pair};
use crate::{Extreme, Monad};

/// The most blocks that are listed.
const SHOWN: usize = 16;

impl Explain for Monad {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        if let Ok(blocks) = self.blocks() {
            out.line("Block n reads digit dn, counted from the left. Its constants are:");
            let rows = blocks.iter().enumerate().map(|(index, block)| {
                let Block { divisor, check, offset } = *block;
                [index as i64 + 1, divisor, check, offset]
            });
            out.table(["block", "div z", "add x", "add y"], rows, SHOWN);
            out.gap();
        }
        let paired = self.blocks().and_then(|blocks| Ok((blocks, stack::pairs(blocks)?)));
        match &paired {
            Ok((blocks, pairs)) => {
                out.line(format_args!(
                "`div z {PUSH}` pushes its digit plus `add y`; the block that pops it adds `add x`:"
            ));
                out.list(pairs.iter().map(|pair| constraint(blocks, pair)), SHOWN / 2);
            }
            Err(why) => {
                out.line(format_args!("Digits are tried on the ALU itself, because {why}."));
            }
        }

        for (part, extreme) in [(Part::One, Extreme::Largest), (Part::Two, Extreme::Smallest)] {
            out.part(part, |out| {
                if let Ok((_, pairs)) = &paired {
                    let digits = stack::digits(pairs, extreme)?;
                    let digit = |index: usize| format!("d{} = {}", index + 1, digits[index]);
                    let chosen = |pair: &Pair| format!("{}, {}", digit(pair.push), digit(pair.pop));
                    out.list(pairs.iter().map(chosen), SHOWN / 2);
                }
                Ok(())
            });
        }
    }
}

fn constraint(blocks: &[Block], &Pair { push, pop, gap }: &Pair) -> String {
    let term = |n: i128| format!("{} {}", if n < 0 { '-' } else { '+' }, n.abs());
    let (offset, check) = (term(blocks[push].offset.into()), term(blocks[pop].check.into()));
    format!("d{} = d{first} {offset} {check} = d{first} {}", pop + 1, term(gap), first = push + 1)
}
