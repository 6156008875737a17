//! The machine on a tape of blocks, where a run of equal blocks is stored once, with its length.
//!
//! The cursor is always about to enter a block. The runs on each side of it form a stack, with the
//! nearest on top.

use common::prelude::*;

use crate::{Blueprint, State};

/// The slots in a block. A pattern that repeats every 2, 3, 4, 5 or 6 slots makes equal blocks.
const SLOTS: u32 = 60;

/// No more passages than this are remembered, which bounds the memory.
const MAX_PASSAGES: usize = 1 << 16;

/// A bit for each slot, with the leftmost in the lowest bit.
type Block = u64;

#[derive(Clone, Copy)]
struct Run {
    block: Block,
    length: usize,
}

/// The machine's state as it crosses the border between two blocks, and which way it goes.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Head {
    state: State,
    moves_right: bool,
}

/// What comes of a visit to a block.
#[derive(Clone, Copy)]
struct Passage {
    block: Block,
    head: Head,
    steps: usize,
}

/// The number of 1s on the tape after the last step.
pub(crate) fn checksum(blueprint: &Blueprint) -> usize {
    let mut passages = FastMap::default();
    // The endless 0s on each side are a run that is too long to cross.
    let blank = Run { block: 0, length: blueprint.steps + 1 };
    let mut sides = [vec![blank], vec![blank]];
    let mut head = Head { state: blueprint.start, moves_right: true };
    let mut steps = blueprint.steps;
    while steps > 0 {
        let ahead = &mut sides[usize::from(head.moves_right)];
        let Run { block, length } = ahead[ahead.len() - 1];
        if passages.len() == MAX_PASSAGES {
            passages.clear();
        }
        let work_out = || cross(blueprint, block, head, steps);
        let mut passage = *passages.entry((block, head)).or_insert_with(work_out);
        if passage.steps > steps {
            passage = work_out();
        }
        // A head that comes out as it went in does the same to every block of the run.
        let crossed = if passage.head == head { length.min(steps / passage.steps) } else { 1 };
        take(ahead, crossed);
        head = passage.head;
        put(&mut sides[usize::from(!head.moves_right)], passage.block, crossed);
        steps -= crossed * passage.steps;
    }
    sides.iter().flatten().map(|run| run.block.count_ones() as usize * run.length).sum()
}

/// Runs the machine until it leaves a block, or for `limit` steps.
fn cross(blueprint: &Blueprint, mut block: Block, mut head: Head, limit: usize) -> Passage {
    let mut slot = if head.moves_right { 0 } else { SLOTS - 1 };
    let mut steps = 0;
    while slot < SLOTS && steps < limit {
        let rule = blueprint.rules[head.state][usize::from((block >> slot) & 1 == 1)];
        block = (block & !(1 << slot)) | (Block::from(rule.write) << slot);
        head = Head { state: rule.next, moves_right: rule.moves_right };
        slot = if rule.moves_right { slot + 1 } else { slot.wrapping_sub(1) };
        steps += 1;
    }
    Passage { block, head, steps }
}

/// Takes some blocks from the nearest run.
fn take(side: &mut Vec<Run>, count: usize) {
    let top = side.len() - 1;
    side[top].length -= count;
    if side[top].length == 0 {
        side.pop();
    }
}

/// Adds some blocks, to the nearest run if they are like it.
fn put(side: &mut Vec<Run>, block: Block, count: usize) {
    match side.last_mut() {
        Some(run) if run.block == block => run.length += count,
        _ => side.push(Run { block, length: count }),
    }
}
