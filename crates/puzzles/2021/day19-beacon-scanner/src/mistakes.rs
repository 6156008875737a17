//! The classic mistakes.

use common::prelude::*;

use crate::Reports;

pub(crate) fn all() -> Vec<Mistake<Reports>> {
    vec![
        Mistake::in_one("a beacon counts once for each scanner that sees it", |reports| {
            Ok(listed(reports).into())
        }),
        Mistake::in_one(
            "twelve is subtracted for each scanner after the first, though some scanners share \
             beacons with several others",
            |reports| Ok(listed(reports).saturating_sub(12 * (reports.scanners.len() - 1)).into()),
        ),
        Mistake::in_one(
            "twelve is subtracted for each two scanners that overlap, though some beacons are seen \
             by more than two",
            |reports| {
                let overlaps = reports.shared()?.values().filter(|&&n| n >= 12).count() / 2;
                Ok(listed(reports).saturating_sub(12 * overlaps).into())
            },
        ),
        Mistake::in_two("distances are measured between beacons, and not scanners", |reports| {
            Ok(widest(&Vec::from_iter(reports.chart()?)).into())
        }),
        Mistake::in_two("distances are measured from the first scanner only", |reports| {
            let distances = reports.poses()?.iter().map(|it| it.position.manhattan(Vec3::ZERO));
            Ok(distances.max().into())
        }),
        Mistake::in_two("the first scanner is left out of the positions", |reports| {
            Ok(widest(&positions(reports)?[1..]).into())
        }),
        Mistake::in_two(
            "the three differences are added without dropping their signs",
            |reports| Ok(extent(&positions(reports)?, [1, 1, 1]).into()),
        ),
    ]
}

fn listed(reports: &Reports) -> usize {
    reports.scanners.iter().map(|scanner| scanner.beacons.len()).sum()
}

fn positions(reports: &Reports) -> Result<Vec<Vec3>> {
    Ok(reports.poses()?.iter().map(|pose| pose.position).collect())
}

/// The greatest Manhattan distance, which is the greatest extent along a diagonal of a cube.
fn widest(places: &[Vec3]) -> Option<i64> {
    let diagonals = [[1, 1, 1], [1, 1, -1], [1, -1, 1], [-1, 1, 1]];
    diagonals.into_iter().filter_map(|diagonal| extent(places, diagonal)).max()
}

fn extent(places: &[Vec3], diagonal: [i64; 3]) -> Option<i64> {
    let heights = places.iter().map(|place| place.dot(diagonal.into()));
    Some(heights.clone().max()? - heights.min()?)
}
