//! The module for 2022.

fn main() {
    web::start(advent_2022::PUZZLES);
}
