//! The `advent` binary: the commands, given every year and the client for the site.

use std::path::Path;

fn main() -> std::process::ExitCode {
    // The end-to-end tests set this, so that they hold whatever days the user has begun.
    let is_builtin_only = std::env::var_os("ADVENT_BUILTIN_ONLY").is_some();
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2);
    cli::run(cli::Binary {
        puzzles: calendar::PUZZLES,
        catalogue: catalogue::DAYS,
        source: source.filter(|_| !is_builtin_only).map(Path::to_owned),
        connect: Some(https::connect),
    })
}
