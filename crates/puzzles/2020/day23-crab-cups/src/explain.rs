//! The working: the first moves, and the cups after cup 1 as the game goes on.

use common::prelude::*;
use common::text::join;

use crate::circle::Cup;
use crate::{Game, SHORT_GAME, labels_after_one};

impl Explain for Game {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        out.part(Part::One, |out| {
            let mut circle = self.small_circle();
            let mut rows = Vec::new();
            for number in 1..=SHORT_GAME {
                let cups = join(circle.clockwise_from(circle.current), " ");
                let destination = circle.make_move().label().to_string();
                if number <= out.limit(10) || number % 10 == 0 {
                    rows.push([number.to_string(), cups, destination, labels_after_one(&circle)]);
                }
            }
            out.table(["move", "from the current cup", "destination", "then after 1"], rows, 20);
            Ok(())
        });
        out.part(Part::Two, |out| {
            let mut circle = self.large_circle();
            let mut rows = Vec::new();
            for number in 1..=self.moves {
                let is_round = number == 10_usize.pow(number.ilog10());
                if number <= 10 || is_round || number == self.moves {
                    let cups = join(circle.clockwise_from(circle.current).take(4), " ");
                    let destination = circle.make_move().label().to_string();
                    let pair = join(circle.clockwise_from(Cup::ONE).skip(1).take(2), " × ");
                    rows.push([number.to_string(), cups, destination, pair]);
                } else {
                    circle.make_move();
                }
            }
            out.table(["move", "current and picked up", "destination", "then after 1"], rows, 20);
            Ok(())
        });
    }
}
