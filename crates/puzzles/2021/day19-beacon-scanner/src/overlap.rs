//! Finding every way in which two scanners share twelve beacons.
//!
//! Scanners take turns. Each looks up all its pairs of beacons in an [`Index`], tests the poses
//! that the matches suggest, and then adds a few pairs of its own for the scanners that follow.

use common::bits::ones;
use common::prelude::*;

use crate::space::{Pose, ROTATIONS, shape};
use crate::{MAX_PAIRS, OVERLAP, Reports};

/// One way for two scanners to overlap.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Fit {
    pub(crate) viewer: usize,
    pub(crate) scanner: usize,
    /// The scanner's pose as the viewer sees it.
    pub(crate) pose: Pose,
    pub(crate) shared: usize,
}

/// The steps charged for turning a match into poses.
const MATCH_COST: usize = 8;

/// The steps charged for remembering a pose, so that the limit on work bounds memory too.
const POSE_COST: usize = 64;

/// Every fit, each from the point of view of the later scanner.
pub(crate) fn fits(reports: &Reports, work: &mut Budget) -> Result<Vec<Fit>> {
    let sizes = reports.scanners.iter().map(|scanner| scanner.list.len() as u64);
    let pairs: u64 = sizes.map(|size| size * (size - 1) / 2).sum();
    ensure!(
        pairs <= MAX_PAIRS,
        "the scanners list {pairs} pairs of beacons; the limit is {MAX_PAIRS}"
    );

    let mut index = Index::with_capacity(pairs as usize / (OVERLAP - 1));
    let mut fits = Vec::with_capacity(2 * reports.scanners.len());
    // The lists so far without their repeats, and where each starts and ends.
    let mut distinct: Vec<Vec3> = Vec::with_capacity(reports.beacons.len());
    let mut bounds = vec![0];
    let (mut in_view, mut tried) = (FastSet::default(), FastSet::default());
    for viewer in 0..reports.scanners.len() {
        in_view.clear();
        tried.clear();
        distinct.extend(reports.seen_by(viewer).iter().filter(|&&beacon| in_view.insert(beacon)));
        bounds.push(distinct.len());
        let list = |scanner: usize| &distinct[bounds[scanner]..bounds[scanner + 1]];

        index.for_each_match(list(viewer), |ours, scanner, theirs| {
            work.spend(MATCH_COST)?;
            for_each_pose(theirs.map(|beacon| list(scanner)[beacon as usize]), ours, |pose| {
                if tried.insert((scanner, pose)) {
                    work.spend(POSE_COST + list(scanner).len())?;
                    let shared = count_shared(list(scanner), pose, &in_view);
                    if shared >= OVERLAP {
                        fits.push(Fit { viewer, scanner, pose, shared });
                    }
                }
                Ok(())
            })
        })?;
        index.add(viewer, list(viewer));
    }
    Ok(fits)
}

/// How many of a scanner's beacons are in view, if it has this pose.
fn count_shared(beacons: &[Vec3], pose: Pose, in_view: &FastSet<Vec3>) -> usize {
    let mut shared = 0;
    for &beacon in beacons {
        shared += usize::from(in_view.contains(&pose.locate(beacon)));
    }
    shared
}

/// Visits every pose that lays their two beacons on ours, either way round.
///
/// There is usually just one. There are more when the step has a side of 0 or two equal sides.
#[inline]
fn for_each_pose(
    theirs: [Vec3; 2],
    ours: [Vec3; 2],
    mut visit: impl FnMut(Pose) -> Result<()>,
) -> Result<()> {
    let (step, forwards, backwards) = (theirs[1] - theirs[0], ours[1] - ours[0], ours[0] - ours[1]);
    for order in &ROTATIONS {
        // The four rotations of an order differ only in their signs.
        if order[0].turn(step).map(i64::abs) != forwards.map(i64::abs) {
            continue;
        }
        for &rotation in order {
            let start = match rotation.turn(step) {
                turned if turned == forwards => ours[0],
                turned if turned == backwards => ours[1],
                _ => continue,
            };
            visit(Pose { rotation, position: start - rotation.turn(theirs[0]) })?;
        }
    }
    Ok(())
}

/// Pairs of beacons by shape, including at least one pair from any twelve of a scanner's beacons.
struct Index {
    pairs: Vec<Pair>,
    /// The latest pair of each shape.
    latest: FastMap<u64, u32>,
    /// A bit for each pair's [`fingerprint`]: a Bloom filter with one hash, which turns most
    /// look-ups away cheaply.
    fingerprints: [u32; (1 << u16::BITS) / 32],
}

