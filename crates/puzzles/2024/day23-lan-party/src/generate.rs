//! Inputs like the official ones, and what those promise.
//!
//! An official network is 40 groups of 13. One group is a party, and each of the others lacks one
//! link. Links between the groups, which make no triangles, bring every computer up to 13.

use common::prelude::*;
use common::text::unlines;

use crate::{CHIEFS, Computer, NAMES, Network, Set, members, name};

impl Generate for Network {
    fn input(rng: &mut Rng, scale: Scale) -> String {
        network(rng, scale.count(520, 16).min(NAMES))
    }

    fn promises(&self) -> Result<()> {
        let size = self.largest_party()?.len();
        ensure!(
            self.computers().all(|computer| members(self.links[computer]).count() == size),
            "every computer has as many links as the largest party has members"
        );
        // Any other party as large would lack a member of this one.
        for member in self.largest_party()? {
            let mut links = self.links.clone();
            links[member] = Set::default();
            for set in &mut links {
                set[member / 64] &= !(1 << (member % 64));
            }
            let rest = Self { links };
            ensure!(rest.largest_party()?.len() < size, "one party is larger than all the others");
        }
        Ok(())
    }

    /// Leaving out any link would break a promise, so these are new networks, and smaller.
    fn simpler(&self, _input: &str) -> impl Iterator<Item = String> {
        let sizes = [16, 24, 40, 78, 156].into_iter();
        sizes.flat_map(|computers| (0..4).map(move |seed| network(&mut Rng::new(seed), computers)))
    }
}

fn network(rng: &mut Rng, computers: usize) -> String {
    let size = if computers < 78 { 4 } else { 13 };
    // An odd number of groups would leave half a link over.
    let groups = computers / size / 2 * 2;

    let mut names: Vec<Computer> = (0..NAMES).collect();
    rng.shuffle(&mut names);
    // Two names that start with `t` share triangles, and one in another group only ends with it.
    let ends_with_t = |it: &Computer| !CHIEFS.contains(it) && name(*it).ends_with('t');
    for place in [0, 1, size] {
        let is_wanted =
            |it: &Computer| if place < size { CHIEFS.contains(it) } else { ends_with_t(it) };
        let found = names[place..].iter().position(is_wanted);
        names.swap(place, place + found.unwrap_or(0));
    }

    let party = rng.below(groups);
    let mut links = Vec::new();
    let mut loose_ends: Vec<_> = (0..groups * size).collect();
    for group in 0..groups {
        let members = group * size..(group + 1) * size;
        links.extend(members.clone().flat_map(|a| (a + 1..members.end).map(move |b| [a, b])));
        if group != party {
            loose_ends.extend(links.pop().into_iter().flatten());
        }
    }
    let bridges = loop {
        rng.shuffle(&mut loose_ends);
        if let Some(bridges) = pair_up(loose_ends.clone(), size) {
            break bridges;
        }
    };
    links.extend(bridges);
    rng.shuffle(&mut links);
    unlines(links.into_iter().map(|mut link| {
        rng.shuffle(&mut link);
        format!("{}-{}", name(names[link[0]]), name(names[link[1]]))
    }))
}

/// Joins the loose ends in pairs that make no triangle, unless the last few do not go together.
fn pair_up(mut ends: Vec<usize>, size: usize) -> Option<Vec<[usize; 2]>> {
    let (mut bridges, mut linked) = (Vec::new(), vec![Vec::new(); NAMES]);
    while let Some(a) = ends.pop() {
        let reaches = |from: usize, to: usize| {
            linked[from]
                .iter()
                .any(|&it: &usize| it / size == to / size || linked[to].contains(&it))
        };
        let fits = |&b: &usize| a / size != b / size && !reaches(a, b) && !reaches(b, a);
        let b = ends.swap_remove(ends.iter().position(fits)?);
        linked[a].push(b);
        linked[b].push(a);
        bridges.push([a, b]);
    }
    Some(bridges)
}
