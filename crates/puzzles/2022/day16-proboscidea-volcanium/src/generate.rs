//! Inputs like the official ones, and what those promise.

use common::prelude::*;
use common::search::breadth_first;
use common::shrink::{numbers, sublists};
use common::text::{join, unlines};

use crate::Volcano;

/// The valves with a flow in official inputs. Other people's programs may have room for no more.
const USEFUL: usize = 15;

const MAX_TUNNELS: usize = 5;

impl Generate for Volcano {
    /// `AA` and the valves with a flow are joined by corridors of one or two valves without. The
    /// flows tend to grow away from `AA`.
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let useful = scale.side(USEFUL, 2).min(USEFUL);
        let mut flows: Vec<u16> = (3..=25).collect();
        rng.shuffle(&mut flows);
        flows.truncate(useful);
        flows.sort_by_cached_key(|flow| flow + rng.range(0..=8));
        flows.insert(0, 0);

        let mut tunnels = vec![Vec::new(); useful + 1];
        let mut joined = FastSet::default();
        // The first corridors make a tree, and the others make loops.
        for attempt in 1..=2 * useful {
            let far = if attempt <= useful { attempt } else { rng.range(1..=useful) };
            let has_room = |valve: &usize| tunnels[*valve].len() < MAX_TUNNELS;
            let nearer: Vec<_> = (far.saturating_sub(7)..far).filter(has_room).collect();
            if nearer.is_empty() || !has_room(&far) {
                continue;
            }
            let near = if attempt <= useful / 3 { 0 } else { *rng.pick(&nearer) };
            if joined.insert((near, far)) {
                let corridor = tunnels.len()..tunnels.len() + rng.range(1..=2);
                tunnels.resize(corridor.end, Vec::new());
                let path: Vec<_> = [near].into_iter().chain(corridor).chain([far]).collect();
                for &[a, b] in path.array_windows() {
                    tunnels[a].push(b);
                    tunnels[b].push(a);
                }
            }
        }
        flows.resize(tunnels.len(), 0);

        let mut names: Vec<_> =
            ('A'..='Z').flat_map(|a| ('A'..='Z').map(move |b| format!("{a}{b}"))).collect();
        rng.shuffle(&mut names[1..]);
        let valve =
            |it: usize| line(&names[it], flows[it], tunnels[it].iter().map(|&to| &*names[to]));
        let mut lines: Vec<_> = (0..flows.len()).map(valve).collect();
        rng.shuffle(&mut lines);
        unlines(lines)
    }

    fn promises(&self) -> Result<()> {
        let mut valves = 0..self.flows.len();
        let is_name =
            |name: &str| name.len() == 2 && name.bytes().all(|it| it.is_ascii_uppercase());
        ensure!(
            valves.clone().all(|it| is_name(self.names.name(it))),
            "a name is two capital letters"
        );
        ensure!(self.flows[self.start] == 0, "AA has no flow");
        let flows: Vec<_> = self.flows.iter().filter(|&&flow| flow > 0).collect();
        ensure!((2..=USEFUL).contains(&flows.len()), "2 to {USEFUL} valves have a flow");
        ensure!(flows.iter().all(|&&flow| flow <= 25), "no flow is above 25");
        ensure!(
            self.tunnels.iter().all(|it| it.len() <= MAX_TUNNELS),
            "no valve has over five tunnels"
        );
        ensure!(
            valves
                .all(|from| self.tunnels[from].iter().all(|&to| self.tunnels[to].contains(&from))),
            "every tunnel goes both ways"
        );
        let reached = breadth_first([self.start], |&it| self.tunnels[it].iter().copied());
        ensure!(reached.count() == self.flows.len(), "every valve can be reached");
        Ok(())
    }

    /// The volcano without some valves, then with a corridor shortened, then with smaller flows.
    fn simpler(&self, input: &str) -> impl Iterator<Item = String> {
        let all = 0..self.flows.len();
        let fewer = sublists(all.clone()).map(|kept| self.write(&kept, &self.tunnels));
        let shorter = all.clone().filter_map(move |valve| {
            let [a, b] = self.tunnels[valve][..] else { return None };
            let mut tunnels = self.tunnels.clone();
            for (from, to) in [(a, b), (b, a)] {
                if !tunnels[from].contains(&to) {
                    tunnels[from].push(to);
                }
            }
            Some(self.write(&all.clone().filter(|&it| it != valve).collect::<Vec<_>>(), &tunnels))
        });
        fewer.chain(shorter).chain(numbers(input, 0))
    }
}

impl Volcano {
    /// The lines of some valves, given in order, with the tunnels among them.
    fn write(&self, kept: &[usize], tunnels: &[Vec<usize>]) -> String {
        unlines(kept.iter().map(|&valve| {
            let exits = tunnels[valve].iter().filter(|to| kept.binary_search(to).is_ok());
            line(self.names.name(valve), self.flows[valve], exits.map(|&to| self.names.name(to)))
        }))
    }
}

pub(crate) fn line<'a>(name: &str, flow: u16, exits: impl Iterator<Item = &'a str>) -> String {
    let exits = join(exits, ", ");
    let wording =
        if exits.contains(',') { "tunnels lead to valves" } else { "tunnel leads to valve" };
    format!("Valve {name} has flow rate={flow}; {wording} {exits}")
}
