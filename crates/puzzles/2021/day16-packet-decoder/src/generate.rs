//! Inputs like the official ones, and what those promise.

use common::prelude::*;
use common::shrink::{sublists, towards};

use crate::{Kind, LENGTH, Packet, Transmission};

/// Values stay below this, so that languages with only floating-point numbers are exact.
const CEILING: u64 = 1 << 53;
/// The most operators round a packet.
const USUAL_DEPTH: usize = 100;

/// A packet whose values all stay below the ceiling.
#[derive(Clone)]
struct Tree {
    version: u8,
    kind: Kind,
    /// A literal's number.
    number: u64,
    /// Whether an operator gives its length in packets, and not in bits.
    counts_packets: bool,
    children: Vec<Tree>,
}

impl Generate for Transmission {
    /// Like an official input: the sum of some fifty terms, of a few kinds.
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let count = scale.count(53, 2);
        let largest = (CEILING / count as u64).min(1 << 42);
        let terms = std::iter::repeat_with(|| term(rng, count));
        let mut terms: Vec<_> = terms
            .filter(|term| term.value().is_some_and(|value| value < largest))
            .take(count)
            .collect();
        if count > 1000 {
            terms =
                terms.chunks(1000).map(|terms| operator(rng, Kind::Sum, terms.to_vec())).collect();
        }
        let mut root = operator(rng, Kind::Sum, terms);
        // Version 0 makes the line start with zeros, which are lost if it is read as one big
        // number.
        if rng.percent(30) {
            root.version = 0;
        }
        root.write()
    }

    fn promises(&self) -> Result<()> {
        tree(self).map(drop)
    }

    fn simpler(&self, _input: &str) -> impl Iterator<Item = String> {
        tree(self).into_iter().flat_map(simplified)
    }
}

fn term(rng: &mut Rng, terms: usize) -> Tree {
    let folds = [Kind::Sum, Kind::Product, Kind::Minimum, Kind::Maximum];
    match rng.below(50) {
        0..6 => any_literal(rng),
        6..26 => {
            let (kind, count) = (*rng.pick(&folds), rng.range(1..=5));
            let children = (0..count)
                .map(|_| if kind == Kind::Product { literal(rng, 2) } else { any_literal(rng) })
                .collect();
            operator(rng, kind, children)
        }
        26..48 => {
            let mut factors = vec![comparison(rng), any_literal(rng)];
            rng.shuffle(&mut factors);
            operator(rng, Kind::Product, factors)
        }
        _ => (0..terms.min(20)).fold(any_literal(rng), |inner, _| {
            let kind = *rng.pick(&folds);
            operator(rng, kind, vec![inner])
        }),
    }
}

fn comparison(rng: &mut Rng) -> Tree {
    let sum = |rng: &mut Rng| {
        let children = (0..3).map(|_| literal(rng, 1)).collect();
        operator(rng, Kind::Sum, children)
    };
    let sides = match rng.below(3) {
        0 => vec![sum(rng), sum(rng)],
        1 => vec![any_literal(rng), any_literal(rng)],
        // Equal sides catch `>=` in place of `>`.
        _ => vec![any_literal(rng); 2],
    };
    let kind = *rng.pick(&[Kind::Greater, Kind::Less, Kind::Equal]);
    operator(rng, kind, sides)
}

/// Nine or ten groups are past 32 bits.
fn any_literal(rng: &mut Rng) -> Tree {
    let groups = *rng.pick(&[1, 1, 2, 2, 3, 3, 4, 5, 6, 7, 8, 9, 10]);
    literal(rng, groups)
}

fn literal(rng: &mut Rng, groups: u32) -> Tree {
    let number = rng.range(1..=(1 << (4 * groups)) - 1);
    Tree { number, ..operator(rng, Kind::Literal, Vec::new()) }
}

fn operator(rng: &mut Rng, kind: Kind, children: Vec<Tree>) -> Tree {
    Tree { version: rng.range(0..=7), kind, number: 0, counts_packets: rng.percent(50), children }
}

/// The transmission as a tree, if it keeps the promises.
fn tree(transmission: &Transmission) -> Result<Tree> {
    let tree = grow(&transmission.0, 0)?;
    ensure!(tree.kind != Kind::Literal, "the outermost packet is an operator");
    tree.value().context("every value fits 53 bits")?;
    Ok(tree)
}

