//! The working: the triangles of each `t` computer, and the largest party with its other links.

use common::prelude::*;
use common::text::{counted, join};

use crate::{CHIEFS, Computer, NAMES, Network, Set, name};

impl Explain for Network {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        out.line(format_args!(
            "{}, {} and {}.",
            counted(self.computers().len(), "computer"),
            counted(self.links.iter().map(Set::len).sum::<usize>() / 2, "link"),
            counted(self.triangles(0..NAMES).sum(), "triangle"),
        ));
        out.part(Part::One, |out| {
            out.line(
                "A triangle is counted once, under the first of its names that starts with t:",
            );
            let chiefs = CHIEFS.zip(self.triangles(CHIEFS));
            let rows =
                chiefs.filter(|&(chief, _)| !self.links[chief].is_empty()).map(|(chief, count)| {
                    [name(chief), names(self.links[chief].members()), count.to_string()]
                });
            out.table(["computer", "linked to", "triangles"], rows, 26);
            Ok(())
        });
        out.part(Part::Two, |out| {
            let party = self.largest_party()?;
            out.line(format_args!("The largest party has {}:", counted(party.len(), "member")));
            let rows = party.iter().map(|&member| {
                let others = self.links[member].members().filter(|other| !party.contains(other));
                [name(member), names(others)]
            });
            out.table(["member", "links outside the party"], rows, 15);
            Ok(())
        });
    }
}

fn names(computers: impl Iterator<Item = Computer>) -> String {
    join(computers.map(name), " ")
}
