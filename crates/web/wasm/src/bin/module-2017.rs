//! The module for 2017.

fn main() {
    web::start(advent_2017::PUZZLES);
}
