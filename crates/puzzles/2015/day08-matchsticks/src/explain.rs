//! The working: each string's lengths, and their totals.

use std::fmt::{self, Display, Write};

use common::prelude::*;

use crate::{List, Literal, Token};

impl Explain for List {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        let written: Measure = ("written", Literal::written);
        out.part(Part::One, |out| {
            compare(self, [written, ("in memory", Literal::in_memory)], out);
            Ok(())
        });
        out.part(Part::Two, |out| {
            compare(self, [("encoded", Literal::encoded), written], out);
            Ok(())
        });
    }
}

/// The name of a form, and a literal's length in that form.
type Measure = (&'static str, fn(&Literal) -> usize);

fn compare(
    list: &List,
    [(long_name, long), (short_name, short)]: [Measure; 2],
    out: &mut Explanation,
) {
    let rows = list.literals.iter().map(|literal| {
        let [long, short] = [long(literal), short(literal)];
        [long.to_string(), short.to_string(), (long - short).to_string(), literal.to_string()]
    });
    out.table([long_name, short_name, "difference", "string"], rows, 12);
    let [long, short] = [long, short].map(|length| list.total(length));
    out.line(format_args!("In all: {long} {long_name} − {short} {short_name}"));
}

/// The literal as the input has it.
impl Display for Literal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char('"')?;
        for &token in &self.0 {
            match token {
                Token::Ordinary(byte) => f.write_char(byte.into()),
                Token::Escaped(byte) => write!(f, "\\{}", char::from(byte)),
                Token::Hex(high, low) => write!(f, "\\x{}{}", char::from(high), char::from(low)),
            }?;
        }
        f.write_char('"')
    }
}
