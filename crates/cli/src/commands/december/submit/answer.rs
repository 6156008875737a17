//! The answer to send: the one given, or the solution's.

use std::io;

use anyhow::{Context, Result, bail, ensure};
use common::{Entry, Part};
use site::Token;
use store::SAMPLE_INPUT;

use super::form::Form;
use crate::Options;
use crate::commands::december::folder::DayFolder;
use crate::commands::december::name::DayId;
use crate::input::Source;
use crate::select::Usage;
use crate::solve::{Outcome, Parsed, Run, Solved};
use crate::terminal::{self, Progress, abridge, safe, shown};

/// A sample no longer than this may be somebody's real input by chance.
const SHORTEST_SAMPLE: usize = 200;

/// An answer from the command line, or with `-` from standard input, as the site wants it.
pub fn given(text: &str, form: Form, force: bool) -> Result<String> {
    let text = if text == "-" { store::read_stream(io::stdin().lock())? } else { text.to_owned() };
    let is_token = Token::all().iter().any(|token| token.is_in(&text));
    ensure!(!is_token, "not sent: that is your session token");
    form.sendable(&text, force).map_err(|error| Usage(format!("not sent: {error}")).into())
}

/// What the day's solution makes of the user's own input, which `--input` may name.
pub fn computed(
    entry: &Entry,
    folder: &DayFolder,
    part: Part,
    force: bool,
    options: &Options,
) -> Result<String> {
    let input = options.input.clone().unwrap_or_else(|| folder.input());
    store::ensure_regular(&input).with_context(|| format!("cannot read {}", shown(&input)))?;
    ensure!(
        input.symlink_metadata().is_ok(),
        "there is no {}, and only your own input's answer is sent; `{}` fetches it",
        shown(&input),
        folder.id.command("download", "")
    );
    let progress = Progress::start("checking the example");
    if !force {
        check_examples(entry, part, options)?;
    }
    let source = Source::File(input);
    progress.update(format_args!("solving {source}"));
    let parsed = Parsed::load(entry, &source, options).map_err(|bad| bad.into_error(&source))?;
    if let Some(what) = stand_in(entry, folder, parsed.text.as_str()) {
        let again = folder.id.command("download", "--force");
        bail!("not sent: {source} is {what}, not your own input; `{again}` fetches that");
    }
    if options.input.is_none() {
        parsed.ensure_whole(&source, options).context("not sent")?;
    }
    let solved = parsed.solve(part, None);
    ensure!(solved.builtin.is_none(), "not sent: our two solutions differ");
    let is_examples =
        |answer: &str| entry.examples.iter().any(|it| it.answer(part) == Some(answer));
    match solved.outcome {
        Outcome::Answer(picture) if picture.trim().contains('\n') => bail!(
            "the answer is a picture:\n{}\nRead it, and send its letters: {}",
            safe(&picture),
            folder.id.command("submit", &format!("{part} LETTERS"))
        ),
        Outcome::Answer(answer) if !force && parsed.printed().is_some() && is_examples(&answer) => {
            bail!(
                "not sent: {} is also the example's answer, so the program may be solving that whatever \
             it is given\n--force sends it anyway",
                safe(&answer)
            )
        }
        Outcome::Answer(answer) => {
            // The commas of a solution in Rust are its own doing, and not a way to write a number.
            let form = Form::of(folder, part);
            let is_list =
                form == Form::Unknown && answer.contains(',') && parsed.printed().is_none();
            form.sendable(&answer, force || is_list).context("not sent")
        }
        outcome => bail!("nothing to send for part {part}: {outcome}"),
    }
}

