//! The module for 2024.

fn main() {
    web::start(advent_2024::PUZZLES);
}
