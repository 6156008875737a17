//! The module for 2018.

fn main() {
    web::start(advent_2018::PUZZLES);
}
