//! The rules of combat.

use common::prelude::*;

use crate::bitboard::Bitboard;

/// What every unit starts with.
pub(crate) const HIT_POINTS: i32 = 200;
/// The attack power of goblins, and of elves until it is raised.
pub(crate) const USUAL_POWER: i32 = 3;

/// Squares are numbered in reading order, so that a tie always goes to the lowest.
pub(crate) type Square = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    Elf,
    Goblin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tile {
    Wall,
    Open,
    Unit(Side),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Unit {
    pub side: Side,
    pub square: Square,
    pub hit_points: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum State {
    Fighting,
    /// A unit has begun its turn with no enemy left.
    Over,
    /// A whole round has changed nothing.
    Stuck,
}

#[derive(Clone, Debug)]
pub(crate) struct Battle {
    pub map: Grid<Tile>,
    /// The same map again, if the cave is small enough.
    bitboard: Option<Bitboard>,
    /// The dead leave the map at once, but stay in this list until the next round.
    pub units: Vec<Unit>,
    /// For a square with a unit on it, that unit's place in the list during the current round.
    occupants: Vec<usize>,
    pub elf_power: i32,
    pub full_rounds: i64,
    pub has_lost_an_elf: bool,
    pub state: State,
}

impl Battle {
    pub fn new(map: &Grid<Tile>, elf_power: i32) -> Self {
        let units = map.cells().iter().enumerate().filter_map(|(square, &tile)| match tile {
            Tile::Unit(side) => Some(Unit { side, square, hit_points: HIT_POINTS }),
            Tile::Wall | Tile::Open => None,
        });
        Self {
            map: map.clone(),
            bitboard: Bitboard::new(map),
            units: units.collect(),
            occupants: vec![0; map.cells().len()],
            elf_power,
            full_rounds: 0,
            has_lost_an_elf: false,
            state: State::Fighting,
        }
    }

    /// Gives every unit its turn, unless the battle ends first.
    pub fn round(&mut self, budget: &mut Budget) -> Result<()> {
        self.units.retain(|unit| unit.is_alive());
        self.units.sort_unstable_by_key(|unit| unit.square);
        for (index, unit) in self.units.iter().enumerate() {
            self.occupants[unit.square] = index;
        }
        let before = self.units.clone();
        for turn in 0..self.units.len() {
            let unit = self.units[turn];
            if !unit.is_alive() {
                continue;
            }
            budget.spend(self.units.len())?;
            if self.living().all(|other| other.side == unit.side) {
                self.state = State::Over;
                return Ok(());
            }
            if let Some(step) = self.choose_step(unit, budget)? {
                self.walk(turn, step);
            }
            if let Some(target) = self.choose_target(self.units[turn]) {
                self.hit(target);
            }
        }
        self.full_rounds += 1;
        if self.units == before {
            self.state = State::Stuck;
        }
        Ok(())
    }

    /// The square that a unit steps to, unless it is in range already or can reach no enemy.
    fn choose_step(&self, unit: Unit, budget: &mut Budget) -> Result<Option<Square>> {
        let is_in_range = |square| self.is_beside_an_enemy(square, unit.side);
        if is_in_range(unit.square) {
            return Ok(None);
        }
        if let Some(bitboard) = &self.bitboard {
            let step = bitboard.choose_step(self.map.point_of(unit.square), unit.side);
            return Ok(step.map(|point| self.map.index_of(point)));
        }
        let Some(chosen) = self.nearest(unit.square, is_in_range, budget)?.into_iter().min() else {
            return Ok(None);
        };
        let is_a_step = |square| self.around(unit.square).contains(&square);
        Ok(self.nearest(chosen, is_a_step, budget)?.into_iter().min())
    }

    /// The weakest enemy beside a unit. Of equals, `min_by_key` keeps the first.
    fn choose_target(&self, unit: Unit) -> Option<usize> {
        let enemy = Tile::Unit(unit.side.enemy());
        let squares =
            self.around(unit.square).into_iter().filter(|&it| self.map.cells()[it] == enemy);
        squares.map(|square| self.occupants[square]).min_by_key(|&it| self.units[it].hit_points)
    }

    /// All the goals that are the fewest steps from `start`, by breadth-first search.
    pub fn nearest(
        &self,
        start: Square,
        is_goal: impl Fn(Square) -> bool,
        budget: &mut Budget,
    ) -> Result<Vec<Square>> {
        // On a copy of the map, each square that the search reaches is walled up.
        let mut tiles = self.map.cells().to_vec();
        budget.spend(tiles.len() / 64)?;
        tiles[start] = Tile::Wall;
        let mut ring = vec![start];
        while !ring.is_empty() && !ring.iter().any(|&square| is_goal(square)) {
            // The 5 pays for starting a new list.
            budget.spend(ring.len() + 5)?;
            let mut next_ring = Vec::with_capacity(4 * ring.len());
            for square in ring {
                for next in self.around(square) {
                    if tiles[next] == Tile::Open {
                        tiles[next] = Tile::Wall;
                        next_ring.push(next);
                    }
                }
            }
            ring = next_ring;
        }
        ring.retain(|&square| is_goal(square));
        Ok(ring)
    }

    pub fn walk(&mut self, walker: usize, to: Square) {
        let unit = self.units[walker];
        self.put(unit.square, Tile::Open);
        self.put(to, Tile::Unit(unit.side));
        self.units[walker].square = to;
        self.occupants[to] = walker;
    }

    fn put(&mut self, square: Square, tile: Tile) {
        self.map.cells_mut()[square] = tile;
        if let Some(bitboard) = &mut self.bitboard {
            bitboard.set(self.map.point_of(square), tile);
        }
    }

    pub fn hit(&mut self, target: usize) {
        let unit = &mut self.units[target];
        unit.hit_points -= if unit.side == Side::Elf { USUAL_POWER } else { self.elf_power };
        if !unit.is_alive() {
            self.has_lost_an_elf |= unit.side == Side::Elf;
            self.put(self.units[target].square, Tile::Open);
        }
    }

    pub fn is_beside_an_enemy(&self, square: Square, side: Side) -> bool {
        let enemy = Tile::Unit(side.enemy());
        self.around(square).iter().any(|&next| self.map.cells()[next] == enemy)
    }

    /// The four neighbours of a square, in reading order.
    pub fn around(&self, square: Square) -> [Square; 4] {
        let width = self.map.width();
        [square - width, square - 1, square + 1, square + width]
    }

    pub fn living(&self) -> impl Iterator<Item = &Unit> {
        self.units.iter().filter(|unit| unit.is_alive())
    }

    pub fn is_flawless_win(&self) -> bool {
        self.state == State::Over && !self.has_lost_an_elf
    }

    pub fn hit_points_left(&self) -> i64 {
        self.living().map(|unit| i64::from(unit.hit_points)).sum()
    }

    pub fn outcome(&self) -> Result<i64> {
        ensure!(self.state == State::Over, "the battle never ends: no unit can reach an enemy");
        Ok(self.full_rounds * self.hit_points_left())
    }
}

impl Side {
    fn enemy(self) -> Self {
        if self == Self::Elf { Self::Goblin } else { Self::Elf }
    }
}

impl Unit {
    pub fn is_alive(self) -> bool {
        self.hit_points > 0
    }
}
