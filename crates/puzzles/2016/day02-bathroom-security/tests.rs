//! What the checks of every day do not reach.

use aoc2016_day02::Instructions;

#[test]
fn a_code_may_be_too_long_for_any_number_type() {
    let codes = testkit::solve::<Instructions>(&"R\nL\n".repeat(30));
    assert_eq!(codes, [Some("65".repeat(30)), Some("65".repeat(30))]);
}

#[test]
fn only_the_four_letters_are_moves() {
    let error = testkit::error::<Instructions>("UD\nNS");
    assert_eq!(error, "line 2, column 1: expected `U`, `D`, `L` or `R`, found `N`");
}
