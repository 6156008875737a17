//! The module for the practice puzzles.

fn main() {
    web::start(advent_practice::PUZZLES);
}
