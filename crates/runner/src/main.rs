//! The `advent` binary: the commands, given every year and the client for the site.

use std::path::{Path, PathBuf};

/// This package's folder, unless the binary is built for other computers.
const PACKAGE: Option<&str> =
    if cfg!(feature = "standalone") { None } else { Some(env!("CARGO_MANIFEST_DIR")) };

fn main() -> std::process::ExitCode {
    // The end-to-end tests set this, so that they hold whatever days the user has begun.
    let is_builtin_only = std::env::var_os("ADVENT_BUILTIN_ONLY").is_some();
    cli::run(cli::Binary {
        puzzles: calendar::PUZZLES,
        catalogue: catalogue::DAYS,
        source: clone().filter(|_| !is_builtin_only),
        connect: Some(https::connect),
    })
}

/// The clone that this binary was built in, if it is still there. A registry's package has none.
fn clone() -> Option<PathBuf> {
    let root = Path::new(PACKAGE?).ancestors().nth(2)?;
    root.join("crates/runner").is_dir().then(|| root.to_owned())
}
