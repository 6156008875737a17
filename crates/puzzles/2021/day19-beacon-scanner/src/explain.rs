//! The working: where each scanner is, how it faces, and which overlap placed it.

use common::prelude::*;
use common::text::{counted, join};

use crate::Reports;

impl Explain for Reports {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        let label = |scanner: usize| self.scanners[scanner].label;
        out.line(format_args!(
            "{}, as scanner {} sees them.",
            counted(self.scanners.len(), "scanner"),
            label(0)
        ));
        if let Ok(survey) = self.survey() {
            out.line("To chart a beacon x,y,z, turn it as shown and add its scanner's position.");
            let mut placings = survey.chart.placings.clone();
            placings.sort_unstable_by_key(|fit| fit.scanner);
            let rows = placings.iter().map(|fit| {
                let pose = survey.chart.poses[fit.scanner];
                [
                    label(fit.scanner).to_string(),
                    pose.position.to_string(),
                    pose.rotation.to_string(),
                    label(fit.viewer).to_string(),
                    fit.shared.to_string(),
                ]
            });
            out.table(["scanner", "position", "turned", "placed from", "shared"], rows, 40);
        }

        out.part(Part::One, |out| {
            let (listed, beacons) = (self.beacons.len(), self.chart(Part::One)?.beacons);
            out.line(format_args!(
                "{listed} listed - {} seen before = {beacons} beacons",
                listed - beacons
            ));
            Ok(())
        });
        out.part(Part::Two, |out| {
            let chart = self.chart(Part::Two)?;
            let [a, b] = chart.furthest.scanners;
            let [from, to] = [a, b].map(|scanner| chart.poses[scanner].position);
            out.line(format_args!(
                "Scanner {} at {from} and scanner {} at {to} are furthest apart:",
                label(a),
                label(b)
            ));
            let sides = (to - from).map(i64::abs).axes();
            out.line(format_args!("{} = {}", join(sides, " + "), chart.furthest.distance));
            Ok(())
        });
    }
}
