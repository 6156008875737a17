//! The working: a best path, the totals along it, and what its steps up and left save.

use std::iter::once;

use common::prelude::*;
use common::text::counted;

use crate::search::Search;
use crate::{Cave, MAX_RISK, Map};

/// The widest and tallest map that is drawn as text.
const DRAWN_SIDE: usize = 25;

/// The most cells that a picture has.
const PICTURE_CELLS: usize = 16_000_000;

impl Explain for Cave {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");
    const LEGENDS: [&str; 2] =
        ["lighter blue: riskier cells; gold: part 2's path; red: part 1's path"; 2];

    fn working(&self, out: &mut Explanation) {
        let (width, height) = (self.risks.width(), self.risks.height());
        out.line(format_args!(
            "A cave of {width}×{height}. Cells are x,y from 0,0 at the top left."
        ));
        for part in Part::BOTH {
            out.part(part, |out| {
                crossing(self.map(part)?, part, out);
                Ok(())
            });
        }
    }

    /// Part two's map, lighter where it is riskier, with part two's path in gold and part one's in
    /// coral. When that is too large, part one's alone.
    fn drawing(&self, _part: Part) -> Result<Option<Picture>> {
        let maps: Vec<Map> = Part::BOTH
            .into_iter()
            .filter_map(|part| self.map(part).ok())
            .filter(|map| map.width() * map.height() <= PICTURE_CELLS)
            .collect();
        let whole =
            maps.last().with_context(|| format!("a picture has at most {PICTURE_CELLS} cells"))?;
        let mut picture = Picture::from_fn(whole.width(), whole.height(), |point| {
            Colour::NIGHT.blend(Colour::SEA, whole.risk(point).into(), MAX_RISK.into())
        });
        for (&map, colour) in maps.iter().zip([Colour::CORAL, Colour::GOLD]) {
            for point in visited(&Search::run(map).path()) {
                picture[point] = colour;
            }
        }
        Ok(Some(picture))
    }
}

fn crossing(map: Map, part: Part, out: &mut Explanation) {
    let search = Search::run(map);
    let path = search.path();
    let [up, right, down, left] =
        Direction::ALL.map(|way| path.iter().filter(|&&s| s == way).count());
    if part == Part::Two {
        out.line(format_args!("The map is {}×{}.", map.width(), map.height()));
        out.line("The top left cell of each repeat has risk:");
        out.drawing(map.repeats, map.repeats, |Point { x, y }| {
            digit(map.risk(Point::new(x * map.tile.width(), y * map.tile.height())))
        });
    }
    out.line(format_args!(
        "One best path has {}: {right} right, {down} down, {left} left and {up} up.",
        counted(path.len(), "step"),
    ));
    if part == Part::One && map.width().max(map.height()) <= DRAWN_SIDE {
        let cells: FastSet<Point> = visited(&path).collect();
        out.drawing(map.width(), map.height(), |point| {
            if cells.contains(&point) { digit(map.risk(point)) } else { '.' }
        });
    }

    let mut total = 0;
    let every = path.len().div_ceil(6);
    let milestones = visited(&path).enumerate().skip(1).filter_map(|(step, point)| {
        let risk = usize::from(map.risk(point));
        total += risk;
        (step % every == 0 || step == path.len()).then_some([step, point.x, point.y, risk, total])
    });
    out.table(["step", "x", "y", "risk", "total"], milestones, 7);
    out.line(format_args!("Going only right and down would cost {}.", right_and_down(map)));
    out.line(format_args!("The lowest total risk, without the start, is {}.", search.lowest_risk));
}

fn digit(risk: u8) -> char {
    char::from(b'0' + risk)
}

/// The cells of a path, from the start.
fn visited(path: &[Direction]) -> impl Iterator<Item = Point> {
    let start = Point::new(0, 0);
    once(start).chain(path.iter().scan(start, |here, step| {
        *here = (Vec2::from(*here) + step.step()).point()?;
        Some(*here)
    }))
}

/// The lowest total of the paths that never go up or left: the commonest wrong answer.
pub(crate) fn right_and_down(map: Map) -> u32 {
    let mut totals = vec![u32::MAX; map.width()];
    totals[0] = 0;
    for y in 0..map.height() {
        let mut left = u32::MAX;
        for (total, risk) in totals.iter_mut().zip(map.row(y)) {
            left = left.min(*total) + u32::from(risk);
            *total = left;
        }
    }
    totals[map.width() - 1] - u32::from(map.risk(Point::new(0, 0)))
}
