//! The working: the area of each coordinate, and some rows of the region.

use std::cmp::Reverse;

use common::prelude::*;

use crate::Chart;

impl Explain for Chart {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");
    const LEGENDS: [&str; 2] = [
        "Finite areas are green and the largest is gold; infinite ones are blue, ties dark, \
         and the coordinates red",
        "The places in the box whose total is below the bound are gold, and the coordinates red",
    ];

    fn working(&self, out: &mut Explanation) {
        let Self { top_left, bottom_right, .. } = self;
        out.line(format_args!("The coordinates lie in a box from {top_left} to {bottom_right}."));
        out.part(Part::One, |out| {
            let mut areas: Vec<_> = self.coordinates.iter().zip(self.areas()?).collect();
            areas.sort_by_key(|&(_, area)| Reverse(area));
            let infinite = areas.iter().filter(|(_, area)| area.is_none()).count();
            out.line(format_args!("Areas that touch its edge, and so are infinite: {infinite}"));
            let finite = areas.iter().filter_map(|&(at, area)| Some((at, area?)));
            let rows = finite.map(|(at, area)| [at.to_string(), area.to_string()]);
            out.table(["coordinate", "finite area"], rows, 30);
            Ok(())
        });
        out.part(Part::Two, |out| {
            let least = |axis| self.totals(axis).map(|totals| totals.into_iter().min());
            out.line(format_args!("A place counts if its total is below {}.", self.bound));
            if let (Some(column), Some(row)) = (least(|it| it.x)?, least(|it| it.y)?) {
                out.line(format_args!("The lowest total of any place is {}.", column + row));
            }
            let diagonal = (0..=8).map(|eighths| {
                *top_left + (*bottom_right - *top_left).map(|side| side * eighths / 8)
            });
            let rows = diagonal.map(|place| [place.x, place.y, self.total_distance(place)]);
            out.line("Some places along the box's diagonal:");
            out.table(["x", "y", "total"], rows, 9);
            Ok(())
        });
    }

    fn drawing(&self, part: Part) -> Result<Option<Picture>> {
        let size = self.bottom_right - self.top_left + Vec2::new(1, 1);
        let places = size.x.saturating_mul(size.y);
        // Each place is measured to every coordinate.
        let is_small = places <= 4_000_000 && places * self.coordinates.len() as i64 <= 700_000_000;
        ensure!(is_small, "the box is too large to draw");
        let areas = self.areas()?;
        let largest = areas.iter().flatten().max();
        let colour = |place| match part {
            Part::One => self.owner(place).map_or(Colour::NIGHT, |owner| {
                let shade = |colour: Colour| colour.blend(Colour::NIGHT, owner % 7, 12);
                match &areas[owner] {
                    None => shade(Colour::SEA),
                    Some(area) if Some(area) == largest => Colour::GOLD,
                    Some(_) => shade(Colour::KELP),
                }
            }),
            Part::Two if self.total_distance(place) < self.bound => Colour::GOLD,
            Part::Two => Colour::NIGHT,
        };
        let colours = self.places().map(colour).collect();
        let mut picture = Grid::from_cells(size.x.try_into()?, size.y.try_into()?, colours);
        for &coordinate in &self.coordinates {
            picture[coordinate - self.top_left] = Colour::CORAL;
        }
        Ok(Some(picture))
    }
}

impl Chart {
    /// The sum of a place's distances to all the coordinates.
    pub(crate) fn total_distance(&self, place: Vec2) -> i64 {
        self.coordinates.iter().map(|it| it.manhattan(place).cast_signed()).sum()
    }
}
