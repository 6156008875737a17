//! The classic mistakes.

use common::prelude::*;

use crate::{File, Piece, nested_length, pieces};

const NEWLINE: &str = "the newline at the end of the file is counted";

pub(crate) fn all() -> Vec<Mistake<File>> {
    vec![
        Mistake::in_one(NEWLINE, |file| Ok((sum(&file.text, Piece::length)? + 1).into())),
        Mistake::in_two(NEWLINE, |file| {
            let length = nested_length(&file.text).context("the sections do not nest")?;
            Ok(length.checked_add(1).or_overflow()?.into())
        }),
        Mistake::in_one("a section is counted once more, after its copies", |file| {
            let again = |piece: &Piece<'_>| if piece.has_marker() { piece.data.len() } else { 0 };
            Ok(sum(&file.text, |piece| piece.length() + again(piece) as u64)?.into())
        }),
        Mistake::in_one("the markers themselves stay in the output", |file| {
            let marker = |piece: &Piece<'_>| piece.written.len() - piece.data.len();
            Ok(sum(&file.text, |piece| piece.length() + marker(piece) as u64)?.into())
        }),
        Mistake::in_one("letters that are in no section are not counted", |file| {
            Ok(sum(&file.text, |piece| if piece.has_marker() { piece.length() } else { 0 })?.into())
        }),
        Mistake::in_two("the file is decompressed just twice, and deeper markers stay", |file| {
            let mut total = 0;
            for piece in pieces(&file.text)? {
                total += u128::from(sum(piece.data, Piece::length)?) * u128::from(piece.copies);
            }
            Ok(total.into())
        }),
    ]
}

fn sum<'a>(text: &'a [u8], length: impl Fn(&Piece<'a>) -> u64) -> Result<u64> {
    Ok(pieces(text)?.iter().map(length).sum())
}
