//! What holds for every built-in day, checked on each in the list.

fn main() -> std::process::ExitCode {
    testkit::check_days(advent_2015::PUZZLES)
}
