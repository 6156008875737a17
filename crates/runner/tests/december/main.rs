//! The December loop, in scratch folders and against a server on loopback.

#[cfg(unix)]
mod aocd;
mod client;
mod download;
mod download_output;
mod leaderboard;
mod new;
#[cfg(unix)]
mod program;
#[cfg(unix)]
mod program_loop;
mod read;
mod scratch;
mod server;
mod stars;
mod start;
mod submit;
mod tls;
#[cfg(unix)]
mod watch;
mod year;

/// What `new` writes. Being a module, it is compiled, linted and formatted with the tests.
#[path = "fresh/src/lib.rs"]
pub mod fresh;

/// The same, for a built-in day that has settings.
#[path = "filled/src/lib.rs"]
pub mod filled;
