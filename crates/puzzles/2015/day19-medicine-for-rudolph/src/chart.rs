//! The chart parser: which stretches of the medicine can grow from a single element.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use common::prelude::*;

use crate::Machine;

/// The number of an element, or of a helper that stands for the beginning of a rule's right side.
type Symbol = usize;

/// A stretch that grows from some symbol in `steps` replacements, and stops just before `end`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Piece {
    pub(crate) steps: usize,
    pub(crate) end: usize,
}

/// `chart[start][symbol]` lists the pieces of that symbol which start there, each at its fewest steps.
pub(crate) type Chart = Vec<Vec<Vec<Piece>>>;

/// A rule with one or two symbols on its right. It is filed under the first of them.
#[derive(Clone, Copy)]
struct ShortRule {
    from: Symbol,
    second: Option<Symbol>,
    steps: usize,
}

/// How many pairs of pieces may be tried.
const MAX_WORK: usize = 1_000_000_000;

/// A new piece and a cell of the chart count as this many pairs, so that memory is limited too.
const PIECE_WORK: usize = 100;
const CELL_WORK: usize = 400;

pub(crate) fn fill(machine: &Machine) -> Result<Chart> {
    let mut budget = Budget::new(MAX_WORK, || anyhow!("the medicine has too many pieces"));
    let places = machine.medicine.len() + 1;
    let most_helpers: usize = machine.rules.iter().map(|rule| rule.to.len()).sum();
    let cells = places.saturating_mul(machine.names.len() + most_helpers);
    budget.spend(cells.saturating_mul(CELL_WORK))?;

    let rules = short_rules(machine);
    let mut chart: Chart = vec![vec![Vec::new(); rules.len()]; places];
    // For the start in hand: the fewest steps so far, by symbol and end.
    let mut fewest = vec![vec![usize::MAX; places]; rules.len()];

    for (start, &element) in machine.medicine.iter().enumerate().rev() {
        let itself = Piece { steps: 0, end: start + 1 };
        let mut queue = BinaryHeap::from([(Reverse(itself), Symbol::from(element))]);
        fewest[Symbol::from(element)][itself.end] = 0;
        while let Some((Reverse(first), symbol)) = queue.pop() {
            if first.steps > fewest[symbol][first.end] {
                continue;
            }
            chart[start][symbol].push(first);
            for rule in &rules[symbol] {
                let nothing = [Piece { steps: 0, end: first.end }];
                let seconds = rule.second.map_or(&nothing[..], |it| &chart[first.end][it]);
                budget.spend(2 + seconds.len())?;
                let fewest = &mut fewest[rule.from];
                for second in seconds {
                    let steps = rule.steps + first.steps + second.steps;
                    if steps < fewest[second.end] {
                        budget.spend(PIECE_WORK)?;
                        fewest[second.end] = steps;
                        queue.push((Reverse(Piece { steps, end: second.end }), rule.from));
                    }
                }
            }
        }
        for (pieces, fewest) in chart[start].iter().zip(&mut fewest) {
            for piece in pieces {
                fewest[piece.end] = usize::MAX;
            }
        }
    }
    Ok(chart)
}

/// Cuts up the long rules: `A => BCD` becomes `A => XD` and `X => BC`, where the helper `X` takes no step.
fn short_rules(machine: &Machine) -> Vec<Vec<ShortRule>> {
    let mut rules = vec![Vec::new(); machine.names.len()];
    for rule in &machine.rules {
        let mut first = Symbol::from(rule.to[0]);
        let mut others = rule.to[1..].iter().copied().map(Symbol::from);
        let last = others.next_back();
        for middle in others {
            let helper = rules.len();
            rules.push(Vec::new());
            rules[first].push(ShortRule { from: helper, second: Some(middle), steps: 0 });
            first = helper;
        }
        rules[first].push(ShortRule { from: rule.from.into(), second: last, steps: 1 });
    }
    rules
}
