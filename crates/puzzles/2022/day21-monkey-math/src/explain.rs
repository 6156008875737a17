//! The working: the operations nearest to `root`, and the equation undone step by step.

use std::fmt;

use common::prelude::*;
use common::search::breadth_first;
use common::text::counted;

use crate::{Job, Link, Monkey, Operator, Troop};

impl Explain for Troop {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        out.line(format_args!("{}.", counted(self.jobs.len(), "monkey")));
        out.part(Part::One, |out| operations(self, out));
        out.part(Part::Two, |out| {
            self.part_two()?;
            out.line("The sides of root must differ by 0. Here x is what depends on humn:");
            let (mut target, mut rows) = (0, Vec::new());
            for (monkey, link) in self.chain()? {
                let equation = match link {
                    Link::Left(operator, known) => format!("x {operator} {known} = {target}"),
                    Link::Right(known, operator) => format!("{known} {operator} x = {target}"),
                };
                target = link.undo(target).or_overflow()?;
                rows.push([self.names.name(monkey).to_owned(), equation, target.to_string()]);
            }
            out.table(["monkey", "needs", "so x is"], rows, 25);
            Ok(())
        });
    }
}

fn operations(troop: &Troop, out: &mut Explanation) -> Result<()> {
    let mut asked = vec![None; troop.jobs.len()];
    let mut number = |monkey| troop.yell(monkey, &mut asked, 0).map(Option::unwrap_or_default);
    let mut rows = Vec::new();
    for monkey in troop.top_down() {
        if let Job::Operation(left, operator, right) = troop.jobs[monkey] {
            let [name, a, b] = [monkey, left, right].map(|it| troop.names.name(it));
            let result = number(monkey)?;
            rows.push([
                format!("{name}: {a} {operator} {b}"),
                format!("{} {operator} {}", number(left)?, number(right)?),
                result.to_string(),
            ]);
        }
    }
    out.table(["job", "with numbers", "result"], rows, 15);
    Ok(())
}

impl Troop {
    /// `root` and the monkeys that it waits for, nearest first.
    pub(crate) fn top_down(&self) -> impl Iterator<Item = Monkey> {
        let operands = |&monkey: &Monkey| match self.jobs[monkey] {
            Job::Operation(left, _, right) => vec![left, right],
            Job::Number(_) => Vec::new(),
        };
        breadth_first([self.root], operands).map(|(monkey, _)| monkey)
    }
}

impl fmt::Display for Operator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["+", "-", "*", "/"][*self as usize])
    }
}
