//! The `advent` binary: the commands, given the calendar.
//!
//! The two meet only here, so an edit to a day rebuilds this file and none of the commands.

fn main() -> std::process::ExitCode {
    cli::run(calendar::PUZZLES)
}