struct Pair {
    scanner: u32,
    /// Places in that scanner's list.
    beacons: [u32; 2],
    /// The pair before this one that has the same shape.
    previous: Option<u32>,
}

/// How many fingerprints are worked out together, in a loop that the compiler makes into vectors.
const LANES: usize = 32;

impl Index {
    fn with_capacity(pairs: usize) -> Self {
        let mut latest = FastMap::default();
        latest.reserve(pairs);
        Self { pairs: Vec::with_capacity(pairs), latest, fingerprints: [0; _] }
    }

    /// Splits the beacons into eleven groups, by their place modulo eleven, and stores the pairs
    /// within each group.
    fn add(&mut self, scanner: usize, beacons: &[Vec3]) {
        const GROUPS: usize = OVERLAP - 1;
        for gap in (GROUPS..beacons.len()).step_by(GROUPS) {
            for (first, (&a, &b)) in beacons.iter().zip(&beacons[gap..]).enumerate() {
                let previous = self.latest.insert(shape_key(b - a), self.pairs.len() as u32);
                let beacons = [first as u32, (first + gap) as u32];
                self.pairs.push(Pair { scanner: scanner as u32, beacons, previous });
                let print = usize::from(fingerprint(low_bits(a), low_bits(b)));
                self.fingerprints[print / 32] |= 1 << (print % 32);
            }
        }
    }

    /// Visits every pair of these beacons with the scanner and places of each filed pair of its
    /// shape.
    #[inline]
    fn for_each_match(
        &self,
        beacons: &[Vec3],
        mut visit: impl FnMut([Vec3; 2], usize, [u32; 2]) -> Result<()>,
    ) -> Result<()> {
        for (number, block) in beacons.chunks(LANES).enumerate() {
            let mut lanes = [[0; LANES]; 3];
            for (lane, &beacon) in block.iter().enumerate() {
                [lanes[0][lane], lanes[1][lane], lanes[2][lane]] = low_bits(beacon);
            }
            for (earlier, &b) in beacons[number * LANES..].iter().enumerate() {
                for lane in ones(self.may_be_filed(&lanes, earlier, low_bits(b))) {
                    for pair in self.shaped_like(b - block[lane]) {
                        visit([block[lane], b], pair.scanner as usize, pair.beacons)?;
                    }
                }
            }
        }
        Ok(())
    }

    /// A bit for each of the first `count` lanes, set if its fingerprint with `beacon` is known.
    /// This is the innermost loop, and as a function of its own it keeps its values in registers.
    #[inline(never)]
    fn may_be_filed(
        &self,
        [xs, ys, zs]: &[[u16; LANES]; 3],
        count: usize,
        beacon: [u16; 3],
    ) -> u64 {
        let mut prints = [0; LANES];
        for lane in 0..LANES {
            prints[lane] = fingerprint([xs[lane], ys[lane], zs[lane]], beacon);
        }
        let is_known = |print: u16| self.fingerprints[usize::from(print) / 32] >> (print % 32) & 1;
        let prints = prints[..count.min(LANES)].iter().rev();
        prints.fold(0, |bits, &print| bits << 1 | u64::from(is_known(print)))
    }

    fn shaped_like(&self, step: Vec3) -> impl Iterator<Item = &Pair> {
        let pair = |place: u32| &self.pairs[place as usize];
        let latest = self.latest.get(&shape_key(step)).copied().map(pair);
        std::iter::successors(latest, move |later| later.previous.map(pair))
    }
}

/// A step's shape in one word. Very long steps can share a key, but then no pose comes of the
/// match.
#[inline(always)]
fn shape_key(step: Vec3) -> u64 {
    let Vec3 { x, y, z } = shape(step);
    (x ^ y << 21 ^ z << 42) as u64
}

#[inline(always)]
fn low_bits(beacon: Vec3) -> [u16; 3] {
    [beacon.x as u16, beacon.y as u16, beacon.z as u16]
}

/// The low bits of the squared distance between two beacons. Equal shapes have equal fingerprints.
#[inline(always)]
fn fingerprint(a: [u16; 3], b: [u16; 3]) -> u16 {
    let square = |axis: usize| a[axis].wrapping_sub(b[axis]).wrapping_pow(2);
    square(0).wrapping_add(square(1)).wrapping_add(square(2))
}
