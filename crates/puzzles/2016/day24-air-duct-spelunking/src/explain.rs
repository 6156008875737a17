//! The working: the distances between the digits, and the best order.

use std::iter::successors;

use common::grid::Touch;
use common::prelude::*;
use common::text::join;
use tour::{Costs, Ends};

use crate::{Ducts, WALL};

impl Explain for Ducts {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");
    const LEGENDS: [&str; 2] =
        ["Ducts are blue and the route is gold; the 0 is green, and the other digits red"; 2];

    fn working(&self, out: &mut Explanation) {
        let place = |stop| [self.digit(stop).to_string(), self.stops[stop].to_string()];
        out.table(["digit", "x,y from 0"], (0..self.stops.len()).map(place), 10);
        if let Ok(distances) = self.distances() {
            out.line("The fewest steps between them:");
            show_distances(self, distances, out);
        }
        for part in Part::BOTH {
            out.part(part, |out| {
                let distances = self.distances()?;
                let tour = distances.lowest(ends(part));
                let order = join(tour.stops.iter().map(|&stop| self.digit(stop)), ", ");
                out.line(format_args!("A best order is {order}."));
                if tour.stops.len() > 1 {
                    let legs = tour.stops.array_windows().map(|&[a, b]| distances.leg(a, b));
                    out.line(format_args!("{} = {} steps", join(legs, " + "), tour.total));
                }
                Ok(())
            });
        }
    }

    fn drawing(&self, part: Part) -> Result<Option<Picture>> {
        let mut picture = self.map.map(|&it| if it == WALL { Colour::NIGHT } else { Colour::SEA });
        for &[from, to] in self.distances()?.lowest(ends(part)).stops.array_windows() {
            let steps = self.steps_from(to);
            let onward = |&cell: &Point| {
                let nearer = steps[cell]?.checked_sub(1)?;
                steps.neighbours(cell, Touch::Sides).find(|&next| steps[next] == Some(nearer))
            };
            successors(Some(self.stops[from]), onward)
                .for_each(|cell| picture[cell] = Colour::GOLD);
        }
        self.stops.iter().for_each(|&stop| picture[stop] = Colour::CORAL);
        picture[self.stops[0]] = Colour::KELP;
        Ok(Some(picture))
    }
}

fn ends(part: Part) -> Ends {
    if part == Part::One { Ends::FromFirst } else { Ends::Ring }
}

fn show_distances(ducts: &Ducts, distances: &Costs, out: &mut Explanation) {
    let stops = || 0..distances.stops();
    let digits = join(stops().map(|stop| format!("{:>4}", ducts.digit(stop))), " ");
    out.line(format_args!("  {digits}"));
    for from in stops() {
        let row = join(stops().map(|to| format!("{:4}", distances.leg(from, to))), " ");
        out.line(format_args!("{} {row}", ducts.digit(from)));
    }
}
