//! The classic mistakes.

use std::cmp::Ordering::{self, Equal, Greater, Less};

use common::prelude::*;

use crate::plain::{Packet, items, read};
use crate::{DIVIDERS, Signal, compare, count_before};

const DIGITS: &str = "each digit is read as a number of its own, so that 10 is a 1 and a 0";
const FIRST_DIGIT: &str = "only the first digit of a number is read, so that 10 is 1";
const FLAT: &str = "the inner brackets are dropped, and only the numbers are compared";

pub(crate) fn all() -> Vec<Mistake<Signal>> {
    vec![
        Mistake::in_one(DIGITS, |signal| rewritten(signal, digit_by_digit).part_one()),
        Mistake::in_one(FIRST_DIGIT, |signal| rewritten(signal, first_digits).part_one()),
        Mistake::in_one(FLAT, |signal| rewritten(signal, flattened).part_one()),
        Mistake::in_one(
            "the comparison goes on after an inner list is found to be in order",
            |signal| judged(signal, |a, b| lists(a, b, |order| order.max(Equal))),
        ),
        Mistake::in_one("two equal inner lists settle that the pair is in order", |signal| {
            judged(signal, |a, b| lists(a, b, |order| order.then(Less)))
        }),
        Mistake::in_one("two equal inner lists settle that the pair is out of order", |signal| {
            judged(signal, |a, b| lists(a, b, |order| order.then(Greater)))
        }),
        Mistake::in_one(
            "10 is read as 1, and two equal inner lists settle that the pair is in order",
            |signal| {
                judged(&rewritten(signal, first_digits), |a, b| {
                    lists(a, b, |order| order.then(Less))
                })
            },
        ),
        Mistake::in_one(
            "the comparison goes on after a list on the left runs out first",
            |signal| judged(signal, shorter_ties),
        ),
        Mistake::in_one("the comparison goes on after a lower number on the left", |signal| {
            judged(signal, |a, b| if is_never_higher(a, b) { Less } else { Greater })
        }),
        Mistake::in_one("the pairs are numbered from 0", |signal| {
            Ok(in_order(signal).sum::<u64>().into())
        }),
        Mistake::in_one("the pairs are counted, instead of their indices being added", |signal| {
            Ok(in_order(signal).count().into())
        }),
        Mistake::in_two(DIGITS, |signal| rewritten(signal, digit_by_digit).part_two()),
        Mistake::in_two(FIRST_DIGIT, |signal| rewritten(signal, first_digits).part_two()),
        Mistake::in_two(FLAT, |signal| rewritten(signal, flattened).part_two()),
        Mistake::in_two("the sorted packets are numbered from 0", |signal| {
            Ok(places(signal).map(|place| place - 1).iter().product::<u64>().into())
        }),
        Mistake::in_two("[[2]] is not counted among the packets before [[6]]", |signal| {
            let [first, second] = places(signal);
            Ok((first * (second - 1)).into())
        }),
    ]
}

/// The indices, from 0, of the pairs that are in order.
fn in_order(signal: &Signal) -> impl Iterator<Item = u64> {
    (0..).zip(&signal.pairs).filter(|(_, [a, b])| compare(a, b).is_lt()).map(|(index, _)| index)
}

fn places(signal: &Signal) -> [u64; 2] {
    let [first, second] = DIVIDERS.map(|divider| count_before(&signal.pairs, divider));
    [first + 1, second + 2]
}

fn rewritten(signal: &Signal, change: fn(&[u8]) -> Vec<u8>) -> Signal {
    Signal { pairs: signal.pairs.iter().map(|[a, b]| [change(a), change(b)]).collect() }
}

fn digit_by_digit(packet: &[u8]) -> Vec<u8> {
    let pieces = packet.chunk_by(|a, b| !(a.is_ascii_digit() && b.is_ascii_digit()));
    pieces.collect::<Vec<_>>().join(&b',')
}

fn first_digits(packet: &[u8]) -> Vec<u8> {
    packet.chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit()).map(|it| it[0]).collect()
}

fn flattened(packet: &[u8]) -> Vec<u8> {
    let numbers = packet.split(|byte| !byte.is_ascii_digit()).filter(|it| !it.is_empty());
    [b"[", &numbers.collect::<Vec<_>>().join(&b',')[..], b"]"].concat()
}

/// Part one, with another way to compare. A pair counts unless it is found to be out of order.
fn judged(signal: &Signal, order: fn(&Packet, &Packet) -> Ordering) -> Result<Answer> {
    let mut budget = Budget::new(4_000_000, || anyhow!("the packets are too long"));
    let mut sum = 0;
    for (index, [left, right]) in (1_u64..).zip(&signal.pairs) {
        budget.spend(left.len() + right.len())?;
        let tree = |text| read(&mut str::from_utf8(text)?, 0);
        if order(&tree(left)?, &tree(right)?).is_le() {
            sum += index;
        }
    }
    Ok(sum.into())
}

/// Compares two lists, when the result for each pair of inner lists is `misread`.
fn lists(left: &Packet, right: &Packet, misread: fn(Ordering) -> Ordering) -> Ordering {
    let (left, right) = (items(left), items(right));
    let mut orders = left.iter().zip(right).map(|pair| match pair {
        (Packet::Number(a), Packet::Number(b)) => a.cmp(b),
        (a, b) => misread(lists(a, b, misread)),
    });
    orders.find(|order| order.is_ne()).unwrap_or(left.len().cmp(&right.len()))
}

fn is_never_higher(left: &Packet, right: &Packet) -> bool {
    if let (Packet::Number(a), Packet::Number(b)) = (left, right) {
        return a <= b;
    }
    let (left, right) = (items(left), items(right));
    left.len() <= right.len() && left.iter().zip(right).all(|(a, b)| is_never_higher(a, b))
}

/// Compares two packets, when a left list that runs out first counts as a tie.
fn shorter_ties(left: &Packet, right: &Packet) -> Ordering {
    if let (Packet::Number(a), Packet::Number(b)) = (left, right) {
        return a.cmp(b);
    }
    let (left, right) = (items(left), items(right));
    let mut orders = left.iter().zip(right).map(|(a, b)| shorter_ties(a, b));
    orders.find(|order| order.is_ne()).unwrap_or(left.len().cmp(&right.len()).max(Equal))
}
