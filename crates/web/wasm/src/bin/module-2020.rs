//! The module for 2020.

fn main() {
    web::start(advent_2020::PUZZLES);
}
