//! From the fits between scanners to a pose for each, as the first scanner sees it.
//!
//! A chart is possible when every two scanners that overlap stand as one of their fits says. In
//! official inputs an overlap has a single fit, and so there is a single chart.

use common::prelude::*;

use crate::Reports;
use crate::overlap::Fit;
use crate::space::{Pose, is_in_range};

/// All that is known about where the scanners are.
#[derive(Clone, Debug)]
pub(crate) struct Survey {
    /// Every fit from both points of view, in order of viewer and then of scanner.
    pub(crate) fits: Vec<Fit>,
    /// The first possible chart.
    pub(crate) chart: Chart,
    /// For each part, a scanner that stands elsewhere on a possible chart with another answer.
    pub(crate) doubts: [Option<usize>; 2],
}

/// A pose for every scanner, and what follows from them.
#[derive(Clone, Debug)]
pub(crate) struct Chart {
    pub(crate) poses: Vec<Pose>,
    /// The fit that placed each scanner after the first, in the order of placing.
    pub(crate) placings: Vec<Fit>,
    pub(crate) beacons: usize,
    pub(crate) furthest: Furthest,
}

/// The two scanners that are furthest apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Furthest {
    pub(crate) distance: i64,
    pub(crate) scanners: [usize; 2],
}

impl Survey {
    pub(crate) fn new(reports: &Reports, mut fits: Vec<Fit>, work: &mut Budget) -> Result<Self> {
        fits.extend_from_within(..);
        let half = fits.len() / 2;
        for fit in &mut fits[half..] {
            *fit =
                Fit { viewer: fit.scanner, scanner: fit.viewer, pose: fit.pose.inverse(), ..*fit };
        }
        fits.sort_unstable_by_key(|fit| (fit.viewer, fit.scanner));

        let all = Route::new(reports, &fits).map_err(|scanner| {
            let [lost, first] = [scanner, 0].map(|scanner| reports.scanners[scanner].label);
            anyhow!("scanner {lost} cannot be placed: no overlaps join it to scanner {first}")
        })?;
        // The range has a say only when the fits leave a choice or disagree. It comes first when
        // there is a choice, because the charts that it rules out can be too many to try.
        let has_choices = fits.chunk_by(same_scanners).any(|overlap| overlap.len() > 1);
        let mut found = if has_choices { None } else { all.compare_charts(work)? };
        if found.is_none()
            && let Ok(likely) = Route::new(reports, &overlooking_nothing(reports, &fits, work)?)
        {
            found = likely.compare_charts(work)?;
        }
        if found.is_none() && has_choices {
            found = all.compare_charts(work)?;
        }
        let (chart, doubts) = found.context("the overlaps contradict one another")?;
        Ok(Self { fits, chart, doubts })
    }
}

fn same_scanners(a: &Fit, b: &Fit) -> bool {
    (a.viewer, a.scanner) == (b.viewer, b.scanner)
}

/// The fits in which each scanner lists all of the other's beacons that are within its range.
fn overlooking_nothing(reports: &Reports, fits: &[Fit], work: &mut Budget) -> Result<Vec<Fit>> {
    let mut kept = Vec::new();
    for fit in fits {
        work.spend(reports.seen_by(fit.scanner).len() + reports.seen_by(fit.viewer).len())?;
        let overlooks = |viewer, scanner, pose: Pose| {
            let listed: FastSet<_> = reports.seen_by(viewer).iter().collect();
            let mut located = reports.seen_by(scanner).iter().map(|&beacon| pose.locate(beacon));
            located.any(|beacon| is_in_range(beacon) && !listed.contains(&beacon))
        };
        if !overlooks(fit.viewer, fit.scanner, fit.pose)
            && !overlooks(fit.scanner, fit.viewer, fit.pose.inverse())
        {
            kept.push(*fit);
        }
    }
    Ok(kept)
}

/// An order in which each scanner overlaps one that comes before it.
struct Route<'a> {
    reports: &'a Reports,
    /// The fits that each scanner is the viewer of.
    views: Vec<&'a [Fit]>,
    /// For each scanner after the first, its fits with the one that it is placed from.
    legs: Vec<&'a [Fit]>,
    /// Each scanner's place in the order.
    ranks: Vec<usize>,
}

