//! What the checks of every day do not reach.

use common::prelude::*;

use crate::Racetrack;

#[test]
fn branching_tracks_of_any_shape_with_no_outer_wall() {
    testkit::agrees_with_plain_under::<Racetrack>(&[("saving", 3)], 30, |rng| {
        let (width, height) = (rng.range(2..=60), rng.range(1..=10));
        let mut map = Grid::from_fn(width, height, |_| *rng.pick(b"#..."));
        (map.cells_mut()[0], map.cells_mut()[rng.range(1..=width * height - 1)]) = (b'S', b'E');
        map.to_string()
    });
}

#[test]
fn corridors_that_may_end_past_the_finish_or_leave_track_aside() {
    testkit::agrees_with_plain_under::<Racetrack>(&[("saving", 3)], 200, |rng| {
        let width = rng.range(2..=30);
        let (lane, wall) = (".".repeat(width), "#".repeat(width - 1));
        let mut map = format!("S{}\n{wall}.\n{lane}\n.{wall}\n{lane}", &lane[1..]).into_bytes();
        let (other, end) = (rng.range(1..=map.len() - 1), map.len() - 1 - rng.below(2));
        if map[other] != b'\n' && rng.percent(30) {
            map[other] = *rng.pick(b"#.");
        }
        map[end] = b'E';
        map.into_iter().map(char::from).collect::<String>()
    });
}

#[test]
fn a_race_too_long_for_16_bits() -> Result<()> {
    // Forty lanes of 1000 cells. Going through the wall `d` cells before a bend saves 2d steps.
    let (lane, wall) = (".".repeat(1000), "#".repeat(999));
    let map = format!("{lane}\n{wall}.\n{lane}\n.{wall}\n").repeat(20);
    let map = format!("S{}E{}", &map[1..78 * 1001], &lane[1..]);
    assert_eq!(Racetrack::parse(&map)?.part_one()?, (39 * (999 - 49)).into());
    Ok(())
}

#[test]
fn bad_maps_are_refused() {
    assert!(testkit::error::<Racetrack>("S..").ends_with("the map has no `E`"));
    assert_eq!(testkit::error::<Racetrack>("SE\n.S"), "line 2, column 2: the map has a second `S`");
    assert!(testkit::error::<Racetrack>(&"SE.".repeat(334)).contains("at most 1000 cells"));
}

#[test]
fn an_official_race_is_one_corridor() {
    let track = testkit::parsed::<Racetrack>(&testkit::sample::<Racetrack>());
    assert!(track.corridor().is_some());
}

#[test]
fn a_drawn_cheat_of_two_steps_is_erased() -> Result<()> {
    let clean = Racetrack::parse("S#E\n.#.\n...")?;
    for drawn in ["S#E\n.12\n...", "S12\n.#.\n..."] {
        assert_eq!(Racetrack::parse(drawn)?.map, clean.map);
    }
    let error = testkit::error::<Racetrack>("S#E\n.13\n.2.");
    assert!(error.starts_with("line 2, column 2: a cheat is drawn in digits"), "{error}");
    Ok(())
}
