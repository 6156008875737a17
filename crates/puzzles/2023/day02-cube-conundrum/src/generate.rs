//! Inputs like the official ones, and what those promise.

use common::prelude::*;
use common::shrink::{numbers, sublists};
use common::text::{join, unlines};

use crate::{Games, smallest_bag};

impl Generate for Games {
    fn input(rng: &mut Rng, scale: Scale) -> String {
        numbered((0..scale.count(100, 3)).map(|_| game(rng)))
    }

    fn promises(&self) -> Result<()> {
        ensure!((1..).zip(&self.ids).all(|(line, &id)| id == line), "the IDs count up from 1");
        let mut counts = self.handfuls.iter().flat_map(smallest_bag);
        ensure!(
            counts.all(|count| (1..=20).contains(&count)),
            "every game shows every colour, and at most 20 at once"
        );
        Ok(())
    }

    fn simpler(&self, input: &str) -> impl Iterator<Item = String> {
        let games = input.lines().filter_map(|line| Some(line.split_once(": ")?.1));
        // Leaves out a handful, with the `;` before it.
        let shorter = input.match_indices(';').map(|(start, _)| {
            let rest = input[start + 1..].trim_start_matches(|c| c != ';' && c != '\n');
            unlines([&input[..start], rest].concat().lines())
        });
        sublists(games).map(numbered).chain(shorter).chain(numbers(input, 1))
    }
}

fn game(rng: &mut Rng) -> String {
    let bag = ["red", "green", "blue"].map(|colour| (colour, rng.range(2..=20)));
    let mut handfuls = Vec::new();
    for index in 0..rng.range(3..=6) {
        let mut colours = bag;
        rng.shuffle(&mut colours);
        let shown = if index == 0 { 3 } else { *rng.pick(&[1, 2, 2, 3, 3, 3, 3]) };
        let cubes = colours[..shown]
            .iter()
            .map(|&(colour, most)| format!("{} {colour}", rng.range(1..=most)));
        handfuls.push(join(cubes, ", "));
    }
    rng.shuffle(&mut handfuls);
    handfuls.join("; ")
}

fn numbered(games: impl IntoIterator<Item: std::fmt::Display>) -> String {
    unlines((1..).zip(games).map(|(id, game)| format!("Game {id}: {game}")))
}
