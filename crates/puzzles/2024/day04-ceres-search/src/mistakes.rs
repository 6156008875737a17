//! The classic mistakes.

use common::prelude::*;

use crate::{BORDER, Shape, WordSearch, cross, shapes, word};

const WORDS: [[u8; 4]; 2] = [*b"XMAS", *b"SAMX"];
const WRAPS: &str = "a negative index reads from the far edge of the grid";

pub(crate) fn all() -> Vec<Mistake<WordSearch>> {
    vec![
        Mistake::in_one(WRAPS, |search| Ok(wrapping(search, Part::One))),
        Mistake::in_one("the diagonals are left out", |search| Ok(words(search, &[0, 2, 4, 6]))),
        Mistake::in_one("words that run backwards or upwards are left out", |search| {
            Ok(words(search, &[2, 3, 4, 5]))
        }),
        Mistake::in_one(
            "only the diagonals from top left to bottom right are searched",
            |search| Ok(words(search, &[0, 2, 3, 4, 6, 7])),
        ),
        Mistake::in_one("an X counts once, even if several words start on it", |search| {
            let fits: Vec<_> = shapes(Part::One).iter().map(|it| search.matches(it)).collect();
            let starts_word = |&anchor: &usize| fits.iter().any(|fits| fits[anchor] == 1);
            Ok((0..fits[0].len()).filter(starts_word).count().into())
        }),
        Mistake::in_one("a word may run off the end of one row and on to the next", |search| {
            Ok(running_on(search))
        }),
        Mistake::in_one(
            "the search goes on after each word, and misses one that shares its end",
            |search| Ok(skipping(search)),
        ),
        Mistake::in_two(WRAPS, |search| Ok(wrapping(search, Part::Two))),
        Mistake::in_two("two `MAS` that cross like a plus sign count too", |search| {
            Ok(search.count(&Vec2::AROUND.map(cross)).into())
        }),
        Mistake::in_two(
            "any two `M` and two `S` round an `A` count, even `MAM` across `SAS`",
            |search| {
                let wrong = [corners(*b"MSMS"), corners(*b"SMSM")];
                Ok((search.count(&shapes(Part::Two)) + search.count(&wrong)).into())
            },
        ),
        Mistake::in_two("a cross counts only if both its `M` are on the left", |search| {
            Ok(search.count(&[corners(*b"SSMM")]).into())
        }),
    ]
}

/// The words in some of the directions of [`Vec2::AROUND`].
fn words(search: &WordSearch, directions: &[usize]) -> Answer {
    directions.iter().map(|&it| search.count(&[word(Vec2::AROUND[it])])).sum::<usize>().into()
}

/// Part one, with the rows joined end to end.
fn running_on(search: &WordSearch) -> Answer {
    let cells: Vec<_> = search.letters.cells().iter().filter(|&&cell| cell != b' ').collect();
    let width = search.letters.width() - 2 * BORDER;
    let count = |step: usize| {
        let four = |cells: &[&u8]| [0, 1, 2, 3].map(|letter| *cells[letter * step]);
        cells.windows(3 * step + 1).map(four).filter(|it| WORDS.contains(it)).count()
    };
    [1, width - 1, width, width + 1].map(count).iter().sum::<usize>().into()
}

/// Part one, if a line is searched for both `XMAS` and `SAMX` at once, without overlaps.
fn skipping(search: &WordSearch) -> Answer {
    let (cells, width) = (search.letters.cells(), search.letters.width());
    let mut count = 0_usize;
    for step in [1, width - 1, width, width + 1] {
        let mut is_used = vec![false; cells.len()];
        for (start, line) in cells.windows(3 * step + 1).enumerate() {
            if !is_used[start] && WORDS.contains(&[0, 1, 2, 3].map(|letter| line[letter * step])) {
                is_used[start + 3 * step] = true;
                count += 1;
            }
        }
    }
    count.into()
}

/// An `A` with these letters at its corners, clockwise from the top right.
fn corners(letters: [u8; 4]) -> Shape {
    Vec2::AROUND.into_iter().skip(1).step_by(2).zip(letters).chain([(Vec2::ZERO, b'A')]).collect()
}

/// Counts the shapes that are anchored in the grid, if the far edges show again above it and to its left.
fn wrapping(search: &WordSearch, part: Part) -> Answer {
    let letters = &search.letters;
    let wrap = |at: usize, side: usize| if at < BORDER { at + side - 2 * BORDER } else { at };
    let letter = |Point { x, y }| letters.row(wrap(y, letters.height()))[wrap(x, letters.width())];
    let wrapped = WordSearch { letters: Grid::from_fn(letters.width(), letters.height(), letter) };
    let anchors = &letters.cells()[search.first_letter()..];
    let fits =
        shapes(part).into_iter().flat_map(|it| wrapped.matches(&it).into_iter().zip(anchors));
    fits.filter(|&(fits, &anchor)| fits == 1 && anchor != b' ').count().into()
}
