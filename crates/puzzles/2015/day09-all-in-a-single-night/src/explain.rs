//! The working: the best route, leg by leg.

use common::prelude::*;
use common::text::join;
use tour::Ends;

use crate::Atlas;

impl Explain for Atlas {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        let count = self.places.len();
        let orders: u64 = (1..=count as u64).product();
        out.line(format_args!("These {count} places can be visited in {orders} orders:"));
        out.line(join((0..count).map(|place| self.places.name(place)), ", "));
        out.part(Part::One, |out| {
            out.line("A shortest route:");
            show(self, &self.distances.lowest(Ends::Free).stops, out);
            Ok(())
        });
        out.part(Part::Two, |out| {
            out.line("A longest route:");
            show(self, &self.distances.highest(Ends::Free).stops, out);
            Ok(())
        });
    }
}

fn show(Atlas { places, distances }: &Atlas, route: &[usize], out: &mut Explanation) {
    let mut so_far = 0;
    let rows = route.array_windows().map(|&[from, to]| {
        let distance = distances.leg(from, to);
        so_far += distance;
        [places.name(from).into(), places.name(to).into(), distance.to_string(), so_far.to_string()]
    });
    out.table(["from", "to", "distance", "so far"], rows, 20);
}
