//! The files that a program may open as its input, going by its source, its errors and what lies near.

use std::path::{Path, PathBuf};

use common::{Entry, FastSet};
use judge::crosscheck::Finished;
use judge::{Constants, Input};
use store::SavedAnswers;

use crate::scratch::{Scratch, resolve};

/// The names that are offered to every program.
const USUAL_NAMES: [&str; 2] = ["input.txt", "input"];
/// How the names of input files end, if they have an ending.
const EXTENSIONS: [&str; 9] = ["txt", "in", "input", "inp", "dat", "data", "csv", "text", "aoc"];
/// Words in the names of files that hold an example.
const EXAMPLE_WORDS: [&str; 7] = ["test", "example", "sample", "demo", "short", "small", "tiny"];
/// How languages say that a file is not there.
const ABSENT: [&str; 8] = [
    "no such file",
    "not found",
    "notfound",
    "nosuchfile",
    "not exist",
    "not find",
    "not open",
    "t open",
];
/// Official inputs are far smaller.
const LARGEST_INPUT: u64 = 1 << 20;
const MAX_CANDIDATES: usize = 40;

/// What tells a day's input from other files.
#[derive(Clone, Copy, Debug)]
pub struct Puzzle<'a> {
    pub entry: &'a Entry,
    /// The size in bytes of an official input, if there are smaller ones to speak of.
    pub official_size: Option<usize>,
}

/// A file that may be the program's input.
#[derive(Clone, Debug)]
#[expect(clippy::struct_excessive_bools, reason = "they are separate facts, not states")]
pub struct Candidate {
    /// The real path, at which there need be nothing.
    pub path: PathBuf,
    /// Whether it seems to hold an example, whose answers the program may insist on.
    pub is_example: bool,
    /// Whether it is far smaller than official inputs, as an example that we do not know would be.
    pub is_small: bool,
    /// Whether it can be read as this day's input.
    pub parses: bool,
    /// Whether its path has the day's number in it, or it lies beside the program.
    pub is_close: bool,
}

impl Candidate {
    pub fn new(scratch: &Scratch, puzzle: Puzzle<'_>, path: PathBuf) -> Self {
        let Puzzle { entry, official_size } = puzzle;
        let is_short = path.metadata().is_ok_and(|it| it.is_file() && it.len() <= LARGEST_INPUT);
        let text = is_short.then(|| store::read_file(&path).ok()).flatten();
        let tidy =
            text.and_then(|it| Some(Input::read(entry, &it, Constants::default()).ok()?.text));
        let has_settings =
            || SavedAnswers::load(&path).is_ok_and(|saved| !saved.settings().is_empty());
        let way = scratch.relative(&path).to_string_lossy().to_lowercase();
        let mut words = way.split(|c: char| !c.is_ascii_alphabetic());
        let mut numbers = way.split(|c: char| !c.is_ascii_digit());
        Self {
            is_example: words
                .any(|word| word == "ex" || EXAMPLE_WORDS.iter().any(|it| word.contains(it)))
                || tidy.as_ref().is_some_and(|tidy| {
                    entry.example_for(tidy.as_str()).is_some() || has_settings()
                }),
            is_small: (path.metadata().ok().zip(official_size))
                .is_some_and(|(about, official)| (1..official as u64 / 2).contains(&about.len())),
            parses: tidy.is_some(),
            is_close: numbers.any(|number| number.parse() == Ok(entry.day))
                || scratch.homes.iter().any(|home| path.parent() == Some(home)),
            path,
        }
    }

    /// Whether the program may test itself on it, so that it is replaced only as a last resort.
    pub fn is_spared(&self) -> bool {
        self.is_example || self.is_small
    }
}

