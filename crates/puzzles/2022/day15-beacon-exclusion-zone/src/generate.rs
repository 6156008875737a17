//! Inputs like the official ones, and what those promise.

use common::prelude::*;
use common::text::unlines;

use crate::{BOUND, ROW, Sensor, Survey, uncovered};

const SIDE: i64 = BOUND.official;

impl Generate for Survey {
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let mut sensors = loop {
            if let Some(sensors) = survey(rng, scale.count(10, 0).min(5000)) {
                break sensors;
            }
        };
        rng.shuffle(&mut sensors);
        unlines(sensors.iter().map(|Sensor { place, beacon }| {
            format!(
                "Sensor at x={}, y={}: closest beacon is at x={}, y={}",
                place.x, place.y, beacon.x, beacon.y
            )
        }))
    }

    fn promises(&self) -> Result<()> {
        self.gap()?;
        let is_inside =
            |place: Vec2| [place.x, place.y].iter().all(|at| (1..self.bound).contains(at));
        ensure!(
            self.sensors.iter().all(|sensor| is_inside(sensor.place)),
            "every sensor is inside the search area, and none on its edge"
        );
        let beacons: FastSet<_> = self.sensors.iter().map(|sensor| sensor.beacon).collect();
        Budget::new(500_000_000, || anyhow!("there are few beacons"))
            .spend(beacons.len().saturating_mul(self.sensors.len()))?;
        for sensor in &self.sensors {
            let in_range = beacons.iter().filter(|&&beacon| covers(sensor, beacon)).count();
            ensure!(in_range == 1, "every other beacon is further from a sensor than its own");
        }
        ensure!(self.covered(self.row).intervals().len() == 1, "the row is covered in one stretch");
        ensure!(self.beacons(self.row).len() == 1, "there is one beacon in the row");
        Ok(())
    }
}

/// Sensors that leave one gap, and some spare ones. An unlucky start gives `None`.
fn survey(rng: &mut Rng, spare: usize) -> Option<Vec<Sensor>> {
    // Four sensors just miss the gap, one on each diagonal.
    let (gap, size) = (place(rng, 100_000, SIDE - 100_000), rng.range(200_000..=400_000));
    let mut sensors = Vec::from([(1, 1), (1, -1), (-1, 1), (-1, -1)].map(|(right, down)| {
        let outwards = |step: Vec2| Vec2::new(step.x * right, step.y * down);
        let offset = place(rng, size * 9 / 10, size * 11 / 10);
        let (range, across) = (offset.x + offset.y - 1, rng.range(size / 2..=size));
        let place = gap + outwards(offset);
        Sensor { place, beacon: place + outwards(Vec2::new(across, range - across)) }
    }));

    // Beacons between those four let later sensors come close without covering the gap.
    let in_row = Vec2::new(rng.range(0..=SIDE), ROW.official);
    let mut beacons = vec![in_row, place(rng, -SIDE / 4, SIDE * 5 / 4)];
    beacons
        .extend(Direction::ALL.map(|way| gap + way.step() * (3 * size) + place(rng, -9999, 9999)));
    beacons.extend(sensors.iter().map(|sensor| sensor.beacon));
    let sensor_at = |place: Vec2| {
        let sensor =
            Sensor { place, beacon: *beacons.iter().min_by_key(|it| it.manhattan(place))? };
        let in_range = beacons.iter().filter(|&&beacon| covers(&sensor, beacon)).count();
        (in_range == 1 && sensor.range() > 0 && !covers(&sensor, gap)).then_some(sensor)
    };
    for sensor in &sensors {
        sensor_at(sensor.place).filter(|again| again.beacon == sensor.beacon)?;
    }
    sensors
        .push(sensor_at(in_row + place(rng, -200_000, 200_000)).filter(|it| it.beacon == in_row)?);

    // Any other place that is left gets the widest of a few sensors near it.
    loop {
        let patches = uncovered(&sensors, SIDE).ok()?;
        let mut left = patches.iter().flat_map(|patch| patch.places(SIDE));
        let Some(target) = left.find(|&place| place != gap) else { break };
        let near = [SIDE / 4; 30].into_iter().chain([0]).map(|reach| {
            let margin = rng.range(1000..=50_000);
            (target + place(rng, -reach, reach)).map(|it| it.clamp(margin, SIDE - margin))
        });
        let able = near.filter_map(sensor_at).filter(|it| covers(it, target));
        let depth = |it: &Sensor| it.range() - it.place.manhattan(target).cast_signed() / 2;
        sensors.push(able.max_by_key(depth).filter(|_| sensors.len() < 35)?);
    }
    let anywhere = std::iter::repeat_with(|| place(rng, 1000, SIDE - 1000));
    sensors.extend(anywhere.filter_map(sensor_at).take(spare));

    let survey = Survey { sensors, row: ROW.official, bound: SIDE };
    survey.promises().is_ok().then_some(survey.sensors)
}

fn place(rng: &mut Rng, least: i64, most: i64) -> Vec2 {
    Vec2::new(rng.range(least..=most), rng.range(least..=most))
}

fn covers(sensor: &Sensor, place: Vec2) -> bool {
    sensor.columns(place.y).contains(place.x)
}
