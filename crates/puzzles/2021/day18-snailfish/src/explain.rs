//! The working: the running sum, and the best pair with the stages of its addition.

use common::prelude::*;
use common::text::counted;

use crate::number::{Number, budget};
use crate::{Homework, Total};

/// How many of the running sums are shown.
pub(crate) const SHOWN: usize = 12;

impl Explain for Homework {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        out.line(format_args!("{}, on lines counted from 1.", counted(self.len(), "number")));

        out.part(Part::One, |out| {
            let Total { sum: total, first_sums } = self.total()?;
            let mut sums = first_sums.clone();
            if out.limit(SHOWN) > SHOWN {
                sums.clear();
                self.add_up(|sum| sums.push(*sum))?;
            }
            if !sums.is_empty() {
                out.line("The first addition:");
                addition(self, [0, 1], out)?;
                out.gap();
                let rows = sums.iter().zip(2_usize..).map(|(sum, line)| {
                    [line.to_string(), sum.magnitude().to_string(), sum.to_string()]
                });
                out.table(["up to line", "magnitude", "reduced sum"], rows, SHOWN);
            }
            out.line(format_args!("The final sum is {total}"));
            Ok(())
        });
        out.part(Part::Two, |out| {
            let winner = self.winner()?;
            let [left, right] = winner.lines;
            out.line(format_args!("The best sum is line {} + line {}:", left + 1, right + 1));
            addition(self, winner.lines, out)?;
            let swapped = self.operand(right).add(&self.operand(left), &mut budget())?;
            out.line(format_args!("The other way round, they make {}.", swapped.magnitude()));
            Ok(())
        });
    }
}

fn addition(homework: &Homework, lines: [usize; 2], out: &mut Explanation) -> Result<()> {
    if homework.is_reduced {
        for line in lines {
            let number = Number::from_reduced(homework.leaves(line));
            out.line(format_args!("  line {:<18}{number}", line + 1));
        }
    }
    let [left, right] = lines.map(|line| homework.operand(line));
    out.line(format_args!("  before the first split {}", left.join(&right)));
    out.line(format_args!("  reduced                {}", left.add(&right, &mut budget())?));
    Ok(())
}
