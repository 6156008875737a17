//! The input that an answer is judged on, which is never a sample.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use common::text::join;
use common::{Entry, Scale};
use store::OWN_INPUT;

use crate::Options;
use crate::commands::crosscheck::is_finding;
use crate::commands::import::{Naming, naming};
use crate::guard::guard;
use crate::input::Source;
use crate::script::Script;
use crate::select::{Usage, heading};
use crate::solve::Parsed;
use crate::terminal::shown;

/// Official inputs are far smaller.
const LARGEST: u64 = 1 << 20;

/// The stored input, else the one file in the working directory that reads as one.
pub fn choose(entry: &Entry, options: &Options) -> Result<Source> {
    let stored =
        options.inputs()?.map(|all| all.day_folder(entry.event, entry.day).join(OWN_INPUT));
    if let Some(file) = stored.filter(|file| file.symlink_metadata().is_ok()) {
        return Ok(Source::File(file));
    }
    let beside_program =
        options.solutions.of(entry.event, entry.day).last().and_then(|it| it.script);
    if let Some(file) = beside_program.and_then(|script| beside(script, entry, options)) {
        return Ok(Source::File(file));
    }
    match &nearby(entry, Path::new(""), options)[..] {
        [only] => Ok(Source::File(only.clone())),
        [] => bail!(Usage(format!(
            "you have no input for {}, and an answer is right for one input only. Name your file \
             with --input, or bring it in with `download` or `import`",
            heading(entry)
        ))),
        several => bail!(Usage(format!(
            "{} each read as an input for {}; name yours with --input",
            join(several.iter().map(|file| file.display()), " and "),
            heading(entry)
        ))),
    }
}

/// If the entry is the user's program, the one input of its day that lies beside it.
pub fn input_near(entry: &Entry, options: &Options) -> Option<PathBuf> {
    let script = options.solutions.script(entry)?;
    beside(script, options.solutions.held(entry.event, entry.day).unwrap_or(entry), options)
}

/// The one file in the folder of a script's source that `entry` reads as its input.
fn beside(script: &Script, entry: &Entry, options: &Options) -> Option<PathBuf> {
    let source = script.recipe.source(script.id);
    let folder = source.as_deref().and_then(Path::parent).map(Path::to_owned);
    let folder = folder.unwrap_or_else(|| script.recipe.folder(script.id));
    let [only] = nearby(entry, &folder, options).try_into().ok()?;
    Some(shown(&only).into())
}

/// The files in a folder that are most like this day's input, each text once.
fn nearby(entry: &Entry, folder: &Path, options: &Options) -> Vec<PathBuf> {
    let here = std::env::current_dir().unwrap_or_default().join(folder);
    let listing = fs::read_dir(&here).into_iter().flatten().flatten();
    let official_size = entry.generate(1, Scale::OFFICIAL).unwrap_or_default().len();
    let mut found: Vec<_> = listing
        .filter_map(|file| {
            let name = PathBuf::from(file.file_name());
            let naming =
                naming(&here, &name, entry.event, entry.day).filter(|_| !is_finding(&name))?;
            let name = folder.join(name);
            let (text, is_official) = read(entry, &name, official_size, options)?;
            // A few numbers in a file of notes would parse on many days.
            (is_official || naming == Naming::Usual).then_some((!is_official, text, name))
        })
        .collect();
    found.sort();
    let best = found.first().map(|(is_odd, ..)| *is_odd);
    found.retain(|(is_odd, ..)| Some(*is_odd) == best);
    found.dedup_by(|later, kept| later.1 == kept.1);
    found.into_iter().map(|(.., name)| name).collect()
}

/// A file's tidy text and whether it is like official inputs, if it parses and is no example.
fn read(
    entry: &Entry,
    file: &Path,
    official_size: usize,
    options: &Options,
) -> Option<(String, bool)> {
    file.metadata().ok().filter(|it| it.is_file() && it.len() <= LARGEST)?;
    let source = Source::File(file.to_owned());
    let parsed = Parsed::quietly(entry, &source, &source.read().ok()?, options).ok()?;
    let text = parsed.text.as_str();
    let is_official = (1..=2 * text.len()).contains(&official_size)
        && guard(|| parsed.solver.keeps_promises()).is_ok();
    entry.example_for(text).is_none().then(|| (text.to_owned(), is_official))
}
