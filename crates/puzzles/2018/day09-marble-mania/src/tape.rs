//! The circle as a tape that is never written down. A marble is traced back to where it was played.

use crate::SCORING_MULTIPLE;

/// How many marbles a round writes at the end of the tape.
const WRITTEN: usize = 37;
/// How much further along the tape each round begins.
const READ: usize = 16;
/// How many marbles a round plays or keeps.
const PLAYED: usize = SCORING_MULTIPLE as usize;
/// How many marbles a round hands on, to be the first that the next one passes.
const HANDED_ON: usize = 6;
/// How many of the marbles that a round passes are written again. The next one is removed.
const COPIED: usize = 18;

/// How a place on the tape came by its marble.
enum Origin {
    /// This marble had just been played.
    Played(usize),
    /// It was read from this earlier place.
    Copied(usize),
}

/// The numbers `first`, `first + step`, `first + 2 × step` and so on.
#[derive(Clone, Copy)]
struct Series {
    first: usize,
    step: usize,
}

/// The marble that is removed in each round. The caller's limit keeps all marbles within 32 bits.
pub(crate) fn removed(rounds: usize) -> Vec<u32> {
    let mut marbles = vec![0; rounds];
    trace(&mut marbles, Series { first: 0, step: 1 }, Series { first: COPIED, step: READ });
    marbles
}

/// For a series of rounds, finds the marbles at a series of places. Every 37th of those places lies in
/// the same part of the pattern, so they are traced together.
fn trace(marbles: &mut [u32], rounds: Series, places: Series) {
    let step = WRITTEN * rounds.step;
    for nth in 0..WRITTEN {
        let mut round = rounds.first + nth * rounds.step;
        let mut place = places.first + nth * places.step;
        if round >= marbles.len() {
            return;
        }
        // What the very first round wrote breaks the pattern, and one place alone is no series.
        if place <= WRITTEN || round + step >= marbles.len() {
            marbles[round] = marble_at(place) as u32;
            round += step;
            place += WRITTEN * places.step;
        }
        let Some(rest) = marbles.get_mut(round..) else { continue };
        match origin(place) {
            Origin::Played(first) => {
                for (nth, marble) in rest.iter_mut().step_by(step).enumerate() {
                    *marble = (first + nth * PLAYED * places.step) as u32;
                }
            }
            Origin::Copied(first) => {
                let earlier = Series { first, step: READ * places.step };
                trace(marbles, Series { first: round, step }, earlier);
            }
        }
    }
}

fn marble_at(mut place: usize) -> usize {
    loop {
        match origin(place) {
            Origin::Played(marble) => return marble,
            Origin::Copied(earlier) => place = earlier,
        }
    }
}

/// The tape starts with marble 0, and every other place was written by a round. Rounds count from 0.
fn origin(place: usize) -> Origin {
    let Some(written) = place.checked_sub(1) else { return Origin::Played(0) };
    let round = written / WRITTEN;
    let slot = written % WRITTEN;
    let pair = slot / 2;
    if slot % 2 == 1 || pair == COPIED {
        return Origin::Played(PLAYED * round + pair + 1);
    }
    if pair >= HANDED_ON || round == 0 {
        return Origin::Copied(READ * round + pair);
    }
    // The round before handed this marble on, from one of its last three pairs.
    let earlier_pair = COPIED + 1 + pair / 2;
    if pair % 2 == 1 {
        Origin::Played(PLAYED * (round - 1) + earlier_pair + 1)
    } else {
        Origin::Copied(READ * (round - 1) + earlier_pair)
    }
}
