//! Benchmarks of the puzzles of 2016: `cargo bench --bench 2016`.

fn main() -> benches::Result<()> {
    benches::year("2016", advent_2016::PUZZLES)
}
