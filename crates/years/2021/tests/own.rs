//! Each day's own tests. They lie in the days' folders, and are built as one program.

#[path = "../../../puzzles/2021/day01-sonar-sweep/tests.rs"]
mod day01;
#[path = "../../../puzzles/2021/day02-dive/tests.rs"]
mod day02;
#[path = "../../../puzzles/2021/day03-binary-diagnostic/tests.rs"]
mod day03;
#[path = "../../../puzzles/2021/day04-giant-squid/tests.rs"]
mod day04;
#[path = "../../../puzzles/2021/day06-lanternfish/tests.rs"]
mod day06;
#[path = "../../../puzzles/2021/day07-the-treachery-of-whales/tests.rs"]
mod day07;
#[path = "../../../puzzles/2021/day08-seven-segment-search/tests.rs"]
mod day08;
#[path = "../../../puzzles/2021/day12-passage-pathing/tests.rs"]
mod day12;
#[path = "../../../puzzles/2021/day13-transparent-origami/tests.rs"]
mod day13;
#[path = "../../../puzzles/2021/day14-extended-polymerization/tests.rs"]
mod day14;
#[path = "../../../puzzles/2021/day16-packet-decoder/tests.rs"]
mod day16;
#[path = "../../../puzzles/2021/day17-trick-shot/tests.rs"]
mod day17;
#[path = "../../../puzzles/2021/day20-trench-map/tests.rs"]
mod day20;
#[path = "../../../puzzles/2021/day23-amphipod/tests.rs"]
mod day23;
#[path = "../../../puzzles/2021/day25-sea-cucumber/tests.rs"]
mod day25;
