//! What the checks of every day do not reach.

use aoc2024_day13::Arcade;

#[test]
fn parallel_and_idle_buttons() {
    testkit::agrees_with_plain::<Arcade>(300, |rng| {
        let (x, y) = *rng.pick(&[(1, 1), (1, 1), (0, 1), (2, 3), (1, 0)]);
        let [a, b, goal] = [12, 12, 1500].map(|most| rng.range(0..=most));
        let [skew, miss] = [20, 10].map(|chance| u32::from(rng.percent(chance)));
        let (ax, ay, bx, by) = (a * x, a * y, b * x + skew, b * y);
        let prize = format!("Prize: X={}, Y={}", goal * x + miss, goal * y);
        format!("Button A: X+{ax}, Y+{ay}\nButton B: X+{bx}, Y+{by}\n{prize}")
    });
}
