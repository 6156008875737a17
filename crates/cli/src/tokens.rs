//! The user's session tokens, for keeping them from the program and out of the report.

use std::path::PathBuf;
use std::rc::Rc;

use program::Tokens;
use site::{TOKEN_VARIABLES, Token};

/// How every token from the site begins, wherever the user keeps it.
const START: &str = "53616c7465645f5f";

pub fn find() -> Tokens {
    let known = Token::all();
    let origins = known.iter().map(|token| PathBuf::from(token.origin()));
    let files = origins.filter(|origin| origin.is_file()).collect();
    let blank =
        move |text: &str| known.iter().fold(hide_any(text), |text, token| token.hide(&text));
    Tokens { variables: &TOKEN_VARIABLES, files, blank: Rc::new(blank) }
}

fn hide_any(text: &str) -> String {
    let mut pieces = text.split(START);
    let first = pieces.next().unwrap_or_default();
    let rest = pieces.map(|piece| piece.trim_start_matches(|c: char| c.is_ascii_hexdigit()));
    [first].into_iter().chain(rest.flat_map(|piece| ["[hidden]", piece])).collect()
}
