//! Inputs like the official ones, and what those promise.

use common::prelude::*;

use crate::Maze;

impl Generate for Maze {
    /// Most passcodes lead nowhere, so this tries one after another. The scale sets the least length of
    /// the longest path, up to the official size; longer ones are rare.
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let least = scale.count(350, 10).min(350);
        let is_fit = |path: &String| (least..=2 * least).contains(&path.len());
        loop {
            let maze = Self::new(md5::random_key(rng));
            if maze.promises().is_ok() && maze.paths().is_ok_and(|it| it.last().is_some_and(is_fit))
            {
                return maze.passcode + "\n";
            }
        }
    }

    fn promises(&self) -> Result<()> {
        md5::ensure_official(&self.passcode)?;
        let paths = self.paths()?;
        let shortest = paths.iter().take_while(|path| path.len() == paths[0].len());
        ensure!(shortest.count() == 1, "one path to the vault is shorter than all others");
        ensure!(paths.len() > 1, "there is more than one path to the vault");
        Ok(())
    }

    /// A changed passcode has nothing in common with the old one.
    fn simpler(&self, _input: &str) -> impl Iterator<Item = String> {
        std::iter::empty()
    }
}
