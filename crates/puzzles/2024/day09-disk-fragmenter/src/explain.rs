//! The working: the compacted disk, as runs of blocks with their shares of the checksum.

use common::prelude::*;
use common::text::counted;

use crate::{Disk, Run};

impl Explain for Disk {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        let used: usize = self.files().map(|(_, file)| file.length as usize).sum();
        out.line(format_args!(
            "{} of {} in all. IDs and positions count from 0.",
            counted(self.lengths.len(), "file"),
            counted(used, "block"),
        ));
        for part in Part::BOTH {
            out.part(part, |out| {
                let mut pieces = Vec::new();
                let place = |id, run| pieces.push((id, run));
                match part {
                    Part::One => self.move_blocks(place),
                    Part::Two => self.move_files(place),
                }
                layout(pieces, out);
                Ok(())
            });
        }
    }
}

fn layout(mut pieces: Vec<(usize, Run)>, out: &mut Explanation) {
    pieces.retain(|(_, run)| run.length > 0);
    pieces.sort_unstable_by_key(|(_, run)| run.start);
    let row = |&(id, run): &(usize, Run)| {
        [run.start.into(), run.length.into(), id as u128, run.checksum(id)]
    };
    out.table(["position", "blocks", "file", "checksum"], pieces.iter().map(row), 15);
    let checksum: u128 = pieces.iter().map(|&(id, run)| run.checksum(id)).sum();
    out.line(format_args!("The checksums add up to {checksum}."));
}
