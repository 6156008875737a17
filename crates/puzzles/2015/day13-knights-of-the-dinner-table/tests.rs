//! What the checks of every day do not reach.

use common::text::unlines;

use aoc2015_day13::Party;

fn line(guest: usize, change: &str, neighbour: usize) -> String {
    format!("G{guest} would {change} happiness units by sitting next to G{neighbour}.")
}

#[test]
fn feelings_of_any_size_and_sign_in_any_order() {
    testkit::agrees_with_plain::<Party>(60, |rng| {
        let count = rng.range(2..=5);
        let largest = *rng.pick(&[1, 100, u32::MAX]);
        let gloom = *rng.pick(&[0, 50, 100]);
        let mut lines = Vec::new();
        for a in 0..count {
            for b in (0..count).filter(|&b| b != a) {
                let verb = if rng.percent(gloom) { "lose" } else { "gain" };
                lines.push(line(a, &format!("{verb} {}", rng.range(0..=largest)), b));
            }
        }
        rng.shuffle(&mut lines);
        unlines(lines)
    });
}

#[test]
fn lists_that_are_no_full_table_are_refused() {
    let gains =
        |pairs: &[(usize, usize)]| unlines(pairs.iter().map(|&(a, b)| line(a, "gain 1", b)));
    let crowd: Vec<_> = (1..=18).map(|guest| (0, guest)).collect();
    for (input, message) in [
        (gains(&[(0, 0)]), "line 1, column 1: nobody can sit next to themselves"),
        (gains(&[(0, 1)]) + &line(0, "lose 1", 1), "line 2, column 1: this change was 1 before"),
        (gains(&[(0, 1)]), "line 1, column 55: G1 has no line about G0"),
        (gains(&crowd), "line 18, column 1: there are over 18 guests"),
        (line(0, "lose -1", 1), "line 1, column 15: expected a number, found `-`"),
    ] {
        assert_eq!(testkit::error::<Party>(&input), message);
    }
}
