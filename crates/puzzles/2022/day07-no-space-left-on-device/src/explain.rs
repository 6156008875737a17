//! The working: the size of each directory, the small ones, and the one to delete.

use std::fmt::{Display, from_fn};
use std::iter::successors;

use common::prelude::*;

use crate::{Disk, MAX_USED, ROOT, SMALL};

impl Explain for Disk {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        let directories = self.directories();
        out.line("The size of each directory:");
        out.list(directories.iter().map(|&directory| self.row(directory)), 20);

        out.part(Part::One, |out| {
            out.line(format_args!("The directories with sizes of up to {SMALL}:"));
            let small = directories.iter().filter(|&&(_, size)| size <= SMALL);
            out.list(small.map(|&directory| self.row(directory)), 15);
            Ok(())
        });
        out.part(Part::Two, |out| {
            let used = directories[ROOT].1;
            let excess = used.saturating_sub(MAX_USED);
            out.line(format_args!(
                "{used} is in use, so {excess} must go. The smallest that will do:"
            ));
            let enough = directories.iter().filter(|&&(_, size)| size >= excess);
            out.list(enough.min_by_key(|&&(_, size)| size).map(|&it| self.row(it)), 1);
            Ok(())
        });
    }
}

impl Disk {
    /// Each directory's index among the entries, and its size. The root is first.
    pub(crate) fn directories(&self) -> Vec<(usize, u128)> {
        (0..).zip(self.sizes()).filter_map(|(index, size)| Some((index, size?))).collect()
    }

    /// A size and a full path, which is worked out only if it is shown.
    fn row(&self, (index, size): (usize, u128)) -> impl Display {
        from_fn(move |f| {
            let upwards = successors(Some(index), |&index| Some(self.entries[index].parent));
            let mut names: Vec<_> = upwards
                .take_while(|&it| it != ROOT)
                .map(|it| self.entries[it].name.as_str())
                .collect();
            names.reverse();
            write!(f, "{size:10}  /{}", names.join("/"))
        })
    }
}
