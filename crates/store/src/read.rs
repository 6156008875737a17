//! Reading files and streams, within a limit.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use judge::decode;

/// The size of the largest input that is read: 64 MiB.
pub const MAX_INPUT_BYTES: u64 = 64 << 20;

const TOO_LARGE: &str = "the input is larger than the limit of 64 MiB";

/// Reads and [decodes](decode) a file.
pub fn read_file(path: &Path) -> Result<String> {
    let file = File::open(path).context("cannot open the file")?;
    let metadata = file.metadata().context("cannot read the file")?;
    ensure!(!metadata.is_dir(), "this is a folder, not a file");
    ensure!(metadata.len() <= MAX_INPUT_BYTES, TOO_LARGE);
    Ok(decode(&read_bytes(file, metadata.len())?)?)
}

/// [Reads](read_file) a file that was found rather than asked for, provided that it
/// [is a regular one](ensure_regular).
pub fn read_stored(path: &Path) -> Result<String> {
    ensure_regular(path)?;
    read_file(path)
}

/// Fails for a pipe or a device, which can keep a reader waiting for ever, and for a broken link.
/// A path at which there is nothing passes.
pub fn ensure_regular(path: &Path) -> Result<()> {
    match (fs::metadata(path), fs::read_link(path)) {
        (Ok(it), _) if !it.is_file() && !it.is_dir() => bail!("it is a pipe or a device"),
        (Err(error), Ok(target)) => {
            bail!("it is a link to {}, which cannot be reached: {error}", target.display())
        }
        _ => Ok(()),
    }
}

/// Reads and [decodes](decode) a stream, which may be endless.
pub fn read_stream(stream: impl Read) -> Result<String> {
    Ok(decode(&read_bytes(stream, 0)?)?)
}

/// Reads a stream of about `likely_size` bytes, giving up past [`MAX_INPUT_BYTES`].
pub fn read_bytes(stream: impl Read, likely_size: u64) -> Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(likely_size.min(MAX_INPUT_BYTES) as usize + 1);
    stream.take(MAX_INPUT_BYTES + 1).read_to_end(&mut bytes).context("cannot read the input")?;
    ensure!(bytes.len() as u64 <= MAX_INPUT_BYTES, TOO_LARGE);
    Ok(bytes)
}