/// The files that the program may open, the likeliest first.
pub fn candidates(scratch: &Scratch, puzzle: Puzzle<'_>, source: &str) -> Vec<Candidate> {
    let candidate = |path| Candidate::new(scratch, puzzle, path);
    let named = |names: Vec<&str>| {
        names.into_iter().flat_map(|name| places(scratch, name)).map(candidate).collect::<Vec<_>>()
    };

    let in_source = named(names_in_source(source));
    let (present, absent): (Vec<_>, _) = in_source.into_iter().partition(|it| it.path.exists());
    let nearby = scratch.files.iter().filter(|file| could_be_data(file)).cloned().map(candidate);
    // An input that is empty or encrypted is still known by its name.
    let mut nearby: Vec<_> =
        nearby.filter(|it| it.parses || (it.is_close && has_input_name(&it.path))).collect();
    nearby.sort_by_key(|it| (!it.parses, it.is_spared(), !it.is_close));
    nearby.truncate(MAX_CANDIDATES);

    let mut all: Vec<_> =
        present.into_iter().filter(|it| it.parses || has_input_name(&it.path)).collect();
    all.extend(nearby);
    all.extend(absent.into_iter().filter(|it| !it.is_example).take(MAX_CANDIDATES));
    all.extend(named(USUAL_NAMES.into()));

    let paths: Vec<_> = all.iter().map(|it| it.path.clone()).collect();
    let mut seen = FastSet::default();
    all.retain(|Candidate { path, .. }| {
        let is_folder = path.is_dir() || paths.iter().any(|it| it != path && it.starts_with(path));
        let is_command = scratch.named.contains(path) && !could_be_data(path);
        // A new file named `input` would hide the module `input.js`.
        let hides_module = !path.exists()
            && scratch
                .files
                .iter()
                .any(|file| file.with_extension("") == *path && !could_be_data(file));
        !is_folder && !is_command && !hides_module && seen.insert(path.clone())
    });
    all
}

/// Where a relative name may lead: from the working directory, or from beside the program.
pub fn places(scratch: &Scratch, name: impl AsRef<Path>) -> Vec<PathBuf> {
    scratch.homes.iter().map(|home| resolve(home, &name)).collect()
}

/// The absent files that a run complains of.
pub fn missing(scratch: &Scratch, run: &Finished) -> Vec<PathBuf> {
    let lines = run.stderr.lines().chain(run.stdout.lines().take(20));
    let complaints = lines.filter(|line| {
        let line = line.to_lowercase();
        ABSENT.iter().any(|words| line.contains(words))
    });
    let names = complaints.flat_map(|line| {
        let is_quote = |c| "'\"`".contains(c);
        let words = line.split(move |c: char| is_quote(c) || " (),".contains(c));
        let paths = words.map(|word| word.trim_end_matches([':', '.'])).filter(|word| {
            has_data_extension(word.as_ref()) || has_input_name(word.as_ref()) || word.contains('/')
        });
        // Quotes may also hold the system's message, or the rest of a word such as "can't".
        let quoted =
            line.rsplit(is_quote).skip(1).step_by(2).take(line.matches(is_quote).count() / 2);
        quoted.filter(|it| !it.contains(' ') || has_data_extension(it.as_ref())).chain(paths)
    });
    // Python doubles the backslashes in a name.
    let paths = names.filter_map(|name| scratch.original_of(name.replace(r"\\", r"\").as_ref()));
    paths.filter(|path| could_be_data(path) && !scratch.copy_of(path).exists()).collect()
}

/// The file names among the string literals of a script, or the strings of a compiled program.
fn names_in_source(source: &str) -> Vec<&str> {
    let is_in_name = |c: char| c.is_ascii_alphanumeric() || "_-./".contains(c);
    let literals = source.split(['"', '\'', '`', '\0']).filter(|it| it.len() < 200);
    // A name may follow a folder that is filled in, as in `${here}/input.txt`.
    let names = literals.filter_map(|literal| literal.rsplit(|c| !is_in_name(c)).next());
    let names = names.map(|name| name.trim_start_matches('/'));
    names
        .filter(|&name| has_data_extension(name.as_ref()) || has_input_name(name.as_ref()))
        .filter(|name| could_be_data(name.as_ref()))
        .collect()
}

fn has_data_extension(path: &Path) -> bool {
    path.extension().is_some_and(|ending| EXTENSIONS.iter().any(|known| ending == *known))
}

fn has_input_name(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    name == "in" || name.contains("input") || path.extension().is_some_and(|it| it == "in")
}

/// Whether a file's name allows it to be an input. Some days would read a `Makefile` as one.
fn could_be_data(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let is_for_tools = name.starts_with('.')
        || name.ends_with("file")
        || ["CMakeLists.txt", "requirements.txt", "LICENSE", "README"].contains(&&*name);
    !name.is_empty() && !is_for_tools && (path.extension().is_none() || has_data_extension(path))
}
