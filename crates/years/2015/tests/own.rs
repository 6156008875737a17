//! Each day's own tests. They lie in the days' folders, and are built as one program.

#[path = "../../../puzzles/2015/day04-the-ideal-stocking-stuffer/tests.rs"]
mod day04;
#[path = "../../../puzzles/2015/aoc2015-md5/tests.rs"]
mod md5;
