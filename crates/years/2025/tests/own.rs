//! Each day's own tests. They lie in the days' folders, and are built as one program.

#[path = "../../../puzzles/2025/day02-gift-shop/tests.rs"]
mod day02;
#[path = "../../../puzzles/2025/day06-trash-compactor/tests.rs"]
mod day06;
#[path = "../../../puzzles/2025/day07-laboratories/tests.rs"]
mod day07;
#[path = "../../../puzzles/2025/day09-movie-theater/tests.rs"]
mod day09;
#[path = "../../../puzzles/2025/day11-reactor/tests.rs"]
mod day11;
#[path = "../../../puzzles/2025/day12-christmas-tree-farm/tests.rs"]
mod day12;
