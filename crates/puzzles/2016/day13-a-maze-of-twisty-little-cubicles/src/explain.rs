//! The working: a corner of the map, a shortest route, and how the reach grows.

use std::iter::successors;

use common::prelude::*;
use common::text::{counted, join};

use crate::Office;

/// The most columns or rows in a picture.
const MAX_SIDE: i64 = 1000;

impl Explain for Office {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");
    const LEGENDS: [&str; 2] = [
        "blue: walls; gold: a shortest route; red: the start",
        "blue: walls; gold: the locations within reach; red: the start",
    ];

    fn working(&self, out: &mut Explanation) {
        out.part(Part::One, |out| {
            let route = route(self);
            let on_route: FastSet<_> = route.iter().flatten().collect();
            out.line("The top left corner, with O on a shortest route:");
            out.drawing(40, 16, |point| match location(point) {
                it if on_route.contains(&it) => 'O',
                it if self.is_open(it) => '.',
                _ => '#',
            });
            let route = route?;
            let milestones = route.iter().step_by(10).map(|it| format!("{},{}", it.x, it.y));
            out.line(format_args!("Every tenth location on it: {}", join(milestones, " ")));
            Ok(())
        });
        out.part(Part::Two, |out| {
            let visits = self.within_reach(Self::is_open)?;
            let every = self.steps.div_ceil(10).max(1);
            let limits = (0..self.steps).step_by(every).chain([self.steps]);
            let row = |limit| [limit, visits.partition_point(|&(_, steps)| steps <= limit)];
            let steps = counted(self.steps, "step");
            out.line(format_args!(
                "How many locations are within reach, up to {steps}, counting the start:"
            ));
            out.table(["steps", "locations"], limits.map(row), 11);
            Ok(())
        });
    }

    fn drawing(&self, part: Part) -> Result<Option<Picture>> {
        let marked: FastSet<Vec2> = match part {
            Part::One => route(self)?.into_iter().collect(),
            Part::Two => self.within_reach(Self::is_open)?.iter().map(|visit| visit.0).collect(),
        };
        let corner = marked.iter().fold(self.start, |corner, &it| corner.zip(it, i64::max));
        let [width, height] = corner.axes().map(|last| (last + 4).min(MAX_SIDE) as usize);
        Ok(Some(Grid::from_fn(width, height, |point| match location(point) {
            it if it == self.start => Colour::CORAL,
            it if marked.contains(&it) => Colour::GOLD,
            it if self.is_open(it) => Colour::NIGHT,
            _ => Colour::SEA,
        })))
    }
}

fn location(point: Point) -> Vec2 {
    Vec2::new(point.x as i64, point.y as i64)
}

/// A shortest route. It is found from the goal, by always stepping to a location that is one nearer.
fn route(office: &Office) -> Result<Vec<Vec2>> {
    let steps = office.steps_to_goal(Office::is_open)?;
    let visits = Office { steps, ..*office }.within_reach(Office::is_open)?;
    let distances: FastMap<_, _> = visits.into_iter().collect();
    let back = |from: &Vec2| {
        let nearer = distances[from].checked_sub(1)?;
        from.neighbours().into_iter().find(|to| distances.get(to) == Some(&nearer))
    };
    let mut route: Vec<_> = successors(Some(office.goal), back).collect();
    route.reverse();
    Ok(route)
}
