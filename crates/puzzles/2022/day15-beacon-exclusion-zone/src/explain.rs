//! The working: what each sensor covers of the row, and of the row with the gap.

use common::prelude::*;
use common::text::{counted, join};

use crate::{Sensor, Survey, TUNING};

/// The most pixels along a side of the picture.
const PIXELS: i64 = 400;

impl Explain for Survey {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");
    const LEGENDS: [&str; 2] =
        ["blue: the search area, lighter where more sensors cover it; red: the gap"; 2];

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
            let Vec2 { x, y } = *self.gap()?;
            out.line(format_args!("From 0 to {}, only x={x}, y={y} is left.", self.bound));
            row(self, y, out);
            out.line(format_args!("{x} × {TUNING} + {y} = {}", self.part_two()?));
            Ok(())
        });
    }

    fn drawing(&self, _part: Part) -> Result<Option<Picture>> {
        let step = self.bound / PIXELS + 1;
        let (side, gap) = (usize::try_from(self.bound / step + 1)?, self.gap().ok());
        Budget::new(1_000_000_000, || anyhow!("there are too many sensors to draw"))
            .spend((side * side).saturating_mul(self.sensors.len()))?;
        Ok(Some(Picture::from_fn(side, side, |pixel| {
            let place = Vec2::from(pixel) * step;
            if gap.is_some_and(|gap| gap.manhattan(place) <= 4 * (step - 1).unsigned_abs()) {
                return Colour::CORAL;
            }
            match self.sensors.iter().filter(|it| it.columns(place.y).contains(place.x)).count() {
                0 => Colour::NIGHT,
                count => Colour::SEA.blend(Colour::FOAM, count - 1, 8),
            }
        })))
    }
}

fn row(survey: &Survey, y: i64, out: &mut Explanation) {
    out.line(format_args!("The sensors that reach row {y}:"));
    let reaching = survey.sensors.iter().filter(|sensor| !sensor.columns(y).is_empty());
    let cells =
        |it: &Sensor| [it.place.to_string(), it.range().to_string(), it.columns(y).to_string()];
    out.table(["sensor", "range", "columns"], reaching.map(cells), 15);
    out.line(format_args!("merged: {}", join(survey.covered(y).intervals(), " and ")));
}
