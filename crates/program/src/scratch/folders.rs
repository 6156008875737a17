//! Telling the user's own folders from those that tools make, and from everybody else's.

use std::env;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

/// How many levels up the top of a repository is looked for.
const REPOSITORY_LEVELS: usize = 5;
/// How far up a project is taken to reach if it is in no repository.
const LOOSE_LEVELS: usize = 2;

/// The names that tools give to folders of build products, and of sources that they build.
const BUILD_FOLDERS: &str = "target build dist out bin obj vendor deps _build .build .gradle \
    .stack-work dist-newstyle zig-cache .zig-cache zig-out";

/// A folder with one of these is something that a tool can be told to build or run.
const PROJECT_FILES: &str = "Makefile makefile GNUmakefile justfile build.ninja CMakeLists.txt \
    Cargo.toml go.mod package.json pyproject.toml __main__.py pom.xml build.gradle build.gradle.kts";

/// Whether a folder holds installed packages, which work only where they are.
pub fn is_dependencies(folder: &Path) -> bool {
    folder.ends_with("node_modules")
        || ["pyvenv.cfg", "conda-meta"].iter().any(|mark| folder.join(mark).exists())
}

/// Whether its tool marks a folder as one that it can make again, as cargo does `target`.
pub fn is_cache(folder: &Path) -> bool {
    ["CACHEDIR.TAG", ".rustc_info.json"].iter().any(|mark| folder.join(mark).exists())
}

pub fn is_within_cache(folder: &Path) -> bool {
    folder.ancestors().any(is_cache)
}

pub fn is_build_folder(folder: &Path) -> bool {
    BUILD_FOLDERS.split_whitespace().any(|name| folder.ends_with(name))
}

pub fn is_project(folder: &Path) -> bool {
    PROJECT_FILES.split_whitespace().any(|name| folder.join(name).is_file())
}

/// Whether a file is an interpreter or a tool, which has to run where it is. One that lies apart from
/// the user's project counts if it is compiled, or is a command on the `PATH`.
pub fn is_installed(file: &Path, is_apart: bool) -> bool {
    let is_on_path = || {
        let folders = env::var_os("PATH").unwrap_or_default();
        file.extension().is_none_or(|it| it == "cmd" || it == "bat")
            && env::split_paths(&folders).any(|folder| file.parent() == Some(&folder))
    };
    let is_compiled = || {
        let mut start = Vec::new();
        _ = File::open(file).and_then(|file| file.take(1024).read_to_end(&mut start));
        start.contains(&0)
    };
    file.ancestors().skip(1).any(is_dependencies) || (is_apart && (is_compiled() || is_on_path()))
}

/// The highest folder that belongs with this one: the top of its repository, or else a little way up.
/// A home folder, a temporary folder and those above them belong to no project.
pub fn top(folder: &Path) -> Option<PathBuf> {
    let shared: Vec<_> =
        env::home_dir().into_iter().chain([env::temp_dir(), "/tmp".into()]).collect();
    let is_own =
        |it: &&Path| it.parent().is_some() && !shared.iter().any(|all| all.starts_with(it));
    let own = || folder.ancestors().take_while(is_own);
    let repository = own().take(REPOSITORY_LEVELS + 1).find(|it| it.join(".git").exists());
    repository.or_else(|| own().take(LOOSE_LEVELS + 1).last()).map(Path::to_owned)
}
