//! The working: the first moves, and how many houses have been reached. The picture is a map.

use common::prelude::*;
use common::text::counted;

use crate::{Deliveries, START};

const NAMES: [&str; 2] = ["Santa", "robot"];

/// How many moves are shown.
const SHOWN: usize = 10;

/// The most houses that a picture may span.
const MAX_AREA: i64 = 16_000_000;

impl Explain for Deliveries {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");
    const LEGENDS: [&str; 2] = [
        "blue: houses with a present; red: the start",
        "blue: Santa's houses; green: the robot's; gold: both; red: the start",
    ];

    fn working(&self, out: &mut Explanation) {
        let size = counted(self.moves.len(), "move");
        out.line(format_args!("{size} from 0,0. x grows to the right, and y downwards."));
        out.part(Part::One, |out| {
            first_moves(self, 1, out);
            let stops = self.moves.len() + 1;
            let repeats = stops - self.houses(1).len();
            out.line(format_args!("Stops, with the start: {stops}. Repeat visits: {repeats}."));
            Ok(())
        });
        out.part(Part::Two, |out| {
            first_moves(self, 2, out);
            let [santa, robot] = [0, 1].map(|it| self.route(it, 2).collect::<FastSet<_>>());
            out.line(format_args!(
                "Santa's {} + the robot's {} − {} that both visit",
                counted(santa.len(), "house"),
                robot.len(),
                santa.intersection(&robot).count(),
            ));
            Ok(())
        });
    }

    fn drawing(&self, part: Part) -> Result<Option<Picture>> {
        let couriers = usize::from(part.number());
        let stops = || (0..couriers).flat_map(|courier| self.route(courier, couriers));
        let low = stops().fold(START, |corner, stop| corner.zip(stop, i64::min));
        let high = stops().fold(START, |corner, stop| corner.zip(stop, i64::max));
        let size = high - low + Vec2::new(1, 1);
        ensure!(size.x * size.y <= MAX_AREA, "the houses are spread too widely to draw");

        let place =
            |house: Vec2| Point::new((house.x - low.x) as usize, (house.y - low.y) as usize);
        let mut picture = Picture::new(size.x as usize, size.y as usize, Colour::NIGHT);
        for (courier, own) in (0..couriers).zip([Colour::SEA, Colour::KELP]) {
            for house in self.route(courier, couriers) {
                let colour = &mut picture[place(house)];
                *colour = if [Colour::NIGHT, own].contains(colour) { own } else { Colour::GOLD };
            }
        }
        picture[place(START)] = Colour::CORAL;
        Ok(Some(picture))
    }
}

fn first_moves(deliveries: &Deliveries, couriers: usize, out: &mut Explanation) {
    let mut positions = [START; 2];
    let mut houses = FastSet::from_iter([START]);
    let moves = deliveries.moves.iter().take(out.limit(SHOWN));
    let rows = moves.enumerate().map(|(index, direction)| {
        let courier = index % couriers;
        positions[courier] += direction.step();
        houses.insert(positions[courier]);
        [
            (index + 1).to_string(),
            direction.arrow().to_string(),
            NAMES[courier].to_owned(),
            positions[courier].to_string(),
            houses.len().to_string(),
        ]
    });
    out.line("The first moves:");
    out.table(["move", "arrow", "who", "reaches", "houses so far"], rows, SHOWN);
}
