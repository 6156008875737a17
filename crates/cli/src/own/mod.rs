//! The user's own solutions in Rust: their list, and building and running each as a program apart.

mod build;
pub mod examples;
mod hosted;
pub mod list;

use std::path::PathBuf;

pub use self::build::build;
pub use self::hosted::{Hosted, entry};

/// A day's crate in the workspace.
#[derive(Clone, Debug)]
pub struct DayCrate {
    pub folder: PathBuf,
    pub package: String,
    /// The type that implements the puzzle, with its crate: `my_2021_day04::Solution`.
    pub type_name: String,
}
