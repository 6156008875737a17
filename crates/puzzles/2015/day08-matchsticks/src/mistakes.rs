//! The classic mistakes.

use common::prelude::*;

use crate::{List, Literal, Token};

pub(crate) fn all() -> Vec<Mistake<List>> {
    vec![
        Mistake::in_one("the quotes round a string count as being in memory", |list| {
            Ok((saved(list) - 2 * list.literals.len()).into())
        }),
        Mistake::in_one("each line's newline counts as written", |list| {
            Ok((saved(list) + list.literals.len()).into())
        }),
        Mistake::in_one("a hex escape above 127 counts as two bytes of UTF-8", |list| {
            let tokens = list.literals.iter().flat_map(|literal| &literal.0);
            let high = tokens.filter(|token| matches!(token, Token::Hex(b'8'.., _))).count();
            Ok((saved(list) - high).into())
        }),
        Mistake::in_one(r"text such as `\\x41` is taken to hold a hex escape", |list| {
            Ok((saved(list) + 3 * list.total(false_hex_escapes)).into())
        }),
        Mistake::in_one(r"any x after `\\` is taken for the start of a hex escape", |list| {
            Ok((saved(list) + 3 * list.total(xs_after_backslashes)).into())
        }),
        Mistake::in_one(r#"the closing quote after `\\` is taken for part of a `\"`"#, |list| {
            Ok((saved(list) + ending_in(list, b'\\')).into())
        }),
        Mistake::in_one(
            r#"all quotes are stripped from the ends, even that of a last `\"`"#,
            |list| Ok((saved(list) + ending_in(list, b'"')).into()),
        ),
        Mistake::in_two("the encoded string gets no new quotes round it", |list| {
            Ok((added(list) - 2 * list.literals.len()).into())
        }),
        Mistake::in_two(
            "the length in memory is taken off, and not the length as written",
            |list| Ok((added(list) + saved(list)).into()),
        ),
        Mistake::in_two("the length as written is not taken off", |list| {
            Ok(list.total(Literal::encoded).into())
        }),
    ]
}

/// The right answer to part one.
fn saved(list: &List) -> usize {
    list.total(Literal::written) - list.total(Literal::in_memory)
}

/// The right answer to part two.
fn added(list: &List) -> usize {
    list.total(Literal::encoded) - list.total(Literal::written)
}

fn false_hex_escapes(literal: &Literal) -> usize {
    use Token::{Escaped, Ordinary};
    let looks_like_one = |tokens: &&[Token; 4]| match tokens {
        [Escaped(b'\\'), Ordinary(b'x'), Ordinary(high), Ordinary(low)] => {
            high.is_ascii_hexdigit() && low.is_ascii_hexdigit()
        }
        _ => false,
    };
    literal.0.array_windows().filter(looks_like_one).count()
}

fn xs_after_backslashes(literal: &Literal) -> usize {
    let pairs = literal.0.array_windows();
    pairs.filter(|pair| matches!(pair, [Token::Escaped(b'\\'), Token::Ordinary(b'x')])).count()
}

/// How many strings end in the escape for this character.
fn ending_in(list: &List, character: u8) -> usize {
    let last_tokens = list.literals.iter().filter_map(|literal| literal.0.last());
    last_tokens.filter(|token| matches!(token, Token::Escaped(it) if *it == character)).count()
}
