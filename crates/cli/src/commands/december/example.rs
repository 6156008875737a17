//! Taking an example and its answer from the page.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use common::text::{counted, join};
use common::{Example, Part};
use site::{Block, Page};
use store::{Saved, SavedAnswers};

use super::ask::ask;
use super::folder::DayFolder;
use super::shelf::Shelf;
use super::snippets::Snippet;
use crate::Options;
use crate::own::examples;
use crate::terminal::{self, abridge, safe, shown};

/// The first example of each part. Further ones are numbered on from there.
const FILES: [&str; 2] = ["example.txt", "example2.txt"];

/// How many of the values that may be the answer are offered.
const OFFERED: usize = 6;

/// Gives a day its first examples beside the input: ours if it is built in, and otherwise the page's
/// likeliest block, with no answer yet.
pub fn begin(folder: &DayFolder, page: &Page, options: &Options) -> Result<()> {
    if !store::examples(&folder.path).is_empty() {
        return Ok(());
    }
    let id = folder.id;
    if let Some(facts) = options.solutions.facts(id.event, id.day) {
        let is_locked = options.is_locked(id.event, id.day, Part::Two);
        return save_ours(folder, facts.examples, &Part::BOTH[..if is_locked { 1 } else { 2 }]);
    }
    let Some(block) = likeliest_block(page) else { return Ok(()) };
    save_block(&Shelf::Beside(folder.path.clone()), Part::One, block, false)?;
    out!("If that is the wrong block: {}", id.command("read", "--example N --force"));
    Ok(())
}

/// The first block that follows the word "example", or else the first of all.
fn likeliest_block(page: &Page) -> Option<&str> {
    let blocks = page.parts().first()?.iter();
    let mut later = blocks.skip_while(|it| !it.text().contains("example"));
    let announced = later.find(|it| matches!(it, Block::Code(_)));
    announced.map(Block::text).or_else(|| page.code_blocks().next())
}

/// Saves the examples that have an answer to any of these parts.
fn save_ours(folder: &DayFolder, all: &[Example], parts: &[Part]) -> Result<()> {
    let wanted = all.iter().filter(|it| parts.iter().any(|&part| it.answer(part).is_some()));
    for (number, example) in (1..).zip(wanted) {
        let path = folder.path.join(examples::file(number));
        let settings =
            example.settings().iter().map(|(name, value)| format!("set.{name} = {value}"));
        let mut saved = SavedAnswers::parse(&join(settings, "\n"))?;
        for (&part, answer) in parts.iter().filter_map(|part| Some((part, example.answer(*part)?)))
        {
            saved.set(part, Saved::Answer(answer.to_owned()));
        }
        let text = format!("{}\n", example.input.trim_end_matches('\n'));
        if !store::answers_path(&path).exists()
            && folder.inputs.create_file(&path, text.as_bytes())?
        {
            saved.write(&path)?;
            let whose = if example.is_ours() { " (ours, not the puzzle's)" } else { "" };
            out!("Saved {}{whose}", shown(&path));
        }
    }
    Ok(())
}

/// Saves a snippet as a part's example, or an answer to that example, or both.
pub fn take(
    folder: &DayFolder,
    shelf: &Shelf,
    page: &Page,
    part: Part,
    snippet: Option<&Snippet<'_>>,
    answer: Option<&str>,
    force: bool,
) -> Result<()> {
    let flags = if part == Part::Two { "--part 2 " } else { "" };
    let is_there = |file: &&str| !is_blank(&shelf.folder().join(file));
    let file = if let Some(snippet) = snippet {
        save_block(shelf, part, snippet.text, force)?
    } else if let Some(file) = FILES[..=part.index()].iter().copied().rfind(is_there) {
        // Part two mostly goes on with part one's example.
        file.to_owned()
    } else {
        let take = folder.id.command("read", &format!("{flags}--example N"));
        bail!("there is no example for the answer to belong to; `{take}` takes one");
    };

    let candidates = Candidates::of(page, part, snippet);
    let answer = match answer {
        Some(given) => Some(given.trim().to_owned()),
        None => candidates.choose()?,
    };
    let Some(answer) = answer else {
        if let Err(error) = shelf.list(&file, None, force) {
            terminal::remark(format_args!("{error:#}"));
        }
        out!("{}", candidates.offer().unwrap_or_else(|| "The page emphasises no value.".into()));
        let which = if FILES.contains(&&*file) { "" } else { "--example N " };
        out!("Next: {}", folder.id.command("read", &format!("{flags}{which}--answer VALUE")));
        return Ok(());
    };
    ensure!(!answer.is_empty(), "the answer is empty");
    let source = shelf.list(&file, Some((part, &answer)), force)?;
    out!("Saved {} as {file}'s answer to part {part}, in {}", safe(&answer), shown(&source));
    let mut on_page = page.inline_examples(part).into_iter().flat_map(|it| it.values);
    if !page.emphasised(part).contains(&answer.as_str()) && !on_page.any(|it| it == answer) {
        terminal::remark(format_args!("part {part} of the page does not emphasise that value"));
    }
    out!("Next: {}", folder.id.command("watch", ""));
    Ok(())
}

