//! Each day's own tests. They lie in the days' folders, and are built as one program.

#[path = "../../../puzzles/2016/day05-how-about-a-nice-game-of-chess/tests.rs"]
mod day05;
#[path = "../../../puzzles/2016/day14-one-time-pad/tests.rs"]
mod day14;
#[path = "../../../puzzles/2016/day17-two-steps-forward/tests.rs"]
mod day17;
