//! Building a day's crate into a program: the day, `common` and the thin `host`.
//!
//! Each program is a small package under `target/hosts`. It is a workspace of its own, so building it
//! touches no other day, and changes no file of the user's.

use std::fs;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::process::Stdio;

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use toml_edit::{DocumentMut, Item};

use super::DayCrate;
use crate::cargo;
use crate::terminal::{Tone, paint, shown};

/// Builds a day's program, unless it is up to date, and returns its path. Cargo shows any errors.
pub fn build(root: &Path, day: &DayCrate, is_release: bool) -> Result<PathBuf> {
    let target = cargo::target_folder(root);
    let folder = target.join("hosts").join(&day.package);
    let is_first = !folder.exists();
    let main = format!(
        "fn main() -> std::process::ExitCode {{\n    host::serve(&common::Entry::of::<{}>())\n}}\n",
        day.type_name
    );
    write(&folder.join("main.rs"), &main)?;
    write(&folder.join("Cargo.toml"), &manifest(root, day)?)?;
    // The program gets the versions that the workspace has locked. Cargo drops the rest from its copy.
    let locked = fs::read_to_string(root.join("Cargo.lock")).unwrap_or_default();
    if write(&folder.join("workspace.lock"), &locked)? && !locked.is_empty() {
        write(&folder.join("Cargo.lock"), &locked)?;
    }

    if is_first {
        note!("{}", paint(Tone::Faint, format_args!("Building {}…", shown(&day.folder))));
    }
    let mut cargo = cargo::command("build", &folder);
    cargo.args(["--message-format=json-render-diagnostics", "--target-dir"]).arg(&target);
    // Only a first build is long enough for its progress to be worth showing.
    cargo.args((!is_first || !io::stderr().is_terminal()).then_some("--quiet"));
    cargo.args(is_release.then_some("--release")).current_dir(root).stderr(Stdio::inherit());
    let built = cargo.output().context("cannot run cargo")?;
    ensure!(built.status.success(), "{} does not compile", shown(&day.folder));
    executable(&built.stdout).context("cargo built no program")
}

/// Writes a file unless it holds this already, so that cargo sees no change. Returns whether it did.
fn write(path: &Path, text: &str) -> Result<bool> {
    let is_new = !fs::read_to_string(path).is_ok_and(|old| old == text);
    if is_new {
        store::replace(path, text.as_bytes())?;
    }
    Ok(is_new)
}

fn manifest(root: &Path, day: &DayCrate) -> Result<String> {
    let package = &day.package;
    let path = |path: &Path| toml_edit::Value::from(path.display().to_string());
    let mut manifest: DocumentMut = format!(
        "[workspace]\n\n\
         [package]\nname = 'host-{package}'\nedition = '2024'\n\n\
         [[bin]]\nname = '{package}'\npath = 'main.rs'\n\n\
         [dependencies]\n\
         advent-common.path = {}\nadvent-host.path = {}\n{package}.path = {}\n\n\
         [profile.dev]\nopt-level = 1\ndebug = false\nlto = 'off'\n\n\
         [profile.dev.package]\n\
         advent-host.opt-level = 0\nserde_json.opt-level = 0\nserde_core.opt-level = 0\n\
         host-{package} = {{ debug = 'line-tables-only', opt-level = 0 }}\n\
         {package} = {{ debug = 'line-tables-only' }}\n\n\
         [profile.release]\ncodegen-units = 1\n",
        path(&root.join("crates/common")),
        path(&root.join("crates/host")),
        path(&day.folder),
    )
    .parse()?;
    // The workspace's own settings for this day are how a user asks for a build to debug.
    let workspace: DocumentMut = fs::read_to_string(root.join("Cargo.toml"))?.parse()?;
    let keys = ["profile", "dev", "package", package];
    if let Some(own) = keys.iter().try_fold(workspace.as_item(), |item, key| item.get(key)) {
        manifest["profile"]["dev"]["package"][package] = Item::clone(own);
    }
    Ok(manifest.to_string())
}

/// The program's path, from cargo's JSON messages.
fn executable(messages: &[u8]) -> Option<PathBuf> {
    messages.rsplit(|&byte| byte == b'\n').find_map(|line| {
        Some(serde_json::from_slice::<Value>(line).ok()?.get("executable")?.as_str()?.into())
    })
}
