//! Inputs like the official ones, and what those promise.

use common::prelude::*;
use common::shrink::{fresh, sublists};

use crate::{File, marker, nested_length, pieces};

const MAX_COPIES: u32 = 15;

impl Generate for File {
    /// As in official inputs, most pieces are shallow, and a few large ones are seven markers deep.
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let count = scale.count(14, 1);
        let longest = if count < 4 { 4 } else { 14 };
        let mut pieces = Vec::new();
        for _ in 0..count {
            let depth = rng.range(1..=3);
            pieces.push(piece(rng, depth, longest));
        }
        for _ in 0..scale.count(rng.range(3..=4), 0) {
            let mut tries = std::iter::repeat_with(|| piece(rng, 7, longest));
            pieces.extend(tries.find(|piece| (2000..7000).contains(&piece.len())));
        }
        if rng.percent(50) {
            pieces.push(letters(rng, longest));
        }
        rng.shuffle(&mut pieces);
        pieces.concat() + "\n"
    }

    fn promises(&self) -> Result<()> {
        ensure!(
            nested_length(&self.text).is_some(),
            "a marker inside a section ends inside it, and so does its own section"
        );
        let markers = (0..self.text.len()).filter_map(|at| marker(&self.text[at..]).ok());
        for (_, (length, copies)) in markers {
            ensure!(
                length > 0 && (1..=MAX_COPIES).contains(&copies),
                "every marker makes 1 to 15 copies of at least one character"
            );
        }
        Ok(())
    }

    /// Fewer pieces, then the section of one piece alone, and then fresh inputs.
    fn simpler(&self, _input: &str) -> impl Iterator<Item = String> {
        let pieces = pieces(&self.text).unwrap_or_default();
        let written: Vec<_> = pieces.iter().map(|piece| piece.written).collect();
        let fewer = sublists(written).map(|kept| kept.concat());
        let sections = pieces.into_iter().map(|piece| piece.data.to_vec());
        fewer
            .chain(sections)
            .map(|text| format!("{}\n", text.escape_ascii()))
            .chain(fresh::<Self>())
    }
}

/// A marker and its section, which is either letters or more markers, up to `depth` in all.
fn piece(rng: &mut Rng, depth: usize, longest: usize) -> String {
    let section: String = if depth == 1 || rng.percent(15) {
        letters(rng, longest)
    } else {
        (0..rng.range(1..=longest.min(5))).map(|_| piece(rng, depth - 1, longest)).collect()
    };
    format!("({}x{}){section}", section.len(), rng.range(1..=MAX_COPIES))
}

fn letters(rng: &mut Rng, longest: usize) -> String {
    (0..rng.range(1..=longest)).map(|_| char::from(rng.range(b'A'..=b'Z'))).collect()
}
