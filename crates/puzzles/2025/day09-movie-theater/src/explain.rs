//! The working: the best rectangles, and where their corners are in the input.

use common::prelude::*;

use crate::plain::is_coloured;
use crate::{Rectangle, Theater};

/// The most pixels along a side of the picture.
const PIXELS: i64 = 500;

impl Explain for Theater {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");
    const LEGENDS: [&str; 2] = [
        "The red tiles are red, and the largest rectangle is blue",
        "The loop is green with red corners; part one's rectangle is blue, and part two's gold",
    ];

    fn working(&self, out: &mut Explanation) {
        let [low, high] = self.floor().bounds();
        out.line(format_args!("{} red tiles, between {low} and {high}.", self.tiles.len()));
        out.part(Part::One, |out| {
            self.describe(self.largest()?, out);
            Ok(())
        });
        out.part(Part::Two, |out| {
            let best = self.largest_inside()?;
            self.describe(best, out);
            let (floor, [first, last]) = (self.floor(), best.bounds());
            // A floor of the official size has ten billion tiles, so it gets only a picture.
            if floor.width() <= 60 && floor.height() <= 25 && self.tiles.len() <= 1500 {
                out.line(format_args!(
                    "From {low}, with `#` red, `+` green and `O` the rectangle:"
                ));
                let red: Vec<_> = self.tiles.iter().map(|tile| tile.axes()).collect();
                out.drawing(floor.width() as usize, floor.height() as usize, |point| {
                    match low + point.into() {
                        tile if self.tiles.contains(&tile) => '#',
                        tile if tile.zip(first, i64::max).zip(last, i64::min) == tile => 'O',
                        tile if is_coloured(&red, tile.axes()) => '+',
                        _ => '.',
                    }
                });
            }
            Ok(())
        });
    }

    fn drawing(&self, part: Part) -> Result<Option<Picture>> {
        let [low, high] = self.floor().bounds();
        let tiles_per_pixel = (high.x - low.x).max(high.y - low.y) / PIXELS + 1;
        let pixel = |tile: Vec2| (tile - low).map(|axis| axis / tiles_per_pixel);
        let size = pixel(high).map(|axis| axis + 1);
        let mut picture = Picture::new(size.x as usize, size.y as usize, Colour::NIGHT);
        let mut paint = |rectangle: Rectangle, colour| {
            let [first, last] = rectangle.bounds().map(pixel);
            for y in first.y..=last.y {
                picture.row_mut(y as usize)[first.x as usize..=last.x as usize].fill(colour);
            }
        };
        paint(self.largest()?, Colour::SEA);
        if part == Part::Two {
            paint(self.largest_inside()?, Colour::GOLD);
            self.edges().for_each(|edge| paint(edge, Colour::KELP));
        }
        self.tiles.iter().for_each(|&tile| paint(Rectangle(tile, tile), Colour::CORAL));
        Ok(Some(picture))
    }
}

impl Rectangle {
    fn width(self) -> u64 {
        self.0.x.abs_diff(self.1.x) + 1
    }

    fn height(self) -> u64 {
        self.0.y.abs_diff(self.1.y) + 1
    }
}

impl Theater {
    pub(crate) fn rectangles(&self) -> impl Iterator<Item = Rectangle> {
        let tiles = &self.tiles;
        (1..).zip(tiles).flat_map(|(next, &a)| tiles[next..].iter().map(move |&b| Rectangle(a, b)))
    }

    fn largest(&self) -> Result<Rectangle> {
        self.rectangles().max_by_key(|it| it.area()).context("a rectangle needs two red tiles")
    }

    /// The bounding box of the red tiles.
    fn floor(&self) -> Rectangle {
        let extreme = |pick: fn(i64, i64) -> i64| {
            self.tiles.iter().fold(self.tiles[0], |corner, &tile| corner.zip(tile, pick))
        };
        Rectangle(extreme(i64::min), extreme(i64::max))
    }

    fn describe(&self, best: Rectangle, out: &mut Explanation) {
        let [a, b] = [best.0, best.1].map(|corner| {
            let number = self.tiles.iter().take_while(|&&tile| tile != corner).count() + 1;
            format!("{corner} (line {number})")
        });
        out.line(format_args!("The best corners are {a} and {b}."));
        out.line(format_args!("{} wide × {} high = {}", best.width(), best.height(), best.area()));
    }
}
