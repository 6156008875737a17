//! Each light looks at its eight neighbours in turn.

use common::grid::Touch;
use common::parse::{self, among, grid};
use common::prelude::*;

use crate::{STEPS, STEPS_TWO};

/// Runs the animation, and counts the lights that are on.
pub fn solve(input: &str, part: Part, settings: &Settings) -> Result<Answer> {
    let drawing = parse::all(input, grid("`#` or `.`", among(b"#.")))?;
    let (width, height) = (drawing.width(), drawing.height());
    let is_corner = |Point { x, y }| (x == 0 || x == width - 1) && (y == 0 || y == height - 1);
    let is_stuck = |light| part == Part::Two && is_corner(light);
    let steps: usize = settings.get(if part == Part::One { STEPS } else { STEPS_TWO })?;

    let mut budget = Budget::for_plain(50_000_000);
    let mut is_on = Grid::from_fn(width, height, |light| drawing[light] == b'#' || is_stuck(light));
    for _ in 0..steps {
        budget.spend(width * height)?;
        is_on = Grid::from_fn(width, height, |light| {
            let lit = is_on.neighbours(light, Touch::Corners).filter(|&near| is_on[near]).count();
            lit == 3 || (lit == 2 && is_on[light]) || is_stuck(light)
        });
    }
    Ok(is_on.points_where(|&on| on).count().into())
}
