//! What the checks of every day do not reach.

use common::text::unlines;

use aoc2022_day07::Disk;

#[test]
fn logs_that_wander() {
    testkit::agrees_with_plain::<Disk>(200, |rng| {
        let moves = ["$ cd /", "$ cd ..", "$ cd a", "$ cd b", "$ cd ls", "$ ls"];
        let listed = ["dir a", "dir cd", "50000 dir", "1 x.y", "20000000 big"];
        unlines((0..40).map(|_| *rng.pick(&[&moves[..], &listed].concat())))
    });
}

#[test]
fn a_name_means_one_thing_in_its_directory() {
    for log in ["1 a\n2 a", "1 a\ndir a", "1 a\n$ cd a"] {
        assert!(testkit::error::<Disk>(log).contains("this name had another size before"));
    }
}
