//! Inputs like the official ones, and what those promise.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use common::prelude::*;
use common::text::{join, unlines};

use crate::{CUT, Machine};

/// The most components in a group: names of three letters would run out soon after.
const MAX_GROUP: usize = 8000;

/// A wire's two components, the lower number first.
type Wire = [usize; 2];

impl Generate for Machine {
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let sizes =
            [(); 2].map(|()| scale.count(rng.range(700..=790), rng.range(5..=7)).min(MAX_GROUP));
        machine(rng, sizes)
    }

    fn promises(&self) -> Result<()> {
        let is_official =
            |name: &str| name.len() == 3 && name.bytes().all(|it| it.is_ascii_lowercase());
        let mut names = (0..self.names.len()).map(|component| self.names.name(component));
        ensure!(names.all(is_official), "a name is three small letters");
        ensure!(
            self.neighbours.items().len() == 2 * self.wires.len(),
            "each wire joins two components, and is listed once"
        );
        ensure!(
            self.neighbours.iter().all(|it| it.len() > CUT),
            "a component has at least four wires"
        );
        self.group().map(drop)
    }

    /// Leaving anything out would open other cuts, so the candidates are new, smaller machines.
    fn simpler(&self, _input: &str) -> impl Iterator<Item = String> {
        let sizes = [5, 6, 8, 12, 25, 50, 100, 300].into_iter();
        let sizes = sizes.filter(|size| 2 * size + 1 < self.names.len());
        sizes
            .flat_map(|size| (0..3).map(move |seed| machine(&mut Rng::new(seed), [size, size + 1])))
    }
}

fn machine(rng: &mut Rng, [left, right]: [usize; 2]) -> String {
    let mut wires = group(rng, 0..left);
    wires.extend(group(rng, left..left + right));
    wires.extend((0..CUT).map(|component| [component, left + component]));

    let mut names: Vec<usize> = (0..26 * 26 * 26).collect();
    rng.shuffle(&mut names);
    let name = |component: usize| {
        let letter = |unit| char::from(b'a' + (names[component] / unit % 26) as u8);
        String::from_iter([1, 26, 26 * 26].map(letter))
    };
    // Some components get no line of their own, and appear only after a colon.
    let mut lists = BTreeMap::<usize, Vec<String>>::new();
    for mut wire in wires {
        if rng.percent(20) {
            wire.reverse();
        }
        lists.entry(wire[0]).or_default().push(name(wire[1]));
    }
    let line = |(from, others)| format!("{}: {}", name(from), join(others, " "));
    let mut lines: Vec<_> = lists.into_iter().map(line).collect();
    rng.shuffle(&mut lines);
    unlines(lines)
}

/// Two rings through all the components, and a few wires more. Any cut crosses each ring twice, so
/// three wires never split the group.
fn group(rng: &mut Rng, components: Range<usize>) -> BTreeSet<Wire> {
    let mut order: Vec<_> = components.collect();
    let mut ring = || -> BTreeSet<Wire> {
        rng.shuffle(&mut order);
        let pairs = order.iter().zip(order.iter().cycle().skip(1));
        pairs.map(|(&a, &b)| [a.min(b), a.max(b)]).collect()
    };
    let mut wires = ring();
    let second = loop {
        let second = ring();
        if second.is_disjoint(&wires) {
            break second;
        }
    };
    let extra: Vec<_> = ring().into_iter().collect();
    wires.extend(second);
    wires.extend(extra.into_iter().filter(|_| rng.percent(24)));
    wires
}
