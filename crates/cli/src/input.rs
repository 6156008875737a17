//! Where a puzzle's input comes from, and what is known of its answers.

use std::path::{Path, PathBuf};
use std::{fmt, io};

use anyhow::{Context, Result};
use common::{Entry, Example, Part};
use judge::{Constants, stand_in};
use store::{OWN_INPUT, SAMPLE_INPUT, Saved, SavedAnswers, answers_path};

use crate::Options;
use crate::commands::{input_near, is_finding};
use crate::select::{Usage, heading};

/// Where an input is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    File(PathBuf),
    Stdin,
    Text(String),
    /// A small input from the puzzle's generator.
    Generated(String),
    /// One of a puzzle's examples, and what it is called.
    Example(&'static Example, String),
}

impl Source {
    /// The value of `--input`, in which `-` is standard input.
    pub fn from_flag(path: &Path) -> Self {
        if path == Path::new("-") { Self::Stdin } else { Self::File(path.to_owned()) }
    }

    /// A solution's examples.
    pub fn examples(entry: &Entry, options: &Options) -> impl Iterator<Item = Self> + use<> {
        let (all, script) = (entry.examples, options.solutions.script(entry));
        all.iter().enumerate().map(move |(index, example)| {
            let name = script.map(|it| it.example_name(index).to_owned());
            Self::Example(example, name.unwrap_or_else(|| example_name(all, index)))
        })
    }

    /// `--input` if it was given, else `input.txt`, else `sample.txt`, else the first example. For the
    /// user's program, an input that lies beside it comes before the sample.
    pub fn choose(entry: &Entry, flag: Option<&Path>, options: &Options) -> Result<Self> {
        if let Some(path) = flag {
            return Ok(Self::from_flag(path));
        }
        let mut saved = options.inputs()?.and_then(|all| all.default_input(entry.event, entry.day));
        if !saved.as_ref().is_some_and(|file| file.ends_with(OWN_INPUT)) {
            saved = input_near(entry, options).or(saved);
        }
        saved.map(Self::File).or_else(|| Self::examples(entry, options).next()).ok_or_else(|| {
            Usage(format!("{} has no input and no example; use --input", heading(entry))).into()
        })
    }

    /// Whether it may be an input that has stars to earn. Only those that advent made have none.
    pub fn is_personal(&self) -> bool {
        match self {
            Self::File(path) => !path.ends_with(SAMPLE_INPUT) && !is_finding(path),
            Self::Stdin | Self::Text(_) => true,
            Self::Generated(_) | Self::Example(..) => false,
        }
    }

    /// The decoded text.
    pub fn read(&self) -> Result<String> {
        match self {
            Self::File(path) => store::read_file(path),
            Self::Stdin => store::read_stream(io::stdin().lock()),
            Self::Text(text) | Self::Generated(text) => Ok(text.clone()),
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
            Self::Stdin | Self::Text(_) | Self::Generated(_) => [None, None],
        })
    }

    /// The settings for this input's text: its example's, then its answer file's, then `--set`.
    pub fn constants(&self, entry: &Entry, original: &str, options: &Options) -> Result<Constants> {
        let mut constants = match self {
            Self::Example(example, _) => Constants::of_example(entry, example)?,
            _ => Constants::of_text(entry, original)?,
        };
        // A damaged answer file is reported where its answers are needed, if nothing depends on it.
        if let Self::File(path) = self
            && let Some(saved) = load_answers(path, !entry.settings.is_empty())?
        {
            for (name, value) in saved.settings() {
                let place = || format!("in the [set] table of {}", answers_path(path).display());
                constants.settings.set(entry.settings, name, *value).with_context(place)?;
            }
        }
        for (name, value) in &options.set {
            constants.alter(entry, name, *value)?;
        }
        Ok(constants)
    }

    /// Whether a part is meant to run on this input. An example runs only the parts that it has
    /// answers for, or both while it has none.
    pub fn suits(&self, entry: &Entry, part: Part) -> bool {
        let Self::Example(example, _) = self else { return true };
        stand_in::suits(entry, example, part)
    }
}

/// What the built-in example with this index is called.
pub fn example_name(all: &[Example], index: usize) -> String {
    let number = if all.len() > 1 { format!(" {}", index + 1) } else { String::new() };
    let whose = if all[index].is_ours() { " (ours, not the puzzle's)" } else { "" };
    format!("built-in example{number}{whose}")
}

fn load_answers(input: &Path, is_needed: bool) -> Result<Option<SavedAnswers>> {
    SavedAnswers::load(input).map(Some).or_else(|it| if is_needed { Err(it) } else { Ok(None) })
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::File(path) => f.pad(&path.display().to_string()),
            Self::Stdin => f.pad("standard input"),
            Self::Text(_) => f.pad("--text"),
            Self::Generated(_) => f.pad("a small generated input"),
            Self::Example(_, name) => f.pad(name),
        }
    }
}
