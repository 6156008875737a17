//! The module for 2016.

fn main() {
    web::start(advent_2016::PUZZLES);
}
