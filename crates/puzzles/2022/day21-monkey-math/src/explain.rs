//! The working: the operations nearest to `root`, and the equation undone step by step.

use common::prelude::*;
use common::search::breadth_first;
use common::text::counted;

use crate::Troop;
use crate::job::{Job, Side};

impl Explain for Troop {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        out.line(format_args!("{}.", counted(self.jobs.len(), "monkey")));
        out.part(Part::One, |out| operations(self, out));
        out.part(Part::Two, |out| {
            let (mut target, chain) = self.equation()?;
            out.line(format_args!("One side of root is {target}. Down the other, x is the operand that depends on humn:"));
            let mut rows = Vec::new();
            for link in chain {
                let (operator, known) = (link.operator, link.known);
                let equation = match link.unknown {
                    Side::Left => format!("x {operator} {known} = {target}"),
                    Side::Right => format!("{known} {operator} x = {target}"),
                };
                target = self.undo(link, target)?;
                rows.push([self.names.name(link.monkey).to_owned(), equation, target.to_string()]);
            }
            out.table(["monkey", "needs", "so x is"], rows, 25);
            Ok(())
        });
    }
}

fn operations(troop: &Troop, out: &mut Explanation) -> Result<()> {
    // This refuses monkeys that wait for each other.
    troop.number(troop.root)?;
    let operands = |&monkey: &usize| match troop.jobs[monkey] {
        Job::Operation(left, _, right) => vec![left, right],
        Job::Number(_) => Vec::new(),
    };
    let mut rows = Vec::new();
    for (monkey, _) in breadth_first([troop.root], operands) {
        if let Job::Operation(left, operator, right) = troop.jobs[monkey] {
            let [name, a, b] = [monkey, left, right].map(|it| troop.names.name(it));
            let (left, right, result) =
                (troop.number(left)?, troop.number(right)?, troop.number(monkey)?);
            rows.push([
                format!("{name}: {a} {operator} {b}"),
                format!("{left} {operator} {right}"),
                result.to_string(),
            ]);
        }
    }
    out.table(["job", "with numbers", "result"], rows, 15);
    Ok(())
}
