//! Runs somebody else's solution as a process, for the [`judge`]. Nothing here prints.
//!
//! | Module | Does |
//! | --- | --- |
//! | `scratch` | Copies the user's folders, so that the program cannot harm them |
//! | `environment` | Keeps the session token and the real build folders from it |
//! | `feed` | Finds out how the program takes its input, and which input is the user's |
//! | `process` | Runs it once, within limits |
//! | `family` | Stops it, and whatever it started |

mod clues;
mod environment;
mod family;
mod feed;
#[cfg(unix)]
mod home;
pub mod interrupt;
mod process;
mod program;
mod scratch;
mod tokens;

use std::path::PathBuf;
use std::time::Instant;

use anyhow::Result;
use judge::crosscheck::{Conclusion, Judge, Search, Step};

pub use crate::family::Family;
use crate::program::Program;
pub use crate::tokens::Tokens;

/// How to run a program.
pub struct Launch {
    /// The program and its arguments, in which `{}` stands for the input's path.
    pub command: Vec<String>,
    /// The file that the program opens. Without it, that is found out.
    pub file: Option<PathBuf>,
    /// The user's session tokens.
    pub tokens: Tokens,
}

/// Looks for a small input on which a program is wrong.
///
/// This takes over Ctrl-C and, on Linux, stops every child of this process after each run.
pub fn crosscheck(launch: &Launch, mut judge: Judge) -> Result<Conclusion> {
    process::prepare()?;
    judge.observer.progress("copying the program's folder");
    let mut program = Program::new(launch)?;
    judge.source = program.source();
    judge.excuse = (program.scratch.is_partial)
        .then_some("the folder is too large to copy whole, so the program may have missed a file");
    feed::discover(&mut program, &mut judge)?;

    let start = Instant::now();
    let mut search = Search::new(judge);
    loop {
        interrupt::check()?;
        search = match search.step(start.elapsed())? {
            Step::Run(offer, waiting) => waiting.tell(program.run(&offer)?),
            Step::Busy(search) => search,
            Step::Done(conclusion) => return Ok(*conclusion),
        };
    }
}
