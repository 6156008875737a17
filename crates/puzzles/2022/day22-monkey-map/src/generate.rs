//! Inputs like the official ones, and what those promise.

use common::prelude::*;
use common::shrink::{cells, numbers, sublists};
use common::text::unlines;

use crate::{Move, Notes, VOID, face_side};

/// Most programs have the official net and its size built in, so only the path follows the scale.
const NET: [&str; 4] = [" ##", " #", "##", "#"];
const SIDE: usize = 50;

impl Generate for Notes {
    fn input(rng: &mut Rng, scale: Scale) -> String {
        map(rng, &NET, SIDE) + "\n" + &path(rng, scale.count(2000, 8), 50) + "\n"
    }

    fn promises(&self) -> Result<()> {
        let has_face = |(y, row): (i64, &str)| {
            row.match_indices('#')
                .all(|(x, _)| self.tile(Vec2::new(x as i64, y) * SIDE as i64) != VOID)
        };
        ensure!(
            face_side(&self.map) == Some(SIDE) && (0..).zip(NET).all(has_face),
            "the net is the official one, with faces of 50×50"
        );
        ensure!(self.start.x == SIDE as i64, "the first tile is open");
        let is_in_turn = |(index, step): (usize, &Move)| match step {
            Move::Forward(count) => index % 2 == 0 && matches!(count, 1..=50),
            Move::Left | Move::Right => index % 2 == 1,
        };
        ensure!(
            self.path.len() % 2 == 1 && self.path.iter().enumerate().all(is_in_turn),
            "the path is counts of 1 to 50, with one turn between each two"
        );
        Ok(())
    }

    /// The same net, with a shorter path, fewer walls, or shorter moves.
    fn simpler(&self, input: &str) -> impl Iterator<Item = String> {
        let (map, path) = input.split_once("\n\n").unwrap_or_default();
        let shorter = sublists(path.split_inclusive(['L', 'R']));
        let shorter = shorter.map(move |pieces| {
            format!("{map}\n\n{}\n", pieces.concat().trim_end_matches(['L', 'R']))
        });
        shorter.chain(cells(input, "#", '.')).chain(numbers(input, 1))
    }
}

/// A net, drawn with a `#` for each face, as a map with random walls and an open first tile.
pub(crate) fn map(rng: &mut Rng, net: &[impl AsRef<str>], side: usize) -> String {
    let mut is_first = true;
    let mut tile = |face| match face {
        '#' if std::mem::take(&mut is_first) || rng.percent(91) => '.',
        _ => face,
    };
    unlines((0..net.len() * side).map(|y| {
        let faces = net[y / side].as_ref().chars();
        faces.flat_map(|face| std::iter::repeat_n(face, side)).map(&mut tile).collect::<String>()
    }))
}

pub(crate) fn path(rng: &mut Rng, turns: usize, longest: u32) -> String {
    let mut path = rng.range(1..=longest).to_string();
    for _ in 0..turns {
        path.push(*rng.pick(&['L', 'R']));
        path += &rng.range(1..=longest).to_string();
    }
    path
}
