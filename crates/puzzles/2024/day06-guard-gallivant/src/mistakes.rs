//! The classic mistakes.

use common::prelude::*;

use crate::traps::Traps;
use crate::{Cell, Guard, Lab};

const DROPPED: &str =
    "an obstacle is dropped in front of the guard on a cell that she has already crossed";

pub(crate) fn all() -> Vec<Mistake<Lab>> {
    vec![
        Mistake::in_one("every step counts, even onto a cell that she has visited", |lab| {
            Ok(steps(lab)?.count().into())
        }),
        Mistake::in_one("every step counts, even onto a cell that she has visited", |lab| {
            Ok((steps(lab)?.count() + 1).into())
        }),
        Mistake::in_one("her start, or the last cell before she leaves, is not counted", |lab| {
            Ok((lab.route()?.len() - 1).into())
        }),
        Mistake::in_two(
            "the guard steps on after a turn, without looking for a second obstacle",
            |lab| loops(lab, true, |guard| guard.facing.index()),
        ),
        Mistake::in_two(
            "turning twice on one cell is taken for a loop, whichever way she faces",
            |lab| loops(lab, false, |_| 0),
        ),
        Mistake::in_two(DROPPED, |lab| {
            Ok(dropped(lab)?.into_iter().collect::<FastSet<_>>().len().into())
        }),
        Mistake::in_two(DROPPED, |lab| Ok(dropped(lab)?.len().into())),
        Mistake::in_two("a cell counts once for each time that her route crosses it", |lab| {
            let traps: FastSet<_> = lab.traps()?.iter().map(|guard| guard.at).collect();
            Ok(steps(lab)?.filter(|guard| traps.contains(&guard.at)).count().into())
        }),
        Mistake::off_by_one(Part::One),
        Mistake::off_by_one(Part::Two),
    ]
}

/// The guard after each step of her way out.
fn steps(lab: &Lab) -> Result<impl Iterator<Item = Guard>> {
    lab.route()?;
    let moves = lab.walk().zip(lab.walk().skip(1));
    Ok(moves.filter(|(from, to)| to.at != from.at).map(|(_, to)| to))
}

/// The cells where an obstacle makes a loop if it appears just as she is about to step there.
fn dropped(lab: &Lab) -> Result<Vec<usize>> {
    let traps = Traps::new(lab);
    let found = steps(lab)?.filter(|&guard| guard.at != lab.guard.at && traps.is_trap(guard));
    Ok(found.map(|guard| guard.at).collect())
}

/// Part two by walking. It is taken for a loop if she turns on one cell twice with the same `key`.
fn loops(lab: &Lab, steps_after_turn: bool, key: fn(Guard) -> usize) -> Result<Answer> {
    let mut budget = Budget::new(200_000_000, || anyhow!("the patrols are too long"));
    let cells = lab.cells.cells();
    // For each cell and key, the last obstacle with which she turned there.
    let mut turned_with = vec![[0; 4]; cells.len()];
    let mut loops = 0_usize;
    for extra in lab.route()?[1..].iter().map(|guard| guard.at) {
        let Guard { mut at, mut facing } = lab.guard;
        while cells[at] != Cell::Outside {
            let mut ahead = lab.step(at, facing);
            let mut gone = 1;
            while ahead != extra && cells[ahead] == Cell::Floor {
                (at, ahead) = (ahead, lab.step(ahead, facing));
                gone += 1;
            }
            budget.spend(gone)?;
            if cells[ahead] == Cell::Outside {
                break;
            }
            if std::mem::replace(&mut turned_with[at][key(Guard { at, facing })], extra) == extra {
                loops += 1;
                break;
            }
            facing = facing.right();
            if steps_after_turn {
                at = lab.step(at, facing);
            }
        }
    }
    Ok(loops.into())
}
