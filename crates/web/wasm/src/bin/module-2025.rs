//! The module for 2025.

fn main() {
    web::start(advent_2025::PUZZLES);
}
