//! The classic mistakes.

use common::prelude::*;

use crate::{Arcade, FAR, Machine, Presses};

const SWAPPED: &str = "button A costs one token and button B three";
const EXACT: &str = "you solve with floating point, and a count has to come out exactly whole";
const TIGHT: &str = "you solve with floating point, and your tolerance is below the rounding error";
const LOOSE: &str = "you solve with floating point, and your tolerance lets real fractions through";

pub(crate) fn all() -> Vec<Mistake<Arcade>> {
    vec![
        Mistake::in_one(SWAPPED, |arcade| Ok(swapped(arcade, Part::One))),
        Mistake::in_one("a button may be pressed only 99 times", |arcade| {
            let play = |it: &Machine| it.play(Part::One).filter(|presses| !presses.contains(&100));
            Ok(arcade.tokens(play).into())
        }),
        Mistake::in_one(EXACT, |arcade| Ok(within(arcade, Vec2::ZERO, by_library, 0.0))),
        Mistake::in_one(EXACT, |arcade| Ok(within(arcade, Vec2::ZERO, by_hand, 0.0))),
        Mistake::in_one(
            "you skip a machine if over 100 presses of one button would not yet pass the prize",
            |arcade| Ok(arcade.tokens(if_prize_is_near).into()),
        ),
        Mistake::in_two(SWAPPED, |arcade| Ok(swapped(arcade, Part::Two))),
        Mistake::in_two(
            "you check that the presses of B are a whole number, but not those of A",
            |arcade| Ok(arcade.tokens(|machine| checking_only(machine, 1)).into()),
        ),
        Mistake::in_two(
            "you check that the presses of A are a whole number, but not those of B",
            |arcade| Ok(arcade.tokens(|machine| checking_only(machine, 0)).into()),
        ),
        // Counts near 10¹¹ are rounded to steps of about 10⁻⁵, so all tighter tolerances act alike.
        Mistake::in_two(TIGHT, |arcade| Ok(within(arcade, FAR, by_library, 1e-6))),
        Mistake::in_two(TIGHT, |arcade| Ok(within(arcade, FAR, by_library, 1e-4))),
        Mistake::in_two(TIGHT, |arcade| Ok(within(arcade, FAR, by_hand, 1e-6))),
        Mistake::in_two(TIGHT, |arcade| Ok(within(arcade, FAR, by_hand, 1e-4))),
        Mistake::in_two(LOOSE, |arcade| Ok(within(arcade, FAR, by_library, 0.05))),
        Mistake::in_two(LOOSE, |arcade| Ok(within(arcade, FAR, by_library, 0.1))),
        Mistake::in_two(
            "you test for whole numbers with a relative tolerance, which every count this large passes",
            |arcade| Ok(within(arcade, FAR, by_library, 0.5)),
        ),
    ]
}

fn swapped(arcade: &Arcade, part: Part) -> Answer {
    arcade.tokens(|machine| machine.play(part).map(|[a, b]| [b, a])).into()
}

/// Cramer's rule, with the other button's count rounded down.
fn checking_only(&Machine { a, b, prize }: &Machine, button: usize) -> Option<Presses> {
    let products = [(prize + FAR).cross(b), a.cross(prize + FAR)];
    let is_whole = products[button].checked_rem(a.cross(b))? == 0;
    let presses = products.map(|it| it / a.cross(b));
    // Counts of opposite signs can be so large that their cost would overflow.
    (is_whole && presses.iter().all(|count| count.abs() < i64::MAX / 4)).then_some(presses)
}

/// A's step, B's step and the prize, along one axis.
type Equation = [f64; 3];

/// The tokens, if counts that are this close to whole numbers win the prize.
fn within(
    arcade: &Arcade,
    shift: Vec2,
    solve: fn(Equation, Equation) -> [f64; 2],
    tolerance: f64,
) -> Answer {
    let play = |&Machine { a, b, prize }: &Machine| {
        let equation = |axis: usize| [a, b, prize + shift].map(|it| it.axes()[axis] as f64);
        let counts = solve(equation(0), equation(1));
        let is_whole = |it: &f64| (0.0..1e18).contains(it) && (it - it.round()).abs() <= tolerance;
        counts.iter().all(is_whole).then(|| counts.map(|it| it.round() as i64))
    };
    arcade.tokens(play).into()
}

/// Gaussian elimination with a pivot, which rounds as `numpy.linalg.solve` commonly does.
fn by_library(x: Equation, y: Equation) -> [f64; 2] {
    let [pivot, other] = if y[0] > x[0] { [y, x] } else { [x, y] };
    let factor = other[0] * pivot[0].recip();
    let b = factor.mul_add(-pivot[2], other[2]) / (other[1] - factor * pivot[1]);
    [b.mul_add(-pivot[1], pivot[2]) / pivot[0], b]
}

/// The first equation solved for A's count, and put into the second.
fn by_hand([ax, bx, x]: Equation, [ay, by, y]: Equation) -> [f64; 2] {
    let b = (y - ay * x / ax) / (by - ay * bx / ax);
    [(x - b * bx) / ax, b]
}

/// Applies the limit to the bounds of a search, and not to the presses that win.
fn if_prize_is_near(machine: &Machine) -> Option<Presses> {
    let passes = |step: Vec2| step.x > machine.prize.x / 101 || step.y > machine.prize.y / 101;
    machine.play(Part::One).filter(|_| passes(machine.a) && passes(machine.b))
}
