//! The classic mistakes.

use common::prelude::*;

use crate::generate::LINE;
use crate::{Plan, Warehouse};

const ONE_LINE: &str = "only the first line of moves is read";
const HALF_PUSHED: &str =
    "a box moves as soon as its own way is clear, though another box in the same push is blocked";

pub(crate) fn all() -> Vec<Mistake<Plan>> {
    vec![
        Mistake::in_one(ONE_LINE, |plan| first_line(plan).part_one()),
        Mistake::in_one("a box counts 100 times its column, plus its row", |plan| {
            let map = plan.end(Part::One)?.drawn();
            let boxes = map.points_where(|&cell| cell == b'O');
            Ok(boxes.map(|it| (100 * it.x + it.y) as u64).sum::<u64>().into())
        }),
        Mistake::in_two(ONE_LINE, |plan| first_line(plan).part_two()),
        Mistake::in_two(HALF_PUSHED, |plan| half_pushed(plan, Look::LeftFirst)),
        Mistake::in_two(HALF_PUSHED, |plan| half_pushed(plan, Look::WallsFirst)),
        Mistake::in_two(HALF_PUSHED, |plan| half_pushed(plan, Look::BothSides)),
        Mistake::in_two(HALF_PUSHED, |plan| half_pushed(plan, Look::WallsThenBothSides)),
        Mistake::in_two(
            "pushed boxes move in the reverse of a depth-first order, so that one overwrites another",
            |plan| follow(plan, push_depth_first),
        ),
        Mistake::in_two("a box is measured from whichever side of the map is nearer", |plan| {
            let map = plan.end(Part::Two)?.drawn();
            let measure = |Point { x, y }| (100 * y + x.min(map.width() - 2 - x)) as u64;
            Ok(map.points_where(|&cell| cell == b'[').map(measure).sum::<u64>().into())
        }),
    ]
}

fn first_line(plan: &Plan) -> Plan {
    Plan { moves: plan.moves.iter().copied().take(LINE).collect(), ..plan.clone() }
}

/// The sum in the wide warehouse, with another way to make each move.
fn follow(
    plan: &Plan,
    advance: impl Fn(&mut Warehouse, Direction, &mut Budget) -> Result<()>,
) -> Result<Answer> {
    let mut budget = Budget::for_plain(5_000_000);
    let mut warehouse = plan.start(Part::Two);
    for &direction in &plan.moves {
        advance(&mut warehouse, direction, &mut budget)?;
    }
    Ok(warehouse.sum().into())
}

/// How a recursive push looks at the two cells ahead of a box.
#[derive(Clone, Copy)]
enum Look {
    /// It clears the left one, and only if that works the right one.
    LeftFirst,
    /// The same, but only if neither is a wall.
    WallsFirst,
    /// It tries to clear both.
    BothSides,
    /// The same, but only if neither is a wall.
    WallsThenBothSides,
}

fn half_pushed(plan: &Plan, look: Look) -> Result<Answer> {
    ensure!(plan.map.height() <= 1000, "the map is too tall for a recursion");
    follow(plan, |warehouse, direction, budget| {
        let step = warehouse.map.offsets()[direction.index()];
        let ahead = warehouse.robot.wrapping_add_signed(step);
        if !direction.is_vertical() {
            warehouse.follow(&[direction])?;
        } else if clear(warehouse.map.cells_mut(), ahead, step, look, budget)? {
            warehouse.robot = ahead;
        }
        Ok(())
    })
}

/// Pushes any box out of a cell, with no check beforehand, and says whether the cell is now free.
fn clear(
    cells: &mut [u8],
    cell: usize,
    step: isize,
    look: Look,
    work: &mut Budget,
) -> Result<bool> {
    work.spend(1)?;
    let Some(left) = left_half(cells, cell) else { return Ok(cells[cell] == b'.') };
    let ahead = left.wrapping_add_signed(step);
    if matches!(look, Look::WallsFirst | Look::WallsThenBothSides)
        && cells[ahead..][..2].contains(&b'#')
    {
        return Ok(false);
    }
    let mut is_free = clear(cells, ahead, step, look, work)?;
    if is_free || matches!(look, Look::BothSides | Look::WallsThenBothSides) {
        is_free &= clear(cells, ahead + 1, step, look, work)?;
    }
    if is_free {
        shift(cells, left, step);
    }
    Ok(is_free)
}

/// Gathers the boxes with a stack and not a queue, so that the last one found need not be furthest.
fn push_depth_first(warehouse: &mut Warehouse, way: Direction, work: &mut Budget) -> Result<()> {
    let step = warehouse.map.offsets()[way.index()];
    let ahead = warehouse.robot.wrapping_add_signed(step);
    let cells = warehouse.map.cells_mut();
    let mut stack = vec![ahead];
    let mut boxes = Vec::new();
    while let Some(cell) = stack.pop() {
        work.spend(1 + boxes.len())?;
        if cells[cell] == b'#' {
            return Ok(());
        }
        if let Some(left) = left_half(cells, cell).filter(|left| !boxes.contains(left)) {
            // An overwritten box leaves a lone half, whose other half must not be inside a wall.
            ensure!(!cells[left..][..2].contains(&b'#'), "half of a box is in a wall");
            boxes.push(left);
            stack.extend([left, left + 1].map(|half| half.wrapping_add_signed(step)));
        }
    }
    boxes.into_iter().rev().for_each(|left| shift(cells, left, step));
    cells[ahead] = b'.';
    warehouse.robot = ahead;
    Ok(())
}

fn left_half(cells: &[u8], cell: usize) -> Option<usize> {
    match cells[cell] {
        b'[' => Some(cell),
        b']' => Some(cell - 1),
        _ => None,
    }
}

fn shift(cells: &mut [u8], left: usize, step: isize) {
    cells[left..][..2].fill(b'.');
    cells[left.wrapping_add_signed(step)..][..2].copy_from_slice(b"[]");
}
