//! Everything that reaches the screen: results, notes, colour and progress.
//!
//! Text may come from a file or from another program, so all of it is [made safe](safe) on the way
//! out. Colour is added with [`paint`], through marks that only become escape codes afterwards.

use std::fmt::{Display, Write as _};
use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use anstyle::{AnsiColor, Style};
use indicatif::{ProgressBar, ProgressStyle};
pub use judge::abridge;

/// Prints a line of results to standard output.
macro_rules! out {
    ($($format:tt)*) => { $crate::terminal::print(format_args!($($format)*)) };
}

/// Prints a line that is not a result to standard error.
macro_rules! note {
    ($($format:tt)*) => { $crate::terminal::print_note(format_args!($($format)*)) };
}

/// Columns of running text.
const WIDTH: usize = 80;

/// What a stretch of text means, which decides its colour.
#[derive(Clone, Copy, Debug)]
pub enum Tone {
    Good,
    Bad,
    Warning,
    Strong,
    Faint,
}

const STYLES: [Style; 5] = [
    AnsiColor::Green.on_default(),
    AnsiColor::Red.on_default().bold(),
    AnsiColor::Yellow.on_default(),
    Style::new().bold(),
    Style::new().dimmed(),
];

/// Unicode reserves these for a program's own use. Each stands for a style, and the last for none.
const MARKS: [char; 6] = ['\u{fdd0}', '\u{fdd1}', '\u{fdd2}', '\u{fdd3}', '\u{fdd4}', '\u{fdd5}'];

/// The text, marked to be printed in a tone.
pub fn paint(tone: Tone, text: impl Display) -> String {
    format!("{}{text}{}", MARKS[tone as usize], MARKS[STYLES.len()])
}

/// Whether a character could steer a terminal, or reorder what it shows.
pub fn is_unsafe(c: char) -> bool {
    (c.is_control() && c != '\n' && c != '\t')
        || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Text from outside with a visible stand-in for each character that [`is_unsafe`] or is a mark.
pub fn safe(text: &str) -> String {
    text.chars().map(|c| if is_unsafe(c) || MARKS.contains(&c) { stand_in(c) } else { c }).collect()
}

fn stand_in(c: char) -> char {
    // The Control Pictures block has a symbol for each ASCII control.
    char::from_u32(0x2400 + u32::from(c)).filter(|_| c < ' ').unwrap_or(char::REPLACEMENT_CHARACTER)
}

/// A safe line with its marks turned into escape codes.
fn render(text: impl Display) -> String {
    let mut text = text.to_string();
    text.push('\n');
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~' | b'\n')) {
        return text;
    }
    let mut line = String::with_capacity(text.len());
    for c in text.chars() {
        match MARKS.iter().position(|&mark| mark == c).map(|mark| STYLES.get(mark)) {
            Some(Some(style)) => _ = write!(line, "{style}"),
            Some(None) => _ = write!(line, "{}", anstyle::Reset),
            None => line.push(if is_unsafe(c) { stand_in(c) } else { c }),
        }
    }
    line
}

/// See [`out!`].
pub fn print(text: impl Display) {
    let line = render(text);
    finish_write(beside_progress(|| anstream::stdout().write_all(line.as_bytes())));
}

/// Prints text of our own making exactly as it is.
pub fn print_raw(bytes: &[u8]) {
    finish_write(beside_progress(|| io::stdout().write_all(bytes)));
}

/// A closed pipe only means that nobody is reading. Any other failure would lose results.
fn finish_write(result: io::Result<()>) {
    match result.and_then(|()| io::stdout().flush()) {
        Err(failure) if failure.kind() != io::ErrorKind::BrokenPipe => {
            error(format_args!("cannot write the results: {failure}"));
            std::process::exit(1);
        }
        _ => {}
    }
}

/// See [`note!`].
pub fn print_note(text: impl Display) {
    let line = render(text);
    // There is nowhere left to report a failure to.
    _ = beside_progress(|| anstream::stderr().write_all(line.as_bytes()));
}

/// Prints an error to standard error.
pub fn error(message: impl Display) {
    note!("{} {message}", paint(Tone::Bad, "error:"));
}

/// Prints a remark to standard error.
pub fn remark(message: impl Display) {
    note!("{} {message}", paint(Tone::Warning, "note:"));
}

static BAR: Mutex<Option<ProgressBar>> = Mutex::new(None);

fn bar() -> Option<ProgressBar> {
    BAR.lock().unwrap_or_else(PoisonError::into_inner).clone()
}

fn beside_progress<T>(write: impl FnOnce() -> T) -> T {
    match bar() {
        Some(bar) => bar.suspend(write),
        None => write(),
    }
}

/// A spinner on standard error, if that is a terminal, for as long as this value lives.
#[derive(Debug)]
pub struct Progress(Option<ProgressBar>);

impl Progress {
    /// Shows what is being done, and for how long the work has run.
    pub fn start(doing: impl Display) -> Self {
        let bar = io::stderr().is_terminal().then(|| {
            let style = ProgressStyle::with_template("{spinner} {elapsed} {wide_msg}");
            let bar = ProgressBar::new_spinner().with_style(style.expect("a valid template"));
            bar.enable_steady_tick(Duration::from_millis(120));
            bar
        });
        BAR.lock().unwrap_or_else(PoisonError::into_inner).clone_from(&bar);
        let progress = Self(bar);
        progress.update(doing);
        progress
    }

    /// Changes what is being done.
    pub fn update(&self, doing: impl Display) {
        if let Some(bar) = &self.0 {
            bar.set_message(safe(&doing.to_string()));
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        end_progress();
    }
}

/// Takes the spinner off the screen.
pub fn end_progress() {
    if let Some(bar) = BAR.lock().unwrap_or_else(PoisonError::into_inner).take() {
        bar.finish_and_clear();
    }
}

/// A duration to about three figures, such as `12.3 µs`.
pub fn duration(time: Duration) -> String {
    let nanos = time.as_nanos() as f64;
    let units = [(1e9, "s"), (1e6, "ms"), (1e3, "µs")];
    match units.into_iter().find(|&(size, _)| nanos >= size) {
        Some((size, unit)) if nanos < 10.0 * size => format!("{:.2} {unit}", nanos / size),
        Some((size, unit)) if nanos < 100.0 * size => format!("{:.1} {unit}", nanos / size),
        Some((size, unit)) => format!("{:.0} {unit}", nanos / size),
        None => format!("{nanos} ns"),
    }
}

/// Every line of the text, moved right by `spaces`.
pub fn indent(text: &str, spaces: usize) -> String {
    let moved = |line: &str| format!("{:1$}{line}", "", if line.is_empty() { 0 } else { spaces });
    common::text::join(text.trim_end_matches('\n').split('\n').map(moved), "\n")
}

/// The text in lines of [`WIDTH`], hanging from `lead`.
pub fn wrap(text: &str, lead: &str) -> String {
    let indent = " ".repeat(lead.len());
    // A word may be an address or a piece of code, so none is split.
    let options = textwrap::Options::new(WIDTH)
        .initial_indent(lead)
        .subsequent_indent(&indent)
        .word_splitter(textwrap::WordSplitter::NoHyphenation)
        .break_words(false);
    textwrap::fill(text, options)
}

/// A path for the screen: from the working directory, if it lies under that.
pub fn shown(path: &Path) -> String {
    let short = std::env::current_dir().ok().and_then(|here| path.strip_prefix(here).ok());
    short.filter(|short| *short != Path::new("")).unwrap_or(path).display().to_string()
}
