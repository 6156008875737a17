//! Inputs like the official ones, and what those promise.

use common::prelude::*;
use common::shrink;
use common::text::unlines;

use crate::Droplet;

impl Generate for Droplet {
    /// A rough, hollow ball that touches the planes at 0.
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let volume = scale.count(1000, 8) as i64;
        let radius = (2..62_i64).take_while(|radius| radius.pow(3) <= volume).last().unwrap_or(2);
        let mut cubes = vec![Vec3::new(0, radius, radius)];
        for (x, y, z) in (1..=2 * radius).flat_map(|x| {
            (0..=2 * radius).flat_map(move |y| (0..=2 * radius).map(move |z| (x, y, z)))
        }) {
            let offset = Vec3::new(x, y, z).map(|at| at - radius);
            // How far out the cell is, in hundredths of the radius.
            let chance = match (10_000 * offset.dot(offset)).isqrt() / radius {
                0..50 => 0,
                50..68 => 45,
                68..92 => 92,
                92..104 => 35,
                _ => continue,
            };
            if rng.percent(chance) {
                cubes.push(Vec3::new(x, y, z));
            }
        }
        rng.shuffle(&mut cubes);
        unlines(cubes)
    }

    fn promises(&self) -> Result<()> {
        ensure!(
            self.cubes.iter().flat_map(|cube| cube.axes()).all(|at| at >= 0),
            "no coordinate is negative"
        );
        let distinct: FastSet<_> = self.cubes.iter().collect();
        ensure!(distinct.len() == self.cubes.len(), "no cube is listed twice");
        Ok(())
    }

    /// Fewer cubes, then the whole droplet nearer to the origin, then one cube nearer.
    fn simpler(&self, input: &str) -> impl Iterator<Item = String> {
        let [low, _] = self.bounds();
        let shifts = [low, low.map(|at| (at - 1).max(0))];
        let moved = shifts.map(|shift| unlines(self.cubes.iter().map(|&cube| cube - shift)));
        shrink::lines(input).chain(moved).chain(shrink::numbers(input, 0))
    }
}
