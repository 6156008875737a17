//! The module for 2019.

fn main() {
    web::start(advent_2019::PUZZLES);
}
