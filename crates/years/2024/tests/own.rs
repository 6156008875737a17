//! Each day's own tests. They lie in the days' folders, and are built as one program.

#[path = "../../../puzzles/2024/day02-red-nosed-reports/tests.rs"]
mod day02;
#[path = "../../../puzzles/2024/day03-mull-it-over/tests.rs"]
mod day03;
#[path = "../../../puzzles/2024/day04-ceres-search/tests.rs"]
mod day04;
#[path = "../../../puzzles/2024/day05-print-queue/tests.rs"]
mod day05;
#[path = "../../../puzzles/2024/day06-guard-gallivant/tests.rs"]
mod day06;
#[path = "../../../puzzles/2024/day07-bridge-repair/tests.rs"]
mod day07;
#[path = "../../../puzzles/2024/day09-disk-fragmenter/tests.rs"]
mod day09;
#[path = "../../../puzzles/2024/day11-plutonian-pebbles/tests.rs"]
mod day11;
#[path = "../../../puzzles/2024/day12-garden-groups/tests.rs"]
mod day12;
#[path = "../../../puzzles/2024/day13-claw-contraption/tests.rs"]
mod day13;
#[path = "../../../puzzles/2024/day14-restroom-redoubt/tests.rs"]
mod day14;
#[path = "../../../puzzles/2024/day15-warehouse-woes/tests.rs"]
mod day15;
#[path = "../../../puzzles/2024/day16-reindeer-maze/tests.rs"]
mod day16;
#[path = "../../../puzzles/2024/day17-chronospatial-computer/tests.rs"]
mod day17;
#[path = "../../../puzzles/2024/day18-ram-run/tests.rs"]
mod day18;
#[path = "../../../puzzles/2024/day19-linen-layout/tests.rs"]
mod day19;
#[path = "../../../puzzles/2024/day21-keypad-conundrum/tests.rs"]
mod day21;
#[path = "../../../puzzles/2024/day25-code-chronicle/tests.rs"]
mod day25;
