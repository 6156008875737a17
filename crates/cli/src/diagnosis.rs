//! Saying what is wrong with an input, and where.

use common::Entry;
use common::parse::ParseError;
use common::text::{self, Position, Tidy, join, tidy};
use store::Accident;

use crate::input::Source;
use crate::select::calendar;
use crate::solve::guard;
use crate::terminal::{self, Tone, paint, safe};

/// Characters of a long line that are shown on each side of the caret.
const CONTEXT: usize = 45;

/// Why an input was not solved.
#[derive(Clone, Debug)]
pub struct BadInput {
    pub message: String,
    pub place: Option<Place>,
    pub hint: Option<String>,
}

/// A place in the file as the user saved it.
#[derive(Clone, Debug)]
pub struct Place {
    pub position: Position,
    /// The line, or the stretch of it round the fault.
    excerpt: String,
    /// How many characters of the excerpt come before the fault.
    before: usize,
}

impl BadInput {
    /// A fault with no position.
    pub fn plain(error: &dyn std::fmt::Display) -> Self {
        Self { message: format!("{error:#}"), place: None, hint: None }
    }

    /// The message, the place with a caret under it, and any hint.
    pub fn describe(&self, source: &Source) -> String {
        let mut lines = vec![safe(&self.message)];
        match &self.place {
            Some(Place { position: Position { line, column }, excerpt, before }) => {
                let margin = " ".repeat(line.to_string().len());
                lines.push(format!("{margin}--> {source}:{line}:{column}"));
                lines.push(format!("{line} | {excerpt}"));
                lines.push(format!("{margin} | {:before$}{}", "", paint(Tone::Bad, '^')));
            }
            None => lines.push(format!(" --> {source}")),
        }
        lines.extend(
            self.hint.iter().map(|hint| format!("{} {hint}", paint(Tone::Strong, "hint:"))),
        );
        lines.join("\n")
    }

    /// Prints the [description](Self::describe) as an error.
    pub fn report(&self, source: &Source) {
        terminal::error(self.describe(source));
    }

    /// The [description](Self::describe) as an error that ends a command.
    pub fn into_error(self, source: &Source) -> anyhow::Error {
        anyhow::Error::msg(self.describe(source))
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
        Self { position, excerpt: format!("{head}{}{tail}", safe(&shown)), before }
    }
}

/// Explains a parser's error on `text`, which is `original` tidied.
pub fn diagnose(entry: &Entry, original: &str, text: &Tidy, error: &anyhow::Error) -> BadInput {
    let parse_error = error.downcast_ref::<ParseError>();
    let offset = parse_error.and_then(|error| error.offset_in(text.as_str()));
    let place = offset.map(|offset| Place::new(original, text.position(offset)));
    if let Some(accident) = Accident::recognise(original.as_bytes()) {
        let place = place.filter(|_| accident != Accident::Empty);
        return BadInput { place, ..BadInput::plain(&accident) };
    }
    // The position in a parse error's own text is that of the tidied input, so it is left out.
    let causes = error.chain().map(|cause| match cause.downcast_ref::<ParseError>() {
        Some(error) => error.message().to_owned(),
        None => cause.to_string(),
    });
    BadInput { message: join(causes, ": "), place, hint: other_readers(entry, original) }
}

/// Looks for accidents in an input that parsed, if that proves little with this puzzle.
pub fn check_accepted(entry: &Entry, original: &str) -> Result<(), BadInput> {
    match reads_anything(entry).then(|| Accident::recognise(original.as_bytes())) {
        Some(Some(accident)) => Err(BadInput::plain(&accident)),
        _ => Ok(()),
    }
}

/// Whether a puzzle's parser takes nonsense, as a newly begun day's does.
fn reads_anything(entry: &Entry) -> bool {
    guard(|| entry.parse("?")).is_ok()
}

/// Names the other puzzles that the input belongs to, going by their parsers and their promises.
fn other_readers(entry: &Entry, original: &str) -> Option<String> {
    // Real inputs are far smaller, and asking every puzzle about a huge file would be slow.
    if original.len() > 1 << 20 {
        return None;
    }
    let others =
        calendar().iter().filter(|other| other.name != entry.name && !reads_anything(other));
    let readers = others.filter_map(|other| {
        let solver = guard(|| other.parse(tidy(original, other.spaces).as_str())).ok()?;
        Some((other, original.len() < 1 << 16 && guard(|| solver.keeps_promises()).is_ok()))
    });
    let mut readers: Vec<_> = readers.collect();
    if readers.iter().any(|&(_, is_official)| is_official) {
        readers.retain(|&(_, is_official)| is_official);
    }
    let name =
        |(other, _): &(&Entry, _)| format!("{} day {} ({})", other.event, other.day, other.name);
    let names = join(readers.iter().map(name), " or ");
    (!readers.is_empty()).then(|| format!("this reads as an input for {names}"))
}
