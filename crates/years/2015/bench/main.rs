//! Benchmarks of the puzzles of 2015: `cargo bench --bench 2015`.

fn main() -> benches::Result<()> {
    benches::year("2015", advent_2015::PUZZLES)
}
