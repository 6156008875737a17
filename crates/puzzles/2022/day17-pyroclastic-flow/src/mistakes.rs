//! The classic mistakes.

use common::prelude::*;
use common::search::{Cycle, History};

use crate::{Chamber, SHAPES, Tower, WALLS};

const SHAPE_AND_JET: &str =
    "the first repeat of a shape and a jet is taken for the cycle, though the tower's top differs";
const JET: &str =
    "the first repeat of a jet is taken for the cycle, whatever the shape and the tower's top";
const TOP_ROW: &str = "the first repeat of a shape, a jet and the top row is taken for the cycle, \
                       though the rows below differ";

pub(crate) fn all() -> Vec<Mistake<Chamber>> {
    vec![
        Mistake::in_one("the newline at the end of the file counts as a jet to the right", |it| {
            with_jet(it, b'>').part_one()
        }),
        Mistake::in_one("the newline at the end of the file counts as a jet to the left", |it| {
            with_jet(it, b'<').part_one()
        }),
        Mistake::in_one("the jets start again from the first for every rock", |chamber| {
            let mut tower = Tower::default();
            for _ in 0..2022 {
                tower = Tower { next_jet: 0, ..tower }.after(1, &chamber.jets);
            }
            Ok(tower.rows.len().into())
        }),
        Mistake::in_one("one rock too few falls", |chamber| Ok(height_after(chamber, 2021))),
        Mistake::in_one("one rock too many falls", |chamber| Ok(height_after(chamber, 2023))),
        Mistake::in_one(
            "a rock falls before its first push, or starts one row too low",
            falling_first,
        ),
        Mistake::in_two("the newline at the end of the file counts as a jet to the right", |it| {
            with_jet(it, b'>').part_two()
        }),
        Mistake::in_two(SHAPE_AND_JET, |it| first_repeat(it, shape_and_jet, Rest::LookedUp)),
        Mistake::in_two(SHAPE_AND_JET, |it| first_repeat(it, shape_and_jet, Rest::Dropped)),
        Mistake::in_two(SHAPE_AND_JET, |it| first_repeat(it, shape_and_jet, Rest::FromTheFloor)),
        Mistake::in_two(JET, |it| first_repeat(it, jet, Rest::LookedUp)),
        Mistake::in_two(JET, |it| first_repeat(it, jet, Rest::Dropped)),
        Mistake::in_two(TOP_ROW, |it| first_repeat(it, with_top_row, Rest::LookedUp)),
        Mistake::in_two(TOP_ROW, |it| first_repeat(it, with_top_row, Rest::Dropped)),
        Mistake::in_two(
            "the first repeat of a shape and a jet is taken for the cycle, and the rocks after the \
             last whole cycle are left out",
            |it| first_repeat(it, shape_and_jet, Rest::Forgotten),
        ),
    ]
}

fn with_jet(chamber: &Chamber, jet: u8) -> Chamber {
    Chamber { jets: [&chamber.jets[..], &[jet]].concat(), rocks: chamber.rocks }
}

fn height_after(chamber: &Chamber, rocks: u64) -> Answer {
    Tower::default().after(rocks, &chamber.jets).rows.len().into()
}

/// Part one, with two empty rows under each new rock.
fn falling_first(chamber: &Chamber) -> Result<Answer> {
    let mut jets = chamber.jets.iter().cycle();
    let mut rows = vec![0_u8; 4 * 2022 + 6];
    let mut height = 0;
    for mut rock in SHAPES.into_iter().cycle().take(2022) {
        let four_rows = |y: usize| u32::from_le_bytes(std::array::from_fn(|row| rows[y + row]));
        let mut y = height + 2;
        loop {
            let jet = *jets.next().context("there are no jets")?;
            let pushed = rock.rotate_left(if jet == b'<' { 1 } else { 31 });
            if pushed & (four_rows(y) | WALLS) == 0 {
                rock = pushed;
            }
            if y == 0 || rock & four_rows(y - 1) != 0 {
                break;
            }
            y -= 1;
        }
        let landed = four_rows(y) | rock;
        rows[y..y + 4].copy_from_slice(&landed.to_le_bytes());
        height = height.max(y + 1 + rock.ilog2() as usize / 8);
    }
    Ok(height.into())
}

/// What a program remembers of a tower: some of the next jet, the next shape and the top row.
type Key = (usize, u64, u8);

fn jet(tower: &Tower) -> Key {
    (tower.next_jet, 0, 0)
}

fn shape_and_jet(tower: &Tower) -> Key {
    (tower.next_jet, tower.rocks % 5, 0)
}

fn with_top_row(tower: &Tower) -> Key {
    (tower.next_jet, tower.rocks % 5, tower.rows.last().copied().unwrap_or(0))
}

/// What a program does about the rocks after the last whole cycle.
#[derive(Clone, Copy)]
enum Rest {
    /// It takes their growth from the start of the cycle.
    LookedUp,
    /// It drops them on the tower as it stands at the repeat.
    Dropped,
    /// It drops them in an empty chamber.
    FromTheFloor,
    Forgotten,
}

fn first_repeat(chamber: &Chamber, key: fn(&Tower) -> Key, rest: Rest) -> Result<Answer> {
    let mut budget = Budget::new(50_000_000, || anyhow!("nothing repeats soon enough"));
    let mut tower = Tower::default();
    let mut heights = vec![0];
    let mut grow = |tower: &mut Tower| {
        let landed = tower.drop_rock(&chamber.jets);
        heights.push(tower.rows.len() as u64);
        budget.spend(60 + tower.rows.len() - landed)
    };
    let mut history = History::default();
    let cycle @ Cycle { start, length } = loop {
        match history.record(key(&tower)) {
            Some(cycle) => break cycle,
            None => grow(&mut tower)?,
        }
    };
    (0..length).try_for_each(|_| grow(&mut tower))?;

    let laps = cycle.laps(chamber.rocks);
    ensure!(laps > 0, "all the rocks fall before anything repeats");
    let end = start + length;
    let left_over = cycle.earliest(chamber.rocks) - start;
    let growth = match rest {
        Rest::LookedUp => heights[start + left_over] - heights[start],
        Rest::Dropped => heights[end + left_over] - heights[end],
        Rest::FromTheFloor => heights[left_over],
        Rest::Forgotten => 0,
    };
    Ok((heights[start] + laps * (heights[end] - heights[start]) + growth).into())
}
