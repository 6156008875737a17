//! The working: the wires that are cut, and the groups.

use common::prelude::*;
use common::text::{counted, join};

use crate::Machine;

impl Explain for Machine {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        let count = self.names.len();
        let wires = counted(self.neighbours.items().len() / 2, "wire");
        out.line(format_args!("{} and {wires}.", counted(count, "component")));
        out.part(Part::One, |out| {
            let group = self.group()?;
            let members: FastSet<_> = group.iter().collect();
            let name = |&component: &usize| self.names.name(component);
            let crossing = group.iter().flat_map(|inside| {
                let outside = self.neighbours[*inside].iter().filter(|it| !members.contains(it));
                outside.map(move |outside| format!("{}/{}", name(inside), name(outside)))
            });
            out.line(format_args!("The wires to cut are {}.", join(crossing, ", ")));
            out.line("One group, which holds the first end of each:");
            out.list(group.chunks(20).map(|row| join(row.iter().map(name), " ")), 5);
            let (size, answer) = (group.len(), self.part_one()?);
            out.line(format_args!("Sizes of the groups: {size} × {} = {answer}", count - size));
            Ok(())
        });
    }
}
