//! The module for 2023.

fn main() {
    web::start(advent_2023::PUZZLES);
}
