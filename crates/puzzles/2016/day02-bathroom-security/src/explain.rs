//! The working: the keys that the finger passes on each line.

use common::prelude::*;
use common::text::{counted, join};

use crate::{DIAMOND, Instructions, Keypad, SQUARE};

/// How many moves of a line are shown.
const SHOWN: usize = 12;

/// The most rows that a table has, even when nothing is to be cut.
const MAX_ROWS: usize = 200_000;

impl Explain for Instructions {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        let lines = counted(self.lines.len(), "line");
        out.line(format_args!("{lines}. Each move is shown with the key that it ends on."));
        for (part, rows) in [(Part::One, SQUARE), (Part::Two, DIAMOND)] {
            out.part(part, |out| show(self, &Keypad::new(rows), out));
        }
    }
}

fn show(instructions: &Instructions, keypad: &Keypad, out: &mut Explanation) -> Result<()> {
    let lines = instructions.lines.len().min(out.limit(10));
    ensure!(lines <= MAX_ROWS, "there are too many lines to show");
    let shown = out.limit(SHOWN);
    let mut finger = keypad.start;
    let rows = (1_usize..).zip(&instructions.lines).map(|(number, line)| {
        let from = keypad.keys[finger];
        let mut moves = Vec::new();
        for &direction in line {
            finger = keypad.step(finger, direction);
            if moves.len() < shown {
                moves.push(format!("{}→{}", letter(direction), keypad.keys[finger]));
            }
        }
        let moves = join(moves, " ") + if line.len() > shown { " …" } else { "" };
        [number.to_string(), from.to_string(), moves, keypad.keys[finger].to_string()]
    });
    out.table(["line", "from", "moves", "pressed"], rows, 10);
    Ok(())
}

fn letter(direction: Direction) -> char {
    ['U', 'R', 'D', 'L'][direction.index()]
}
