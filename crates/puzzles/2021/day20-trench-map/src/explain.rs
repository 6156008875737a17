//! The working: the first two steps drawn, the counts along the way, and the final picture.

use common::prelude::*;
use common::text::join;

use crate::{Canvas, DARK, ENTRIES, LIT, STEPS, TrenchMap};

impl Explain for TrenchMap {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");
    const LEGENDS: [&str; 2] =
        ["gold: lit pixels where the image began; blue: lit pixels where it has grown"; 2];

    fn working(&self, out: &mut Explanation) {
        let (first, last) = (self.algorithm[0], self.algorithm[ENTRIES - 1]);
        out.line(format_args!(
            "The image is {}×{}. Entry 0 is {} and entry 511 is {}, so the background {}.",
            self.image.width(),
            self.image.height(),
            shade(first),
            shade(last),
            match (first, last) {
                (false, _) => "stays dark",
                (true, false) => "is lit after every odd step",
                (true, true) => "lights up for good",
            },
        ));

        out.part(Part::One, |out| {
            let mut canvas = Canvas::new(self, STEPS[0])?;
            for step in 1..=STEPS[0] {
                indices(&canvas, step, out);
                canvas.enhance();
                let [size, background, differing] = summary(&canvas);
                out.line(format_args!(
                    "After step {step}: {size}, {differing} on a {background} background"
                ));
                let pixel = |point| char::from(if canvas.is_lit(point) { LIT } else { DARK });
                out.drawing(canvas.width, canvas.height, pixel);
            }
            Ok(())
        });
        out.part(Part::Two, |out| {
            let mut canvas = Canvas::new(self, STEPS[1])?;
            let mut rows = Vec::new();
            for step in 1..=STEPS[1] {
                canvas.enhance();
                if step <= out.limit(6) || step % 10 == 0 {
                    let [size, background, differing] = summary(&canvas);
                    rows.push([step.to_string(), size, background, differing]);
                }
            }
            out.table(["step", "size", "background", "other pixels"], rows, STEPS[1]);
            Ok(())
        });
    }

    /// The image after a part's last step.
    fn drawing(&self, part: Part) -> Result<Option<Picture>> {
        let steps = STEPS[part.index()];
        let (width, height) = (self.image.width() + 2 * steps, self.image.height() + 2 * steps);
        let canvas = self.enhanced(steps)?;
        Ok(Some(Picture::from_fn(width, height, |point| {
            let original = Point::new(point.x.wrapping_sub(steps), point.y.wrapping_sub(steps));
            match (canvas.is_lit(point), self.image.contains(original)) {
                (false, _) => Colour::NIGHT,
                (true, true) => Colour::GOLD,
                (true, false) => Colour::SEA,
            }
        })))
    }
}

impl Canvas {
    /// Whether a pixel is lit, counting from the top left of the grown image.
    pub(crate) fn is_lit(&self, Point { x, y }: Point) -> bool {
        (self.bytes[self.origin + y * self.stride + 2 + x] == 1) != self.background_is_lit
    }
}

/// The number of pixels that differ from the background.
pub(crate) fn differing(canvas: &Canvas) -> usize {
    canvas.bytes.iter().map(|&pixel| usize::from(pixel)).sum()
}

/// The entry of the algorithm that each pixel is about to take, or those at the top left.
fn indices(canvas: &Canvas, step: usize, out: &mut Explanation) {
    let (width, height) = (canvas.width + 2, canvas.height + 2);
    let is_whole = width <= out.limit(24) && height <= out.limit(9);
    let (columns, rows) = if is_whole { (width, height) } else { (width.min(20), height.min(4)) };
    let index = |x: usize, y: usize| {
        let block =
            (0..9).map(|n| Point::new((x + n % 3).wrapping_sub(2), (y + n / 3).wrapping_sub(2)));
        block.fold(0, |index, point| {
            let is_inside = point.x < canvas.width && point.y < canvas.height;
            2 * index
                + usize::from(if is_inside {
                    canvas.is_lit(point)
                } else {
                    canvas.background_is_lit
                })
        })
    };
    let which = if is_whole { "each pixel" } else { "the top left pixels" };
    out.line(format_args!("On step {step}, the index of {which} of the grown image:"));
    for y in 0..rows {
        out.line(join((0..columns).map(|x| format!("{:3}", index(x, y))), " "));
    }
}

fn shade(is_lit: bool) -> &'static str {
    if is_lit { "lit" } else { "dark" }
}

/// The size, the background, and the pixels that differ from it.
fn summary(canvas: &Canvas) -> [String; 3] {
    [
        format!("{}×{}", canvas.width, canvas.height),
        shade(canvas.background_is_lit).to_owned(),
        format!("{} {}", differing(canvas), shade(!canvas.background_is_lit)),
    ]
}
