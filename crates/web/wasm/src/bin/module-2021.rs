//! The module for 2021.

fn main() {
    web::start(advent_2021::PUZZLES);
}
