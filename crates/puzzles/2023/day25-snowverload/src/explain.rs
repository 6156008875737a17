//! The working: the three paths, the wires that are cut, and the groups.

use common::prelude::*;
use common::text::{counted, join};

use crate::Machine;

impl Explain for Machine {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        let (count, wires) = (self.names.len(), self.ends.as_chunks().0);
        out.line(format_args!(
            "{} and {}.",
            counted(count, "component"),
            counted(wires.len(), "wire")
        ));
        out.part(Part::One, |out| {
            let cut = self.cut()?;
            let name = |&component: &u32| self.names.name(component as usize);
            out.line("Three searches get through, and a fourth does not:");
            out.list(cut.paths.iter().map(|path| join(path.iter().map(name), " ")), 3);

            let group: FastSet<_> = cut.group.iter().collect();
            let crossing = wires.iter().filter(|[a, b]| group.contains(a) != group.contains(b));
            let crossing = crossing.map(|[a, b]| format!("{}/{}", name(a), name(b)));
            out.line(format_args!("The wires to cut are {}.", join(crossing, ", ")));
            let (first, size) = (name(&cut.group[0]), group.len());
            out.line(format_args!("With {first}: {}", join(cut.group[1..].iter().map(name), " ")));
            out.line(format_args!(
                "Sizes of the groups: {size} × {} = {}",
                count - size,
                self.part_one()?
            ));
            Ok(())
        });
    }
}
