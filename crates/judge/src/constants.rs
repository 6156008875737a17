//! Which of a puzzle's settings an input is read with.

use anyhow::Result;
use common::text::{join, tidy};
use common::{Entry, Example, Settings};

/// No input that is longer than this is compared with the examples.
const LONGEST_EXAMPLE: usize = 1 << 16;

/// The settings that an input is read with, and where they came from.
#[derive(Clone, Debug, Default)]
pub struct Constants {
    /// The settings.
    pub settings: Settings,
    /// Whether the user has changed them, so that the input's known answers do not apply.
    pub are_altered: bool,
    /// Whether the input was asked for as one of the puzzle's examples.
    pub(crate) is_example: bool,
    /// Those that were taken from an example that the input turned out to be.
    implied: &'static [(&'static str, i64)],
}

impl Constants {
    /// Those of one of the puzzle's examples.
    pub fn of_example(entry: &Entry, example: &Example) -> Result<Self> {
        let settings = Settings::of(entry.settings, example.settings())?;
        Ok(Self { is_example: true, ..settings.into() })
    }

    /// Those of a file's text: the official ones, unless it is a copy of an example.
    pub fn of_text(entry: &Entry, original: &str) -> Result<Self> {
        if entry.settings.is_empty() || original.len() > LONGEST_EXAMPLE {
            return Ok(Self::default());
        }
        let example = entry.example_for(tidy(original, entry.spaces).as_str());
        let implied = example.map(Example::settings).unwrap_or_default();
        Ok(Self { implied, ..Settings::of(entry.settings, implied)?.into() })
    }

    /// Changes a setting at the user's wish.
    pub fn alter(&mut self, entry: &Entry, name: &str, value: i64) -> Result<()> {
        let declared = entry.settings.iter().find(|setting| setting.name == name);
        self.are_altered |= declared.and_then(|&it| self.settings.get(it).ok()) != Some(value);
        self.settings.set(entry.settings, name, value)
    }

    /// Whether the puzzle is left to set up its own example, in `parse_example`.
    pub(crate) fn are_left_to(&self, entry: &Entry) -> bool {
        self.is_example && entry.settings.is_empty()
    }

    /// Says so if any were taken from an example that the input turned out to be.
    pub(crate) fn note(&self) -> Option<String> {
        let kept = self.implied.iter().filter(|pair| self.settings.changed().contains(pair));
        let kept = join(kept.map(|(name, value)| format!("{name}={value}")), " and ");
        (!kept.is_empty()).then(|| format!("this is an example, so it runs with {kept}"))
    }
}

impl From<Settings> for Constants {
    fn from(settings: Settings) -> Self {
        Self { settings, ..Self::default() }
    }
}
