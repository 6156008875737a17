//! The working: a best path, the totals along it, and what its steps up and left save.

use std::iter::successors;

use common::grid::Touch;
use common::prelude::*;
use common::text::counted;

use crate::wave::Wave;
use crate::{Cave, MAX_RISK, MAX_SPAN, REPEATS};

/// The widest and tallest map that is drawn as text, unless everything is asked for.
const DRAWN_SIDE: usize = 25;

impl Explain for Cave {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");
    const LEGENDS: [&str; 2] = [
        "lighter blue: riskier cells; red: a best path",
        "lighter blue: riskier cells; gold: part 2's path; red: part 1's path",
    ];

    fn working(&self, out: &mut Explanation) {
        let (width, height) = (self.risks.width(), self.risks.height());
        out.line(format_args!(
            "A cave of {width}×{height}. Cells are x,y from 0,0 at the top left."
        ));
        for part in Part::BOTH {
            out.part(part, |out| crossing(self, part, out));
        }
    }

    fn drawing(&self, part: Part) -> Result<Option<Picture>> {
        let shade = |&risk: &u8| Colour::NIGHT.blend(Colour::SEA, risk.into(), MAX_RISK.into());
        let mut picture = map(self, part)?.map(shade);
        for (shown, colour) in [(Part::One, Colour::CORAL), (Part::Two, Colour::GOLD)] {
            if shown <= part {
                best_path(&map(self, shown)?)?.into_iter().for_each(|cell| picture[cell] = colour);
            }
        }
        Ok(Some(picture))
    }
}

fn crossing(cave: &Cave, part: Part, out: &mut Explanation) -> Result<()> {
    let map = map(cave, part)?;
    let path = best_path(&map)?;
    let steps = path.len() - 1;
    let [up, right, down, left] = Direction::ALL.map(|way| {
        path.array_windows().filter(|&&[from, to]| map.step(from, way) == Some(to)).count()
    });
    if part == Part::Two {
        out.line(format_args!("The map is {}×{}.", map.width(), map.height()));
        out.line("The top left cell of each repeat has risk:");
        out.drawing(REPEATS[1], REPEATS[1], |Point { x, y }| {
            digit(map[Point::new(x * cave.risks.width(), y * cave.risks.height())])
        });
    }
    out.line(format_args!(
        "One best path has {}: {right} right, {down} down, {left} left and {up} up.",
        counted(steps, "step"),
    ));
    if map.width().max(map.height()) <= out.limit(if part == Part::One { DRAWN_SIDE } else { 0 }) {
        let cells: FastSet<_> = path.iter().collect();
        out.drawing(map.width(), map.height(), |point| {
            if cells.contains(&point) { digit(map[point]) } else { '.' }
        });
    }

    let mut total = 0;
    let every = steps.div_ceil(out.limit(6));
    let milestones = path.iter().enumerate().skip(1).filter_map(|(step, &point)| {
        let risk = usize::from(map[point]);
        total += risk;
        (step % every == 0 || step == steps).then_some([step, point.x, point.y, risk, total])
    });
    out.table(["step", "x", "y", "risk", "total"], milestones, 7);
    out.line(format_args!("Going only right and down would cost {}.", right_and_down(&map)));
    out.line(format_args!("The lowest total risk, without the start, is {total}."));
    Ok(())
}

fn digit(risk: u8) -> char {
    char::from(b'0' + risk)
}

/// A part's whole map.
pub(crate) fn map(cave: &Cave, part: Part) -> Result<Grid<u8>> {
    repeated(cave, part, |sum| if sum > MAX_RISK { sum - MAX_RISK } else { sum })
}

/// A part's whole map, where `wrap` makes a risk of the cave's own risk plus the repeats passed.
pub(crate) fn repeated(cave: &Cave, part: Part, wrap: fn(u8) -> u8) -> Result<Grid<u8>> {
    let (width, height, repeats) = (cave.risks.width(), cave.risks.height(), REPEATS[part.index()]);
    ensure!((width + height) * repeats <= MAX_SPAN, "the map is past the limit on its size");
    Ok(Grid::from_fn(width * repeats, height * repeats, |Point { x, y }| {
        wrap(cave.risks[Point::new(x % width, y % height)] + (x / width + y / height) as u8)
    }))
}

/// The cells of a best path. Each step of one raises the lowest total by just the risk entered.
fn best_path(map: &Grid<u8>) -> Result<Vec<Point>> {
    let wave = Wave::across(map, 1, map.width() + map.height())?;
    let cells = Grid::from_fn(map.width(), map.height(), |cell| (wave.total(cell), map[cell]));
    let is_best =
        |&(after, risk): &(u16, u8), &(before, _): &(u16, u8)| before + u16::from(risk) == after;
    let steps = cells.distances([Point::new(map.width() - 1, map.height() - 1)], is_best);
    let onward = |&from: &Point| {
        let nearer = steps[from]?.checked_sub(1)?;
        let mut around = map.neighbours(from, Touch::Sides);
        around.find(|&to| steps[to] == Some(nearer) && is_best(&cells[to], &cells[from]))
    };
    Ok(successors(Some(Point::new(0, 0)), onward).collect())
}

/// The lowest total of the paths that never go up or left: the commonest wrong answer.
pub(crate) fn right_and_down(map: &Grid<u8>) -> u32 {
    let mut totals = vec![u32::MAX; map.width()];
    totals[0] = 0;
    for row in map.rows() {
        let mut left = u32::MAX;
        for (total, &risk) in totals.iter_mut().zip(row) {
            left = left.min(*total) + u32::from(risk);
            *total = left;
        }
    }
    totals[map.width() - 1] - u32::from(map.cells()[0])
}
