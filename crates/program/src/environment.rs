//! The variables that the program runs with: the user's own, less those that would let it spend
//! their session token or build in their real folders.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

use crate::Tokens;
use crate::scratch::{Scratch, resolve};

/// How the variables begin that `cargo run` sets for advent itself, and cargo's own tokens.
const CARGO: [&str; 6] = [
    "CARGO_MANIFEST_",
    "CARGO_PKG_",
    "CARGO_BIN_",
    "CARGO_CRATE_",
    "CARGO_PRIMARY_",
    "CARGO_REGISTRY_TOKEN",
];

/// The variables that may lead into the user's project.
const SEARCH_PATHS: [&str; 4] = ["ADVENT_INPUTS", "PYTHONPATH", "NODE_PATH", "CLASSPATH"];

/// The variables to set, and with `None`, those to remove.
#[derive(Debug, Default)]
pub struct Environment(BTreeMap<OsString, Option<OsString>>);

impl Environment {
    pub fn new(scratch: &Scratch, tokens: &Tokens) -> io::Result<Self> {
        let mut environment = Self::default();
        for (name, value) in env::vars_os() {
            let (text, value) = (name.to_string_lossy(), value.to_string_lossy());
            if is_withheld(&text, tokens) || tokens.hide(&value) != value {
                environment.0.insert(name, None);
            } else if SEARCH_PATHS.contains(&&*text) {
                environment.set(&text, scratch.redirected(&value));
            }
        }
        environment.set("PWD", scratch.copy_of(&scratch.here));
        let aocd = scratch.aside(crate::aocd::NAME);
        fs::create_dir(&aocd)?;
        environment.set("AOCD_DIR", &aocd);
        environment.set("AOCD_CONFIG_DIR", &aocd);
        environment.set("CARGO_BUILD_BUILD_DIR", scratch.cargo_build_folder());
        if let Some(target) = cargo_target(&scratch.here) {
            environment.set("CARGO_TARGET_DIR", scratch.copy_of(&target));
        }
        #[cfg(unix)]
        for name in ["HOME", "XDG_CONFIG_HOME"] {
            let Some(real) = env::var_os(name).map(PathBuf::from) else { continue };
            let stand_in = scratch.aside(name);
            if crate::home::stand_in(&real, &stand_in, scratch, tokens)? {
                environment.set(name, stand_in);
            }
        }
        Ok(environment)
    }

    pub fn set(&mut self, name: &str, value: impl Into<OsString>) {
        self.0.insert(name.into(), Some(value.into()));
    }

    pub fn apply(&self, command: &mut Command) {
        for (name, value) in &self.0 {
            match value {
                Some(value) => command.env(name, value),
                None => command.env_remove(name),
            };
        }
    }
}

fn is_withheld(name: &str, tokens: &Tokens) -> bool {
    // With no contact, an `advent submit` in the program sends nothing.
    name == "ADVENT_CONTACT"
        || tokens.variables.contains(&name)
        || CARGO.iter().any(|start| name.starts_with(start))
        || (name.starts_with("CARGO_REGISTRIES_") && name.ends_with("_TOKEN"))
}

/// The target folder that a variable or a configuration file gives cargo, if one does.
fn cargo_target(here: &Path) -> Option<PathBuf> {
    let variable = ["CARGO_TARGET_DIR", "CARGO_BUILD_TARGET_DIR"].iter().find_map(env::var_os);
    let cargo_home = env::var_os("CARGO_HOME").map(PathBuf::from);
    let cargo_home = cargo_home.or_else(|| Some(env::home_dir()?.join(".cargo")));
    let mut folders = here.ancestors().map(|folder| folder.join(".cargo")).chain(cargo_home);
    let configured = |folder: PathBuf| {
        let text = ["config", "config.toml"].map(|name| fs::read_to_string(folder.join(name)));
        let config: toml_edit::DocumentMut = text.into_iter().flatten().next()?.parse().ok()?;
        Some(resolve(folder.parent()?, config.get("build")?.get("target-dir")?.as_str()?))
    };
    variable.map(|path| resolve(here, path)).or_else(|| folders.find_map(configured))
}
