//! Saying what is wrong with an input, and where.

use std::fmt;

use common::Entry;
use common::parse::ParseError;
use common::text::{self, Position, Tidy, join};

use crate::{Accident, Constants, Input, guard};

/// Characters of a long line that are shown on each side of the caret.
const CONTEXT: usize = 45;

/// Other days that a hint may name.
const MAX_READERS: usize = 3;

/// A parser's refusal of an input.
#[derive(Debug)]
pub struct Refusal {
    /// What the parser said.
    pub error: anyhow::Error,
    /// The text that the error points into.
    text: Tidy,
}

/// Why an input was not solved.
#[derive(Clone, Debug)]
pub struct Diagnosis {
    /// What is wrong.
    pub message: String,
    /// Where it is.
    pub place: Option<Place>,
    /// A likely cause, such as the other days that the input may belong to.
    pub hint: Option<String>,
}

/// A place in the file as the user saved it.
#[derive(Clone, Debug)]
pub struct Place {
    /// The line and column.
    pub position: Position,
    /// The line, or the stretch of it round the fault. It may hold control characters.
    pub excerpt: String,
    /// How many characters of the excerpt come before the fault.
    pub before: usize,
}

impl Diagnosis {
    /// A fault with no position.
    pub fn plain(error: &dyn fmt::Display) -> Self {
        Self { message: format!("{error:#}"), place: None, hint: None }
    }
}

impl Place {
    fn new(original: &str, position: Position) -> Self {
        let line = text::lines(original).nth(position.line - 1).unwrap_or_default();
        let skipped = (position.column - 1).saturating_sub(CONTEXT);
        let mut rest = line.chars().skip(skipped).map(|c| if c == '\t' { ' ' } else { c });
        let shown: String = rest.by_ref().take(2 * CONTEXT).collect();
        let [head, tail] =
            [skipped > 0, rest.next().is_some()].map(|cut| if cut { "…" } else { "" });
        let before = position.column - 1 - skipped + head.chars().count();
        Self { position, excerpt: format!("{head}{shown}{tail}"), before }
    }

    /// Advice for a line with a character that comes of guessing a file's encoding wrongly.
    fn misread(&self) -> Option<String> {
        let is_stray = |c: char| c == char::REPLACEMENT_CHARACTER || (c > 'ÿ' && c.is_alphabetic());
        let advice =
            "if the file does not look like this, its encoding was misread: save it as UTF-8";
        self.excerpt.contains(is_stray).then(|| advice.to_owned())
    }
}

impl Refusal {
    pub(crate) fn new(text: Tidy, error: anyhow::Error) -> Self {
        Self { error, text }
    }

    /// Explains why `entry` refused `original`, and names any of `puzzles` that it may be meant for.
    pub fn diagnose(&self, entry: &Entry, original: &str, puzzles: &[Entry]) -> Diagnosis {
        let parse_error = self.error.downcast_ref::<ParseError>();
        let offset = parse_error.and_then(|error| error.offset_in(self.text.as_str()));
        let place = offset.map(|offset| Place::new(original, self.text.position(offset)));
        if let Some(accident) = Accident::recognise(original.as_bytes()) {
            let place = place.filter(|_| accident != Accident::Empty);
            return Diagnosis { place, ..Diagnosis::plain(&accident) };
        }
        // The position in a parse error's own text is that of the tidied input, so it is left out.
        let causes = self.error.chain().map(|cause| match cause.downcast_ref::<ParseError>() {
            Some(error) => error.message().to_owned(),
            None => cause.to_string(),
        });
        let hint = place.as_ref().and_then(Place::misread);
        let hint = hint.or_else(|| other_readers(entry, original, puzzles));
        Diagnosis { message: join(causes, ": "), place, hint }
    }
}

impl Accident {
    /// The accident in a text that `entry` has parsed, if that proves little with this puzzle.
    pub fn in_accepted(entry: &Entry, original: &str) -> Option<Self> {
        reads_anything(entry).then(|| Self::recognise(original.as_bytes()))?
    }
}

/// Whether a puzzle's parser takes nonsense, as a newly begun day's does.
fn reads_anything(entry: &Entry) -> bool {
    guard(|| entry.parse("?")).is_ok()
}

/// Names the days that the input may belong to, going by their parsers and their promises.
fn other_readers(entry: &Entry, original: &str, puzzles: &[Entry]) -> Option<String> {
    // Real inputs are far smaller, and asking every puzzle about a huge file would be slow.
    if original.len() > 1 << 20 {
        return None;
    }
    let others = puzzles.iter().filter(|other| other.id() != entry.id());
    let mut others: Vec<_> = others.filter(|other| !reads_anything(other)).collect();
    // The likeliest day has an example in the same characters, and is a slip away from this one.
    let characters = alphabet(original.trim());
    others.sort_by_cached_key(|other| {
        let unlike =
            other.examples.iter().map(|it| (alphabet(it.input.trim()) ^ characters).count_ones());
        let is_near = other.event == entry.event || other.day == entry.day;
        (unlike.min().unwrap_or(u32::MAX), !is_near, other.day.abs_diff(entry.day))
    });

    let (mut official, mut readable) = (Vec::new(), Vec::new());
    for other in others {
        let Ok(input) = Input::unrepaired(other, original, Constants::default()) else {
            continue;
        };
        let is_official = original.len() < 1 << 16 && input.broken_promise().is_none();
        if is_official { &mut official } else { &mut readable }.push(other);
        if official.len() == MAX_READERS {
            break;
        }
    }
    let readers = if official.is_empty() { readable } else { official };
    let name = |other: &&Entry| format!("{} day {} ({})", other.event, other.day, other.name);
    let names = join(readers.iter().take(MAX_READERS).map(name), " or ");
    (!readers.is_empty()).then(|| format!("this reads as an input for {names}"))
}

/// The ASCII characters in a text as a bit set, with one bit for all digits and one for each case.
pub fn alphabet(text: &str) -> u128 {
    let kind = |byte| match byte {
        b'0'..=b'9' => b'0',
        b'a'..=b'z' => b'a',
        b'A'..=b'Z' => b'A',
        b'\r' => b'\n',
        other => other,
    };
    text.bytes().filter(u8::is_ascii).fold(0, |set, byte| set | 1 << kind(byte))
}
