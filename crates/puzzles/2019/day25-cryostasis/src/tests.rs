//! Generated games against their ships, and the refusals.

use common::prelude::*;
use intcode::Program;

use crate::Adventure;
use crate::droid::Droid;
use crate::generate::random_ship;
use crate::reply::Reply;
use crate::ship::{HARMLESS, Item, Ship};

fn ship(seed: u64, scale: f64) -> Ship {
    random_ship(&mut Rng::new(seed), Scale::new(scale).unwrap())
}

fn assert_is_won(ship: &Ship) {
    assert_eq!(testkit::solve::<Adventure>(&ship.program())[0], Some(ship.wanted.to_string()));
}

fn refusal(input: &str) -> String {
    testkit::refusal::<Adventure>(input, Part::One, usize::MAX)
}

#[test]
fn the_password_is_the_one_that_the_ship_was_given() {
    for (seed, scale) in (1..).zip([0.001, 1.0, 2.0]) {
        assert_is_won(&ship(seed, scale));
    }
}

#[test]
fn any_set_of_items_can_be_the_right_one() {
    let mut ship = ship(1, 0.001);
    ship.items.retain(|item| item.effect == HARMLESS);
    ship.items.truncate(3);
    for (item, weight) in ship.items.iter_mut().zip([2, 4, 1]) {
        item.weight = weight;
    }
    for wanted in 0..8 {
        ship.wanted = wanted;
        assert_is_won(&ship);
    }
}

#[test]
fn weights_that_are_not_powers_of_two() {
    testkit::agrees_with_plain::<Adventure>(20, |rng| {
        let mut ship = ship(1, 0.001);
        for item in &mut ship.items {
            item.weight = rng.range(0..=9);
        }
        ship.wanted = rng.range(0..=25);
        ship.program()
    });
}

/// Our solver never makes these mistakes, but a person at the keyboard does.
#[test]
fn the_game_answers_a_wrong_command() {
    let program = Program::parse(ship(1, 0.001).program().trim_end()).unwrap();
    let budget = &mut intcode::budget();
    let (mut droid, _) = Droid::enter(&program, budget).unwrap();
    for (command, expected) in [
        ("northward", "Unrecognized command."),
        ("", "Unrecognized command."),
        ("take moon", "You don't see that item here."),
        ("drop moon", "You don't have that item."),
        ("inv", "You aren't carrying any items."),
    ] {
        let Reply::Message(text) = droid.command(command, budget).unwrap() else {
            panic!("`{command}` gets no message");
        };
        assert_eq!(text, format!("\n{expected}\n\nCommand?\n"));
    }
}

#[test]
fn a_refusal_says_what_went_wrong() {
    assert!(refusal("3,0,99").starts_with("the program does not begin by describing a room"));
    assert_eq!(refusal("104,-5,99"), "the program outputs -5 where text should be");

    let mut crowded = ship(1, 0.001);
    crowded.items.resize_with(65, || Item { name: "pea", cabin: 0, weight: 1, effect: HARMLESS });
    assert_eq!(refusal(&crowded.program()), "the ship has over 64 items");

    // Every door that led back to the start now leads to the room that it is in.
    let mut one_way = ship(1, 0.001);
    for (index, cabin) in one_way.cabins.iter_mut().enumerate() {
        cabin.doors = cabin.doors.map(|to| if to == Some(0) { Some(index) } else { to });
    }
    assert!(refusal(&one_way.program()).starts_with("the doors that should lead to "));
}