/// The values that may be the answer to an example, the likeliest first.
pub struct Candidates<'a> {
    /// Where on the page they are.
    place: String,
    values: Vec<&'a str>,
}

impl<'a> Candidates<'a> {
    /// The code that follows an inline example, or else what the part emphasises.
    pub fn of(page: &'a Page, part: Part, snippet: Option<&Snippet<'a>>) -> Self {
        match snippet.filter(|it| !it.values.is_empty()) {
            Some(it) => Self { place: "After the example".to_owned(), values: it.values.clone() },
            None => {
                Self { place: format!("Emphasised in part {part}"), values: page.emphasised(part) }
            }
        }
    }

    /// A line that lists them, if there are any.
    pub fn offer(&self) -> Option<String> {
        let values = self.values.iter().take(OFFERED);
        let values = join(values.map(|value| abridge(&safe(value), 60)), "  ");
        (!values.is_empty()).then(|| format!("{}, last first: {values}", self.place))
    }

    /// The answer that a user at a terminal picks, if any.
    fn choose(&self) -> Result<Option<String>> {
        let (Some(offer), Some(&last)) = (self.offer(), self.values.first()) else {
            return Ok(None);
        };
        let question = format!(
            "{offer}\nWhich is the example's answer? Type it, or Enter for {}, or `-` for none.",
            abridge(&safe(last), 60)
        );
        let reply = ask(&question)?.filter(|reply| reply != "-");
        Ok(reply.map(|reply| if reply.is_empty() { last.to_owned() } else { reply }))
    }
}

fn is_blank(path: &Path) -> bool {
    fs::read(path).map_or(!path.exists(), |bytes| bytes.trim_ascii().is_empty())
}

/// Saves a block as an example of a part, and returns the file's name. It goes beside the part's other
/// examples, unless `force` has it replace the first, whose answers then go too.
fn save_block(shelf: &Shelf, part: Part, block: &str, force: bool) -> Result<String> {
    let folder = shelf.folder();
    let text = format!("{}\n", block.strip_suffix('\n').unwrap_or(block));
    // Git and editors on Windows may have changed the line endings.
    let holds_it = |file: &String| {
        fs::read_to_string(folder.join(file)).is_ok_and(|old| old.lines().eq(text.lines()))
    };
    let first = FILES[part.index()].to_owned();
    let further = (FILES.len() + 1..).map(examples::file);
    let mut files: Vec<_> = further.take_while(|file| folder.join(file).exists()).collect();
    files.insert(0, first.clone());

    let file = match files.iter().find(|file| holds_it(file)) {
        Some(file) => file.clone(),
        None if is_blank(&folder.join(&first)) => first,
        None if force => {
            shelf
                .forget_answers(&first)
                .with_context(|| format!("{first} is kept, since its answers cannot be dropped"))?;
            first
        }
        None => examples::file(FILES.len() + files.len()),
    };
    let path = folder.join(&file);
    store::replace(&path, text.as_bytes())?;
    out!("Saved {} ({})", shown(&path), counted(text.lines().count(), "line"));
    Ok(file)
}
