//! Runs somebody else's solution as a process: for the [`judge`], or in a [`Session`] on inputs that
//! the user chooses. Nothing here prints.
//!
//! | Module | Does |
//! | --- | --- |
//! | `scratch` | Copies the user's folders, so that the program cannot harm them |
//! | `environment` | Keeps the session token and the real build folders from it |
//! | `feed` | Finds out how the program takes its input, and which input is the user's |
//! | `aocd` | Serves a Python program that asks aocd for its input |
//! | `process` | Runs it once, within limits |
//! | `family` | Stops it, and whatever it started |

mod advice;
mod aocd;
mod clues;
mod crosscheck;
mod echo;
mod environment;
mod family;
mod feed;
#[cfg(unix)]
mod home;
pub mod interrupt;
mod process;
mod program;
mod scratch;
mod session;
mod tokens;

use std::path::PathBuf;

pub use crate::crosscheck::crosscheck;
pub use crate::echo::Echo;
pub use crate::family::Family;
pub use crate::session::Session;
pub use crate::tokens::Tokens;

/// A possible cause of a program's failure.
const PARTIAL_COPY: &str =
    "the folder is too large to copy whole, so the program may have missed a file";

/// How to run a program.
#[derive(Clone, Debug)]
pub struct Launch {
    /// The program and its arguments, in which `{}` stands for the input's path.
    pub command: Vec<String>,
    /// The absolute path of its working directory.
    pub folder: PathBuf,
    /// The file that the program opens. Without it, that is found out.
    pub file: Option<PathBuf>,
    /// The user's session tokens.
    pub tokens: Tokens,
}
