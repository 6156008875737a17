//! Inputs like the official ones, and what those promise.
//!
//! Official scanners stand near the centres of the cells of a grid, with three beacons near each
//! corner. Two cells with a face in common therefore share exactly twelve.

use std::collections::BTreeMap;

use common::prelude::*;
use common::shrink::{cuts, sublists};
use common::text::{join, unlines};

use crate::{OVERLAP, Reports, rotations, turn};

/// How far a scanner sees along each axis.
const RANGE: i64 = 1000;

/// Half the side of a cell. In these units, centres have even coordinates and corners odd ones.
const HALF_CELL: i64 = 600;

/// Inputs grow no further than this.
const MAX_SCANNERS: usize = 10_000;

/// One scanner while the beacons are being placed.
struct View {
    position: Vec3,
    beacons: Vec<Vec3>,
    squared_distances: FastSet<i64>,
}

impl Generate for Reports {
    fn input(rng: &mut Rng, scale: Scale) -> String {
        // Half of the tiniest inputs have a third scanner, to catch mistakes in chaining two poses.
        let count = (scale.count(34, 2) + rng.below(2)).min(MAX_SCANNERS);
        let is_tiny = count <= 4;
        let cells = cells(rng, count);
        let centre = |cell: Vec3| cell.map(|axis| axis * HALF_CELL);
        let mut views: Vec<View> = Vec::new();
        let mut corners: BTreeMap<Vec3, Vec<usize>> = BTreeMap::new();
        for (scanner, &cell) in cells.iter().enumerate() {
            let position = near(rng, centre(cell), 90);
            views.push(View {
                position,
                beacons: Vec::new(),
                squared_distances: FastSet::default(),
            });
            for corner in 0..8 {
                let towards = [0, 1, 2].map(|axis| (corner >> axis & 1) * 2 - 1);
                corners.entry(cell + towards.into()).or_default().push(scanner);
            }
        }

        // The spreads keep a beacon in range of the cells that meet at its corner, and of no
        // others.
        for (&corner, viewers) in &corners {
            if viewers.len() > 1 || !is_tiny {
                let cluster = near(rng, centre(corner), 210);
                for _ in 0..3 {
                    add_beacon(rng, &mut views, viewers, cluster, 90);
                }
            }
        }
        for (scanner, &cell) in cells.iter().enumerate() {
            for _ in 0..*rng.pick(&[1, 1, 2, 2, 2, 2, 2, 2, 2, 3]) {
                add_beacon(rng, &mut views, &[scanner], centre(cell), 100);
            }
        }

        rng.shuffle(&mut views);
        write(views.into_iter().map(|View { position, mut beacons, .. }| {
            rng.shuffle(&mut beacons);
            let rotation = *rng.pick(&rotations());
            beacons.into_iter().map(move |beacon| turn(rotation, beacon - position))
        }))
    }

    fn promises(&self) -> Result<()> {
        let count = self.scanners.len();
        ensure!(
            count >= 2 && self.scanners.iter().map(|scanner| scanner.label as usize).eq(0..count),
            "there are at least two scanners, numbered from 0"
        );
        ensure!(
            self.scanners.iter().flat_map(|it| &it.beacons).all(|&beacon| is_in_range(beacon)),
            "every coordinate is from -{RANGE} to {RANGE}"
        );
        ensure!(
            self.scanners.iter().all(|scanner| has_varied_distances(&scanner.beacons)),
            "a scanner lists at most 40 beacons, and few distances between them repeat"
        );
        let poses = self.poses()?;
        ensure!(
            self.shared()?.values().all(|&shared| shared <= OVERLAP),
            "overlapping scanners share just 12 beacons"
        );

        // With the beacons in cubes as wide as the range, a scanner can see into only 27 of those.
        let cube = |place: Vec3| place.map(|axis| axis.div_euclid(RANGE));
        let mut cubes: FastMap<Vec3, Vec<Vec3>> = FastMap::default();
        for beacon in self.chart()? {
            cubes.entry(cube(beacon)).or_default().push(beacon);
        }
        let in_range = |position: Vec3| {
            let steps = (0..27).map(|n| Vec3::from([n % 3 - 1, n / 3 % 3 - 1, n / 9 - 1]));
            let nearby = steps.filter_map(|step| cubes.get(&(cube(position) + step))).flatten();
            nearby.filter(|&&beacon| is_in_range(beacon - position)).count()
        };
        ensure!(
            (0..count).all(|n| in_range(poses[n].position) == self.scanners[n].beacons.len()),
            "each scanner lists every beacon within {RANGE} on all axes"
        );
        Ok(())
    }

    fn simpler(&self, _input: &str) -> impl Iterator<Item = String> {
        sparser(self).into_iter().flatten()
    }
}

/// The lengths of a step's three sides, shortest first.
fn shape(step: Vec3) -> Vec3 {
    let mut sides = step.map(i64::abs).axes();
    sides.sort_unstable();
    sides.into()
}

