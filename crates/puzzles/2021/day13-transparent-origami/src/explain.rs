//! The working: the dots after each fold, and the sheet before and after.

use common::letters;
use common::prelude::*;
use common::text::counted;

use crate::{Dot, Fold, Manual, Sheet, X, Y};

/// The most folds that are followed one by one.
const FOLDS: usize = 14;

/// The most dots that are counted over all of those, so that a vast sheet is not counted again and
/// again.
const DOTS: usize = 14_000_000;

impl Explain for Manual {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");
    const LEGENDS: [&str; 2] = ["above: the flat sheet, with dots in white and folds in blue; below: \
        the folded sheet, with dots in gold"; 2];

    fn working(&self, out: &mut Explanation) {
        let sheet = Sheet::new(self.dots.clone());
        out.line(format_args!(
            "{} and {}. The dots span x={} and y={}.",
            counted(self.dots.len(), "dot"),
            counted(self.folds.len(), "fold"),
            span(&sheet, X),
            span(&sheet, Y),
        ));
        drop(sheet);

        out.part(Part::One, |out| {
            let first = self.folds[0];
            let moved = self.dots.iter().filter(|dot| dot[first.axis] > first.line);
            out.line(format_args!(
                "The fold along {first} moves {}:",
                counted(moved.clone().count(), "dot")
            ));
            let moves = moved.map(|&before| {
                let after = first.apply(before);
                std::fmt::from_fn(move |f| {
                    write!(f, "{},{} → {},{}", before[X], before[Y], after[X], after[Y])
                })
            });
            out.list(moves, 5);
            Ok(())
        });

        out.part(Part::Two, |out| {
            let shown = self.folds.len().min(out.limit(FOLDS)).min(DOTS.div_ceil(self.dots.len()));
            let mut sheet = Sheet::new(self.dots.clone());
            let rows = self.folds[..shown].iter().map(|fold| {
                sheet = Sheet::new(sheet.dots.iter().map(|&dot| fold.apply(dot)).collect());
                [fold.to_string(), sheet.count().to_string(), span(&sheet, X), span(&sheet, Y)]
            });
            out.table(["after", "dots", "x", "y"], rows, FOLDS);
            if shown < self.folds.len() {
                out.line(format_args!("… and {} more", self.folds.len() - shown));
            }
            let dots = self.after(&self.folds)?.grid()?;
            out.list(dots.to_string().lines(), 20);
            match letters::read(&dots) {
                Some(letters) => out.line(format_args!("The letters are {letters}")),
                None => out.line("These are not known letters, so the picture is the answer."),
            }
            Ok(())
        });
    }

    /// The flat sheet with its creases, and below it the folded one.
    fn drawing(&self, _part: Part) -> Result<Option<Picture>> {
        let flat = plot(&Sheet::new(self.dots.clone()), &self.folds, Colour::FOAM);
        let folded = plot(&self.after(&self.folds)?, &[], Colour::GOLD);
        let width = flat.width().max(folded.width()) + 2 * MARGIN;
        let mut picture =
            Grid::new(width, flat.height() + folded.height() + 3 * MARGIN, Colour::NIGHT);
        for (panel, top) in [(&flat, MARGIN), (&folded, flat.height() + 2 * MARGIN)] {
            picture.paste(panel, Point::new((width - panel.width()) / 2, top));
        }
        Ok(Some(picture))
    }
}

fn span(sheet: &Sheet, axis: usize) -> String {
    format!("{}..{}", sheet.low[axis], sheet.high[axis])
}

/// The largest size of each half of the picture, and the space round them.
const PANEL: [u64; 2] = [480, 320];
const MARGIN: usize = 10;

/// A sheet, enlarged or reduced to fit a panel.
fn plot(sheet: &Sheet, folds: &[Fold], ink: Colour) -> Picture {
    let size = sheet.size();
    let reduction = size[X].div_ceil(PANEL[X]).max(size[Y].div_ceil(PANEL[Y]));
    let cell = |axis: usize, at: i64| (at.abs_diff(sheet.low[axis]) / reduction) as usize;
    let [width, height] = [X, Y].map(|axis| cell(axis, sheet.high[axis]) + 1);
    let mut cells = Grid::new(width, height, Colour::NIGHT.blend(Colour::SEA, 1, 5));

    let on_sheet =
        |fold: &&Fold| (sheet.low[fold.axis]..=sheet.high[fold.axis]).contains(&fold.line);
    let creases: FastSet<_> =
        folds.iter().filter(on_sheet).map(|fold| (fold.axis, cell(fold.axis, fold.line))).collect();
    for point in cells.points() {
        if creases.contains(&(X, point.x)) || creases.contains(&(Y, point.y)) {
            cells[point] = Colour::SEA;
        }
    }
    let place = |dot: &Dot| Point::new(cell(X, dot[X]), cell(Y, dot[Y]));
    sheet.dots.iter().for_each(|dot| cells[place(dot)] = ink);

    let zoom = (PANEL[X] as usize / width).min(PANEL[Y] as usize / height);
    Grid::from_fn(width * zoom, height * zoom, |at| cells[Point::new(at.x / zoom, at.y / zoom)])
}
