//! The working: the doors along the shortest path, and the lengths of the others.

use common::prelude::*;
use common::text::{counted, join};

use crate::{Maze, NO_PATH, START, exits};

impl Explain for Maze {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        out.part(Part::One, |out| {
            let rows = self.steps(self.paths()?.first().context(NO_PATH)?);
            out.line("Along the shortest path, with rooms as column,row from 0,0:");
            out.table(["room", "hash starts", "ways out", "message"], rows, 30);
            Ok(())
        });
        out.part(Part::Two, |out| {
            let paths = self.paths()?;
            out.line(format_args!(
                "The search finds {} to the vault.",
                counted(paths.len(), "path")
            ));
            out.line("How many have each length, from the longest:");
            let groups = paths.chunk_by(|a, b| a.len() == b.len()).rev();
            out.table(["length", "paths"], groups.map(|group| [group[0].len(), group.len()]), 10);
            Ok(())
        });
    }
}

impl Maze {
    /// A row for each room that a path leaves.
    fn steps(&self, path: &str) -> Vec<[String; 4]> {
        let messages = (0..path.len()).map(|done| format!("{}{}", self.passcode, &path[..done]));
        let hashes = md5::hash_all(&messages.clone().map(String::into_bytes).collect::<Vec<_>>());
        let mut room = START;
        let mut rows = Vec::new();
        for ((message, hash), taken) in messages.zip(hashes).zip(path.bytes()) {
            let ways: Vec<_> = exits(room, hash).collect();
            let letters = join(ways.iter().map(|&(letter, _)| char::from(letter)), " ");
            let digits = hash.to_string()[..4].to_owned();
            rows.push([format!("{},{}", room.0, room.1), digits, letters, message]);
            room = ways.iter().find(|&&(letter, _)| letter == taken).map_or(room, |way| way.1);
        }
        rows
    }
}
