//! The working: the first thefts, the winners of small games, and the formula.

use common::prelude::*;
use common::text::join;

use crate::Circle;

/// How many thefts are shown.
const THEFTS: usize = 8;

/// The winners are shown for games of up to this many elves.
const SMALL_GAMES: u64 = 20;

impl Explain for Circle {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        let elves = self.elves;
        out.part(Part::One, |out| {
            first_thefts(elves, |_| 1, out);
            small_games(Self::winner_robbing_next, out);
            let power = self.largest_power_of(2);
            let extra = elves - power;
            out.line(format_args!("{elves} is {extra} more than {power}, a power of two."));
            out.line(format_args!("2 × {extra} + 1 = {}", self.winner_robbing_next()));
            Ok(())
        });
        out.part(Part::Two, |out| {
            first_thefts(elves, |left| left / 2, out);
            small_games(Self::winner_robbing_across, out);
            let power = self.largest_power_of(3);
            let extra = elves - power;
            out.line(format_args!("{elves} is {extra} more than {power}, a power of three."));
            out.line(match extra {
                0 => "At a power of three, the last elf wins.".to_owned(),
                _ if extra <= power => {
                    format!("That is at most {power} extra elves, so each adds 1 to the answer.")
                }
                _ => format!(
                    "The first {power} extra elves add 1 each, and the other {} add 2.",
                    extra - power
                ),
            });
            Ok(())
        });
    }
}

/// `reach` says how many elves further on the victim is, given how many are left.
fn first_thefts(elves: u64, reach: fn(u64) -> u64, out: &mut Explanation) {
    // Only the empty seats are stored, in order. Places count the elves who are left, from 0.
    let mut gone: Vec<u64> = Vec::new();
    let mut thief = 0;
    let mut rows = Vec::new();
    for left in (2..=elves).rev().take(THEFTS) {
        let victim = (thief + reach(left)) % left;
        let [robber, robbed] = [thief, victim].map(|place| elf_at(place, &gone));
        rows.push([left, robber, robbed]);
        gone.push(robbed);
        gone.sort_unstable();
        thief = (thief + u64::from(thief < victim)) % (left - 1);
    }
    out.line("The first thefts:");
    out.table(["elves", "thief", "victim"], rows, THEFTS);
}

fn elf_at(place: u64, gone: &[u64]) -> u64 {
    gone.iter().fold(place + 1, |elf, &empty| elf + u64::from(empty <= elf))
}

fn small_games(winner: fn(Circle) -> u64, out: &mut Explanation) {
    let winners = (1..=SMALL_GAMES).map(|elves| winner(Circle { elves }));
    out.line(format_args!(
        "With 1 to {SMALL_GAMES} elves, the winners are {}.",
        join(winners, ", ")
    ));
}
