//! The classic mistakes.

use common::prelude::*;

use crate::{Pad, Stream, runs};

const NEWLINE: &str = "the newline at the end of the file is hashed as part of the salt";
const EVERY_TRIPLE: &str = "every triple in a hash counts, and not only the first";
const ITSELF: &str = "a run of five confirms the triple in its own hash";
const TOO_EARLY: &str = "the search stops once enough keys are confirmed, and misses an earlier \
                         index that is confirmed later";
const LAST_CONFIRMED: &str = "keys are counted in the order in which they are confirmed, and not \
                              in order of index";
const FIVE: &str = "the answer is the index of the run of five, and not of the triple";

pub(crate) fn all() -> Vec<Mistake<Pad>> {
    vec![
        Mistake::in_one(NEWLINE, |pad| with_newline(pad).part_one()),
        Mistake::in_one(EVERY_TRIPLE, |pad| last_key(pad, Part::One, by_any_triple)),
        Mistake::in_one(ITSELF, |pad| last_key(pad, Part::One, by_itself_too)),
        Mistake::in_one(TOO_EARLY, |pad| stopped_too_early(pad, Part::One)),
        Mistake::in_one(LAST_CONFIRMED, |pad| last_confirmed(pad, Part::One)),
        Mistake::in_one(FIVE, |pad| Ok(pad.last_key(Part::One)?.five.index.into())),
        Mistake::off_by_one(Part::One),
        Mistake::in_two(EVERY_TRIPLE, |pad| last_key(pad, Part::Two, by_any_triple)),
        Mistake::in_two(ITSELF, |pad| last_key(pad, Part::Two, by_itself_too)),
        Mistake::in_two(TOO_EARLY, |pad| stopped_too_early(pad, Part::Two)),
        Mistake::in_two(LAST_CONFIRMED, |pad| last_confirmed(pad, Part::Two)),
        Mistake::off_by_one(Part::Two),
    ]
}

fn with_newline(pad: &Pad) -> Pad {
    Pad { salt: format!("{}\n", pad.salt), streams: Default::default(), ..*pad }
}

/// The answer, under a rule that makes more keys.
fn last_key(pad: &Pad, part: Part, is_key: fn(&Stream, usize) -> bool) -> Result<Answer> {
    let stream = pad.stream(part)?;
    let mut indices = (0..stream.hashes.len()).filter(|&index| is_key(stream, index));
    Ok(indices.nth(pad.wanted - 1).context("there are too few keys")?.into())
}

fn by_any_triple(stream: &Stream, index: usize) -> bool {
    runs(stream.hashes[index], 3).any(|digit| stream.confirm(index, digit).is_some())
}

fn by_itself_too(stream: &Stream, index: usize) -> bool {
    let hash = stream.hashes[index];
    runs(hash, 3).next().is_some_and(|digit| {
        runs(hash, 5).any(|own| own == digit) || stream.confirm(index, digit).is_some()
    })
}

/// Where each key is confirmed, and its own index, in order of confirmation.
fn confirmations(pad: &Pad, part: Part) -> Result<Vec<(usize, usize)>> {
    let stream = pad.stream(part)?;
    let keys = (0..stream.hashes.len()).filter_map(|index| stream.key(index));
    let mut all: Vec<_> = keys.map(|key| (key.five.index, key.index)).collect();
    all.sort_unstable();
    Ok(all)
}

fn last_confirmed(pad: &Pad, part: Part) -> Result<Answer> {
    Ok(confirmations(pad, part)?[pad.wanted - 1].1.into())
}

fn stopped_too_early(pad: &Pad, part: Part) -> Result<Answer> {
    let all = confirmations(pad, part)?;
    let (stop, _) = all[pad.wanted - 1];
    let seen = all.iter().filter(|&&(confirmed, _)| confirmed <= stop);
    let mut indices: Vec<_> = seen.map(|&(_, index)| index).collect();
    indices.sort_unstable();
    Ok(indices[pad.wanted - 1].into())
}
