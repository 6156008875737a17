//! The working: the first two steps drawn, the counts along the way, and the final picture.

use common::prelude::*;

use crate::canvas::Canvas;
use crate::{DARK, ENTRIES, LIT, STEPS, TrenchMap};

/// The most pixels in a picture.
const MOST_PIXELS: usize = 16_000_000;

pub(crate) fn explain(map: &TrenchMap, out: &mut Explanation) {
    let (first, last) = (map.algorithm[0], map.algorithm[ENTRIES - 1]);
    out.line(format_args!(
        "The image is {}×{}. Entry 0 is {} and entry 511 is {}, so the background {}.",
        map.image.width(),
        map.image.height(),
        shade(first),
        shade(last),
        match (first, last) {
            (false, _) => "stays dark",
            (true, false) => "is lit after every odd step",
            (true, true) => "lights up for good",
        },
    ));

    out.part(Part::One, |out| {
        let mut canvas = Canvas::new(map, STEPS[0])?;
        for step in 1..=STEPS[0] {
            canvas.enhance();
            let [size, background, differing] = summary(&canvas);
            out.line(format_args!(
                "After step {step}: {size}, {differing} on a {background} background"
            ));
            let pixel = |point| char::from(if canvas.is_lit(point) { LIT } else { DARK });
            out.drawing(canvas.width, canvas.height, pixel);
        }
        out.line(format_args!("lit pixels = {}", canvas.lit()?));
        Ok(())
    });
    out.part(Part::Two, |out| {
        let mut canvas = Canvas::new(map, STEPS[1])?;
        let mut rows = Vec::new();
        for step in 1..=STEPS[1] {
            canvas.enhance();
            if step <= 6 || step % 10 == 0 {
                let [size, background, differing] = summary(&canvas);
                rows.push([step.to_string(), size, background, differing]);
            }
        }
        out.table(["step", "size", "background", "other pixels"], rows, STEPS[1]);
        out.line(format_args!("lit pixels = {}", canvas.lit()?));
        Ok(())
    });
}

fn shade(is_lit: bool) -> &'static str {
    if is_lit { "lit" } else { "dark" }
}

/// The size, the background, and the pixels that differ from it.
fn summary(canvas: &Canvas) -> [String; 3] {
    [
        format!("{}×{}", canvas.width, canvas.height),
        shade(canvas.background_is_lit).to_owned(),
        format!("{} {}", canvas.differing(), shade(!canvas.background_is_lit)),
    ]
}

/// The image after the last step. Lit pixels are gold where it began, and blue where it has grown.
pub(crate) fn picture(map: &TrenchMap) -> Result<Picture> {
    let steps = STEPS[1];
    let (width, height) = (map.image.width() + 2 * steps, map.image.height() + 2 * steps);
    ensure!(
        width.saturating_mul(height) <= MOST_PIXELS,
        "a picture of {width}×{height} is past the limit of {MOST_PIXELS} pixels"
    );
    let canvas = map.enhanced(steps)?;
    Ok(Picture::from_fn(width, height, |point| {
        let original = Point::new(point.x.wrapping_sub(steps), point.y.wrapping_sub(steps));
        match (canvas.is_lit(point), map.image.contains(original)) {
            (false, _) => Colour::NIGHT,
            (true, true) => Colour::GOLD,
            (true, false) => Colour::SEA,
        }
    }))
}
