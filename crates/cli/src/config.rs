//! `advent.toml`: the defaults for a folder and for those below it.

use std::env;
use std::path::PathBuf;

use anyhow::{Context, Result};
use toml_edit::{DocumentMut, Item};

use crate::select::Usage;

/// The nearest `advent.toml` at or above the working directory.
pub fn file() -> Option<PathBuf> {
    let here = env::current_dir().ok()?;
    here.ancestors().map(|folder| folder.join("advent.toml")).find(|file| file.is_file())
}

/// The folder that it is in, from which its paths lead.
pub fn folder() -> Option<PathBuf> {
    Some(file()?.parent()?.to_owned())
}

/// A key's value in that file.
pub fn get<T>(key: &str, convert: fn(&Item) -> Result<T>) -> Result<Option<T>> {
    let Some(file) = file() else { return Ok(None) };
    let read = || {
        let document: DocumentMut = store::read_stored(&file)?.parse()?;
        document.get(key).map(convert).transpose()
    };
    let value = read().with_context(|| format!("cannot read `{key}` in {}", file.display()));
    Ok(value.map_err(|error| Usage(format!("{error:#}")))?)
}

/// [`get`], for a string.
pub fn text(key: &str) -> Result<Option<String>> {
    get(key, |item| Ok(item.as_str().context("it has to be a string in quotes")?.to_owned()))
}