/// Whether a scanner sees a beacon that is this far from it.
fn is_in_range(step: Vec3) -> bool {
    shape(step).z <= RANGE
}

/// Cells that are joined face to face.
fn cells(rng: &mut Rng, count: usize) -> Vec<Vec3> {
    let mut cells = vec![Vec3::default()];
    let mut taken: FastSet<Vec3> = cells.iter().copied().collect();
    while cells.len() < count {
        let mut step = [0; 3];
        step[rng.below(3)] = *rng.pick(&[-2, 2]);
        // Favouring the newer cells gives the long arms of official inputs.
        let from = rng.below(cells.len()).max(rng.below(cells.len()));
        let cell = cells[from] + step.into();
        if taken.insert(cell) {
            cells.push(cell);
        }
    }
    cells
}

fn near(rng: &mut Rng, centre: Vec3, spread: i64) -> Vec3 {
    centre + [(); 3].map(|()| rng.range(-spread..=spread)).into()
}

/// Adds a beacon that is safe for solutions that go by distances: none repeats within a scanner,
/// and each step between beacons has three different sides above 0, so that it fixes a rotation.
fn add_beacon(rng: &mut Rng, views: &mut [View], viewers: &[usize], centre: Vec3, spread: i64) {
    let suits = |view: &View, beacon: Vec3| {
        let mut new = FastSet::default();
        view.beacons.iter().map(|&other| shape(beacon - other)).all(|step| {
            let is_lopsided = 0 < step.x && step.x < step.y && step.y < step.z;
            let distance = step.dot(step);
            is_lopsided && !view.squared_distances.contains(&distance) && new.insert(distance)
        })
    };
    let beacon = loop {
        let beacon = near(rng, centre, spread);
        if viewers.iter().all(|&viewer| suits(&views[viewer], beacon)) {
            break beacon;
        }
    };
    for &viewer in viewers {
        let View { beacons, squared_distances, .. } = &mut views[viewer];
        let steps = beacons.iter().map(|&other| beacon - other);
        squared_distances.extend(steps.map(|step| step.dot(step)));
        beacons.push(beacon);
    }
}

fn write(lists: impl IntoIterator<Item: IntoIterator<Item = Vec3>>) -> String {
    let block = |(number, list)| format!("--- scanner {number} ---\n{}", unlines(list));
    join(lists.into_iter().enumerate().map(block), "\n")
}

/// Official scanners do repeat a distance now and then, by chance.
fn has_varied_distances(beacons: &[Vec3]) -> bool {
    if beacons.len() > 40 {
        return false;
    }
    let steps = (0..beacons.len()).flat_map(|n| beacons[..n].iter().map(move |&a| beacons[n] - a));
    let mut distances: Vec<i64> = steps.map(|step| step.dot(step)).collect();
    distances.sort_unstable();
    let repeats = distances.windows(2).filter(|pair| pair[0] == pair[1]).count();
    repeats <= 3
}

/// Leaves out scanners, then beacons. Nothing moves, so distances stay as varied as they were.
fn sparser(reports: &Reports) -> Result<impl Iterator<Item = String>> {
    let (poses, scanners) = (reports.poses()?, &reports.scanners);
    let links = reports.links()?;
    let twos: Vec<_> = links.iter().map(|link| link.to_vec()).collect();
    // In the order of the links, a cut from the end always leaves the rest joined.
    let placed = [0].into_iter().chain(links.into_iter().map(|[_, scanner]| scanner));
    let fewer_scanners = twos.into_iter().chain(sublists(placed)).map(|mut kept| {
        kept.sort_unstable();
        write(kept.into_iter().map(|scanner| scanners[scanner].beacons.iter().copied()))
    });

    // A beacon has to leave every list at once. Those on a single list are never needed.
    let mut sightings: BTreeMap<Vec3, usize> = BTreeMap::new();
    for (scanner, pose) in poses.iter().enumerate() {
        for &beacon in &scanners[scanner].beacons {
            *sightings.entry(pose.locate(beacon)).or_default() += 1;
        }
    }
    let (lone, shared): (Vec<_>, Vec<_>) = sightings.keys().partition(|&b| sightings[b] == 1);
    let stretches = std::iter::once(0..lone.len()).chain(cuts(lone.len()));
    let groups = stretches.map(move |stretch| lone[stretch].to_vec());
    let groups = groups.chain(shared.into_iter().map(|beacon| vec![beacon]));
    let fewer_beacons = groups.map(move |gone: Vec<Vec3>| {
        write(poses.iter().enumerate().map(|(scanner, pose)| {
            let stays = |beacon: &Vec3| gone.binary_search(&pose.locate(*beacon)).is_err();
            scanners[scanner].beacons.iter().copied().filter(stays)
        }))
    });
    Ok(fewer_scanners.chain(fewer_beacons))
}