/// What a text is, if it is known to be no input of the user's: an example, or our sample.
fn stand_in(entry: &Entry, folder: &DayFolder, text: &str) -> Option<&'static str> {
    let is_same = |other: &str| catalogue::has_same_words(other, text);
    let is_ours =
        folder.solutions.facts(entry.event, entry.day).is_some_and(|it| it.has_example(text));
    // A page may show the input itself.
    let is_on_page = folder
        .cached_page()
        .is_some_and(|page| !page.input().is_some_and(is_same) && page.code_blocks().any(is_same));
    if is_ours || is_on_page || entry.examples.iter().any(|example| is_same(example.input)) {
        return Some("an example");
    }
    let sample = store::read_file(&folder.path.join(SAMPLE_INPUT));
    sample.is_ok_and(|it| text.len() > SHORTEST_SAMPLE && is_same(&it)).then_some("our sample")
}

/// The solution that `day` and the options choose.
pub fn solution(day: &str, id: DayId, part: Part, options: &Options) -> Result<&'static Entry> {
    if options.solutions.of(id.event, id.day).is_empty() {
        let give = id.command("submit", &format!("{part} ANSWER"));
        bail!(Usage(format!(
            "{id} is not in the calendar; give the answer, as in `{give}`, or {}",
            id.how_to_begin()
        )));
    }
    options.puzzle(day)
}

/// Runs the examples that have an answer for this part. Others may not be meant for it at all.
fn check_examples(entry: &Entry, part: Part, options: &Options) -> Result<()> {
    let has_answer = |it: &Source| matches!(it, Source::Example(e, _) if e.answer(part).is_some());
    let examples: Vec<_> = Source::examples(entry, options).filter(has_answer).collect();
    if examples.is_empty() {
        terminal::remark(format_args!("no example has an answer for part {part} to check"));
    }
    for source in examples {
        let fault = match Run::new(entry, &source, &[part], options) {
            Err(bad) => Some(bad.describe(&source)),
            Ok(run) => run.parts.iter().find(|it| fails(&run, it)).map(|solved| {
                let expected = solved.expected.as_ref().map(ToString::to_string);
                let [expected, actual] = [expected.unwrap_or_default(), solved.outcome.to_string()]
                    .map(|text| abridge(&safe(&text), 200));
                format!("expected {expected}, actual {actual}")
            }),
        };
        if let Some(fault) = fault {
            let name = source.to_string();
            let the = if store::is_example(name.as_ref()) { "" } else { "the " };
            bail!("not sent: {the}{name} fails part {part}: {fault}\n--force sends it anyway");
        }
    }
    Ok(())
}

/// Whether a part of an example holds an answer back. A program has to print it, unless it is excused.
fn fails(run: &Run, solved: &Solved) -> bool {
    let is_due = run.parsed.printed().is_some_and(|it| !it.is_excused());
    !solved.is_fine() || (is_due && solved.outcome == Outcome::Unsolved)
}

#[cfg(test)]
mod tests {
    use common::prelude::*;

    use super::*;

    /// Part one doubles a number, and part two gets its example wrong.
    struct Doubler(u32);

    impl Puzzle for Doubler {
        const EVENT: Event = Event::Year(2026);
        const DAY: u8 = 1;
        const NAME: &str = "doubler";
        const TITLE: &str = "Doubler";
        const EXAMPLES: &[Example] = &[
            Example::new("").part_two("0"),
            Example::new("2").part_one("4"),
            Example::new("3").part_two("27"),
        ];

        fn parse(input: &str) -> Result<Self> {
            Ok(Self(if input.is_empty() { 0 } else { input.parse()? }))
        }

        fn part_one(&self) -> Result<Answer> {
            ensure!(self.0 == 2, "this example is for part two");
            Ok((self.0 * 2).into())
        }

        fn part_two(&self) -> Result<Answer> {
            Ok((self.0 * self.0).into())
        }
    }

    #[test]
    fn a_part_is_held_back_by_its_own_examples_only() {
        let entry = Entry::of::<Doubler>();
        check_examples(&entry, Part::One, &Options::default()).unwrap();
        let error = check_examples(&entry, Part::Two, &Options::default()).unwrap_err().to_string();
        assert!(error.contains("example 3 fails part 2: expected 27, actual 9"), "{error}");
    }
}
