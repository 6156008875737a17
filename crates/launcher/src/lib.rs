//! advent with only the years that its features name, and perhaps the client for the site.
//!
//! Asked for anything else, it has cargo build and run a twin with more features.

use std::env;
use std::path::PathBuf;
use std::process::ExitCode;

use common::Entry;

const YEARS: &[&[Entry]] = &[
    #[cfg(feature = "2015")]
    advent_2015::PUZZLES,
    #[cfg(feature = "2016")]
    advent_2016::PUZZLES,
    #[cfg(feature = "2017")]
    advent_2017::PUZZLES,
    #[cfg(feature = "2018")]
    advent_2018::PUZZLES,
    #[cfg(feature = "2019")]
    advent_2019::PUZZLES,
    #[cfg(feature = "2020")]
    advent_2020::PUZZLES,
    #[cfg(feature = "2021")]
    advent_2021::PUZZLES,
    #[cfg(feature = "2022")]
    advent_2022::PUZZLES,
    #[cfg(feature = "2023")]
    advent_2023::PUZZLES,
    #[cfg(feature = "2024")]
    advent_2024::PUZZLES,
    #[cfg(feature = "2025")]
    advent_2025::PUZZLES,
    #[cfg(feature = "practice")]
    advent_practice::PUZZLES,
];

#[cfg(feature = "site")]
const CONNECT: Option<cli::Connect> = Some(https::connect);
#[cfg(not(feature = "site"))]
const CONNECT: Option<cli::Connect> = None;

/// Runs the command that the process's arguments name.
pub fn run() -> ExitCode {
    // A checkout may have moved since the build, so what `cargo run` says now comes first.
    let is_ours = env::var("CARGO_PKG_NAME").is_ok_and(|it| it == env!("CARGO_PKG_NAME"));
    let package = env::var_os("CARGO_MANIFEST_DIR").filter(|_| is_ours);
    let package = PathBuf::from(package.unwrap_or(env!("CARGO_MANIFEST_DIR").into()));
    cli::run(cli::Binary {
        puzzles: YEARS.concat().leak(),
        catalogue: catalogue::DAYS,
        source: package.ancestors().nth(2).map(PathBuf::from),
        connect: CONNECT,
    })
}
