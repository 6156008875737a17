//! Where a puzzle's input comes from, and what is known of its answers.

use std::path::{Path, PathBuf};
use std::{fmt, io};

use anyhow::Result;
use common::{Entry, Example, Part};
use store::{Saved, SavedAnswers};

use crate::Options;
use crate::select::{Usage, heading};

/// Where an input is.
#[derive(Clone, Debug)]
pub enum Source {
    File(PathBuf),
    Stdin,
    Text(String),
    /// One of a puzzle's examples, and its number from 1 if there are several.
    Example(&'static Example, Option<usize>),
}

impl Source {
    /// The value of `--input`, in which `-` is standard input.
    pub fn from_flag(path: &Path) -> Self {
        if path == Path::new("-") { Self::Stdin } else { Self::File(path.to_owned()) }
    }

    /// The built-in examples.
    pub fn examples(entry: &Entry) -> impl Iterator<Item = Self> + use<> {
        let several = entry.examples.len() > 1;
        (1..)
            .zip(entry.examples)
            .map(move |(n, example)| Self::Example(example, several.then_some(n)))
    }

    /// `--input` if it was given, else `input.txt`, else `sample.txt`, else the first example.
    pub fn choose(entry: &Entry, flag: Option<&Path>, options: &Options) -> Result<Self> {
        if let Some(path) = flag {
            return Ok(Self::from_flag(path));
        }
        let saved = options.inputs()?.and_then(|all| all.default_input(entry.event, entry.day));
        saved.map(Self::File).or_else(|| Self::examples(entry).next()).ok_or_else(|| {
            Usage(format!("{} has no input and no example; use --input", heading(entry))).into()
        })
    }

    /// The decoded text.
    pub fn read(&self) -> Result<String> {
        match self {
            Self::File(path) => store::read_file(path),
            Self::Stdin => store::read_stream(io::stdin().lock()),
            Self::Text(text) => Ok(text.clone()),
            Self::Example(example, _) => Ok(example.input.to_owned()),
        }
    }

    /// The answers that are known for this input.
    pub fn expected(&self) -> Result<[Option<Saved>; 2]> {
        Ok(match self {
            Self::File(path) => {
                let saved = SavedAnswers::load(path)?;
                Part::BOTH.map(|part| saved.get(part).cloned())
            }
            Self::Example(example, _) => {
                Part::BOTH.map(|part| example.answer(part).map(|it| Saved::Answer(it.to_owned())))
            }
            Self::Stdin | Self::Text(_) => [None, None],
        })
    }

    /// Whether a part is meant to run on this input. An example that has an answer for one part
    /// only is not meant for the other, provided that another example is.
    pub fn suits(&self, entry: &Entry, part: Part) -> bool {
        let Self::Example(example, _) = self else { return true };
        example.answer(part).is_some() || entry.examples.iter().all(|e| e.answer(part).is_none())
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::File(path) => f.pad(&path.display().to_string()),
            Self::Stdin => f.pad("standard input"),
            Self::Text(_) => f.pad("--text"),
            Self::Example(_, None) => f.pad("built-in example"),
            Self::Example(_, Some(number)) => f.pad(&format!("built-in example {number}")),
        }
    }
}
