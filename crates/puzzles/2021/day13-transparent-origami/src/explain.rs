//! The working: the dots after each fold, and the sheet before and after.

use std::fmt;

use common::letters;
use common::prelude::*;
use common::text::counted;

use crate::{Dot, Fold, Manual, X, Y, count, sheet, span};

/// The most folds that are followed one by one.
const FOLDS: usize = 14;

/// The most dots that are counted over all of those, so that a vast sheet is not counted again and
/// again.
const DOTS: usize = 14_000_000;

impl Explain for Manual {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");
    const LEGENDS: [&str; 2] = [
        "above: the flat sheet, with dots in white and the first fold in blue; below: the sheet \
        after that fold, with dots in gold",
        "above: the flat sheet, with dots in white and folds in blue; below: the folded sheet, \
        with dots in gold",
    ];

    fn working(&self, out: &mut Explanation) {
        out.line(format_args!(
            "{} and {}. The dots span x={} and y={}.",
            counted(self.dots.len(), "dot"),
            counted(self.folds.len(), "fold"),
            extent(&self.dots, X),
            extent(&self.dots, Y),
        ));

        out.part(Part::One, |out| {
            let first = self.folds[0];
            let moved = self.dots.iter().filter(|dot| dot[first.axis] > first.line);
            out.line(format_args!(
                "The fold along {first} moves {}:",
                counted(moved.clone().count(), "dot")
            ));
            let moves = moved.map(|&before| {
                let after = first.apply(before);
                fmt::from_fn(move |f| {
                    write!(f, "{},{} → {},{}", before[X], before[Y], after[X], after[Y])
                })
            });
            out.list(moves, 5);
            Ok(())
        });

        out.part(Part::Two, |out| {
            let shown = self.folds.len().min(out.limit(FOLDS.min(DOTS.div_ceil(self.dots.len()))));
            let folded = self.after(&self.folds)?;
            let mut dots = self.dots.clone();
            let rows = self.folds[..shown].iter().map(|fold| {
                dots = dots.iter().map(|&dot| fold.apply(dot)).collect();
                [fold.to_string(), count(&dots).to_string(), extent(&dots, X), extent(&dots, Y)]
            });
            out.table(["after", "dots", "x", "y"], rows, FOLDS);
            if shown < self.folds.len() {
                out.line(format_args!("… and {} more", self.folds.len() - shown));
            }
            let dots = sheet(&folded)?;
            out.list(dots.to_string().lines(), 20);
            match letters::read(&dots) {
                Some(letters) => out.line(format_args!("The letters are {letters}")),
                None => out.line("These are not known letters, so the picture is the answer."),
            }
            Ok(())
        });
    }

    /// The flat sheet with its creases, and below it the folded one.
    fn drawing(&self, part: Part) -> Result<Option<Picture>> {
        let folds = if part == Part::One { &self.folds[..1] } else { &self.folds };
        let flat = plot(&self.dots, folds, Colour::FOAM);
        let folded = plot(&self.after(folds)?, &[], Colour::GOLD);
        let width = flat.width().max(folded.width()) + 2 * MARGIN;
        let mut picture =
            Grid::new(width, flat.height() + folded.height() + 3 * MARGIN, Colour::NIGHT);
        for (panel, top) in [(&flat, MARGIN), (&folded, flat.height() + 2 * MARGIN)] {
            picture.paste(panel, Point::new((width - panel.width()) / 2, top));
        }
        Ok(Some(picture))
    }
}

impl fmt::Display for Fold {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={}", ["x", "y"][self.axis], self.line)
    }
}

fn extent(dots: &[Dot], axis: usize) -> String {
    let (low, high) = span(dots, axis);
    format!("{low}..{high}")
}

/// The largest size of each half of the picture, and the space round them.
const PANEL: [u32; 2] = [480, 320];
const MARGIN: usize = 10;

/// A sheet, enlarged or reduced to fit a panel.
fn plot(dots: &[Dot], folds: &[Fold], ink: Colour) -> Picture {
    let spans = [X, Y].map(|axis| span(dots, axis));
    let size = spans.map(|(low, high)| high.abs_diff(low) + 1);
    let reduction = size[X].div_ceil(PANEL[X]).max(size[Y].div_ceil(PANEL[Y]));
    let cell = |axis: usize, at: i32| (at.abs_diff(spans[axis].0) / reduction) as usize;
    let [width, height] = [X, Y].map(|axis| cell(axis, spans[axis].1) + 1);
    let mut cells = Grid::new(width, height, Colour::NIGHT.blend(Colour::SEA, 1, 5));

    let on_sheet = |fold: &&Fold| (spans[fold.axis].0..=spans[fold.axis].1).contains(&fold.line);
    let creases: FastSet<_> =
        folds.iter().filter(on_sheet).map(|fold| (fold.axis, cell(fold.axis, fold.line))).collect();
    for point in cells.points() {
        if creases.contains(&(X, point.x)) || creases.contains(&(Y, point.y)) {
            cells[point] = Colour::SEA;
        }
    }
    let place = |dot: &Dot| Point::new(cell(X, dot[X]), cell(Y, dot[Y]));
    for dot in dots {
        cells[place(dot)] = ink;
    }

    let zoom = (PANEL[X] as usize / width).min(PANEL[Y] as usize / height);
    Grid::from_fn(width * zoom, height * zoom, |at| cells[Point::new(at.x / zoom, at.y / zoom)])
}
