//! Inputs like the official ones, and what those promise.

use common::prelude::*;
use common::shrink::{numbers, sublists};
use common::text::unlines;
use tour::MAX_STOPS;

use crate::Atlas;

/// The places of official inputs, and then more for larger ones.
const PLACES: &str = "AlphaCentauri Arbre Faerun Norrath Snowdin Straylight Tambi Tristram \
    Camelot Eldorado Hyperborea Ithaca Lilliput Mu Olympus Utopia Valhalla Xanadu";

/// How many places official inputs have.
const OFFICIAL: usize = 8;

impl Generate for Atlas {
    /// It stops growing at the limit of 18 places.
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let count = scale.side(OFFICIAL, 4).min(MAX_STOPS);
        let mut places: Vec<_> = PLACES.split(' ').take(count).collect();
        rng.shuffle(&mut places);
        write(&places, &mut |_, _| rng.range(2..=149))
    }

    fn promises(&self) -> Result<()> {
        let count = self.places.len();
        ensure!(count >= 3, "there are at least three places");
        let mut distances = pairs(count).map(|(a, b)| self.distances.leg(a, b));
        ensure!(distances.all(|it| (1..200).contains(&it)), "every distance is from 1 to 199");
        Ok(())
    }

    /// Fewer places, and then shorter distances.
    fn simpler(&self, input: &str) -> impl Iterator<Item = String> {
        let fewer = sublists(0..self.places.len()).map(|kept| {
            let places: Vec<_> = kept.iter().map(|&place| self.places.name(place)).collect();
            write(&places, &mut |a, b| self.distances.leg(kept[a], kept[b]))
        });
        fewer.chain(numbers(input, 1))
    }
}

/// Each place with every later one, as official inputs list them.
fn pairs(count: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..count).flat_map(move |a| (a + 1..count).map(move |b| (a, b)))
}

fn write(places: &[&str], distance: &mut dyn FnMut(usize, usize) -> i64) -> String {
    let line =
        |(a, b): (usize, usize)| format!("{} to {} = {}", places[a], places[b], distance(a, b));
    unlines(pairs(places.len()).map(line))
}
