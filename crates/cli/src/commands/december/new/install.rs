//! Changing the workspace wholly or not at all.

use std::fs::{self, File};
use std::path::Path;

use anyhow::{Context, Result};

use crate::own::list::Edit;
use crate::terminal::{self, shown};
use crate::workspace::Workspace;

/// Waits for any other `new` or `remove`, whose lines would otherwise be lost.
///
/// The lock is a file of its own, since Windows cannot open a folder and lets nobody read a locked
/// file. Where there is no locking, the risk stays.
pub fn lock(workspace: &Workspace) -> Option<File> {
    let file = File::open(workspace.root.join("crates/mine/.lock")).ok()?;
    file.lock().is_ok().then_some(file)
}

/// Makes all of the edits, or none.
pub fn edit(edits: &[Edit]) -> Result<()> {
    for (done, edit) in edits.iter().enumerate() {
        store::replace(&edit.path, edit.new.as_bytes()).inspect_err(|_| {
            for made in &edits[..done] {
                report(store::replace(&made.path, made.old.as_bytes()));
            }
        })?;
    }
    Ok(())
}

/// Puts a crate in place and makes the edits, or does neither.
pub fn create(
    workspace: &Workspace,
    folder: &Path,
    files: &[(String, String)],
    edits: &[Edit],
) -> Result<()> {
    // The crate is made aside, so that nothing sees half of it.
    let aside = tempfile::Builder::new().prefix(".new-").tempdir_in(workspace.root.join("crates"));
    let aside = aside.context("cannot make a folder in `crates`")?;
    let staged = aside.path().join("crate");
    for (path, contents) in files {
        store::create(&staged.join(path), contents.as_bytes())?;
    }

    let parents: Vec<_> = folder.ancestors().skip(1).take_while(|it| !it.exists()).collect();
    let placed = (parents.iter().rev().try_for_each(fs::create_dir))
        .and_then(|()| fs::rename(&staged, folder))
        .with_context(|| format!("cannot make {}", shown(folder)));
    let take_back =
        || fs::rename(folder, &staged).with_context(|| format!("cannot remove {}", shown(folder)));
    placed.and_then(|()| edit(edits).inspect_err(|_| report(take_back()))).inspect_err(|_| {
        for parent in parents {
            // This fails for one that was never made, or that something else has been put in.
            _ = fs::remove_dir(parent);
        }
    })
}

fn report(undoing: Result<()>) {
    if let Err(failure) = undoing {
        terminal::error(format_args!("while undoing the changes: {failure:#}"));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failure_in_the_last_step_undoes_the_others() {
        let root = tempfile::tempdir().unwrap();
        let crates = root.path().join("crates");
        let manifest = crates.join("manifest");
        store::create(&manifest, b"old").unwrap();
        let edit = |path| Edit { path, old: "old".into(), new: "new".into() };
        let edits = [edit(manifest.clone()), edit(manifest.join("not-a-folder"))];

        let workspace = Workspace { root: root.path().to_owned() };
        let files = [("src/lib.rs".to_owned(), String::new())];
        let error = create(&workspace, &crates.join("puzzles/2026/day01-a"), &files, &edits);
        assert!(error.unwrap_err().to_string().contains("not-a-folder"));
        assert_eq!(fs::read_to_string(manifest).unwrap(), "old");
        assert_eq!(fs::read_dir(crates).unwrap().count(), 1);
    }
}
