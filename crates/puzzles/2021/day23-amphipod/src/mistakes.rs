//! The classic mistakes.

use common::prelude::*;

use crate::{Burrow, ENERGY, FOLDED_ROWS, ROOMS, Row};

const GHOSTS: &str = "amphipods can walk through each other in the hallway";
const SHALLOW: &str = "going home costs one step down, however deep the free place is";

pub(crate) fn all() -> Vec<Mistake<Burrow>> {
    vec![
        Mistake::in_one(GHOSTS, |burrow| Ok(burrow.folded().fixed_energy().into())),
        Mistake::in_two(GHOSTS, |burrow| Ok(burrow.unfolded()?.fixed_energy().into())),
        Mistake::in_one(SHALLOW, |burrow| shallow(&burrow.folded())),
        Mistake::in_two(SHALLOW, |burrow| shallow(&burrow.unfolded()?)),
        Mistake::in_two("the two new rows go in the wrong order", |burrow| {
            with_rows(burrow, 1, [FOLDED_ROWS[1], FOLDED_ROWS[0]])
        }),
        Mistake::in_two(
            "the new rows go under both of the old ones, and not between them",
            |burrow| with_rows(burrow, 2, FOLDED_ROWS),
        ),
        Mistake::in_two(
            "the new rows go above both of the old ones, and not between them",
            |burrow| with_rows(burrow, 0, FOLDED_ROWS),
        ),
    ]
}

fn shallow(burrow: &Burrow) -> Result<Answer> {
    let unpaid = |room| ENERGY[room] * (0..burrow.unsettled(room).len()).sum::<usize>();
    Ok((burrow.least_energy()? - (0..ROOMS).map(unpaid).sum::<usize>()).into())
}

/// The least energy when `rows` are put in after the first `above` rows.
fn with_rows(burrow: &Burrow, above: usize, rows: [Row; 2]) -> Result<Answer> {
    let mut burrow = burrow.folded();
    ensure!(burrow.rows.len() == 2 && burrow.hallway.taken() == 0, "the burrow is an unusual one");
    burrow.rows.splice(above..above, rows);
    Ok(burrow.least_energy()?.into())
}
