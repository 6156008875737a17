//! Inputs like the official ones, and what those promise.
//!
//! Eight letters take at least 72 dots, so no input here has fewer.

use common::letters::{self, HEIGHT, PITCH};
use common::prelude::*;
use common::shrink::cuts;
use common::text::unlines;

use crate::{Dot, Fold, Manual, X, Y, count, sheet, span};

/// The letters in an official code.
const CODE: usize = 8;

/// The letters that official codes have.
const LETTERS: &str = "ABCEFGHJKLPRUZ";

/// The last fold on each axis, which leaves just the room for the code.
const LAST_LINES: [i32; 2] = [(CODE * PITCH) as i32, HEIGHT as i32];

impl Generate for Manual {
    /// Writes a code, and unfolds each of its dots to some of the places that it could have come
    /// from.
    fn input(rng: &mut Rng, scale: Scale) -> String {
        // Official sheets have five folds along x and seven along y. Each further one doubles the
        // area.
        let count = 2 + scale.count(10, 0).min(10) + scale.count(1, 1).ilog2() as usize;
        let along_x = (5 * count + 6) / 12;
        let folds = halving_folds([along_x, count - along_x]);

        let text: String = (0..CODE).map(|_| char::from(*rng.pick(LETTERS.as_bytes()))).collect();
        let sign = letters::draw(&text).expect("official letters have a shape").transposed();
        let code: Vec<Dot> =
            sign.points_where(|&dot| dot).map(|at| [at.y as i32, at.x as i32]).collect();
        let mirror = |mut dot: Dot, fold: &Fold| {
            dot[fold.axis] = 2 * fold.line - dot[fold.axis];
            dot
        };
        let mut dots = Vec::new();
        for &target in code.iter().cycle().take(scale.count(rng.range(650..=780), code.len())) {
            let unfold = |dot, fold| if rng.percent(50) { mirror(dot, fold) } else { dot };
            let dot = folds.iter().rev().fold(target, unfold);
            dots.push(dot);
            // Some dots meet on the very first fold.
            if rng.percent(19) {
                dots.push(mirror(dot, &folds[0]));
            }
        }
        // Often the last row is empty, so that the dots do not tell the size of the paper.
        if rng.percent(40) {
            for dot in dots.iter_mut().filter(|dot| dot[Y] == 2 * folds[1].line) {
                dot[Y] = 0;
            }
        }
        rng.shuffle(&mut dots);
        write(dots, &folds)
    }

    fn promises(&self) -> Result<()> {
        let counts = fold_counts(self);
        ensure!(
            counts.iter().all(|count| (1..24).contains(count))
                && self.folds == halving_folds(counts),
            "the folds take turns from x, and halve the paper down to 40×6"
        );
        ensure!(count(&self.dots) == self.dots.len(), "no dot is listed twice");
        let mut dots = self.dots.clone();
        for fold in &self.folds {
            let places = || dots.iter().map(|dot| dot[fold.axis]);
            ensure!(places().all(|at| at != fold.line), "no fold meets a dot");
            ensure!(places().any(|at| at > fold.line), "every fold moves a dot");
            for dot in &mut dots {
                *dot = fold.apply(*dot);
            }
        }
        let code = sheet(&dots).ok().and_then(|sheet| letters::read(&sheet)).unwrap_or_default();
        ensure!(
            [X, Y].map(|axis| span(&dots, axis).0) == [0, 0]
                && code.len() == CODE
                && code.chars().all(|it| LETTERS.contains(it)),
            "eight letters result, from the corner of the paper"
        );
        Ok(())
    }

    /// Makes the outermost folds in advance, or drops dots that land on others. The code stays.
    fn simpler(&self, _input: &str) -> impl Iterator<Item = String> {
        self.promises().into_iter().flat_map(|()| fewer_folds(self).chain(fewer_dots(self)))
    }
}

/// So many folds on each axis, taking turns from x, that halve the paper down to the code.
fn halving_folds(counts: [usize; 2]) -> Vec<Fold> {
    let turns = (0..counts[X].max(counts[Y])).flat_map(|turn| [(turn, X), (turn, Y)]);
    let folds = turns.filter_map(|(turn, axis)| {
        let still_to_come = counts[axis].checked_sub(turn + 1)?;
        Some(Fold { axis, line: ((LAST_LINES[axis] + 1) << still_to_come) - 1 })
    });
    folds.collect()
}

fn fold_counts(manual: &Manual) -> [usize; 2] {
    [X, Y].map(|axis| manual.folds.iter().filter(|fold| fold.axis == axis).count())
}

/// Leaves out a dot that has come before.
fn write(dots: impl IntoIterator<Item = Dot>, folds: &[Fold]) -> String {
    let mut seen = FastSet::default();
    let dots = dots.into_iter().filter(|&dot| seen.insert(dot)).map(|[x, y]| format!("{x},{y}"));
    let folds = folds.iter().map(|fold| format!("fold along {fold}"));
    format!("{}\n{}", unlines(dots), unlines(folds))
}

fn fewer_folds(manual: &Manual) -> impl Iterator<Item = String> {
    let [xs, ys] = fold_counts(manual);
    let mut choices = vec![[1, 1], [1, ys], [xs, 1], [xs - 1, ys], [xs, ys - 1]];
    choices.retain(|&counts| counts != [xs, ys] && !counts.contains(&0));
    choices.into_iter().map(|counts| {
        let kept = halving_folds(counts);
        let made: Vec<_> = manual.folds.iter().filter(|fold| !kept.contains(fold)).collect();
        let dots =
            manual.dots.iter().map(|&dot| made.iter().fold(dot, |dot, fold| fold.apply(dot)));
        write(dots, &kept)
    })
}

fn fewer_dots(manual: &Manual) -> impl Iterator<Item = String> {
    // The first dot to land on each place is needed for the code, and the others are spare.
    let mut covered = FastSet::default();
    let landing = |dot| manual.folds.iter().fold(dot, |dot, fold| fold.apply(dot));
    let mut spare: Vec<usize> = (0..manual.dots.len()).collect();
    spare.retain(|&index| !covered.insert(landing(manual.dots[index])));
    std::iter::once(0..spare.len()).chain(cuts(spare.len())).map(move |cut| {
        let gone = &spare[cut];
        let kept = (0..manual.dots.len()).filter(|index| gone.binary_search(index).is_err());
        write(kept.map(|index| manual.dots[index]), &manual.folds)
    })
}
