//! Each day's own tests. They lie in the days' folders, and are built as one program.

#[path = "../../../puzzles/practice/day01-count-numbers/tests.rs"]
mod day01;
#[path = "../../../puzzles/practice/day02-minesweeper/tests.rs"]
mod day02;
#[path = "../../../puzzles/practice/day03-framed-minesweeper/tests.rs"]
mod day03;
