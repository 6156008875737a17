//! The working: where the submarine is after the first commands, and at stages from there on.

use common::prelude::*;

use crate::{Command, Dive, Submarine};

/// How many commands are shown from the start, and how many stages after them.
const SHOWN: usize = 10;

impl Explain for Dive {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        let log = log(self, out.limit(2 * SHOWN));
        out.part(Part::One, |out| {
            let rows = log.iter().map(|(line, command, at)| {
                [line.to_string(), command.to_string(), at.position.to_string(), at.aim.to_string()]
            });
            out.table(["after line", "command", "position", "depth"], rows, log.len());
            let Submarine { position, aim, .. } = self.end();
            out.line(format_args!("position {position} × depth {aim} = {}", self.part_one()?));
            Ok(())
        });
        out.part(Part::Two, |out| {
            let rows = log.iter().map(|(line, command, at)| {
                let [position, aim, depth] =
                    [at.position.into(), at.aim.into(), at.depth].map(|n| n.to_string());
                [line.to_string(), command.to_string(), position, aim, depth]
            });
            out.table(["after line", "command", "position", "aim", "depth"], rows, log.len());
            let Submarine { position, depth, .. } = self.end();
            out.line(format_args!("position {position} × depth {depth} = {}", self.part_two()?));
            Ok(())
        });
    }
}

/// The lines to show, each with its command and the submarine after it. A course of up to `most`
/// lines is shown whole.
fn log(dive: &Dive, most: usize) -> Vec<(usize, Command, Submarine)> {
    let count = dive.commands.len();
    let stage = if count <= most { 1 } else { count.div_ceil(SHOWN) };
    let voyage = (1..).zip(dive.commands.iter().copied()).scan(
        Submarine::default(),
        |submarine, (line, command)| {
            *submarine = submarine.obey(command);
            Some((line, command, *submarine))
        },
    );
    voyage.filter(|&(line, ..)| line <= SHOWN || line % stage == 0 || line == count).collect()
}
