//! The working: what each move costs on the last arrow keypad, and each code's presses.

use common::prelude::*;
use common::text::{counted, join};

use crate::{A, Code, Costs, DOOR_GAP, DOWN, Door, Key, LEFT, RIGHT, ROBOTS, UP};

const ARROW_KEYS: [Key; 5] = [UP, A, LEFT, DOWN, RIGHT];
const LABELS: [&str; 6] = [" ", "^", "A", "<", "v", ">"];

impl Explain for Door {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        out.line(format_args!(
            "{}. Every cost counts your own presses.",
            counted(self.codes.len(), "code")
        ));
        for (part, robots) in Part::BOTH.into_iter().zip(ROBOTS) {
            out.part(part, |out| {
                chain(self, robots, out);
                Ok(())
            });
        }
    }
}

fn chain(door: &Door, robots: usize, out: &mut Explanation) {
    let costs = Costs::through(robots);
    out.line(format_args!(
        "The cost for robot {robots} to move between two keys and press the second:"
    ));
    let rows = ARROW_KEYS.map(|from| {
        let [up, a, left, down, right] = ARROW_KEYS.map(|to| costs.0[from][to].to_string());
        [LABELS[from].to_owned(), up, a, left, down, right]
    });
    out.table(["from", "to ^", "to A", "to <", "to v", "to >"], rows, 5);

    out.gap();
    let row = |code: &Code| {
        let each = code.moves().map(|(from, to)| costs.steer(from, to, DOOR_GAP));
        let presses = code.presses(&costs);
        let complexity = u128::from(presses) * code.number();
        [join(&code.0, "") + "A", join(each, " + "), presses.to_string(), complexity.to_string()]
    };
    out.table(["code", "cost of each key", "presses", "× number"], door.codes.iter().map(row), 10);
    out.line(format_args!("sum: {}", door.complexity(robots)));
}
