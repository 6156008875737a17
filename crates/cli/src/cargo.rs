//! Calling cargo so that it reuses what `cargo run` has built.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

/// `cargo SUBCOMMAND` in a workspace.
pub fn command(subcommand: &str, root: &Path) -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args([subcommand, "--manifest-path"]).arg(root.join("Cargo.toml"));
    // `cargo run` sets these. Build scripts that track them would run again, and slowly.
    for (name, _) in env::vars_os() {
        let prefixes = ["CARGO_PKG_", "CARGO_MANIFEST_"];
        if prefixes.iter().any(|prefix| name.to_string_lossy().starts_with(prefix)) {
            cargo.env_remove(name);
        }
    }
    cargo
}

/// The folder that cargo built this binary in, if it is still there: `TARGET/[TRIPLE/]PROFILE`.
pub fn own_folder() -> Option<PathBuf> {
    let folder = env::current_exe().ok()?.parent()?.to_owned();
    folder.join(".cargo-lock").exists().then_some(folder)
}

/// Where a workspace's builds go.
pub fn target_folder(root: &Path) -> PathBuf {
    let named = env::var_os("CARGO_TARGET_DIR").filter(|it| !it.is_empty());
    named.and_then(|it| std::path::absolute(it).ok()).unwrap_or_else(|| root.join("target"))
}

/// Has cargo build in the profile, for the target and in the folder that it used for this binary.
pub fn build_like_this_binary(cargo: &mut Command) {
    let folder = own_folder();
    let Some((profile, above)) = folder.as_ref().and_then(|it| it.file_name().zip(it.parent()))
    else {
        cargo.args((!cfg!(debug_assertions)).then_some("--release"));
        return;
    };
    if profile != "debug" {
        cargo.arg("--profile").arg(profile);
    }
    let is_top = |folder: &Path| folder.join(".rustc_info.json").exists();
    match above.file_name().zip(above.parent()) {
        Some((triple, top)) if !is_top(above) && is_top(top) => {
            cargo.arg("--target").arg(triple).arg("--target-dir").arg(top)
        }
        _ => cargo.arg("--target-dir").arg(above),
    };
}
