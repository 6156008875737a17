//! What the checks of every day do not reach.

use common::prelude::*;
use common::text::unlines;
use testkit::{agrees_with_plain, error, parsed, refusal, sample};

use crate::{Cavern, waves};

#[test]
fn rectangles_on_both_sides_of_what_fits_in_vectors() {
    agrees_with_plain::<Cavern>(100, |rng| {
        let (width, lowest) = (rng.pick(&[1, 15]) + rng.below(4), rng.range(b'0'..=b'8'));
        Grid::from_fn(width, rng.range(1..=12), |_| rng.range(lowest..=b'9')).to_string()
    });
}

#[test]
fn an_official_grid_fits_in_vectors() {
    assert!(waves::fits(&parsed::<Cavern>(&sample::<Cavern>()).0));
}

#[test]
fn too_much_work_is_refused() {
    for part in Part::BOTH {
        let error = refusal::<Cavern>(Cavern::EXAMPLES[0].input, part, 700);
        assert_eq!(error, "the steps are past the work limit");
    }
}

#[test]
fn one_flash_can_set_off_a_whole_large_grid() {
    let input = unlines(vec!["8".repeat(300); 300]).replacen('8', "9", 1);
    let cavern = parsed::<Cavern>(&input);
    assert_eq!(cavern.part_one().unwrap(), (10 * 300 * 300).into());
    assert_eq!(cavern.part_two().unwrap(), 1.into());
}

#[test]
fn a_grid_that_cycles_says_so() {
    assert_eq!(
        parsed::<Cavern>("05").part_two().unwrap_err().to_string(),
        "the octopuses fall into a cycle and never all flash"
    );
}

#[test]
fn misshapen_grids_are_refused_where_they_go_wrong() {
    assert_eq!(error::<Cavern>("12\n3x"), "line 2, column 2: expected a digit, found `x`");
    assert_eq!(error::<Cavern>("12\n3"), "line 2, column 2: this row is shorter than the first");
}
