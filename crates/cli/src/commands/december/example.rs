//! Taking an example and its answer from the page into the user's crate.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use common::Part;
use common::text::{counted, join};
use site::Page;

use super::ask::ask;
use super::folder::DayFolder;
use super::workspace::{Workspace, forget_answers, list_example, shown};
use crate::terminal::{self, abridge, safe};

const FILES: [&str; 2] = ["example.txt", "example2.txt"];

/// How many of a part's emphasised values are offered.
const OFFERED: usize = 6;

/// Saves a code block as a part's example, or an answer to that example, or both.
pub fn take(
    folder: &DayFolder,
    page: &Page,
    part: Part,
    block: Option<&str>,
    answer: Option<&str>,
    force: bool,
) -> Result<()> {
    let day_crate = Workspace::find()?.own_crate(folder.id)?;
    let flags = if part == Part::Two { "--part 2 " } else { "" };
    let is_there = |file: &&str| !is_blank(&day_crate.join(file));
    let file = if let Some(block) = block {
        save_block(&day_crate, FILES[part.index()], block, force)?;
        FILES[part.index()]
    } else if let Some(file) = FILES[..=part.index()].iter().copied().rfind(is_there) {
        // Part two mostly goes on with part one's example.
        file
    } else {
        let take = folder.id.command("read", &format!("{flags}--example N"));
        bail!("there is no example for the answer to belong to; `{take}` takes one");
    };

    let answer = match answer {
        Some(given) => Some(given.trim().to_owned()),
        None => choose(page, part)?,
    };
    let Some(answer) = answer else {
        if let Err(error) = list_example(&day_crate, file, None, force) {
            terminal::remark(format_args!("{error:#}"));
        }
        out!("{}", offer(page, part).unwrap_or_else(|| "The page emphasises no value.".into()));
        out!("Next: {}", folder.id.command("read", &format!("{flags}--answer VALUE")));
        return Ok(());
    };
    ensure!(!answer.is_empty(), "the answer is empty");
    let source = list_example(&day_crate, file, Some((part, &answer)), force)?;
    out!("Saved {} as {file}'s answer to part {part}, in {}", safe(&answer), shown(&source));
    if !page.emphasised(part).contains(&answer.as_str()) {
        terminal::remark(format_args!("part {part} of the page does not emphasise that value"));
    }
    out!("Next: {}", folder.id.command("watch", ""));
    Ok(())
}

/// The values that may be the answer to a part's example, if the page has any.
pub fn offer(page: &Page, part: Part) -> Option<String> {
    let values = page.emphasised(part).into_iter().take(OFFERED);
    let values = join(values.map(|value| abridge(&safe(value), 60)), "  ");
    (!values.is_empty()).then(|| format!("Emphasised in part {part}, last first: {values}"))
}

/// The answer that a user at a terminal picks, if any.
fn choose(page: &Page, part: Part) -> Result<Option<String>> {
    let (Some(offer), Some(&last)) = (offer(page, part), page.emphasised(part).first()) else {
        return Ok(None);
    };
    let question = format!(
        "{offer}\nWhich is the example's answer? Type it, or Enter for {}, or `-` for none.",
        abridge(&safe(last), 60)
    );
    let reply = ask(&question)?.filter(|reply| reply != "-");
    Ok(reply.map(|reply| if reply.is_empty() { last.to_owned() } else { reply }))
}

fn is_blank(path: &Path) -> bool {
    fs::read(path).unwrap_or_default().trim_ascii().is_empty()
}

/// Saves a block as one of a crate's examples. Another that it replaces takes its answers along.
fn save_block(day_crate: &Path, file: &str, block: &str, force: bool) -> Result<()> {
    let path = day_crate.join(file);
    let text = format!("{}\n", block.strip_suffix('\n').unwrap_or(block));
    if !store::create(&path, text.as_bytes())? {
        // Git and editors on Windows may have changed the line endings.
        let loses_nothing = |old: String| old.trim().is_empty() || old.lines().eq(text.lines());
        if !fs::read_to_string(&path).is_ok_and(loses_nothing) {
            ensure!(force, "{} holds another example (--force replaces it)", shown(&path));
            forget_answers(day_crate, file).with_context(|| {
                format!("{} is kept, since its answers cannot be dropped", shown(&path))
            })?;
        }
        store::replace(&path, text.as_bytes())?;
    }
    out!("Saved {} ({})", shown(&path), counted(text.lines().count(), "line"));
    Ok(())
}