fn grow(packet: &Packet, depth: usize) -> Result<Tree> {
    ensure!(depth <= USUAL_DEPTH, "packets nest at most {USUAL_DEPTH} deep");
    let &Packet { version, kind, counts_packets, ref children, .. } = packet;
    ensure!(children.len() == 2 || !kind.is_comparison(), "every comparison holds two packets");
    let number = small(packet.number).context("every value fits 53 bits")?;
    let children = children.iter().map(|child| grow(child, depth + 1));
    Ok(Tree { version, kind, number, counts_packets, children: children.collect::<Result<_>>()? })
}

fn small(value: u128) -> Option<u64> {
    u64::try_from(value).ok().filter(|&value| value < CEILING)
}

/// The tree with one packet made simpler, from the outside in.
fn simplified(root: Tree) -> impl Iterator<Item = String> {
    let mut paths = std::collections::VecDeque::from([Vec::new()]);
    let by_packet = std::iter::from_fn(move || {
        let (path, mut root) = (paths.pop_front()?, root.clone());
        let packet = root.at(&path).clone();
        paths.extend((0..packet.children.len()).map(|child| [&path[..], &[child]].concat()));
        Some(packet.simpler().map(move |simpler| {
            *root.at(&path) = simpler;
            root.write()
        }))
    });
    by_packet.flatten()
}

impl Tree {
    /// The value, unless it or any on the way to it reaches the ceiling.
    fn value(&self) -> Option<u64> {
        let Some((first, others)) = self.children.split_first() else { return Some(self.number) };
        others.iter().try_fold(first.value()?, |so_far, child| {
            small(self.kind.combine(so_far.into(), child.value()?.into())?)
        })
    }

    fn at(&mut self, path: &[usize]) -> &mut Self {
        path.iter().fold(self, |tree, &child| &mut tree.children[child])
    }

    /// Fewer children, one child in its place, a literal in its place, children that are all 1, or
    /// version 0.
    fn simpler(self) -> impl Iterator<Item = Self> {
        let (version, kind, counts_packets) = (self.version, self.kind, self.counts_packets);
        let with =
            move |kind, number, children| Self { version, kind, number, counts_packets, children };
        let fewer = sublists(self.children.clone()).map(move |children| with(kind, 0, children));
        let value = self.value().unwrap_or(0);
        let numbers = [0, 1, value]
            .into_iter()
            .chain(towards(value as i64, 0).skip(1).take(2).map(|n| n as u64));
        let literals = numbers.map(move |number| with(Kind::Literal, number, Vec::new()));
        let ones = vec![with(Kind::Literal, 1, Vec::new()); self.children.len()];
        let of_ones = with(kind, 0, ones);
        let unversioned = Self { version: 0, ..self.clone() };
        fewer.chain(self.children).chain(literals).chain([of_ones, unversioned])
    }

    /// The line of hexadecimal, padded to whole bytes.
    fn write(&self) -> String {
        let mut bits = self.encode();
        bits.resize(bits.len().next_multiple_of(8), false);
        let digits =
            bits.chunks(4).map(|four| four.iter().fold(0, |n, &bit| 2 * n + usize::from(bit)));
        digits.map(|digit| char::from(b"0123456789ABCDEF"[digit])).chain(['\n']).collect()
    }

    fn encode(&self) -> Vec<bool> {
        let mut bits = Vec::new();
        let mut put = |number: u64, width: usize| {
            bits.extend((0..width).rev().map(|bit| number >> bit & 1 == 1));
        };
        put(self.version.into(), 3);
        put(self.kind as u64, 3);
        let inside = self.children.iter().map(Self::encode).collect::<Vec<_>>().concat();
        if self.kind == Kind::Literal {
            for group in (0..=self.number.max(1).ilog2() / 4).rev() {
                put((group > 0).into(), 1);
                put(self.number >> (4 * group), 4);
            }
        } else {
            let counts_packets = self.counts_packets || inside.len() >= 1 << LENGTH[0];
            let length = if counts_packets { self.children.len() } else { inside.len() };
            put(counts_packets.into(), 1);
            put(length as u64, LENGTH[usize::from(counts_packets)]);
        }
        bits.extend(inside);
        bits
    }
}
