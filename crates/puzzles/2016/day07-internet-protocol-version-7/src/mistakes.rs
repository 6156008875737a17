//! The classic mistakes.

use common::prelude::*;

use crate::{Address, Network, abas, has_abba};

const JOINED: &str = "sequences are joined with nothing between them, which makes new patterns";
const FIRST_PAIR: &str = "only the first pair of brackets is looked at for what is inside";

pub(crate) fn all() -> Vec<Mistake<Network>> {
    vec![
        Mistake::in_one("four equal letters count as an ABBA", |network| {
            Ok(network.count(tls_with_equal_letters).into())
        }),
        Mistake::in_one("an ABBA inside the brackets does not rule an address out", |network| {
            Ok(network.count(|it| it.outside().any(has_abba)).into())
        }),
        Mistake::in_one("an ABBA counts wherever it is", |network| {
            Ok(network.count(|it| it.sequences().any(has_abba)).into())
        }),
        Mistake::in_one("the last four letters of each sequence are not tested", |network| {
            Ok(network.count(|it| without_last_letters(it).supports_tls()).into())
        }),
        Mistake::in_one(FIRST_PAIR, |network| {
            Ok(network.count(|it| with_first_pair(it).supports_tls()).into())
        }),
        Mistake::in_two(FIRST_PAIR, |network| {
            Ok(network.count(|it| with_first_pair(it).supports_ssl()).into())
        }),
        Mistake::in_one(JOINED, |network| Ok(network.count(|it| joined(it).supports_tls()).into())),
        Mistake::in_two(JOINED, |network| Ok(network.count(|it| joined(it).supports_ssl()).into())),
        Mistake::in_two("the last three letters of each sequence are not tested", |network| {
            Ok(network.count(|it| without_last_letters(it).supports_ssl()).into())
        }),
        Mistake::in_two("three equal letters count as an ABA", |network| {
            Ok(network.count(|it| ssl_by(it, with_equal_letters)).into())
        }),
        Mistake::in_two("an ABA that overlaps the one before it is missed", |network| {
            Ok(network.count(|it| ssl_by(it, without_overlaps)).into())
        }),
        Mistake::in_two("only the first ABA of each sequence is tried", |network| {
            Ok(network.count(|it| ssl_by(it, |sequence| abas(sequence).take(1).collect())).into())
        }),
        Mistake::in_two("an address is counted once for each ABA that has its BAB", |network| {
            Ok(network.addresses.iter().map(|it| matches(it, every_aba)).sum::<usize>().into())
        }),
    ]
}

/// Finds what are taken to be the ABAs of a sequence.
type Finder = fn(&[u8]) -> Vec<[u8; 3]>;

fn tls_with_equal_letters(address: &Address) -> bool {
    let has_mirror =
        |sequence: &[u8]| sequence.array_windows().any(|[a, b, c, d]| a == d && b == c);
    address.outside().any(has_mirror) && !address.inside().any(has_mirror)
}

/// The address as a loop sees it that stops one window short.
fn without_last_letters(address: &Address) -> Address {
    let cut = address.sequences().map(|sequence| &sequence[..sequence.len().saturating_sub(1)]);
    rebuilt(&cut.collect::<Vec<_>>())
}

fn with_first_pair(address: &Address) -> Address {
    let mut sequences: Vec<_> = address.sequences().collect();
    for later in sequences.iter_mut().skip(3).step_by(2) {
        *later = &[];
    }
    rebuilt(&sequences)
}

fn joined(address: &Address) -> Address {
    let outside = address.outside().collect::<Vec<_>>().concat();
    let inside = address.inside().collect::<Vec<_>>().concat();
    rebuilt(&[&outside, &inside])
}

/// An address is split at either kind of bracket, so one kind will do.
fn rebuilt(sequences: &[&[u8]]) -> Address {
    Address(sequences.join(&b'['))
}

fn ssl_by(address: &Address, find: Finder) -> bool {
    matches(address, find) > 0
}

/// How many of the ABAs that are found outside have their BAB somewhere inside.
fn matches(address: &Address, find: Finder) -> usize {
    let inside: FastSet<_> = address.inside().flat_map(with_equal_letters).collect();
    address.outside().flat_map(find).filter(|&[a, b, _]| inside.contains(&[b, a, b])).count()
}

fn every_aba(sequence: &[u8]) -> Vec<[u8; 3]> {
    abas(sequence).collect()
}

fn with_equal_letters(sequence: &[u8]) -> Vec<[u8; 3]> {
    sequence.array_windows().copied().filter(|[a, _, c]| a == c).collect()
}

/// As a regular expression finds them, going on from the end of each match.
fn without_overlaps(mut sequence: &[u8]) -> Vec<[u8; 3]> {
    let mut found = Vec::new();
    while let &[a, b, c, ..] = sequence {
        let is_aba = a == c && a != b;
        if is_aba {
            found.push([a, b, c]);
        }
        sequence = &sequence[if is_aba { 3 } else { 1 }..];
    }
    found
}
