//! The user's command for every day, such as `python3 day{day}.py`.

use std::env;
use std::path::{Path, PathBuf};
use std::sync::Once;

use anyhow::{Context, Result, bail, ensure};

use crate::commands::DayId;
use crate::config;
use crate::select::Usage;
use crate::terminal::{self, safe, shown};

/// Words that only a shell understands.
const OPERATORS: [&str; 8] = ["<", ">", ">>", "2>&1", "|", "||", "&&", ";"];

/// A command, in which the day and the year have yet to be filled in.
#[derive(Debug)]
pub struct Recipe {
    /// As the user wrote it.
    pub text: String,
    words: Vec<String>,
    /// The `advent.toml` that it is from, if it is from one.
    file: Option<PathBuf>,
    /// Where that file says that a day's source is.
    source: Option<String>,
    here: PathBuf,
    announcement: Once,
}

impl Recipe {
    /// The command in `--run`, else in `$ADVENT_RUN`, else in `advent.toml`. A blank one is none.
    pub fn find(flag: Option<&str>) -> Result<Option<&'static Self>> {
        let variable = env::var("ADVENT_RUN").ok().filter(|it| !it.trim().is_empty());
        let (text, file, source) = match flag.map(str::to_owned).or(variable) {
            Some(text) => (text, None, None),
            None => {
                (config::text("run")?.unwrap_or_default(), config::file(), config::text("source")?)
            }
        };
        let words = split(&text).map_err(|why| Usage(format!("in `{}`: {why}", safe(&text))))?;
        let here = env::current_dir().context("cannot find the working directory")?;
        let recipe = Self { text, words, file, source, here, announcement: Once::new() };
        Ok((!recipe.words.is_empty()).then(|| &*Box::leak(Box::new(recipe))))
    }

    /// The command for a day.
    pub fn words(&self, id: DayId) -> Vec<String> {
        self.words.iter().map(|word| fill(word, id)).collect()
    }

    /// Whether different days get different programs.
    pub fn tells_days_apart(&self) -> bool {
        self.words.iter().chain(&self.source).any(|word| has_day(word))
    }

    /// Whether different years do.
    pub fn tells_years_apart(&self) -> bool {
        self.words.iter().chain(&self.source).any(|word| word.contains("{year}"))
    }

    /// The folder that holds the user's work: that of `advent.toml`, else the working directory.
    pub fn top(&self) -> &Path {
        self.file.as_deref().and_then(Path::parent).unwrap_or(&self.here)
    }

    /// Where a day's command runs. One that is the same for every day runs in the day's folder.
    pub fn folder(&self, id: DayId) -> PathBuf {
        if self.words.iter().any(|word| has_day(word)) {
            return self.top().to_owned();
        }
        let source = self.source.as_ref().map(|source| self.top().join(fill(source, id)));
        source.as_deref().and_then(Path::parent).unwrap_or(&self.here).to_owned()
    }

    /// Where a day's source is or belongs: as `advent.toml` says, or else the path in the command.
    pub fn source(&self, id: DayId) -> Option<PathBuf> {
        if let Some(source) = &self.source {
            return Some(self.top().join(fill(source, id)));
        }
        let is_path = |word: &&String| {
            let is_plain = !word.starts_with('-') && !word.contains("{}") && !word.contains(' ');
            is_plain && (word.contains('/') || Path::new(word).extension().is_some())
        };
        // The first word is a program that is looked up, or an interpreter, unless it has the day in it.
        let path = if self.tells_days_apart() {
            self.words.iter().filter(is_path).find(|word| has_day(word))
        } else {
            self.words[1..].iter().find(is_path)
        };
        Some(self.folder(id).join(fill(path?, id)))
    }

    /// A day's source, if that is surely needed and is not there. A word such as `day01.main` or
    /// `build/day01` may stand for something else.
    pub fn missing_source(&self, id: DayId) -> Option<PathBuf> {
        let source = self.source(id).filter(|it| !it.exists())?;
        let has_ending = source.extension().is_some_and(|it| it.len() <= 3);
        (self.source.is_some() || (has_ending && self.tells_days_apart())).then_some(source)
    }

    /// Shows a command that the user has not just typed or set, once, before it runs.
    pub fn announce(&self) {
        let Some(file) = &self.file else { return };
        self.announcement.call_once(|| {
            terminal::remark(safe(&format!("running `{}`, as {} says", self.text, shown(file))));
        });
    }
}

/// The words of a command line.
fn split(text: &str) -> Result<Vec<String>> {
    // A backslash on Windows is part of a path.
    let text = if cfg!(windows) { text.replace('\\', r"\\") } else { text.to_owned() };
    let Some(words) = shlex::split(&text) else { bail!("a quote is not closed") };
    let operator = words.iter().find(|word| OPERATORS.contains(&word.as_str()));
    ensure!(
        operator.is_none(),
        "no shell runs this, so `{}` means nothing. The input is on standard input already; for \
         anything else, write sh -c '…'",
        operator.map_or("", String::as_str)
    );
    Ok(words)
}

fn has_day(word: &str) -> bool {
    word.contains("{day}") || word.contains("{d}")
}

fn fill(word: &str, id: DayId) -> String {
    let with_day =
        word.replace("{day}", &format!("{:02}", id.day)).replace("{d}", &id.day.to_string());
    with_day.replace("{year}", &id.event.to_string())
}
