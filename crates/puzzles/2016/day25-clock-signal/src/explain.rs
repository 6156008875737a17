//! The working: the signals of the first starts, and of those that stay right longest.

use assembunny::Machine;
use common::prelude::*;
use common::text::join;

use crate::{Antenna, Verdict, budget, next_value};

const FIRST_STARTS: i64 = 4;
const VALUES_SHOWN: usize = 16;

impl Explain for Antenna {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        out.part(Part::One, |out| {
            let answer = self.lowest_start()?;
            let mut starts: Vec<i64> = (1..=answer.min(FIRST_STARTS)).collect();
            starts.extend(near_misses(self)?.into_iter().take(VALUES_SHOWN));
            starts.push(answer);
            starts.sort_unstable();
            starts.dedup();

            out.line("The first starts, and each that stays right for longer than all before it:");
            let mut budget = budget();
            let mut rows = Vec::new();
            for start in starts {
                let right = match self.verdict(start, &mut budget)? {
                    Verdict::Clock => "all".to_owned(),
                    Verdict::FailsAfter(count) => count.to_string(),
                };
                rows.push([start.to_string(), right, signal(self, start)]);
            }
            out.table(["start", "right values", "signal"], rows, 24);
            out.line(format_args!("From {answer} the machine repeats a state, so it stays right."));
            Ok(())
        });
    }
}

/// The starts below the answer that send more right values than every lower start.
pub(crate) fn near_misses(antenna: &Antenna) -> Result<Vec<i64>> {
    let mut budget = budget();
    let mut starts = Vec::new();
    let mut record = 0;
    for start in 1.. {
        let Verdict::FailsAfter(count) = antenna.verdict(start, &mut budget)? else { break };
        if count > record {
            record = count;
            starts.push(start);
        }
    }
    Ok(starts)
}

/// The first values that are sent, as far as they come quickly.
fn signal(antenna: &Antenna, start: i64) -> String {
    let mut budget = Budget::for_plain(1_000_000);
    let mut machine = Machine::new(&antenna.program, [start, 0, 0, 0]);
    let values = std::iter::from_fn(|| next_value(&mut machine, &mut budget).ok()?);
    join(values.take(VALUES_SHOWN), " ")
}