impl<'a> Route<'a> {
    /// Searches breadth first from the first scanner. The error is a scanner that is never reached.
    fn new(reports: &'a Reports, fits: &'a [Fit]) -> Result<Self, usize> {
        const UNREACHED: usize = usize::MAX;
        let count = reports.scanners.len();
        let mut views = vec![&fits[..0]; count];
        for view in fits.chunk_by(|a, b| a.viewer == b.viewer) {
            views[view[0].viewer] = view;
        }
        let mut legs: Vec<&[Fit]> = Vec::with_capacity(count);
        let mut ranks = vec![UNREACHED; count];
        ranks[0] = 0;
        let mut next = Some(0);
        while let Some(viewer) = next {
            for overlap in views[viewer].chunk_by(same_scanners) {
                if ranks[overlap[0].scanner] == UNREACHED {
                    legs.push(overlap);
                    ranks[overlap[0].scanner] = legs.len();
                }
            }
            next = legs.get(ranks[viewer]).map(|leg| leg[0].scanner);
        }
        let lost = ranks.iter().position(|&rank| rank == UNREACHED);
        lost.map_or(Ok(Self { reports, views, legs, ranks }), Err)
    }

    /// By backtracking: the first possible chart, if there is one, and the [doubts](Survey::doubts)
    /// about it.
    fn compare_charts(&self, work: &mut Budget) -> Result<Option<(Chart, [Option<usize>; 2])>> {
        let mut poses = vec![Pose::OWN; self.ranks.len()];
        let (mut first, mut doubts) = (None::<Chart>, [None; 2]);
        // The fit chosen on each leg so far, and the one to try on the next leg.
        let (mut chosen, mut choice) = (Vec::with_capacity(self.legs.len()), 0);
        while doubts.contains(&None) {
            if let Some(fit) = self.legs.get(chosen.len()).and_then(|leg| leg.get(choice)) {
                work.spend(4 * self.views[fit.scanner].len())?;
                poses[fit.scanner] = poses[fit.viewer].then(fit.pose);
                if self.agrees_with_earlier(fit.scanner, &poses) {
                    chosen.push(std::mem::take(&mut choice));
                } else {
                    choice += 1;
                }
                continue;
            }
            if chosen.len() == self.legs.len() {
                work.spend(4 * self.reports.beacons.len())?;
                let placings = self.legs.iter().zip(&chosen).map(|(leg, &choice)| leg[choice]);
                let chart = Chart::new(self.reports, poses.clone(), placings.collect());
                match &first {
                    None => first = Some(chart),
                    Some(first) => first.note_doubts(&chart, &mut doubts),
                }
            }
            // This way is finished, so go back a leg and take its next fit.
            let Some(last) = chosen.pop() else { break };
            choice = last + 1;
        }
        Ok(first.map(|chart| (chart, doubts)))
    }

    /// Whether a scanner stands right with every overlapping one that was placed before it.
    fn agrees_with_earlier(&self, viewer: usize, poses: &[Pose]) -> bool {
        self.views[viewer].chunk_by(same_scanners).all(|overlap| {
            let other = overlap[0].scanner;
            self.ranks[other] > self.ranks[viewer]
                || overlap.iter().any(|fit| poses[viewer].then(fit.pose) == poses[other])
        })
    }
}

impl Chart {
    fn new(reports: &Reports, poses: Vec<Pose>, placings: Vec<Fit>) -> Self {
        let beacons = all_beacons(reports, &poses).len();
        Self { beacons, furthest: furthest(&poses), poses, placings }
    }

    fn note_doubts(&self, other: &Self, doubts: &mut [Option<usize>; 2]) {
        let mut scanners = self.placings.iter().map(|fit| fit.scanner);
        let moved = scanners.find(|&scanner| self.poses[scanner] != other.poses[scanner]);
        let differs =
            [self.beacons != other.beacons, self.furthest.distance != other.furthest.distance];
        for (doubt, differs) in doubts.iter_mut().zip(differs) {
            *doubt = doubt.or(moved.filter(|_| differs));
        }
    }
}

/// Every beacon, as the first scanner would see it.
pub(crate) fn all_beacons(reports: &Reports, poses: &[Pose]) -> FastSet<Vec3> {
    let mut beacons = FastSet::default();
    beacons.reserve(reports.beacons.len());
    for (scanner, pose) in poses.iter().enumerate() {
        for &beacon in reports.seen_by(scanner) {
            beacons.insert(pose.locate(beacon));
        }
    }
    beacons
}

/// A Manhattan distance is the greatest of the differences along the four diagonals of a cube, so
/// the furthest scanners are the two extremes along one of those.
fn furthest(poses: &[Pose]) -> Furthest {
    let along = |diagonal: [i64; 3]| {
        let heights = poses.iter().map(|pose| pose.position.dot(diagonal.into())).zip(0..);
        let ((low, a), (high, b)) = (heights.clone().min()?, heights.max()?);
        Some(Furthest { distance: high - low, scanners: [a.min(b), a.max(b)] })
    };
    let diagonals = [[1, 1, 1], [1, 1, -1], [1, -1, 1], [-1, 1, 1]];
    diagonals.into_iter().filter_map(along).max().unwrap_or_default()
}
