//! Inputs like the official ones, and what those promise.

use common::prelude::*;
use common::search::topological;

use crate::graph::Exit;
use crate::{FOREST, PATH, Trails};

/// Official junctions form a lattice of this side, whose other two corners are only bends.
const LATTICE: usize = 6;

/// The generator grows no further than this many rooms each way.
const MAX_ROOMS: usize = 500;

impl Generate for Trails {
    /// Corridors are laid on *rooms*: the tiles whose row and column are both odd.
    fn input(rng: &mut Rng, scale: Scale) -> String {
        let rooms = scale.side(70, 8).min(MAX_ROOMS);
        let lattice = (rooms / 4).min(LATTICE);
        let node = |x: usize, y: usize| {
            let [x, y] = [x, y].map(|at| (2 * at + 1) * rooms / (2 * lattice));
            Vec2::from(Point::new(x, y))
        };
        let (last, corner) = (lattice - 1, Vec2::from(Point::new(rooms - 1, rooms - 1)));
        let mut corridors = vec![line(Vec2::ZERO, node(0, 0)), line(node(last, last), corner)];
        for (a, b) in (0..lattice).flat_map(|a| (0..last).map(move |b| (a, b))) {
            corridors.extend([line(node(a, b), node(a, b + 1)), line(node(b, a), node(b + 1, a))]);
        }
        wind(rng, &mut corridors, rooms);

        let mut map = Grid::new(2 * rooms + 1, 2 * rooms + 1, FOREST);
        let is_bend = |room| [Vec2::ZERO, corner, node(0, last), node(last, 0)].contains(&room);
        let one = Vec2::new(1, 1);
        for corridor in &corridors {
            let ends = [corridor[0], corridor[corridor.len() - 1]];
            for &[from, to] in corridor.array_windows() {
                let is_slope = ends.iter().any(|&end| (end == from || end == to) && !is_bend(end));
                let slope = if from.x == to.x { b'v' } else { b'>' };
                (map[from * 2 + one], map[to * 2 + one]) = (PATH, PATH);
                map[from + to + one] = if is_slope { slope } else { PATH };
            }
        }
        (map[Point::new(1, 0)], map[Point::new(2 * rooms - 1, 2 * rooms)]) = (PATH, PATH);
        map.to_string()
    }

    fn promises(&self) -> Result<()> {
        let (map, junctions) = (&self.map, &self.graph()?.junctions);
        let side = map.width() - 2;
        ensure!(
            map.height() == map.width()
                && self.gaps.map(|gap| map.point_of(gap))
                    == [Point::new(2, 1), Point::new(side - 1, side)],
            "the map is square, with its gaps next to the top left and bottom right corners"
        );
        ensure!(
            !map.cells().contains(&b'<') && !map.cells().contains(&b'^'),
            "slopes go right or down"
        );
        let lattice = junctions.len().isqrt();
        ensure!(
            lattice <= LATTICE
                && junctions.len() == lattice * lattice
                && self.graph()?.lengths.len() == 2 * lattice * (lattice - 1),
            "there are as many junctions and corridors as in a square lattice of up to 6×6"
        );
        let downhill = |junction: usize| {
            junctions[junction]
                .exits
                .iter()
                .filter(|exit| exit.is_downhill)
                .map(|exit: &Exit| exit.to)
        };
        ensure!(topological(junctions.len(), downhill).is_some(), "the slopes allow no way back");
        ensure!(self.part_one().is_ok(), "a hike reaches the goal");
        Ok(())
    }

    /// No cut leaves a lattice, so this offers the smaller maps of some fixed seeds.
    fn simpler(&self, _input: &str) -> impl Iterator<Item = String> {
        let scales = [0.01, 0.03, 0.06, 0.09, 0.12].into_iter().flat_map(Scale::new);
        scales.flat_map(|scale| (0..4).map(move |seed| Self::input(&mut Rng::new(seed), scale)))
    }
}

/// The rooms on the way down and then right.
fn line(from: Vec2, to: Vec2) -> Vec<Vec2> {
    let down = (from.y..to.y).map(|y| Vec2::new(from.x, y));
    down.chain((from.x..=to.x).map(|x| Vec2::new(x, to.y))).collect()
}

/// Pushes stretches of the corridors aside into empty rooms, until hardly any are left. The first and
/// last stretches stay, for the slopes.
fn wind(rng: &mut Rng, corridors: &mut [Vec<Vec2>], rooms: usize) {
    let mut is_empty = Grid::new(rooms, rooms, true);
    for &room in corridors.iter().flatten() {
        is_empty[room] = false;
    }
    let eagerness: Vec<_> = corridors.iter().map(|_| rng.range(10..=40)).collect();
    for _ in 0..rooms.min(100) {
        for (corridor, &chance) in corridors.iter_mut().zip(&eagerness) {
            let mut longer = corridor[..1].to_vec();
            for (index, &[from, to]) in corridor.array_windows().enumerate() {
                if index > 0 && index + 2 < corridor.len() && rng.percent(chance) {
                    let aside = Vec2::new(to.y - from.y, to.x - from.x) * *rng.pick(&[-1, 1]);
                    let detour = [from + aside, to + aside];
                    if detour.iter().all(|&room| is_empty.at(room) == Some(&true)) {
                        (is_empty[detour[0]], is_empty[detour[1]]) = (false, false);
                        longer.extend(detour);
                    }
                }
                longer.push(to);
            }
            *corridor = longer;
        }
    }
}
