//! The working: the running sum, and the best pair with the stages of its addition.

use common::prelude::*;
use common::text::counted;

use crate::number::{Number, budget};
use crate::{Homework, contest};

/// How many of the running sums are shown.
const SHOWN: usize = 12;

pub(crate) fn explain(homework: &Homework, out: &mut Explanation) {
    out.line(format_args!("{}, on lines counted from 1.", counted(homework.len(), "number")));

    out.part(Part::One, |out| {
        let mut sums = Vec::new();
        let total = homework.total(|sum| sums.extend((sums.len() < SHOWN).then_some(*sum)))?;
        if !sums.is_empty() {
            out.line("The first addition:");
            addition(homework, [0, 1], out)?;
            out.gap();
            let rows = sums.iter().zip(2_usize..).map(|(sum, line)| {
                [line.to_string(), sum.magnitude().to_string(), sum.to_string()]
            });
            out.table(["up to line", "magnitude", "reduced sum"], rows, SHOWN);
        }
        out.line(format_args!("The final sum is {total}"));
        out.line(format_args!("magnitude = {}", total.magnitude()));
        Ok(())
    });
    out.part(Part::Two, |out| {
        let winner = contest::winner(homework)?;
        let [left, right] = winner.lines;
        out.line(format_args!("The best sum is line {} + line {}:", left + 1, right + 1));
        addition(homework, winner.lines, out)?;
        let swapped = homework.operand(right).add(&homework.operand(left), &mut budget())?;
        out.line(format_args!("The other way round, they make {}.", swapped.magnitude()));
        out.line(format_args!("largest magnitude = {}", winner.magnitude));
        Ok(())
    });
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
