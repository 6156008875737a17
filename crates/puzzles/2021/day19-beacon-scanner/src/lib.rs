//! # Beacon Scanner
//!
//! Each scanner lists the beacons near it, but knows neither where it is nor which of 24 ways it
//! faces. Two scanners overlap when they share twelve beacons, and the overlaps join all the lists
//! into one chart. Part one counts its beacons, and part two is the greatest Manhattan distance
//! between two scanners.
//!
//! The [`plain`] solution takes every two scanners, every rotation and every way to lay a beacon of
//! one on a beacon of the other, and counts how many more then coincide.
//!
//! Two observations spare nearly all of that. First, the distance between two beacons is an
//! [invariant]: it is the same from every point of view. Two scanners that share a pair of beacons
//! both see that distance, and laying one pair on the other gives the whole *pose*, which is a
//! rotation and a position:
//!
//! ```text
//!             one beacon   another     step       squared distance
//! charted     5,0,0        6,2,3       1,2,3      14
//! scanned     1,1,1        3,0,4       2,-1,3     14
//! turned      -1,1,1       0,3,4       1,2,3      x,y,z becomes -y,x,z
//! the scanner is at 5,0,0 minus -1,1,1, which is 6,-1,-1
//! ```
//!
//! Second, split a scanner's beacons into eleven groups. By the [pigeonhole principle], of any
//! twelve beacons, two must be in the same group. So the few pairs within the groups (19 of the 325
//! among 26 beacons) include a pair from every overlap that the scanner has. Only those go into an
//! index by distance.
//!
//! The chart then grows outwards from the first scanner. Each scanner that has been placed looks up
//! all its pairs in the index, and tests the poses that the matches suggest. That finds every
//! overlap that the plain method would.
//!
//! ## House rules
//!
//! Any twelve shared beacons are an overlap, even in a straight line or at repeated distances. If a
//! scanner cannot be placed, or its overlaps give it two different poses, neither part has an
//! answer. A beacon that is listed twice counts once, a heading may carry any number that no other
//! has, and a lone scanner is at distance 0 from itself.
//!
//! Coordinates fit 16 bits. Comparing the lists may take [`MAX_WORK`] steps, which is enough for
//! 10,000 scanners of the official size, or two of 3,000 beacons. An input may be up to 4 MiB.
//!
//! [The puzzle](https://adventofcode.com/2021/day/19) is by Eric Wastl. Its example is long, so the
//! one here is ours.
//!
//! [invariant]: https://en.wikipedia.org/wiki/Invariant_(mathematics)
//! [pigeonhole principle]: https://en.wikipedia.org/wiki/Pigeonhole_principle

mod explain;
mod generate;
mod mistakes;
pub mod plain;
#[cfg(test)]
mod tests;

use common::parse::{self, Parsed, array, blocks, integer, lines, literal, newline, rejected};
use common::prelude::*;

/// The most steps spent on finding overlaps. A step is about one look-up.
pub const MAX_WORK: usize = 200_000_000;

/// The beacons that two scanners share when they overlap.
const OVERLAP: usize = 12;

/// What the scanners report.
#[derive(Clone, Debug)]
pub struct Reports {
    scanners: Vec<Scanner>,
    poses: Shared<Vec<Pose>>,
}

#[derive(Clone, Debug)]
struct Scanner {
    /// The number in its heading.
    label: u32,
    /// The beacons as it sees them, all different.
    beacons: Vec<Vec3>,
}

/// A way to face, as the rows of a rotation matrix.
type Rotation = [Vec3; 3];

/// Where a scanner is and how it faces, as the first scanner sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Pose {
    rotation: Rotation,
    position: Vec3,
}

/// Two beacons that one scanner sees.
struct Pair {
    /// The square of the distance between them.
    distance: i64,
    scanner: usize,
    /// Their places in that scanner's list.
    places: [usize; 2],
}

