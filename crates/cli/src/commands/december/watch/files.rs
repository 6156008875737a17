//! The files whose change starts a new round.

use std::path::{Path, PathBuf};

use store::{OWN_INPUT, SAMPLE_INPUT, answers_path};
use walkdir::{DirEntry, WalkDir};

use crate::script::Script;
use crate::workspace::Workspace;

/// The most files that are watched in each of a program's folders.
const MAX_FILES: usize = 2000;

/// The names of folders that hold no source of the user's.
const NOT_SOURCE: [&str; 9] =
    ["inputs", "__pycache__", "node_modules", "venv", "target", "build", "dist", "obj", "out"];

/// Whose files are watched.
pub enum Watched {
    Rust(Workspace),
    Program(&'static Script),
}

impl Watched {
    /// The files as they are now, with those in the day's folder of inputs.
    pub fn files(&self, day_folder: &Path) -> Vec<PathBuf> {
        let mut files = match self {
            Self::Rust(workspace) => {
                [workspace.sources(), vec![workspace.root.join("Cargo.toml")]].concat()
            }
            Self::Program(script) => {
                // In a large project, the day's own folder must not be crowded out.
                let source = script.recipe.source(script.id);
                let own = source.as_deref().and_then(Path::parent);
                let mut folders: Vec<_> = own.into_iter().chain([script.recipe.top()]).collect();
                folders.dedup();
                folders.into_iter().flat_map(sources).chain(source.clone()).collect()
            }
        };
        let inputs = [OWN_INPUT, SAMPLE_INPUT].map(|name| day_folder.join(name));
        let inputs = inputs.into_iter().chain(store::examples(day_folder));
        files.extend(inputs.flat_map(|input| [answers_path(&input), input]));
        files
    }
}

/// The files under a folder, without hidden ones, editors' backups, logs and what tools make.
fn sources(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let is_wanted = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        let is_litter =
            name.starts_with(['.', '#']) || name.ends_with('~') || name.ends_with(".log");
        entry.depth() == 0 || !(is_litter || NOT_SOURCE.contains(&&*name))
    };
    let walk = WalkDir::new(folder).sort_by_file_name().into_iter().filter_entry(is_wanted);
    walk.flatten().take(MAX_FILES).filter(|it| !it.file_type().is_dir()).map(DirEntry::into_path)
}
