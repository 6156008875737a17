//! What the checks of every day do not reach.

use common::bits::ones;
use common::prelude::*;

use crate::generate::write;
use crate::{Factory, Machine, budget};

#[test]
fn any_wiring_with_twin_buttons_loose_lights_and_impossible_goals() {
    testkit::agrees_with_plain::<Factory>(600, |rng| {
        let lights = rng.range(1..=7);
        let all = (1 << lights) - 1;
        let buttons: Vec<u32> = (0..rng.range(1..=9)).map(|_| rng.range(1..=all)).collect();
        let mut joltages = vec![0; lights];
        for &button in &buttons {
            let times = rng.range(0..=4);
            ones(button.into()).for_each(|counter| joltages[counter] += times);
        }
        joltages[0] += u32::from(rng.percent(30));
        write(&Machine { lights, pattern: rng.range(0..=all), buttons, joltages })
    });
}

#[test]
fn far_more_buttons_than_lights() {
    testkit::agrees_with_plain::<Factory>(100, |rng| {
        let lights = rng.range(1..=4);
        let all = (1 << lights) - 1;
        let buttons = (0..rng.range(6..=10)).map(|_| rng.range(1..=all)).collect();
        let joltages = (0..lights).map(|_| rng.range(30..=90)).collect();
        write(&Machine { lights, pattern: rng.range(0..=all), buttons, joltages })
    });
}

#[test]
fn every_button_that_five_lights_allow() {
    // One button makes any pattern, and each press can raise every counter that is still short.
    let joltages = vec![4_000_000_000, 7, 65_536, 123_456_789, 0];
    let machine = Machine { lights: 5, pattern: 0b10110, buttons: (1..32).collect(), joltages };
    assert_eq!(
        testkit::solve::<Factory>(&write(&machine)),
        testkit::answers(Some(1), Some(4_000_000_000_u32))
    );
}

#[test]
fn the_presses_make_the_joltages() -> Result<()> {
    for machine in testkit::parsed::<Factory>(&testkit::generate::<Factory>(2, 1.0)).machines {
        let mut counters = vec![0; machine.lights];
        for (&button, presses) in machine.buttons.iter().zip(machine.set_counters(&mut budget())?) {
            let presses = u32::try_from(presses)?;
            ones(button.into()).for_each(|counter| counters[counter] += presses);
        }
        assert_eq!(counters, machine.joltages, "{}", write(&machine));
    }
    Ok(())
}

#[test]
fn joltages_that_no_whole_presses_make_need_no_search() {
    // Every button raises the sum of the counters by three.
    let buttons = (0..64_u32).filter(|button| button.count_ones() == 3).collect();
    let machine =
        Machine { lights: 6, pattern: 7, buttons, joltages: vec![50, 50, 50, 50, 50, 51] };
    let refusal = testkit::refusal::<Factory>(&write(&machine), Part::Two, 20_000);
    assert_eq!(refusal, "machine 1: no presses make its joltages");
}

#[test]
fn a_long_search_is_refused() {
    let input = format!("[###] {}{{3,4,5}}", "(0) (1) (2) ".repeat(10));
    for part in Part::BOTH {
        let refusal = testkit::refusal::<Factory>(&input, part, 200);
        assert_eq!(refusal, "machine 1: there are too many ways to try");
    }
}

#[test]
fn impossible_wiring_is_refused_where_it_goes_wrong() {
    for (input, message) in [
        ("[#.] (0,2) {1,1}", "line 1, column 9: a button lists lights that the machine has"),
        ("[#.] (0,0) {1,1}", "line 1, column 9: a button lists lights that the machine has"),
        (&format!("[{}] (0) {{1}}", "#".repeat(33)), "at most 32 lights"),
        (&format!("[#] {}{{1}}", "(0) ".repeat(33)), "at most 32 buttons"),
    ] {
        let error = testkit::error::<Factory>(input);
        assert!(error.contains(message), "{error}");
    }
}