impl Puzzle for Reports {
    const EVENT: Event = Event::Year(2021);
    const DAY: u8 = 19;
    const NAME: &str = "beacon-scanner";
    const TITLE: &str = "Beacon Scanner";
    const SUMMARY: &str = "Join overlapping scans, each turned its own way, into one chart";
    const EXAMPLES: &[Example] =
        &[Example::new(include_str!("../example.txt")).part_one("29").part_two("2594").ours()];
    const SPACES: Spaces = Spaces::Trimmed;
    const MAX_MIB: usize = 4;
    const EXTRAS: Extras<Self> = Extras::new().plain(plain::solve).mistakes(mistakes::all);

    fn parse(input: &str) -> Result<Self> {
        let mut labels = FastSet::default();
        let scanners = parse::all(input, blocks(|input| scanner(input, &mut labels)))?;
        Ok(Self { scanners, poses: Shared::default() })
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(self.chart()?.len().into())
    }

    fn part_two(&self) -> Result<Answer> {
        let poses = self.poses()?;
        let from = |(index, a): (usize, &Pose)| {
            poses[index..].iter().map(|b| a.position.manhattan(b.position)).max()
        };
        Ok(poses.iter().enumerate().filter_map(from).max().into())
    }
}

impl Reports {
    /// Every beacon, as the first scanner would see it.
    fn chart(&self) -> Result<FastSet<Vec3>> {
        let mut chart = FastSet::default();
        chart.reserve(self.scanners.iter().map(|it| it.beacons.len()).sum());
        for (scanner, pose) in self.scanners.iter().zip(self.poses()?) {
            chart.extend(scanner.beacons.iter().map(|&beacon| pose.locate(beacon)));
        }
        Ok(chart)
    }

    fn poses(&self) -> Result<&Vec<Pose>> {
        self.poses.get(|| place(&self.scanners))
    }
}

/// The pose of every scanner.
fn place(scanners: &[Scanner]) -> Result<Vec<Pose>> {
    let mut budget =
        Budget::new(MAX_WORK, || anyhow!("the scanners match in too many ways to try"));
    let pairs = telltale_pairs(scanners, &mut budget)?;
    let mut index = FastMap::default();
    index.reserve(2 * pairs.len());
    index.extend(
        pairs.chunk_by(|a, b| a.distance == b.distance).map(|same| (same[0].distance, same)),
    );
    let rotations = rotations();
    let origin = Pose { rotation: rotations[0], position: Vec3::ZERO };
    let mut poses = vec![None; scanners.len()];
    poses[0] = Some(origin);
    let mut is_done = vec![false; scanners.len()];
    let mut waiting = vec![(0, origin)];
    while let Some((viewer, own)) = waiting.pop() {
        is_done[viewer] = true;
        let beacons: Vec<Vec3> =
            scanners[viewer].beacons.iter().map(|&it| own.locate(it)).collect();
        let in_view: FastSet<Vec3> = beacons.iter().copied().collect();
        for (ours, pairs) in matches(&beacons, &index) {
            budget.spend(10 * pairs.len())?;
            for pair in pairs.iter().filter(|pair| !is_done[pair.scanner]) {
                let Scanner { label, beacons: list } = &scanners[pair.scanner];
                let known = &mut poses[pair.scanner];
                for pose in laying(pair.places.map(|place| list[place]), ours, &rotations) {
                    budget.spend(list.len())?;
                    let shared = list.iter().filter(|&&it| in_view.contains(&pose.locate(it)));
                    if *known != Some(pose) && shared.count() >= OVERLAP {
                        ensure!(known.is_none(), "scanner {label} fits in more than one way");
                        *known = Some(pose);
                        waiting.push((pair.scanner, pose));
                    }
                }
            }
        }
    }
    let placed = |(pose, scanner): (Option<Pose>, &Scanner)| {
        pose.with_context(|| format!("scanner {} cannot be placed", scanner.label))
    };
    poses.into_iter().zip(scanners).map(placed).collect()
}

