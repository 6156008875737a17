//! Atomic writes: a file is either whole or as it was.
//!
//! A file in the inputs folder is written through [`Inputs`](crate::Inputs), which builds on these.

use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, bail};
use tempfile::NamedTempFile;

/// Writes a new file, and the folders above it. Returns `false`, having changed nothing, if there
/// is a file of that name already.
pub fn create(path: &Path, contents: &[u8]) -> Result<bool> {
    let write = || match staged(path, contents)?.persist_noclobber(path) {
        Ok(_) => Ok(true),
        Err(failure) if failure.error.kind() == std::io::ErrorKind::AlreadyExists => Ok(false),
        Err(failure) => Err(failure.error),
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}

/// Writes a file in place of any that is there, keeping its permissions and any link to it.
/// A read-only file and a broken link are errors, and stay as they are.
pub fn replace(path: &Path, contents: &[u8]) -> Result<()> {
    let write = || {
        let permissions = match fs::metadata(path) {
            // Renaming over a device such as /dev/stdout would destroy it.
            Ok(old) if !old.is_file() => return Ok(fs::write(path, contents)?),
            Ok(old) if old.permissions().readonly() => bail!("it is read-only"),
            Ok(old) => Some(old.permissions()),
            Err(_) => crate::ensure_regular(path).map(|()| None)?,
        };
        let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let file = staged(&path, contents)?;
        if let Some(permissions) = permissions {
            file.as_file().set_permissions(permissions)?;
        }
        Ok(file.persist(&path).map(drop).map_err(|failure| failure.error)?)
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}

/// The contents in a temporary file beside `path`, safely on disk.
fn staged(path: &Path, contents: &[u8]) -> std::io::Result<NamedTempFile> {
    let folder = path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    // A plain `create_new` gives the usual permissions; tempfile's own are private.
    let mut file = tempfile::Builder::new().make_in(folder, |name| fs::File::create_new(name))?;
    file.write_all(contents)?;
    file.as_file().sync_all()?;
    Ok(file)
}
