//! `--picture`: a puzzle's drawing as a PNG file.

use std::iter::repeat_n;
use std::path::Path;

use anyhow::{Result, ensure};
use common::{Entry, Part, Picture, Solver};

use crate::Options;
use crate::select::{Usage, heading};
use crate::solve::guard;
use crate::terminal::Progress;

/// A small picture is enlarged by a whole factor, up to this many pixels along its longer side.
const COMFORTABLE_SIDE: usize = 1000;

pub fn save(
    entry: &Entry,
    solver: &dyn Solver,
    parts: &[Part],
    path: &Path,
    force: bool,
    options: &Options,
) -> Result<()> {
    let progress = Progress::start("drawing");
    let draw =
        |&part: &Part| Some(guard(|| solver.picture(part)).transpose()?.map(|it| (part, it)));
    let Some((part, picture)) = parts.iter().rev().find_map(draw).transpose()? else {
        let hint = Some(super::try_ours(entry, options)).filter(|hint| !hint.is_empty());
        let hint = hint.unwrap_or("; try --explain");
        return Err(Usage(format!("{} has no picture{hint}", heading(entry))).into());
    };
    ensure!(!picture.cells().is_empty(), "an empty grid has no picture");
    let file = encode(&picture)?;
    if force {
        store::replace(path, &file)?;
    } else {
        ensure!(store::create(path, &file)?, "{} exists; --force replaces it", path.display());
    }
    drop(progress);
    note!("Drew {}", path.display());
    let legend = entry.legends[part.index()];
    if !legend.is_empty() {
        note!("{legend}");
    }
    Ok(())
}

fn encode(picture: &Picture) -> Result<Vec<u8>> {
    let zoom = (COMFORTABLE_SIDE / picture.width().max(picture.height())).max(1);
    let mut pixels = Vec::with_capacity(picture.cells().len() * zoom * zoom);
    for row in picture.rows() {
        let start = pixels.len();
        pixels.extend(row.iter().flat_map(|colour| repeat_n(colour.0, zoom)));
        for _ in 1..zoom {
            pixels.extend_from_within(start..start + row.len() * zoom);
        }
    }

    let mut file = Vec::new();
    let [width, height] =
        [picture.width(), picture.height()].map(|side| u32::try_from(side * zoom));
    let mut encoder = png::Encoder::new(&mut file, width?, height?);
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(pixels.as_flattened())?;
    writer.finish()?;
    Ok(file)
}
