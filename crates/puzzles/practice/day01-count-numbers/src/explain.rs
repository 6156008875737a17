//! The working: N on its way to base nine and back.

use std::fmt::Display;

use common::prelude::*;
use common::text::join;

use crate::{CountNumbers, to_base_nine, value};

impl Explain for CountNumbers {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        let most = out.limit(45);
        let brief = |digits: &dyn Display| brief(digits, most);
        let n = brief(&join(&self.digits, ""));
        out.line(format_args!(
            "N is {n}. The numbers with no 1 count in base nine, with 1-8 as 2-9."
        ));

        out.part(Part::One, |out| {
            let last = self.last_clean();
            let base_nine = value(&to_base_nine(&last), 10);
            out.line(format_args!(
                "the last number up to N with no 1:  {}",
                brief(&value(&last, 10))
            ));
            out.line(format_args!("with 2-9 lowered to 1-8:            {}", brief(&base_nine)));
            out.line(format_args!(
                "read in base nine, the count:       {}",
                brief(&self.part_one()?)
            ));
            Ok(())
        });
        out.part(Part::Two, |out| {
            let base_nine = join(self.in_base_nine(), "");
            out.line(format_args!("N in base nine:                     {}", brief(&base_nine)));
            out.line(format_args!(
                "with 1-8 raised to 2-9, the N-th:   {}",
                brief(&self.part_two()?)
            ));
            Ok(())
        });
    }
}

/// The number, or both ends of one with more than `most` digits.
fn brief(number: &dyn Display, most: usize) -> String {
    let digits = number.to_string();
    let length = digits.len();
    if length <= most {
        digits
    } else {
        format!("{}…{} ({length} digits)", &digits[..12], &digits[length - 12..])
    }
}
