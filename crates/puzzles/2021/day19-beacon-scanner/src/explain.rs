//! The working: where each scanner is, how it faces, and which overlap joins it to the chart.

use std::collections::BTreeMap;

use common::prelude::*;
use common::text::{counted, join};

use crate::{OVERLAP, Reports, turn};

impl Explain for Reports {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        let label = |scanner: usize| self.scanners[scanner].label;
        let scanners = counted(self.scanners.len(), "scanner");
        out.line(format_args!("{scanners}, as scanner {} sees them.", label(0)));
        out.part(Part::One, |out| {
            let (poses, mut links) = (self.poses()?, self.links()?);
            out.line("To chart a beacon x,y,z, turn it as shown and add its scanner's position.");
            links.sort_unstable_by_key(|&[_, scanner]| scanner);
            let rows = links.iter().map(|&[viewer, scanner]| {
                let turned = turn(poses[scanner].rotation, Vec3::new(1, 2, 3)).axes();
                let names = ["-z", "-y", "-x", "", "x", "y", "z"];
                let turned = join(turned.map(|axis| names[(axis + 3) as usize]), ",");
                let position = poses[scanner].position.to_string();
                [label(scanner).to_string(), position, turned, label(viewer).to_string()]
            });
            out.table(["scanner", "position", "turned", "overlaps"], rows, 40);
            let listed: usize = self.scanners.iter().map(|scanner| scanner.beacons.len()).sum();
            let beacons = self.chart()?.len();
            let repeats = listed - beacons;
            out.line(format_args!("{listed} listed - {repeats} seen before = {beacons} beacons"));
            Ok(())
        });
        out.part(Part::Two, |out| {
            let poses = self.poses()?;
            let pairs = (0..poses.len()).flat_map(|b| (0..=b).map(move |a| (a, b)));
            let distance =
                |&(a, b): &(usize, usize)| poses[a].position.manhattan(poses[b].position);
            let (a, b) = pairs.max_by_key(distance).context("there are no scanners")?;
            let (from, to) = (poses[a].position, poses[b].position);
            out.line(format_args!(
                "Scanner {} at {from} and scanner {} at {to} are furthest apart:",
                label(a),
                label(b)
            ));
            let sides = (to - from).map(i64::abs).axes();
            out.line(format_args!("{} = {}", join(sides, " + "), from.manhattan(to)));
            Ok(())
        });
    }
}

impl Reports {
    /// How many beacons each two scanners share, if any. Both orders are listed.
    pub(crate) fn shared(&self) -> Result<BTreeMap<[usize; 2], usize>> {
        let mut budget = Budget::new(10_000_000, || anyhow!("too many scanners see one beacon"));
        let mut viewers: FastMap<Vec3, Vec<usize>> = FastMap::default();
        let mut shared = BTreeMap::new();
        for (index, (scanner, pose)) in self.scanners.iter().zip(self.poses()?).enumerate() {
            for &beacon in &scanner.beacons {
                let earlier = viewers.entry(pose.locate(beacon)).or_default();
                budget.spend(earlier.len())?;
                for pair in earlier.iter().flat_map(|&other| [[index, other], [other, index]]) {
                    *shared.entry(pair).or_default() += 1;
                }
                earlier.push(index);
            }
        }
        Ok(shared)
    }

    /// For each scanner but the first, one that it overlaps and then itself, nearest the first
    /// first.
    pub(crate) fn links(&self) -> Result<Vec<[usize; 2]>> {
        let shared = self.shared()?;
        let mut seen = FastSet::from_iter([0]);
        let mut links = vec![[0, 0]];
        let mut next = 0;
        while let Some(&[_, viewer]) = links.get(next) {
            let others = shared.range([viewer, 0]..[viewer + 1, 0]).filter(|(_, n)| **n >= OVERLAP);
            links.extend(others.map(|(&link, _)| link).filter(|link| seen.insert(link[1])));
            next += 1;
        }
        Ok(links.split_off(1))
    }
}
