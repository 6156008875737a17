//! Inputs like the official ones, and what those promise.

use common::prelude::*;
use common::shrink::{sublists, towards};
use common::text::join;

use crate::Disk;

impl Generate for Disk {
    fn input(rng: &mut Rng, scale: Scale) -> String {
        // Eleven files are the fewest to have an ID of two digits.
        let digits = 2 * scale.count(10_000, 11) - 1;
        join((0..digits).map(|index| rng.range(1 - index % 2..=9)), "") + "\n"
    }

    fn promises(&self) -> Result<()> {
        ensure!(self.files().all(|(_, file)| file.length > 0), "no file is empty");
        ensure!(self.gaps().last().is_some_and(|gap| gap.length == 0), "the disk ends with a file");
        Ok(())
    }

    /// The map without some of its files and the gaps after them, or with a smaller digit.
    fn simpler(&self, input: &str) -> impl Iterator<Item = String> {
        let map = input.trim();
        let fewer_files = sublists(map.as_bytes().chunks(2)).map(|pairs| {
            let digits = pairs.concat().into_iter().take(2 * pairs.len() - 1);
            digits.map(char::from).chain(['\n']).collect()
        });
        let shorter_runs = map.bytes().enumerate().flat_map(move |(index, digit)| {
            let smaller = towards((digit - b'0').into(), i64::from(index % 2 == 0));
            smaller.map(move |digit| format!("{}{digit}{}\n", &map[..index], &map[index + 1..]))
        });
        fewer_files.chain(shorter_runs)
    }
}
