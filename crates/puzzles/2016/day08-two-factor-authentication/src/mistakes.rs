//! The classic mistakes.

use common::prelude::*;

use crate::{Card, Operation, Screen, count_lit, rotate};

pub(crate) fn all() -> Vec<Mistake<Card>> {
    vec![
        Mistake::in_one("rows rotate to the left", |card| Ok(lit_with(card, backwards, rotate))),
        Mistake::in_one("columns rotate up", |card| Ok(lit_with(card, rotate, backwards))),
        Mistake::in_one("rows rotate to the left, and columns up", |card| {
            Ok(lit_with(card, backwards, backwards))
        }),
        Mistake::in_one("pixels that fall off the edge are lost", |card| {
            Ok(lit_with(card, without_wrapping, without_wrapping))
        }),
        Mistake::in_one("a rotation overwrites pixels that it has yet to move", |card| {
            Ok(lit_with(card, in_place, in_place))
        }),
        Mistake::in_one("the dark pixels are counted", |card| {
            Ok((card.width * card.height - count_lit(&card.screen())).into())
        }),
    ]
}

/// Moves the pixels of one row or column by some distance.
type Rotation = fn(&mut [bool], usize);

/// How many pixels end up lit, if rows and columns rotate like this.
fn lit_with(card: &Card, rotate_row: Rotation, rotate_column: Rotation) -> Answer {
    let mut screen = Screen::new(card.width, card.height, false);
    for &operation in &card.operations {
        match operation {
            Operation::Rect { .. } => operation.apply(&mut screen),
            Operation::RotateRow { y, by } => rotate_row(screen.row_mut(y), by % card.width),
            Operation::RotateColumn { x, by } => {
                let mut column: Vec<bool> = screen.rows().map(|row| row[x]).collect();
                rotate_column(&mut column, by % card.height);
                for (y, pixel) in column.into_iter().enumerate() {
                    screen[Point::new(x, y)] = pixel;
                }
            }
        }
    }
    count_lit(&screen).into()
}

fn backwards(pixels: &mut [bool], by: usize) {
    pixels.rotate_left(by);
}

fn without_wrapping(pixels: &mut [bool], by: usize) {
    pixels.rotate_right(by);
    pixels[..by].fill(false);
}

fn in_place(pixels: &mut [bool], by: usize) {
    for from in 0..pixels.len() {
        pixels[(from + by) % pixels.len()] = pixels[from];
    }
}
