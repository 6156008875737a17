//! The working: what each sensor covers of the row, and of the row with the gap.

use common::prelude::*;
use common::text::{counted, join};

use crate::{Sensor, Survey, TUNING};

/// The most pixels along a side of the picture.
const PIXELS: i64 = 400;

impl Explain for Survey {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");
    const LEGENDS: [&str; 2] = [
        "Blue is lighter where more sensors cover it; the row is gold where it is covered",
        "The search area is blue, and lighter where more sensors cover it; the gap is red",
    ];

    fn working(&self, out: &mut Explanation) {
        out.line(format_args!(
            "{}. Intervals include both ends.",
            counted(self.sensors.len(), "sensor")
        ));
        out.part(Part::One, |out| {
            row(self, self.row, out);
            let (covered, beacons) = (self.covered(self.row).len(), self.beacons(self.row).len());
            out.line(format_args!(
                "{covered} covered − {beacons} with a beacon = {}",
                self.part_one()?
            ));
            Ok(())
        });
        out.part(Part::Two, |out| {
            let Vec2 { x, y } = self.gap()?;
            out.line(format_args!("From 0 to {}, only x={x}, y={y} is left.", self.bound));
            row(self, y, out);
            out.line(format_args!("{x} × {TUNING} + {y} = {}", self.part_two()?));
            Ok(())
        });
    }

    fn drawing(&self, part: Part) -> Result<Option<Picture>> {
        Budget::new(1_000_000_000, || anyhow!("there are too many sensors to draw"))
            .spend(((PIXELS * PIXELS) as usize).saturating_mul(self.sensors.len()))?;
        let (low, high) = match part {
            Part::One => extent(self),
            Part::Two => (Vec2::ZERO, Vec2::new(self.bound, self.bound)),
        };
        let step = (high.x - low.x).max(high.y - low.y) / PIXELS + 1;
        let size = (high - low).map(|length| length / step + 1);
        let gap = if part == Part::Two { self.gap().ok() } else { None };
        let covered = self.covered(self.row);
        Ok(Some(Picture::from_fn(size.x as usize, size.y as usize, |pixel| {
            let place = low + Vec2::from(pixel) * step;
            if gap.is_some_and(|gap| gap.manhattan(place) <= 4 * (step - 1).unsigned_abs()) {
                return Colour::CORAL;
            }
            let is_in_row = (place.y..place.y + step).contains(&self.row);
            if part == Part::One && is_in_row && covered.contains(place.x) {
                return Colour::GOLD;
            }
            match self.sensors.iter().filter(|it| it.columns(place.y).contains(place.x)).count() {
                0 => Colour::NIGHT,
                count => Colour::SEA.blend(Colour::FOAM, count - 1, 8),
            }
        })))
    }
}

/// The top left and bottom right corners of a box round all that the sensors cover.
fn extent(survey: &Survey) -> (Vec2, Vec2) {
    let first = survey.sensors[0].place;
    survey.sensors.iter().fold((first, first), |(low, high), sensor| {
        let reach = Vec2::new(1, 1) * sensor.range();
        (low.zip(sensor.place - reach, i64::min), high.zip(sensor.place + reach, i64::max))
    })
}

fn row(survey: &Survey, y: i64, out: &mut Explanation) {
    out.line(format_args!("The sensors that reach row {y}:"));
    let reaching = survey.sensors.iter().filter(|sensor| !sensor.columns(y).is_empty());
    let cells =
        |it: &Sensor| [it.place.to_string(), it.range().to_string(), it.columns(y).to_string()];
    out.table(["sensor", "range", "columns"], reaching.map(cells), 15);
    out.line(format_args!("merged: {}", join(survey.covered(y).intervals(), " and ")));
}
