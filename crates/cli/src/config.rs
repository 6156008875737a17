//! `advent.toml`: the defaults for a folder and for those below it.

use std::env;

use anyhow::{Context, Result};
use toml_edit::{DocumentMut, Item};

use crate::select::Usage;

/// A key's value in the nearest `advent.toml` at or above the working directory.
pub fn get<T>(key: &str, convert: fn(&Item) -> Result<T>) -> Result<Option<T>> {
    let here = env::current_dir().unwrap_or_default();
    let mut files = here.ancestors().map(|folder| folder.join("advent.toml"));
    let Some(file) = files.find(|file| file.is_file()) else { return Ok(None) };
    let read = || {
        let document: DocumentMut = store::read_stored(&file)?.parse()?;
        document.get(key).map(convert).transpose()
    };
    let value = read().with_context(|| format!("cannot read `{key}` in {}", file.display()));
    Ok(value.map_err(|error| Usage(format!("{error:#}")))?)
}
