//! The user's inputs, as cases.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use common::Entry;
use common::text::tidy;
use judge::{Case, Origin, Secrets};
use store::{Inputs, OWN_INPUT, SAMPLE_INPUT};

use super::keep;
use crate::input::Source;
use crate::solve::Parsed;
use crate::{Options, terminal};

/// The `--input` file, or else the saved inputs with the user's own first.
pub fn cases(
    entry: &Entry,
    flag: Option<&Path>,
    inputs: Option<&Inputs>,
    options: &Options,
) -> Result<Vec<Case>> {
    if let Some(path) = flag {
        let source = Source::from_flag(path);
        return Ok(vec![load(entry, &source, Origin::Own, options)??]);
    }
    let files = inputs.map(|all| all.files(entry.event, entry.day)).transpose()?;
    let mut cases = Vec::new();
    // The sample is only one more generated input, and our examples are tried with more care.
    let is_ours = |file: &PathBuf| {
        let is_example =
            |text: String| entry.example_for(tidy(&text, entry.spaces).as_str()).is_some();
        file.ends_with(SAMPLE_INPUT)
            || (store::is_example(file) && store::read_file(file).is_ok_and(is_example))
    };
    for file in files.into_iter().flatten().filter(|file| !is_ours(file)) {
        let is_own = file.ends_with(OWN_INPUT);
        let case = if is_own {
            load(entry, &Source::File(file), Origin::Own, options)?
        } else {
            load(entry, &Source::File(file), Origin::Saved, options).flatten()
        };
        match case {
            Ok(case) => cases.insert(if is_own { 0 } else { cases.len() }, case),
            Err(error) => terminal::remark(format_args!("skipping an input: {error:#}")),
        }
    }
    Ok(cases)
}

/// Reads an input. The inner error is for one that is sound, but not for other people's programs.
fn load(
    entry: &Entry,
    source: &Source,
    origin: fn(String) -> Origin,
    options: &Options,
) -> Result<Result<Case>> {
    let parsed = Parsed::load(entry, source, options).map_err(|bad| bad.into_error(source))?;
    let case = || {
        let is_official =
            |it: &common::Setting| parsed.settings().get(*it).ok() == Some(it.official);
        ensure!(
            entry.settings.iter().all(is_official),
            "it needs other constants than real inputs do"
        );
        let text = format!("{}\n", parsed.text.as_str());
        let mut case = Case::read(entry, origin(source.to_string()), &text)?;
        if let (Source::File(path), Origin::Own(_)) = (source, &case.origin) {
            case.as_saved = path.is_file().then(|| fs::read(path)).transpose()?.map(Into::into);
        }
        Ok(case)
    };
    Ok(case().with_context(|| format!("{source} cannot be given to a program")))
}

/// The answers to these inputs, and to the user's `input.txt` even when it is not among them. An input
/// that an earlier crosscheck saved has nothing to spoil.
pub fn secrets(entry: &Entry, cases: &[Case], inputs: Option<&Inputs>) -> Secrets {
    let file = inputs.map(|all| all.day_folder(entry.event, entry.day).join(OWN_INPUT));
    let text = file.and_then(|file| store::read_file(&file).ok());
    let usual = text.and_then(|text| Case::read(entry, Origin::Own(String::new()), &text).ok());
    let mut secrets = Secrets::default();
    let is_personal = |case: &&Case| !keep::is_finding(case.origin.to_string().as_ref());
    for case in cases.iter().filter(is_personal).chain(&usual) {
        secrets.add(case);
    }
    secrets
}
