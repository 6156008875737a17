//! The working: the weight of a group, the candidates for the first group, and a whole split.

use common::prelude::*;
use common::text::{counted, join};

use crate::{GROUPS, Group, Sleigh, budget, choose, entanglement};

impl Explain for Sleigh {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        let total: u64 = self.packages.iter().sum();
        let packages = counted(self.packages.len(), "package");
        out.line(format_args!("{packages}, with a total weight of {total}."));
        for part in Part::BOTH {
            out.part(part, |out| {
                let groups = self.balance(part)?;
                let (count, size) = (groups.len(), groups[0].len());
                out.line(format_args!(
                    "Each of {count} groups weighs {}. The first needs {}, and could be:",
                    self.share(part),
                    counted(size, "package"),
                ));
                let mut candidates = self.groups_of(size, part)?;
                candidates.sort_by_cached_key(|group| entanglement(group).unwrap_or(u128::MAX));
                out.table(["weights", "product"], candidates.iter().map(row), 5);
                out.line("The first of those whose rest splits evenly, and such a split:");
                out.list(groups.iter().map(|group| format!("  {}", join(group, " "))), count);
                Ok(())
            });
        }
    }
}

impl Sleigh {
    /// What each group weighs.
    pub(crate) fn share(&self, part: Part) -> u64 {
        self.packages.iter().sum::<u64>() / GROUPS[part.index()] as u64
    }

    /// The groups of this size that have the right weight, whether or not their rest splits.
    pub(crate) fn groups_of(&self, size: usize, part: Part) -> Result<Vec<Group>> {
        choose(&self.packages, size, self.share(part), &mut budget())
    }
}

fn row(group: &Group) -> [String; 2] {
    let product = entanglement(group).map_or("too large".to_owned(), |product| product.to_string());
    [join(group, " "), product]
}