/// The poses that lay their two beacons on ours, either way round. There is usually just one.
fn laying(
    theirs: [Vec3; 2],
    ours: [Vec3; 2],
    rotations: &[Rotation],
) -> impl Iterator<Item = Pose> {
    let (from, to) = (theirs[1] - theirs[0], ours[1] - ours[0]);
    // Most rotations can be ruled out by one coordinate.
    let likely = rotations.iter().filter(move |rotation| rotation[0].dot(from).abs() == to.x.abs());
    likely.filter_map(move |&rotation| {
        let start = match turn(rotation, from) {
            turned if turned == to => ours[0],
            turned if turned == -to => ours[1],
            _ => return None,
        };
        Some(Pose { rotation, position: start - turn(rotation, theirs[0]) })
    })
}

/// Pairs that include at least one from any twelve of a scanner's beacons, in order of distance. A
/// beacon's group is its place in the list, modulo eleven.
fn telltale_pairs(scanners: &[Scanner], budget: &mut Budget) -> Result<Vec<Pair>> {
    let mut pairs = Vec::with_capacity(20 * scanners.len());
    for (scanner, Scanner { beacons, .. }) in scanners.iter().enumerate() {
        // This pays for looking up all the scanner's pairs as well.
        budget.spend(beacons.len().saturating_mul(10 * beacons.len()))?;
        for gap in (OVERLAP - 1..beacons.len()).step_by(OVERLAP - 1) {
            for (first, (&a, &b)) in beacons.iter().zip(&beacons[gap..]).enumerate() {
                pairs.push(Pair {
                    distance: (a - b).dot(a - b),
                    scanner,
                    places: [first, first + gap],
                });
            }
        }
    }
    pairs.sort_unstable_by_key(|pair| pair.distance);
    Ok(pairs)
}

/// Every two of these beacons whose squared distance is in the index, with the pairs that have it.
fn matches<'a>(beacons: &[Vec3], index: &FastMap<i64, &'a [Pair]>) -> Vec<([Vec3; 2], &'a [Pair])> {
    let mut matches = Vec::with_capacity(64);
    for (count, &a) in beacons.iter().enumerate() {
        for &b in &beacons[..count] {
            if let Some(&pairs) = index.get(&(a - b).dot(a - b)) {
                matches.push(([a, b], pairs));
            }
        }
    }
    matches
}

/// All 24: x may point six ways, y four ways at right angles to that, and z then has no choice.
fn rotations() -> Vec<Rotation> {
    let axes = [Vec3::new(1, 0, 0), Vec3::new(0, 1, 0), Vec3::new(0, 0, 1)];
    let pairs = [(0, 1), (1, 2), (2, 0), (0, 2), (1, 0), (2, 1)].map(|(x, y)| (axes[x], axes[y]));
    let signed = pairs.into_iter().flat_map(|(x, y)| [(x, y), (x, -y), (-x, y), (-x, -y)]);
    signed.map(|(x, y)| [x, y, x.cross(y)]).collect()
}

fn turn(rotation: Rotation, vector: Vec3) -> Vec3 {
    rotation.map(|row| row.dot(vector)).into()
}

impl Pose {
    /// Where a beacon is that the scanner lists.
    fn locate(&self, beacon: Vec3) -> Vec3 {
        self.position + turn(self.rotation, beacon)
    }
}

/// A heading, and then a beacon to a line. `labels` has the numbers of the scanners so far.
fn scanner<'a>(input: &'a [u8], labels: &mut FastSet<u32>) -> Parsed<'a, Scanner> {
    let (number, ()) = literal("--- scanner ")(input)?;
    let (input, label) = integer.before(" ---").before(newline)(number)?;
    if !labels.insert(label) {
        return rejected(number, "this scanner number is repeated: an earlier scanner has it too");
    }
    let (rest, mut list) = lines(array::<i16, 3>(",", integer))(input)?;
    let mut seen = FastSet::default();
    seen.reserve(list.len());
    list.retain(|&[x, y, z]| seen.insert((x, y, z)));
    let beacons = list.into_iter().map(|axes| axes.map(i64::from).into()).collect();
    Ok((rest, Scanner { label, beacons }))
}
