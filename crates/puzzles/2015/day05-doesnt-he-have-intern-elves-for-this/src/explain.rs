//! The working: what each rule finds in each string, and how many strings pass it.

use common::prelude::*;

use crate::{Strings, double, forbidden_pair, repeated_pair, sandwich, vowels};
use crate::{is_nice_by_new_rules, is_nice_by_old_rules};

/// How many strings are shown.
const SHOWN: usize = 12;

impl Explain for Strings {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        out.part(Part::One, |out| {
            let rows = self.strings.iter().map(|string| {
                [
                    string.escape_ascii().to_string(),
                    vowels(string).to_string(),
                    found(double(string)),
                    found(forbidden_pair(string)),
                    verdict(is_nice_by_old_rules(string)),
                ]
            });
            out.table(["string", "vowels", "double", "forbidden", "verdict"], rows, SHOWN);
            out.line(format_args!(
                "Strings with three vowels or more: {}. With a double: {}. With no forbidden pair: {}.",
                self.count(|string| vowels(string) >= 3),
                self.count(|string| double(string).is_some()),
                self.count(|string| forbidden_pair(string).is_none()),
            ));
            Ok(())
        });
        out.part(Part::Two, |out| {
            let rows = self.strings.iter().map(|string| {
                [
                    string.escape_ascii().to_string(),
                    found(repeated_pair(string)),
                    found(sandwich(string)),
                    verdict(is_nice_by_new_rules(string)),
                ]
            });
            out.table(["string", "pair twice", "sandwich", "verdict"], rows, SHOWN);
            out.line(format_args!(
                "Strings with a pair twice: {}. With a sandwich such as aba: {}.",
                self.count(|string| repeated_pair(string).is_some()),
                self.count(|string| sandwich(string).is_some()),
            ));
            Ok(())
        });
    }
}

fn found(letters: Option<impl AsRef<[u8]>>) -> String {
    letters.map_or("none".to_owned(), |letters| letters.as_ref().escape_ascii().to_string())
}

fn verdict(is_nice: bool) -> String {
    if is_nice { "nice" } else { "naughty" }.to_owned()
}
