//! The module for 2015.

fn main() {
    web::start(advent_2015::PUZZLES);
}
