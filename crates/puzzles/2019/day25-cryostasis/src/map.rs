//! Exploring the ship with empty-handed copies of the droid.

use std::collections::VecDeque;

use common::prelude::*;
use intcode::Program;

use crate::droid::Droid;
use crate::reply::{DOORS, Reply, Room};

const MAX_ROOMS: usize = 1000;
/// A set of items fits in a `u64`.
const MAX_ITEMS: usize = 64;

/// All that there is to know about the ship, except for the weights.
pub struct Map {
    /// Every room but the floor, nearest first.
    pub places: Vec<Place>,
    /// The index of the place next to the floor.
    pub checkpoint: usize,
    pub floor_door: Direction,
}

/// A room that has been visited.
pub struct Place {
    pub room: Room,
    /// The doors that lead here from the start.
    pub route: Vec<Direction>,
    /// The room's items that are not fatal.
    pub safe: Vec<String>,
}

impl Map {
    /// A breadth-first search, whose queue holds a saved game for each room.
    pub fn survey(program: &Program, budget: &mut Budget) -> Result<Self> {
        let (droid, start) = Droid::enter(program, budget)?;
        let mut seen = FastSet::from_iter([start.name.clone()]);
        let mut items = start.items.len();
        let mut queue = VecDeque::from([(droid, start, Vec::new())]);
        let mut places = Vec::new();
        let mut floors = Vec::new();
        while let Some((droid, room, route)) = queue.pop_front() {
            let way_back = route.last().copied().map(Direction::back);
            for &door in room.doors.iter().filter(|&&door| Some(door) != way_back) {
                let mut copy = droid.fork(budget)?;
                match copy.go(door, budget)? {
                    Reply::Room(next) if seen.contains(&next.name) => {}
                    Reply::Room(next) => {
                        seen.insert(next.name.clone());
                        items += next.items.len();
                        queue.push_back((copy, next, [&route[..], &[door]].concat()));
                    }
                    Reply::Floor(_) => floors.push((places.len(), door)),
                    _ => bail!("the {} door of `{}` leads nowhere", DOORS[door.index()], room.name),
                }
            }
            ensure!(seen.len() <= MAX_ROOMS, "the ship has over {MAX_ROOMS} rooms");
            ensure!(items <= MAX_ITEMS, "the ship has over {MAX_ITEMS} items");
            let safe = safe_items(&droid, &room, budget)?;
            places.push(Place { room, route, safe });
        }
        let [(checkpoint, floor_door)] = floors[..] else {
            bail!("{} doors lead to a floor that weighs the droid, instead of one", floors.len());
        };
        Ok(Self { places, checkpoint, floor_door })
    }

    /// The items that are not fatal.
    pub fn safe_items(&self) -> Vec<&str> {
        self.places.iter().flat_map(|place| &place.safe).map(String::as_str).collect()
    }

    /// Plays the game from its start, until the droid is next to the floor with all the safe items.
    pub fn fetch_all(&self, program: &Program, budget: &mut Budget) -> Result<Droid> {
        // Sorting the routes puts them in depth-first order, so that each branch is finished in one visit.
        let mut stops: Vec<_> = self.places.iter().filter(|place| !place.safe.is_empty()).collect();
        stops.sort_by_key(|place| place.route.iter().map(|door| door.index()).collect::<Vec<_>>());
        let (mut droid, _) = Droid::enter(program, budget)?;
        let mut here = &self.places[0];
        for place in stops {
            droid.walk(&here.way_to(place), &place.room.name, budget)?;
            for item in &place.safe {
                droid.handle("take", item, budget)?;
            }
            here = place;
        }
        let checkpoint = &self.places[self.checkpoint];
        droid.walk(&here.way_to(checkpoint), &checkpoint.room.name, budget)?;
        Ok(droid)
    }
}

impl Place {
    /// The doors back to where the two routes part, and from there on to the other place.
    fn way_to(&self, other: &Self) -> Vec<Direction> {
        let shared = self.route.iter().zip(&other.route).take_while(|(a, b)| a == b).count();
        let back = self.route[shared..].iter().rev().map(|door| door.back());
        back.chain(other.route[shared..].iter().copied()).collect()
    }
}

/// The items with which a copy of the droid can still leave the room.
fn safe_items(droid: &Droid, room: &Room, budget: &mut Budget) -> Result<Vec<String>> {
    let mut safe = Vec::new();
    for item in &room.items {
        let mut copy = droid.fork(budget)?;
        let survives = matches!(copy.command(&format!("take {item}"), budget)?, Reply::Message(_));
        if survives && matches!(copy.go(room.doors[0], budget)?, Reply::Room(_) | Reply::Floor(_)) {
            safe.push(item.clone());
        }
    }
    Ok(safe)
}
