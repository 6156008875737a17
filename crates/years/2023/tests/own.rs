//! Each day's own tests. They lie in the days' folders, and are built as one program.

#[path = "../../../puzzles/2023/day02-cube-conundrum/tests.rs"]
mod day02;
#[path = "../../../puzzles/2023/day04-scratchcards/tests.rs"]
mod day04;
#[path = "../../../puzzles/2023/day05-if-you-give-a-seed-a-fertilizer/tests.rs"]
mod day05;
#[path = "../../../puzzles/2023/day07-camel-cards/tests.rs"]
mod day07;
#[path = "../../../puzzles/2023/day09-mirage-maintenance/tests.rs"]
mod day09;
#[path = "../../../puzzles/2023/day10-pipe-maze/tests.rs"]
mod day10;
#[path = "../../../puzzles/2023/day11-cosmic-expansion/tests.rs"]
mod day11;
#[path = "../../../puzzles/2023/day13-point-of-incidence/tests.rs"]
mod day13;
#[path = "../../../puzzles/2023/day14-parabolic-reflector-dish/tests.rs"]
mod day14;
#[path = "../../../puzzles/2023/day15-lens-library/tests.rs"]
mod day15;
#[path = "../../../puzzles/2023/day17-clumsy-crucible/tests.rs"]
mod day17;
#[path = "../../../puzzles/2023/day18-lavaduct-lagoon/tests.rs"]
mod day18;
#[path = "../../../puzzles/2023/day19-aplenty/tests.rs"]
mod day19;
#[path = "../../../puzzles/2023/day22-sand-slabs/tests.rs"]
mod day22;
#[path = "../../../puzzles/2023/day23-a-long-walk/tests.rs"]
mod day23;
#[path = "../../../puzzles/2023/day25-snowverload/tests.rs"]
mod day25;
