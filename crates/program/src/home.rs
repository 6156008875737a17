//! A stand-in for the home folder, in which there is no session token and `~/aoc` is the copy.
//!
//! Everything else in it is a link to the real thing, since compilers and interpreters are installed
//! there.

use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::Tokens;
use crate::scratch::Scratch;

/// Makes a stand-in for a folder at `place`. Returns `false` if the real one will do.
pub fn stand_in(real: &Path, place: &Path, scratch: &Scratch, tokens: &Tokens) -> io::Result<bool> {
    let projects = scratch.tops();
    let holds = |folder: &Path| {
        let is_below = |it: &PathBuf| it.starts_with(folder) && it != folder;
        folder.is_absolute() && projects.iter().chain(&tokens.files).any(is_below)
    };
    if !holds(real) {
        return Ok(false);
    }
    fs::create_dir(place)?;
    for entry in fs::read_dir(real).into_iter().flatten().flatten() {
        let (path, link) = (entry.path(), place.join(entry.file_name()));
        if projects.contains(&path) {
            symlink(scratch.copy_of(&path), link)?;
        } else if !tokens.files.contains(&path) && !stand_in(&path, &link, scratch, tokens)? {
            symlink(path, link)?;
        }
    }
    Ok(true)
}
