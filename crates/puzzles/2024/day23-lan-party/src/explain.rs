//! The working: the triangles of each `t` computer, and the largest party with its other links.

use common::prelude::*;
use common::text::{counted, join};

use crate::{CHIEFS, Computer, NAMES, Network, members, name};

impl Explain for Network {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        out.line(format_args!(
            "{}, {} and {}.",
            counted(self.computers().count(), "computer"),
            counted(self.links.iter().flat_map(|&set| members(set)).count() / 2, "link"),
            counted((0..NAMES).map(|it| self.triangles(it, 0..it)).sum(), "triangle"),
        ));
        out.part(Part::One, |out| {
            out.line(
                "A triangle is counted once, under the first of its names that starts with t:",
            );
            let rows = self.computers().filter(|it| CHIEFS.contains(it)).map(|chief| {
                let count = self.triangles(chief, CHIEFS.start..chief);
                [name(chief), names(members(self.links[chief])), count.to_string()]
            });
            out.table(["computer", "linked to", "triangles"], rows, 26);
            Ok(())
        });
        out.part(Part::Two, |out| {
            let party = self.largest_party()?;
            out.line(format_args!("The largest party has {}:", counted(party.len(), "member")));
            let rows = party.iter().map(|&member| {
                let others = members(self.links[member]).filter(|other| !party.contains(other));
                [name(member), names(others)]
            });
            out.table(["member", "links outside the party"], rows, 15);
            Ok(())
        });
    }
}

impl Network {
    /// The names that are in use.
    pub(crate) fn computers(&self) -> impl Iterator<Item = Computer> {
        (0..NAMES).filter(|&computer| members(self.links[computer]).next().is_some())
    }
}

fn names(computers: impl Iterator<Item = Computer>) -> String {
    join(computers.map(name), " ")
}
