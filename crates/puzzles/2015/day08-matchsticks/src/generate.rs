//! Inputs like the official ones, and what those promise.

use common::prelude::*;
use common::shrink;
use common::text::unlines;

use crate::{List, Literal, Token};

const HEX_DIGITS: &[u8] = b"0123456789abcdef";

impl Generate for List {
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let longest = scale.side(32, 4).min(32);
        let mut literals: Vec<Vec<Token>> = (0..scale.count(300, 3))
            .map(|_| (0..rng.range(1..=longest)).map(|_| random_token(rng)).collect())
            .collect();
        // Even a tiny input has each escape, and the places where they are most often misread.
        let backslash = Token::Escaped(b'\\');
        literals[0].extend([random_hex(rng), backslash]);
        literals[1].push(Token::Escaped(b'"'));
        literals[2].extend([backslash, Token::Ordinary(b'x')]);
        literals[2].extend([(); 2].map(|()| Token::Ordinary(rng.range(b'a'..=b'f'))));
        rng.shuffle(&mut literals);
        unlines(literals.into_iter().map(Literal))
    }

    fn promises(&self) -> Result<()> {
        let is_usual = |token: &Token| match token {
            Token::Ordinary(letter) => letter.is_ascii_lowercase(),
            Token::Escaped(_) => true,
            Token::Hex(high, low) => HEX_DIGITS.contains(high) && HEX_DIGITS.contains(low),
        };
        ensure!(
            self.literals.iter().all(|literal| literal.0.iter().all(is_usual)),
            "the strings have only small letters and escapes, whose hex digits are small too"
        );
        Ok(())
    }

    /// Fewer strings, and then fewer tokens in one of them.
    fn simpler(&self, input: &str) -> impl Iterator<Item = String> {
        let shortened = self.literals.iter().enumerate().flat_map(move |(index, literal)| {
            shrink::sublists(literal.0.clone()).map(move |tokens| {
                let mut literals = self.literals.clone();
                literals[index] = Literal(tokens);
                unlines(literals)
            })
        });
        shrink::lines(input).chain(shortened)
    }
}

fn random_token(rng: &mut Rng) -> Token {
    match rng.below(40) {
        0 => random_hex(rng),
        1 => Token::Escaped(b'\\'),
        2 | 3 => Token::Escaped(b'"'),
        _ => Token::Ordinary(rng.range(b'a'..=b'z')),
    }
}

fn random_hex(rng: &mut Rng) -> Token {
    Token::Hex(*rng.pick(HEX_DIGITS), *rng.pick(HEX_DIGITS))
}
