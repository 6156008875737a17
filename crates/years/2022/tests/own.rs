//! Each day's own tests. They lie in the days' folders, and are built as one program.

#[path = "../../../puzzles/2022/day01-calorie-counting/tests.rs"]
mod day01;
#[path = "../../../puzzles/2022/day04-camp-cleanup/tests.rs"]
mod day04;
#[path = "../../../puzzles/2022/day05-supply-stacks/tests.rs"]
mod day05;
#[path = "../../../puzzles/2022/day07-no-space-left-on-device/tests.rs"]
mod day07;
#[path = "../../../puzzles/2022/day08-treetop-tree-house/tests.rs"]
mod day08;
#[path = "../../../puzzles/2022/day11-monkey-in-the-middle/tests.rs"]
mod day11;
#[path = "../../../puzzles/2022/day12-hill-climbing-algorithm/tests.rs"]
mod day12;
#[path = "../../../puzzles/2022/day14-regolith-reservoir/tests.rs"]
mod day14;
#[path = "../../../puzzles/2022/day18-boiling-boulders/tests.rs"]
mod day18;
#[path = "../../../puzzles/2022/day21-monkey-math/tests.rs"]
mod day21;
#[path = "../../../puzzles/2022/day24-blizzard-basin/tests.rs"]
mod day24;
